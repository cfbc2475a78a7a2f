// Playing a term of the proof's recurrence on the toy.

import { isSamePuzzle } from "../../model/rules.js";
import { watchAt } from "../modes.js";
import { setOff } from "../motion.js";
import { openPuzzle } from "../puzzles.js";

/** @import { Term } from "../../model/proof.js" */
/** @import { Puzzle } from "../../model/rules.js" */
/** @import { Action, State } from "../state.js" */

/**
 * @param {State} state
 * @param {Puzzle} puzzle whose solution the term is a part of
 * @param {Term} term
 */
export function playTerm(state, puzzle, { from, moves }) {
  /** @type {Action} */
  const play = (now) => setOff(watchAt(now, from), "play", from + moves);
  return isSamePuzzle(puzzle, state.solution.puzzle)
    ? play(state)
    : openPuzzle(state, puzzle, play);
}
