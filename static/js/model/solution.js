// A solution as the server folds it (docs/api.md). Any step is found by one descent of its parts.

import { changeOf, fromBits, parseMove } from "./rules.js";
import { straightTrack } from "./track.js";

/** @import { Counting, Move } from "./rules.js" */
/** @import { Track } from "./track.js" */
/** @typedef {"chain" | "ring"} Method */
/**
 * @typedef {object} FoldedPart
 * @property {string} call
 * @property {number} ring
 * @property {string} length
 * @property {{move?: string, part?: number, slot: number | null}[]} body
 */
/**
 * @typedef {{rings: number, start: string, goal: string, counting: Counting, method: Method}}
 *   Summary
 */
/** @typedef {Summary & {parts: FoldedPart[]}} Folded */
/**
 * @typedef {{parts: FoldedPart[], solutions: (Summary & {part: number})[]}} Pooled Solutions that
 *   share their parts.
 */
/**
 * @typedef {object} Part A call, or a single move.
 * @property {bigint} length
 * @property {bigint} change the rings that it leaves changed
 * @property {number} ring the highest that moves
 * @property {{part: Part, slot: number | null}[]} body
 * @property {string} [call]
 * @property {Move} [move]
 */
/**
 * @typedef {{part: Part, from: bigint, slot: number | null}} Placed A part, and the step that it
 *   starts from.
 */
/**
 * @typedef {Track & {method: Method, root: Part | null}} Solution The one file has no server to
 *   fold a puzzle that it does not hold, so such a solution has its moves but no `root`.
 */

/**
 * @param {Track} track
 * @param {Method} method
 * @param {Part | null} root
 * @returns {Solution}
 */
export const solutionOf = (track, method, root) => ({
  ...track,
  method,
  root,
});

/** @param {Folded} folded */
export const readFolded = ({ parts, ...summary }) =>
  readPooled({ parts, solutions: [{ ...summary, part: parts.length - 1 }] })[0];

/** @param {Pooled} pooled @returns {Solution[]} */
export function readPooled(pooled) {
  /** @type {Part[]} */
  const parts = [];
  for (const { body: items, length, call, ring } of pooled.parts) {
    const body = items.map(({ move, part, slot }) => ({
      part: move ? movePart(move) : parts[Number(part)],
      slot,
    }));
    const change = body.reduce((sum, { part }) => sum ^ part.change, 0n);
    parts.push({ call, ring, length: BigInt(length), change, body });
  }
  return pooled.solutions.map(({ rings, start, goal, counting, method, part }) => {
    const puzzle = { rings, start: fromBits(start), goal: fromBits(goal), counting };
    const root = parts[part];
    const positionAt = (/** @type {bigint} */ step) => puzzle.start ^ changeAfter(root, step);
    return solutionOf(straightTrack(puzzle, root.length, positionAt), method, root);
  });
}

/** @param {string} text @returns {Part} */
function movePart(text) {
  const move = parseMove(text);
  return { move, ring: move.ring, length: 1n, change: changeOf(move), body: [] };
}

/**
 * The rings that the first so many moves of a call leave changed.
 * @param {Part} whole
 * @param {bigint} moves
 * @returns {bigint}
 */
function changeAfter(whole, moves) {
  let change = 0n;
  for (const { part } of whole.body) {
    if (moves === 0n) break;
    if (moves < part.length) return change ^ changeAfter(part, moves);
    change ^= part.change;
    moves -= part.length;
  }
  return change;
}

/** Each item of a call, with the step it starts from. @param {Part} whole @param {bigint} from */
export function placed(whole, from) {
  return whole.body.map((item) => {
    from += item.part.length;
    return { ...item, from: from - item.part.length };
  });
}
