// The four verbs of a drag: take hold, pull, let go, and lose hold.

import { clamp } from "../../model/maths.js";
import { FASTEST_ANIMATED, LAST_FRACTION } from "../../model/playhead.js";
import { BAR, changeOf } from "../../model/rules.js";
import { barTravelOf } from "../../toy/pose.js";
import { holdOn } from "../grip.js";
import { isAnswerActedOut, seek } from "../motion.js";
import { positionOf, stepOf, traitsOf, whenSettled } from "../state.js";
import { drawBarOut, isBarWaiting } from "../task.js";
import { touchRing } from "./playback.js";

/** @import { Pull } from "../../toy/pulling.js" */
/** @import { Grasped, Grip } from "../grip.js" */
/** @import { Action, State } from "../state.js" */

/** @param {State} state */
export const mayTakeHold = (state) =>
  traitsOf(state).holdable && !state.awaited && !isAnswerActedOut(state);

/**
 * Whatever was under way comes to rest first.
 * @param {State} state
 * @param {number} ring or BAR
 * @returns {State}
 */
export function takeHold(state, ring) {
  if (!mayTakeHold(state)) return state;
  const position = positionOf(state);
  /** @type {Grasped} */
  const bar = { kind: isBarWaiting(state) ? "freeing" : "bar" };
  const held = ring === BAR ? bar : holdOn(state.solution.puzzle, position, ring);
  const underWay = state.motion || state.playhead.fraction;
  return {
    ...(underWay ? seek(state, stepOf(state)) : state),
    tried: null,
    grip: { ...held, aim: 0, reached: 0, finishes: false, released: false },
    steadied: { position, share: 1 },
  };
}

/** @param {State} state @param {Pull} pull @returns {State} */
export function pullTo(state, { aim, finishes }) {
  const { grip } = state;
  if (!grip || grip.released) return state;
  const range = grip.kind === "stuck" ? [-1, 1] : [0, LAST_FRACTION];
  const [least, most] = grip.kind === "bar" ? barTravelOf(positionOf(state)) : range;
  return { ...state, grip: { ...grip, aim: clamp(aim, least, most), finishes } };
}

/** @param {Grip} grip @returns {Grip} */
const settling = (grip) => ({ ...grip, aim: 0, finishes: false, released: true });

/** The toy settles back, and nothing is counted. @type {Action} */
export const loseHold = (state) =>
  state.grip?.released === false ? { ...state, grip: settling(state.grip) } : state;

/** A ring that was pulled far enough, or that is stuck, counts as touched. @type {Action} */
export function letGo(state) {
  const { grip, steadied } = state;
  if (!grip || grip.released) return state;
  if (grip.kind === "freeing" && grip.finishes) return drawBarOut(state);
  if (!("touch" in grip) || (grip.kind === "move" && !grip.finishes)) return loseHold(state);
  const before = positionOf(state);
  return whenSettled(touchRing({ ...state, grip: null }, grip.touch), (after) => {
    const { tried, motion, playhead } = after;
    // The hand has already acted out the try.
    if (tried)
      return { ...after, tried: { ...tried, progress: 1 }, grip: settling(grip), steadied };
    if (!motion || (before ^ positionOf(after)) !== changeOf(grip.touch)) return after;
    return {
      ...after,
      playhead: { ...playhead, fraction: grip.reached },
      motion: { ...motion, speed: FASTEST_ANIMATED },
      steadied,
    };
  });
}
