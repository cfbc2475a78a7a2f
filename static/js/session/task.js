// The task of a tour's stop: judging it after each move by hand, and drawing the bar out.

import { seek } from "./motion.js";
import { positionOf, stepOf, stopOf, traitsOf, walkIn } from "./state.js";
import { keepWork } from "./tour.js";

/** @import { Action, State } from "./state.js" */

/** @type {Action} */
function judgeTask(state) {
  const { tour, tried, solution } = state;
  const { rings, start, goal } = solution.puzzle;
  const position = positionOf(state);
  const done = { goal: position === goal, refusal: position === start && tried?.ring === rings };
  const task = stopOf(state)?.task;
  if (!tour || !task || task === "bar" || !done[task]) return state;
  return { ...state, tour: { ...tour, answered: true } };
}

/**
 * After something was done by hand: judge the stop's task, and keep what has changed.
 * @param {State} before
 * @param {State} after
 */
export function noteWork(before, after) {
  if (!stopOf(after)?.task || !walkIn(after)) return after;
  const judged = judgeTask(after);
  const isSame = stepOf(judged) === stepOf(before) && walkIn(judged) === walkIn(before);
  return isSame && judged === after ? after : keepWork(judged);
}

/** Whether the learner has yet to draw the bar out. @param {State} state */
export const isBarKept = (state) => stopOf(state)?.task === "bar" && !state.tour?.answered;

/** Whether that is all that is left to do. @param {State} state */
export const isBarWaiting = (state) =>
  isBarKept(state) && traitsOf(state).byHand && positionOf(state) === 0n;

/** It glides the rest of the way from wherever a hand has pulled it. @type {Action} */
export function drawBarOut(state) {
  if (!state.tour || !isBarWaiting(state)) return state;
  const reached = state.grip?.kind === "freeing" ? state.grip.reached : 0;
  const freed = { ...seek(state, stepOf(state)), tour: { ...state.tour, answered: true } };
  return {
    ...keepWork(freed),
    grip: { kind: "freeing", reached, aim: 1, finishes: false, released: true },
  };
}

/** Whether the bar of the course's last exercise has been drawn out. @param {State} state */
export const hasFreedBar = (state) => stopOf(state)?.task === "bar" && !isBarKept(state);
