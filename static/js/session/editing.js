// Setting any start and goal.

import { allOn, only } from "../model/rules.js";
import { keepToy } from "./memory.js";
import { begin, cutTo, startFollowing, watchAt } from "./modes.js";
import { seek } from "./motion.js";
import {
  awaiting,
  chosenPuzzle,
  isAstray,
  outOfTour,
  positionOf,
  purposeOf,
  set,
  solutionStep,
  stepOf,
  traitsOf,
  whenSettled,
} from "./state.js";

/** @import { Puzzle } from "../model/rules.js" */
/** @import { Action, Purpose, State } from "./state.js" */

/** The editor sets the goal only while the toy shows it. @param {State} state */
export const editedEnd = (state) =>
  "end" in state.activity && stepOf(state) === state.solution.total ? state.activity.end : "start";

/** In the editor, the start is whatever the toy shows. @param {State} state @returns {Puzzle} */
export const editedPuzzle = (state) =>
  state.awaited || editedEnd(state) === "goal"
    ? chosenPuzzle(state)
    : { ...state.solution.puzzle, start: positionOf(state) };

/**
 * Change the puzzle, and show the end of it that is being set.
 * @param {State} state
 * @param {Partial<Puzzle>} change
 * @param {"start" | "goal"} end
 */
export function changePuzzle(state, change, end = editedEnd(state)) {
  const puzzle = { ...editedPuzzle(state), ...change };
  const purpose = purposeOf(state) ?? "any";
  const activity = /** @type {const} */ ({ mode: "edit", end, purpose });
  const startStep = editedEnd(state) === "goal" ? 0n : stepOf(state);
  const waiting = begin(state, activity, end === "goal" ? state.solution.total : startStep);
  return awaiting(waiting, puzzle, (now, solution) => {
    if (!traitsOf(now).editing) return cutTo(now, solution);
    return seek({ ...now, solution }, editedEnd(now) === "goal" ? solution.total : 0n);
  });
}

/** @param {State} state @param {number} ring */
export function flipRing(state, ring) {
  const [puzzle, end] = [editedPuzzle(state), editedEnd(state)];
  return ring <= puzzle.rings ? changePuzzle(state, { [end]: puzzle[end] ^ only(ring) }) : state;
}

/** @param {State} state @param {Purpose} purpose */
function openFor(state, purpose) {
  const activity = /** @type {const} */ ({ mode: "edit", end: "start", purpose });
  const editing = begin(set(outOfTour(state), { checker: false }), activity, solutionStep(state));
  const { rings, goal } = state.solution.puzzle;
  // An exercise's goal stays in its tour, and a real toy goes to all off or all on.
  const keepsGoal = goal === 0n || goal === allOn(rings) || (purpose !== "my-toy" && !state.tour);
  if (keepsGoal && !isAstray(state)) return editing;
  return changePuzzle(editing, { start: positionOf(state), goal: keepsGoal ? goal : 0n });
}

/** @type {Action} */
export const startEditing = (state) => openFor(state, "any");

/** Set the picture to match a real toy, and then follow along. @type {Action} */
export const startMatchingToy = (state) =>
  openFor(state, traitsOf(state).realToy ? "lost" : "my-toy");

/**
 * Leave the editor, if it is open, at the start that was set, and then act.
 * @param {State} state
 * @param {Action} action
 */
export function afterEditing(state, action) {
  if (!traitsOf(state).editing) return action(state);
  return whenSettled(state, (now) =>
    action(watchAt(now, editedEnd(now) === "goal" ? 0n : stepOf(now))),
  );
}

/** Follow along from what was set. Whoever was lost has found the place of the same toy. @type {Action} */
export function followEdited(state) {
  const lost = purposeOf(state) === "lost";
  return afterEditing(state, (now) => (lost ? keepToy(startFollowing(now)) : startFollowing(now)));
}

/** Back to watching, or to following along if that is where one came from. @type {Action} */
export const finishEditing = (state) =>
  afterEditing(state, purposeOf(state) === "lost" ? startFollowing : (watching) => watching);
