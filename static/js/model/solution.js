// A solution as the server folds it (docs/api.md). Any step is found by one descent of its parts.

import { changeOf, fromBits, moveBetween, parseMove } from "./rules.js";

/** @import { Counting, Move, Puzzle } from "./rules.js" */
/** @typedef {"chain" | "ring"} Method */
/**
 * @typedef {object} Folded
 * @property {number} rings
 * @property {string} start
 * @property {string} goal
 * @property {Counting} counting
 * @property {Method} method
 * @property {{name: string, call: string, ring: number, length: string,
 *   body: {move?: string, part?: number, slot: number | null}[]}[]} parts
 */
/**
 * @typedef {object} Part A call, or a single move. `change` holds the rings that it leaves changed.
 * @property {bigint} length
 * @property {bigint} change
 * @property {number} ring the highest that moves
 * @property {{part: Part, slot: number | null}[]} body
 * @property {string} name
 * @property {string} [call]
 * @property {Move} [move]
 */
/** @typedef {{part: Part, from: bigint, slot: number | null}} Frame A call under way. */
/** @typedef {{step: bigint, ring: number}} Mark A move, by the step that it leaves from. */
/**
 * @typedef {object} Track Whatever a playhead can run along.
 * @property {Puzzle} puzzle
 * @property {bigint} total
 * @property {(step: bigint) => bigint} positionAt
 * @property {(grain: bigint) => Mark[]} marks the highest move in every `grain` moves or fewer
 * @property {Mark[]} milestones each ring's last move, highest ring first
 */
/** @typedef {Track & {method: Method, root: Part}} Solution */

/** @param {Folded} folded @returns {Solution} */
export function readFolded(folded) {
  /** @type {Part[]} */
  const parts = [];
  for (const { body: items, length, ...about } of folded.parts) {
    const body = items.map(({ move, part, slot }) => ({
      part: move ? movePart(move) : parts[Number(part)],
      slot,
    }));
    const change = body.reduce((sum, { part }) => sum ^ part.change, 0n);
    parts.push({ ...about, length: BigInt(length), change, body });
  }
  const root = parts[parts.length - 1];
  const { rings, counting, method } = folded;
  const start = fromBits(folded.start);
  return {
    puzzle: { rings, start, goal: fromBits(folded.goal), counting },
    total: root.length,
    method,
    root,
    positionAt: (step) => start ^ changeAfter(root, step),
    marks: (grain) => marks(root, 0n, grain),
    milestones: milestones(root),
  };
}

/** @param {Track} track @param {bigint} step any but the last */
export const moveAfter = ({ positionAt }, step) =>
  moveBetween(positionAt(step), positionAt(step + 1n));

/** @param {string} name @returns {Part} */
function movePart(name) {
  const move = parseMove(name);
  return { name, move, ring: move.ring, length: 1n, change: changeOf(move), body: [] };
}

/** @param {Part} whole @param {bigint} moves @returns {bigint} */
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

/** @param {Part} whole @param {bigint} from @param {bigint} grain @returns {Mark[]} */
function marks(whole, from, grain) {
  return placed(whole, from).flatMap(({ part, from }) =>
    part.length > grain
      ? marks(part, from, grain)
      : { step: from + part.length / 2n, ring: part.ring },
  );
}

/** @param {Part} root @returns {Mark[]} */
function milestones(root) {
  /** @type {Mark[]} */
  const found = [];
  // Read from the end, a part that has been seen before can hold no ring's last move.
  const seen = new Set();
  /** @param {Part} whole @param {bigint} start */
  function visit(whole, start) {
    for (const { part, from } of placed(whole, start).reverse()) {
      const key = part.move ? part.ring : part;
      if (seen.has(key)) continue;
      seen.add(key);
      if (part.move) found.push({ step: from, ring: part.ring });
      else visit(part, from);
    }
  }
  visit(root, 0n);
  return found.sort((a, b) => b.ring - a.ring);
}
