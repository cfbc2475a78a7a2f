// Going from one activity to another. Each keeps the position wherever it can.

import { routeOf } from "../model/path.js";
import { walkOf } from "../model/walk.js";
import { keepToy } from "./memory.js";
import { play, repeatMove, seek } from "./motion.js";
import {
  behaviourOf,
  isAstray,
  outOfTour,
  positionOf,
  routeIn,
  set,
  solutionStep,
  stepOf,
  stopOf,
  traitsOf,
} from "./state.js";

/** @import { Solution } from "../model/solution.js" */
/** @import { Walk } from "../model/walk.js" */
/** @import { Action, Activity, State } from "./state.js" */

/**
 * @param {State} state
 * @param {Activity} activity
 * @param {bigint} step
 * @param {number} fraction
 */
export const begin = (state, activity, step = 0n, fraction = 0) =>
  seek({ ...state, activity }, step, fraction);

/**
 * Watch the solution, from a step of it.
 * @param {State} state
 * @param {bigint} step
 * @param {number} fraction
 */
export const watchAt = (state, step, fraction = 0) =>
  begin(state, { mode: "watch", route: null }, step, fraction);

/** @type {Action} */
export const backToSolution = (state) => watchAt(state, solutionStep(state));

/** With no panel and no tour. @type {Action} */
const alone = (state) => set(outOfTour(state), { lesson: null, checker: false });

/** The way on from the position, for an activity that plays it. @param {State} state */
function onwardFrom(state) {
  const route = traitsOf(state).misleads ? null : routeIn(state);
  if (route) return { route, step: stepOf(state) };
  if (!isAstray(state)) return { route: null, step: solutionStep(state) };
  return { route: routeOf({ ...state.solution.puzzle, start: positionOf(state) }), step: 0n };
}

/** The puzzle stays the one that was chosen, wherever one's moves have led. @type {Action} */
export function watchFromHere(state) {
  const { route, step } = onwardFrom(state);
  return begin(state, { mode: "watch", route }, step);
}

/** @type {Action} */
export const solveFromHere = (state) => play(watchFromHere(state), 1n);

/** @type {Action} */
export function startAsking(state) {
  const { route, step } = onwardFrom(state);
  return begin(outOfTour(state), { mode: "ask", route, answered: false }, step);
}

/** @type {Action} */
export function startFollowing(state) {
  // At the goal there is nothing to follow, so it begins at the start.
  const solved = positionOf(state) === state.solution.puzzle.goal;
  const { route, step } = solved ? { route: null, step: 0n } : onwardFrom(state);
  const begun = repeatMove(begin(alone(state), { mode: "follow", route, chosen: true }, step));
  // Another toy that is remembered stays on offer until the first move of this one.
  return state.memory.following ? begun : keepToy(begun);
}

/**
 * Go on by hand from a step of these moves. At a stop with a task, that is its exercise.
 * @param {State} state
 * @param {Walk} walk
 * @param {bigint} step
 * @param {number} fraction
 */
export const takeOver = (state, walk, step, fraction = 0) =>
  begin(state, { mode: stopOf(state)?.task ? "exercise" : "hand", walk }, step, fraction);

/** @type {Action} */
export function startChallenge(state) {
  const { puzzle } = state.solution;
  const walk = walkOf(puzzle, [puzzle.start]);
  return begin(alone(state), { mode: "challenge", walk, helped: false });
}

/**
 * To another puzzle's start. A tour's words would not fit it, so the tour ends.
 * @param {State} state
 * @param {Solution} solution
 */
export function cutTo(state, solution) {
  const opened = watchAt({ ...set(outOfTour(state), { loop: false }), solution }, 0n);
  return behaviourOf(state).restart?.(opened) ?? opened;
}
