// A short challenge: six rings in a position picked by chance, a few dozen moves from all off.

import { distanceOf, positionAtDistance } from "../model/path.js";
import { startChallenge } from "./modes.js";
import { openPuzzle } from "./puzzles.js";
import { set } from "./state.js";

/** @import { Puzzle } from "../model/rules.js" */
/** @import { Moment, Offer } from "./activities/behaviour.js" */
/** @import { Action } from "./state.js" */

const RINGS = 6;
const MOVES = { least: 10, most: 40 };

/** @param {Puzzle} puzzle */
function isShortChallenge({ rings, start, goal, counting }) {
  const moves = distanceOf(start);
  const isPlain = rings === RINGS && goal === 0n && counting === "single";
  return isPlain && moves >= MOVES.least && moves <= MOVES.most;
}

/** It is never the puzzle that is on the screen. @type {Action} */
export function startShortChallenge(state) {
  const { least, most } = MOVES;
  const starts = Array.from({ length: most - least + 1 }, (_, index) =>
    positionAtDistance(BigInt(least + index)),
  ).filter((start) => start !== state.solution.puzzle.start);
  // Actions are pure, so chance is a number in the state, stepped on by Lehmer's generator.
  const luck = (state.luck * 48_271) % 2_147_483_647;
  const start = starts[luck % starts.length];
  const puzzle = { rings: RINGS, start, goal: 0n, counting: /** @type {const} */ ("single") };
  return openPuzzle(set({ ...state, luck }, { note: null }), puzzle, startChallenge);
}

/** A puzzle that came with a note was set by someone, and is no short challenge. @param {Moment} moment @returns {Offer | false} */
export const offerAnother = ({ state, translator: { t } }) =>
  isShortChallenge(state.solution.puzzle) &&
  !state.settings.note && {
    name: "another",
    label: t("Another"),
    action: startShortChallenge,
    primary: true,
  };
