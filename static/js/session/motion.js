// Moving the playhead along whatever track the activity has.

import { advance, at, clampStep, lag, rounded } from "../model/playhead.js";
import { stillAt, storyAt, timeOf } from "../model/story.js";
import { chase, isChasing } from "./grip.js";
import { isHurried, speedOf, storyNow } from "./pace.js";
import { isPlaying, shotOf, stepOf, stopOf, trackOf } from "./state.js";

/** @import { Motion } from "../model/playhead.js" */
/** @import { Action, State } from "./state.js" */

const TRY_SECONDS = 1.4;
const GLIDE_SECONDS = 0.8;

/** A grip, a try, a hint, an answer and a chosen call are for one position only. @type {Action} */
function afresh(state) {
  const { activity, settings } = state;
  const debugging = settings.call !== null || settings.pause !== null;
  return {
    ...state,
    notice: state.notice?.passing ? null : state.notice,
    grip: null,
    steadied: null,
    tried: null,
    hinted: false,
    activity: "answered" in activity ? { ...activity, answered: false } : activity,
    settings: debugging ? { ...settings, call: null, pause: null } : settings,
  };
}

/**
 * @param {State} state
 * @param {bigint} step
 * @param {number} fraction
 * @returns {State}
 */
export function seek(state, step, fraction = 0) {
  const { total } = trackOf(state);
  const inside = step >= 0n && step < total && fraction > 0;
  const playhead =
    inside && fraction < 1 ? { step, fraction } : at(clampStep(inside ? step + 1n : step, total));
  return { ...afresh(state), playhead, motion: null, backwards: false };
}

/**
 * @param {State} state
 * @param {Motion["kind"]} kind
 * @param {bigint} target
 * @param {Pick<Motion, "speed" | "even" | "promised">} manner
 * @returns {State}
 */
export function setOff(state, kind, target, manner = {}) {
  const motion = { kind, target, seconds: 0, ...manner };
  const remaining = lag(state.playhead, motion);
  if (remaining === 0) return { ...afresh(state), motion: null };
  return { ...afresh(state), motion, backwards: remaining < 0 };
}

/**
 * In mid-move, forward finishes the move and back undoes it.
 * @param {State} state
 * @param {1n | -1n} by
 */
export function glide(state, by) {
  const undoing = by < 0n && state.playhead.fraction > 0 && state.motion?.kind !== "step";
  const target = stepOf(state) + (undoing ? 0n : by);
  return setOff(state, "step", clampStep(target, trackOf(state).total));
}

/** If it is already at the end that it would go to, it begins at the other. @param {State} state @param {1n | -1n} way */
export function play(state, way) {
  const { playhead, motion } = state;
  const { total } = trackOf(state);
  // Presses that the picture has not caught up with still count.
  const behind = motion?.kind === "step" && Math.abs(lag(playhead, motion)) > 1;
  const from = behind ? at(motion.target) : playhead;
  const target = way > 0n ? total : 0n;
  const arrived = from.step === target && from.fraction === 0;
  return setOff({ ...state, playhead: arrived ? at(total - target) : from }, "play", target);
}

/** Repeat the move after this step, if there is one. @type {Action} */
export function repeatMove(state) {
  const step = stepOf(state);
  const rested = seek(state, step);
  if (step === trackOf(state).total) return rested;
  return { ...rested, motion: { kind: "loop", target: step, seconds: 0 } };
}

/** At the end there is no next move, so the last one is repeated. @type {Action} */
export const repeatNearest = (state) =>
  repeatMove(stepOf(state) === trackOf(state).total ? seek(state, stepOf(state) - 1n) : state);

/** A lone reader watches an answer being played, and only then reads it. @param {State} state */
export function isAnswerActedOut(state) {
  const { tour, motion } = state;
  return Boolean(
    tour?.alone && stopOf(state)?.answer && motion?.promised && motion.kind === "play",
  );
}

/** An answer's words are about where it ends, so a pause in one goes there. @type {Action} */
export function pause(state) {
  if (state.motion && isAnswerActedOut(state)) return seek(state, state.motion.target);
  if (!isPlaying(state)) return state;
  const fraction = isHurried(state) ? 0 : rounded(state.playhead.fraction);
  return { ...seek(state, state.playhead.step, fraction), backwards: state.backwards };
}

/** @param {State} state */
export const closenessWanted = (state) => Number(shotOf(state) === "close");

/** @param {State} state */
export const isAnimating = (state) =>
  state.motion !== null ||
  isChasing(state.grip) ||
  (state.steadied !== null && !state.grip) ||
  (state.tried?.progress ?? 1) < 1 ||
  state.closeness !== closenessWanted(state);

/**
 * @param {State} state
 * @param {Motion} motion
 * @param {number} seconds
 * @returns {Pick<State, "playhead" | "motion">}
 */
function advanceIn(state, motion, seconds) {
  const told = storyNow(state);
  if (!told) return advance(state.playhead, motion, motion.speed ?? speedOf(state), seconds);
  const { story, time } = told;
  const [way, end] = [state.backwards ? -1 : 1, at(motion.target)];
  const storyTime = time + way * seconds;
  if (way * (storyTime - timeOf(story, end)) >= 0) return { playhead: end, motion: null };
  const { playhead } = storyAt(story, storyTime);
  return {
    playhead: state.system.calm ? stillAt(story, storyTime, state.backwards) : playhead,
    motion: { ...motion, storyTime },
  };
}

/**
 * @param {State} state
 * @param {number} seconds
 * @returns {State}
 */
export function passTime(state, seconds) {
  const { motion, grip, steadied, tried, closeness } = state;
  const stride = state.system.calm ? 1 : seconds / GLIDE_SECONDS;
  const progress = Math.min(1, (tried?.progress ?? 0) + seconds / TRY_SECONDS);
  const share = grip ? 1 : (steadied?.share ?? 0) - stride;
  return {
    ...state,
    ...(motion && advanceIn(state, motion, seconds)),
    grip: grip && chase(grip, seconds),
    steadied: steadied && share > 0 ? { ...steadied, share } : null,
    tried: tried && { ...tried, progress },
    closeness: closenessWanted(state)
      ? Math.min(1, closeness + stride)
      : Math.max(0, closeness - stride),
  };
}

/** While the toy is out of sight. A loop goes on, and so does a tour's answer. @type {Action} */
export const pauseWhileUnseen = (state) =>
  state.motion?.kind === "loop" || state.motion?.promised ? state : pause(state);
