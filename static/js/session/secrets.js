// The one place that says what may be revealed.

import { hintFrom } from "../model/path.js";
import { behaviourOf, positionOf, stopOf } from "./state.js";

/** @import { Secret } from "./activities/behaviour.js" */
/** @import { State } from "./state.js" */

/** All that the activity and the tour's stop hold back. @param {State} state @returns {Secret[]} */
export function heldBack(state) {
  const { secrets = [], lasting = [] } = stopOf(state) ?? {};
  const untilAnswered = state.tour?.answered ? [] : secrets;
  return [...behaviourOf(state).secrets(state), ...untilAnswered, ...lasting];
}

/** @param {State} state @param {Secret} secret */
export const mayReveal = (state, secret) => !heldBack(state).includes(secret);

/** The move that leads toward the goal, unless it is held back. @param {State} state */
export const hintIn = (state) =>
  mayReveal(state, "next") ? hintFrom(positionOf(state), state.solution.puzzle) : null;
