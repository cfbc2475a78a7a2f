// Playing, stepping and touching rings. What each means is up to the activity.

import { chaptersOf } from "../../model/chapters.js";
import { STEPPING_SPEED } from "../../model/playhead.js";
import { hasMove } from "../../model/rules.js";
import { tryInVain } from "../activities/shared.js";
import { speedsWith } from "../link.js";
import { isAnswerActedOut, passTime, pause, repeatNearest, seek } from "../motion.js";
import { evenSpeedOf } from "../pace.js";
import { mayReveal } from "../secrets.js";
import {
  behaviourOf,
  isPlaying,
  isRightGuess,
  set,
  stepOf,
  trackOf,
  traitsOf,
  walkIn,
} from "../state.js";
import { noteWork } from "../task.js";
import { asksForRing, tourBack, tourOnward } from "../tour.js";

/** @import { Touch } from "../../model/rules.js" */
/** @import { Action, State } from "../state.js" */

/** @param {State} state @param {number} seconds */
export const tick = (state, seconds) => behaviourOf(state).tick(passTime(state, seconds));

/** @param {State} state @param {1n | -1n} by */
const step = (state, by) =>
  isAnswerActedOut(state) ? pause(state) : behaviourOf(state).step(state, by);

/** @type {Action} */
export const stepForward = (state) => step(state, 1n);

/** @type {Action} */
export const stepBack = (state) => step(state, -1n);

/** What a remote's two buttons do. @type {Action} */
export const pageOn = (state) => (state.tour ? tourOnward : stepForward)(state);

/** @type {Action} */
export const pageBack = (state) => (state.tour ? tourBack : stepBack)(state);

/** @type {Action} */
export const playOrPause = (state) =>
  isPlaying(state) ? pause(state) : behaviourOf(state).play(state, 1n);

/** @type {Action} */
export function playBackwards(state) {
  if (isPlaying(state) && state.backwards) return pause(state);
  // From the start it would go round to the end.
  const atStart = stepOf(state) === 0n && !state.playhead.fraction;
  return atStart && !mayGoToEnd(state) ? state : behaviourOf(state).play(state, -1n);
}

/** The one key that hands busy with a toy can find. @type {Action} */
export const goOn = (state) => (traitsOf(state).realToy ? stepForward : playOrPause)(state);

/** @param {State} state @param {bigint} step */
export const jump = (state, step) => behaviourOf(state).jump(state, step);

/** @type {Action} */
export const jumpToStart = (state) => jump(state, 0n);

/** The end of a solution would tell its length. @param {State} state */
const mayGoToEnd = (state) => walkIn(state) !== null || mayReveal(state, "total");

/** @type {Action} */
export const jumpToEnd = (state) => (mayGoToEnd(state) ? jump(state, trackOf(state).total) : state);

/**
 * To just before the next key move, or the last one, or else to an end.
 * @param {State} state
 * @param {1 | -1} way
 */
export function jumpByChapter(state, way) {
  const [here, isInMove] = [
    stepOf(state),
    state.playhead.fraction > 0 && state.motion?.kind !== "step",
  ];
  // The last key move is the last move, so its place would give the total away.
  const hasKeys = !walkIn(state) && mayReveal(state, "total");
  const keys = hasKeys ? chaptersOf(trackOf(state)).map(({ key }) => key) : [];
  const next =
    way > 0
      ? keys.find((key) => key > here)
      : keys.findLast((key) => key < here || (key === here && isInMove));
  if (next !== undefined) return jump(state, next);
  return way > 0 ? jumpToEnd(state) : jumpToStart(state);
}

/** @param {State} state @param {bigint} step @param {number} fraction */
export const scrub = (state, step, fraction) => behaviourOf(state).scrub(state, step, fraction);

/** @param {State} state @param {number} fraction */
export function scrubMove(state, fraction) {
  const last = trackOf(state).total - 1n;
  return scrub(state, state.playhead.step > last ? last : state.playhead.step, fraction);
}

/** @param {State} state @param {Touch} touch */
export function touchRing(state, touch) {
  if (isAnswerActedOut(state)) return state;
  const { editing, realToy } = traitsOf(state);
  // The editor may be ahead of the solution, and following along takes any touch.
  const possible = editing || realToy || hasMove(state.solution.puzzle, touch);
  if (!possible) return state;
  if (!asksForRing(state)) return noteWork(state, behaviourOf(state).touch(state, touch));
  // A wrong ring stays where it is, or the right one might no longer be free.
  return isRightGuess(state, touch) ? tourOnward(state) : tryInVain(state, touch);
}

/** @type {Action} */
export const undo = (state) => behaviourOf(state).undo(state);

/** @type {Action} */
export const redo = (state) => behaviourOf(state).redo(state);

/** @type {Action} */
export const askForHint = (state) => behaviourOf(state).hint(state);

/** The story is not among the even speeds: it lies just above the one for stepping. @param {State} state @param {1 | -1} by */
export function changeSpeed(state, by) {
  if (state.settings.speed === "story" && by < 0) return set(state, { speed: STEPPING_SPEED });
  const speed = evenSpeedOf(state);
  const speeds = speedsWith(speed);
  return set(state, { speed: speeds[speeds.indexOf(speed) + by] ?? speed });
}

/** @type {Action} */
export function toggleLoop(state) {
  const changed = set(state, { loop: !state.settings.loop });
  if (!traitsOf(state).repeats) return state;
  return changed.settings.loop ? repeatNearest(changed) : seek(changed, stepOf(changed));
}
