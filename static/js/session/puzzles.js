// Changing the puzzle. An action only says which solution it waits for; the session fetches it.

import { clamp } from "../model/maths.js";
import { isSamePuzzle, MAX_RINGS, resized, reversed, wholeChain } from "../model/rules.js";
import { changePuzzle, editedPuzzle } from "./editing.js";
import { endLoan } from "./loan.js";
import { cutTo, watchAt } from "./modes.js";
import { pause, play } from "./motion.js";
import { awaiting, behaviourOf, chosenPuzzle, traitsOf } from "./state.js";

/** @import { Counting, Puzzle } from "../model/rules.js" */
/** @import { Method, Solution } from "../model/solution.js" */
/** @import { Action, State } from "./state.js" */

/**
 * @param {State} state
 * @param {Puzzle} puzzle
 * @param {Action} then
 */
export const openPuzzle = (state, puzzle, then = (opened) => opened) =>
  awaiting(state, puzzle, (now, solution) => then(cutTo(now, solution)));

/** Choosing what is already chosen leaves the toy be. @param {State} state @param {Puzzle} puzzle */
export function choosePuzzle(state, puzzle) {
  if (!isSamePuzzle(puzzle, state.solution.puzzle)) return openPuzzle(state, puzzle, endLoan);
  return { ...endLoan(state), awaited: null };
}

/** @param {State} state @param {boolean} on */
export function chooseDirection(state, on) {
  const { rings, counting } = chosenPuzzle(state);
  const left = traitsOf(state).editing ? watchAt(state, 0n) : state;
  return choosePuzzle(left, wholeChain(rings, on, counting));
}

/** @param {State} state @param {number} rings */
export function chooseRings(state, rings) {
  if (traitsOf(state).editing) return changePuzzle(state, resized(editedPuzzle(state), rings));
  return choosePuzzle(state, resized(chosenPuzzle(state), rings));
}

/** @param {State} state @param {1 | -1} by */
export const addRings = (state, by) =>
  chooseRings(state, clamp(chosenPuzzle(state).rings + by, 1, MAX_RINGS));

/** @type {Action} */
export const playTheWayBack = (state) =>
  openPuzzle(state, reversed(state.solution.puzzle), (opened) =>
    behaviourOf(opened).restart ? opened : play(opened, 1n),
  );

/**
 * Ask for the solution in another form, or go on waiting for another puzzle in that form.
 * @param {State} state
 * @param {{counting: Counting, method: Method | null}} form
 * @param {(state: State, solution: Solution) => State} arrive
 */
function reform(state, { counting, method }, arrive) {
  const { awaited } = state;
  const puzzle = { ...chosenPuzzle(state), counting };
  /** @type {typeof arrive} */
  const withMethod = (now, solution) => {
    const next = awaited && "puzzle" in awaited ? awaited.arrive : arrive;
    return next({ ...now, settings: { ...now.settings, method } }, solution);
  };
  return awaiting(state, puzzle, withMethod, method);
}

/** The same moves, folded by the other recursion. @param {State} state @param {Method | null} method */
export const chooseMethod = (state, method) =>
  reform(state, { counting: chosenPuzzle(state).counting, method }, recount);

/** @param {State} state @param {Counting} counting */
export function chooseCounting(state, counting) {
  if (traitsOf(state).editing) return changePuzzle(state, { counting });
  return reform(state, { counting, method: state.settings.method }, recount);
}

/**
 * The same moment of the same puzzle, in a solution that may count otherwise.
 * @param {State} state
 * @param {Solution} solution
 * @returns {State}
 */
function recount(state, solution) {
  const { counting } = solution.puzzle;
  if (counting === state.solution.puzzle.counting) {
    return { ...state, solution, settings: { ...state.settings, call: null, pause: null } };
  }
  return behaviourOf(state).recount(pause(state), solution);
}
