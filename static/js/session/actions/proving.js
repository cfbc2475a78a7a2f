// Playing a term of the proof's recurrence on the toy.

import { STEPPING_SPEED } from "../../model/playhead.js";
import { isSamePuzzle } from "../../model/rules.js";
import { watchAt } from "../modes.js";
import { setOff } from "../motion.js";
import { openPuzzle } from "../puzzles.js";

/** @import { Term } from "../../model/proof.js" */
/** @import { Puzzle } from "../../model/rules.js" */
/** @import { Action, State } from "../state.js" */

/** Unless an even speed is chosen, a term takes no longer than this. */
const TERM_SECONDS = 6;

/**
 * @param {State} state
 * @param {Puzzle} puzzle whose solution the term is a part of
 * @param {Term} term
 */
export function playTerm(state, puzzle, { from, moves }) {
  /** The story would tell of its own runs, which are not the terms. @type {Action} */
  function play(now) {
    const quick = Math.max(STEPPING_SPEED, Number(moves) / TERM_SECONDS);
    const speed = now.settings.speed === "story" ? quick : undefined;
    return setOff(watchAt(now, from), "play", from + moves, { speed, even: true });
  }
  return isSamePuzzle(puzzle, state.solution.puzzle)
    ? play(state)
    : openPuzzle(state, puzzle, play);
}
