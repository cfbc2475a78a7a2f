// Formulas, set in the browser's own MathML. 2^{n+1} is a power, and [a − b]/3 is a fraction.

import { figure } from "../../io/i18n.js";
import { element } from "../../shell/dom.js";

const TOKEN = /2\^\{(?<power>.*?)\}|\[(?<above>.*?)\]\/(?<below>\d+)|(?<digits>\d+)|\S/g;
/** MathML never wraps, so a result of more digits than a phone has room for is ordinary text. */
const LONG_RESULT = /^= \d{13,}$/;

/** @param {string} tag @param {(Node | string)[]} children */
function mathElement(tag, ...children) {
  const made = document.createElementNS("http://www.w3.org/1998/Math/MathML", tag);
  made.append(...children);
  return made;
}

/** @param {string} formula @returns {Element} */
function rowOf(formula, tag = "mrow") {
  const tokens = [...formula.matchAll(TOKEN)].map(({ 0: text, groups = {} }) => {
    const { power, above, below, digits } = groups;
    if (power) return mathElement("msup", mathElement("mn", "2"), rowOf(power));
    if (above) return mathElement("mfrac", rowOf(above), rowOf(below));
    if (digits) return mathElement("mn", figure(BigInt(digits)));
    if (/\w/.test(text)) return mathElement("mi", text);
    const operator = mathElement("mo", text);
    // Otherwise a bracket would grow as tall as a fraction in the same row.
    operator.setAttribute("stretchy", "false");
    return operator;
  });
  return mathElement(tag, ...tokens);
}

/** @param {string} formula */
export const inline = (formula) => rowOf(formula, "math");

/** A formula on a line of its own, which may break before any equals sign. @param {string} formula */
export function displayed(formula, kind = "") {
  const sides = formula
    .split(/ (?==)/)
    .map((side) =>
      LONG_RESULT.test(side)
        ? element("span", {}, `=\u00a0${figure(BigInt(side.slice(2)))}`)
        : inline(side),
    );
  return element("p", { class: `displayed ${kind}`, translate: "no" }, ...sides);
}

/** A paragraph in which each formula stands between dollar signs. @param {string} text */
export function prose(text, kind = "") {
  const pieces = text.split("$").map((piece, index) => (index % 2 ? inline(piece) : piece));
  return element("p", { class: kind }, ...pieces);
}
