// Reading what people type into the page's fields.

import { allOn } from "./rules.js";

/** Full-width forms, letter case and outer spaces make no difference. @param {string} text */
const plain = (text) => text.normalize("NFKC").trim().toLowerCase();

/** Groups of three only: "1,5" might be one and a half. @param {string} text */
export function readWholeNumber(text) {
  const typed = plain(text);
  const whole = /^(\d+|\d{1,3}([, _'’])\d{3}(\2\d{3})*)$/.test(typed);
  return whole ? BigInt(typed.replace(/\D/g, "")) : null;
}

/** The bits as typed, or null if there is anything else among them. @param {string} text */
export function readBits(text) {
  const typed = plain(text).replace(/^0b|[\s,;._、|/-]/g, "");
  return /^[01]*$/.test(typed) ? typed : null;
}

/**
 * "9 8 6 3", "9, 8 and 6", "3-5" or, where no ring has two digits, "9863".
 * @param {string} text @param {number} rings
 * @returns {{position: bigint} | {unread: string}}
 */
export function readRingList(text, rings) {
  const typed = plain(text)
    .replace(/\s*(?:[-–—~到至]|\bto\b|\.\.)\s*/g, "-")
    .split(/(?:[\s,;.、。&+/()[\]和与第环環]|\b(?:and|rings?|none)\b)+/)
    .filter(Boolean);
  const runTogether = rings < 10 && typed.length === 1 && /^(?!.*(.).*\1)[1-9]+$/.test(typed[0]);
  let position = 0n;
  for (const word of runTogether ? typed[0] : typed) {
    const ends = /^\d+(-\d+)?$/.test(word) ? word.split("-").map(Number) : [0];
    const [first, last] = [Math.min(...ends), Math.max(...ends)];
    if (first < 1 || last > rings) return { unread: word };
    position |= allOn(last) ^ allOn(first - 1);
  }
  return { position };
}
