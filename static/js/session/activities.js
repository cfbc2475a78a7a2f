// The table of activities, and the one place that says what may be revealed.

import { hintFrom } from "../model/path.js";
import { asking } from "./activities/asking.js";
import { hand } from "./activities/by-hand.js";
import { challenge, helpedChallenge } from "./activities/challenge.js";
import { editing } from "./activities/editing.js";
import { exercise } from "./activities/exercise.js";
import { following } from "./activities/following.js";
import { replay } from "./activities/replay.js";
import { detour, watching } from "./activities/watching.js";
import { behaviourOf, positionOf, stopOf } from "./state.js";

/** @import { Behaviour, Secret } from "./activities/behaviour.js" */
/** @import { Activity, State } from "./state.js" */

/** @type {Record<Activity["mode"], Behaviour>} */
export const BEHAVIOURS = {
  watch: watching,
  detour,
  ask: asking,
  follow: following,
  edit: editing,
  hand,
  exercise,
  challenge,
  helped: helpedChallenge,
  replay,
};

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
