// A hand on the toy. The hand only says where it is pulling to; the ring or the bar chases that
// at a speed that can be watched. Nothing counts as a move until the hand lets go.

import { clamp } from "../model/maths.js";
import { FASTEST_ANIMATED, LAST_FRACTION } from "../model/playhead.js";
import { hasMove, isOn, PAIR, refusalOf } from "../model/rules.js";

/** @import { Move, Puzzle } from "../model/rules.js" */
/** @import { Pull } from "../toy/pulling.js" */
/** @import { Scene } from "../model/scene.js" */
/**
 * What is held: a ring that can move, a ring that is stuck, the bar, or the bar that waits to be
 * drawn out. In a "showing" no hand is there: the toy acts out a move for one to copy.
 * @typedef {{kind: "move" | "stuck" | "showing", touch: Move} | {kind: "bar" | "freeing"}} Grasped
 */
/**
 * `reached` is how far the toy has come toward the aim. Once `released`, the grip ends there.
 * @typedef {Grasped & Pull & {reached: number, released: boolean}} Grip
 */

/** The most that `reached` changes in a second. */
const TOP_SPEEDS = { move: FASTEST_ANIMATED, stuck: 12, bar: 60, freeing: 1.5, showing: 0.3 };
/** The chase slows down over about this long, which smooths a shaking hand. */
const EASING_SECONDS = { held: 0.025, released: 0.07 };
/** A showing begins before its move and ends after it, which gives a rest at each end. */
const SHOWING = { from: -0.35, to: 1.25 };
const NEAR_ENOUGH = 0.002;

/**
 * Where rings 1 and 2 count together, ring 2 takes ring 1 along whenever it can.
 * @param {Puzzle} puzzle
 * @param {bigint} position
 * @param {number} ring
 * @returns {Grasped}
 */
export function holdOn(puzzle, position, ring) {
  const together = ring === 2 && hasMove(puzzle, PAIR) && !refusalOf(position, PAIR);
  const touch = { ring, pair: together, on: !isOn(position, ring) };
  return { kind: refusalOf(position, touch) ? "stuck" : "move", touch };
}

/** @param {Move} touch @returns {Grip} */
export const showingOf = (touch) => ({
  kind: "showing",
  touch,
  reached: SHOWING.from,
  aim: SHOWING.to,
  finishes: false,
  released: true,
});

/** @param {Grip | null} grip */
export const isChasing = (grip) => grip !== null && (grip.released || grip.reached !== grip.aim);

/** @param {Grip} grip @param {number} seconds @returns {Grip | null} null once it has settled */
export function chase(grip, seconds) {
  const gap = grip.aim - grip.reached;
  if (Math.abs(gap) < NEAR_ENOUGH) {
    // What was shown runs back, for the learner to do.
    if (grip.kind === "showing") return { ...grip, kind: "move", reached: LAST_FRACTION, aim: 0 };
    return grip.released ? null : { ...grip, reached: grip.aim };
  }
  const easing = EASING_SECONDS[grip.released ? "released" : "held"];
  const eased = Math.abs(gap) * (1 - Math.exp(-seconds / easing));
  const stride = Math.min(eased, TOP_SPEEDS[grip.kind] * seconds);
  return { ...grip, reached: grip.reached + Math.sign(gap) * stride };
}

/** @param {Scene} still the toy at rest @param {Grip} grip @returns {Scene} */
export function sceneInGrip(still, grip) {
  const { reached } = grip;
  if (!("touch" in grip))
    return { ...still, [grip.kind === "bar" ? "barShift" : "barDrawn"]: reached };
  if (grip.kind === "stuck") {
    return { ...still, refusal: refusalOf(still.position, grip.touch), strain: reached };
  }
  const fraction = clamp(reached, 0, LAST_FRACTION);
  return { ...still, move: grip.touch, fraction, inHand: true };
}
