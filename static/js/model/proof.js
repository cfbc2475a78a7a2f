// The figures and formulas of the proof. a(n) is the number of moves between all on and all off.
// A formula is written as lessons/shared/mathematics.js reads it, and the tests evaluate each.

import { movesBetween } from "./path.js";
import { allOn } from "./rules.js";

/** @import { Counting, Puzzle } from "./rules.js" */
/**
 * @typedef {object} Term One of the four parts of a solution.
 * @property {number} rings it moves rings 1 to this one or, if `alone`, only this one
 * @property {boolean} alone
 * @property {boolean} on
 * @property {bigint} from the step at which it begins
 * @property {bigint} moves
 */

export const RECURRENCE = "a(n) = a(n−1) + 2a(n−2) + 1";
/** The recurrence needs two smaller puzzles. */
export const FEWEST_RINGS_IN_RECURRENCE = 3;

/** Each closed form, the step of its induction, and its r for an even and for an odd n. */
export const CLOSED_FORMS = {
  single: {
    claim: "a(n) = [2^{n+1} − r]/3",
    induction: "3a(n) = (2^{n} − 3 + r) + 2(2^{n−1} − r) + 3 = 2^{n+1} − r",
    r: [2, 1],
  },
  pair: {
    claim: "a(n) = 2^{n−1} − r",
    induction: "a(n) = (2^{n−2} − 1 + r) + 2(2^{n−3} − r) + 1 = 2^{n−1} − r",
    r: [1, 0],
  },
};

/** @param {number} rings @param {Counting} counting */
export const movesOfChain = (rings, counting) => movesBetween(allOn(rings), 0n, counting);

/** Such as a(9) = [2^{10} − 1]/3 = 341. @param {number} rings @param {Counting} counting */
export function closedFormAt(rings, counting) {
  const { claim, r } = CLOSED_FORMS[counting];
  const filled = claim
    .replace("n+1", `${rings + 1}`)
    .replace("n−1", `${rings - 1}`)
    .replace("n", `${rings}`)
    .replace("r", `${r[rings % 2]}`);
  return `${filled} = ${movesOfChain(rings, counting)}`;
}

/** @param {Puzzle} puzzle between all on and all off @returns {Term[]} in the order of play */
export function termsOf({ rings, start, counting }) {
  const takingOff = [
    { rings: rings - 2, alone: false, on: false },
    { rings, alone: true, on: false },
    { rings: rings - 2, alone: false, on: true },
    { rings: rings - 1, alone: false, on: false },
  ];
  const parts = start ? takingOff : takingOff.reverse().map((part) => ({ ...part, on: !part.on }));
  let end = 0n;
  return parts.map((part) => {
    const moves = part.alone ? 1n : movesOfChain(part.rings, counting);
    end += moves;
    return { ...part, moves, from: end - moves };
  });
}
