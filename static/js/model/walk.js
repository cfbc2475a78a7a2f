// One's own moves: a track like any other.

import { leadsAway } from "./path.js";
import { lastOn } from "./rules.js";

/** @import { Puzzle } from "./rules.js" */
/** @import { Track } from "./track.js" */
/** @typedef {{from: bigint, to: bigint}} EarnedMove The steps at which it began and ended. */
/** @typedef {Track & {positions: bigint[], earned: EarnedMove[]}} Walk */

/**
 * @param {Puzzle} puzzle
 * @param {bigint[]} positions from the walk's start
 * @param {EarnedMove[]} earned
 * @returns {Walk}
 */
export function walkOf(puzzle, positions, earned = []) {
  return {
    puzzle: { ...puzzle, start: positions[0] },
    positions,
    earned,
    total: BigInt(positions.length - 1),
    positionAt: (step) => positions[Number(step)],
    highestRing(from, to) {
      const stretch = positions.slice(Number(from), Number(to) + 1);
      return lastOn(stretch.reduce((changed, each) => changed | (each ^ stretch[0]), 0n));
    },
  };
}

/** The steps at which a walk turns away from the goal. @param {Walk} walk */
export function wrongTurnsOf({ positions, puzzle }) {
  const away = positions
    .slice(1)
    .map((after, step) => leadsAway(positions[step], after, puzzle.goal));
  return away.flatMap((isAway, step) => (isAway && !away[step - 1] ? BigInt(step) : []));
}

/** Each pair move as its two single ones. @param {bigint[]} positions */
export const inSingles = (positions) =>
  positions.flatMap((position, step) => {
    const isPair = step > 0 && (position ^ positions[step - 1]) === 3n;
    // Whichever way a pair goes, ring 1 is on and ring 2 off between its halves.
    return isPair ? [(position & ~3n) | 1n, position] : position;
  });

/** The positions that are left once each move that was taken back is struck out. @param {bigint[]} positions */
export function standingOf(positions) {
  /** @type {bigint[]} */
  const standing = [];
  for (const position of positions) {
    if (position === standing.at(-2)) standing.pop();
    else standing.push(position);
  }
  return standing;
}
