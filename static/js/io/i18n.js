// The scripts' side of the one gettext catalogue, which the page carries in its language.

import { pageData } from "./page.js";

/** @typedef {Record<string, string | number | bigint>} Values */

/** @type {{messages: Record<string, string | string[]>, plurals: string, group: string, decimal: string}} */
const { messages, plurals, group, decimal } = pageData("catalogue");
export const locale = document.documentElement.lang;

/** By the catalogue's symbols, since starting Intl costs a first visit 40 ms. @param {number | bigint} number */
export function figure(number) {
  const [whole, part] = String(number).split(".");
  const grouped = whole.length > 4 ? whole.replace(/\B(?=(\d{3})+$)/g, group) : whole;
  return part ? grouped + decimal + part : grouped;
}

/** @param {string} text @param {Values} values */
const fill = (text, values) =>
  text.replace(/%\((\w+)\)s/g, (_, name) => {
    const value = values[name];
    return typeof value === "string" ? value : figure(value);
  });

/** @param {string} message @param {Values} values */
export const t = (message, values = {}) => fill(String(messages[message] ?? message), values);

/** `count` is also the value of %(num)s. @param {string} one @param {string} many @param {number | bigint} count @param {Values} values */
export function tn(one, many, count, values = {}) {
  const num = BigInt(count);
  // Plural rules look at no more than the last two digits of a large number.
  const form = Number(plurals[Number(num < 200n ? num : 100n + (num % 100n))]);
  return fill(messages[one]?.[form] ?? (num === 1n ? one : many), { num, ...values });
}
