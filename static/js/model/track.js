// Tracks: whatever a playhead can run along. A solution is one, and so are one's own moves.

import { lastOn, moveBetween } from "./rules.js";

/** @import { Puzzle } from "./rules.js" */
/**
 * @typedef {object} Track
 * @property {Puzzle} puzzle whose start is the track's own
 * @property {bigint} total
 * @property {(step: bigint) => bigint} positionAt
 * @property {(from: bigint, to: bigint) => number} highestRing of those that move between two steps
 */

/**
 * A track that never turns back.
 * @param {Puzzle} puzzle
 * @param {bigint} total
 * @param {Track["positionAt"]} positionAt
 * @returns {Track}
 */
export const straightTrack = (puzzle, total, positionAt) => ({
  puzzle,
  total,
  positionAt,
  // Between two places on the path the highest ring moves only once, so the two differ in it.
  highestRing: (from, to) => lastOn(positionAt(from) ^ positionAt(to)),
});

/** @param {Track} track @param {bigint} step any but the last */
export const moveAfter = ({ positionAt }, step) =>
  moveBetween(positionAt(step), positionAt(step + 1n));
