// Where the bar and each ring are at any moment of a move. Lengths are in ring radii, angles in
// degrees; x runs toward the tip, y up, z toward the viewer. See docs/model.md.

import { changeOf, firstOn, isOn } from "../model/rules.js";
import { DEGREE, ease, mix } from "./maths.js";

/** @import { Move } from "../model/rules.js" */
/** @import { Scene } from "../model/scene.js" */
/** @typedef {[slide: number, pitch: number, roll: number, yaw: number]} Attitude */
/** @typedef {"back" | "tip" | "edge" | "forward" | "slot" | "flat" | "settle" | "rest"} Phase */
/**
 * @typedef {object} Pose
 * @property {number} rings
 * @property {number} tip the x of the bar's foremost point
 * @property {number} focus the x that a camera should keep in view
 * @property {Phase | null} phase named as for taking off
 * @property {(ring: number) => Attitude} attitude
 */
/** @typedef {{phase: Phase, tip: number, focus: number, ring: Attitude, neighbour: Attitude}} Key */

export const SPACING = 1.3;
export const TIP_LEAD = 1.6;
const ON = 0.3;
const OFF = -1;
const CHAIN_SLACK = 1.35;
const TIP_AGAINST_POST = 0.22;

/**
 * Taking a ring off. The fit is tight, so a changed figure must pass the clearance test again.
 * @type {[Phase, tip: number, ...Attitude, neighbourSlide: number][]}
 */
const ROWS = [
  ["back", 1.6, 0.3, -69, 0, 0, 0.3],
  ["tip", 1.6, 0.6, -22, 0, 0, 1.3],
  ["edge", 1.7, 0.89, 6, 40, 5, 2.3],
  ["edge", 1.71, 0.79, 22, 76, 4, 3],
  ["forward", 2.3, 0.7, 22, 76, 4, 3],
  ["slot", 2.3, -0.7, 26, 76, 4, 1.7],
  ["slot", 2.23, -1.33, 17, 80, 2, 1.32],
  ["flat", 2.23, -1.19, 2, 52, -10, 1.07],
  ["flat", 2.3, -1.17, -3, 30, -9, 0.8],
  ["settle", 2.3, -1.14, -24, 4, -1, 0.3],
  ["settle", 2.3, -1, -69, 0, 0, 0.3],
];

/** Where a ring's post crosses the bar. @param {number} ring */
export const postX = (ring) => -SPACING * (ring - 1);

/** @param {number} slide @returns {Attitude} */
const hanging = (slide) => [slide, -69, 0, 0];

/** @param {bigint} position @param {number} ring */
const resting = (position, ring) => hanging(ring > 0 && isOn(position, ring) ? ON : OFF);

/** @param {bigint} position @param {number} rings */
const restingTip = (position, rings) =>
  position ? postX(firstOn(position)) + TIP_LEAD : postX(rings) - TIP_LEAD;

/** @param {Scene} scene @returns {Pose} */
export function poseOf({ rings, position, move, fraction, hurried, refusal }) {
  if (!move || fraction === 0) {
    // In a hurry the bar stays forward: flying to and fro, it would flash.
    const focus = hurried ? TIP_LEAD : restingTip(position, rings);
    const tip = focus - (refusal?.blockers ? tug(refusal.progress) : 0);
    return { rings, tip, focus, phase: null, attitude: (ring) => resting(position, ring) };
  }
  // Putting on is taking off, backwards.
  const before = move.on ? position ^ changeOf(move) : position;
  const key = keyAt(keysOf(move, before, rings), move.on ? 1 - fraction : fraction);
  /** @param {number} ring */
  function attitude(ring) {
    const below = move ? move.ring - ring : -1;
    if (below < 0) return resting(position, ring);
    if (below < 2) return below ? key.neighbour : key.ring;
    return hanging(Math.max(OFF, key.neighbour[0] - CHAIN_SLACK * (below - 1)));
  }
  return { rings, tip: key.tip, focus: key.focus, phase: key.phase, attitude };
}

/** How far the bar is drawn back as it meets a post, waits, and returns. @param {number} progress */
const tug = (progress) =>
  (TIP_LEAD - TIP_AGAINST_POST) * (ease(progress * 4) - ease(progress * 4 - 3));

/** @param {Move} move @param {bigint} before with the moving rings on @param {number} rings */
function keysOf(move, before, rings) {
  /** @param {bigint} position @returns {Key} */
  function rest(position) {
    const tip = restingTip(position, rings);
    const [ring, neighbour] = [resting(position, move.ring), resting(position, move.ring - 1)];
    return { phase: "rest", tip, focus: tip, ring, neighbour };
  }
  const focus = postX(Math.max(1, move.ring - 1)) + TIP_LEAD;
  /** @type {Key[]} */
  const keys = ROWS.map(([phase, tip, slide, pitch, roll, yaw, lift]) => ({
    phase,
    tip: postX(move.ring) + tip,
    focus,
    ring: [slide, pitch, roll, yaw],
    neighbour: hanging(move.ring > 1 ? lift : OFF),
  }));
  if (move.pair) {
    // Ring 1 is held aloft while ring 2 settles, and then follows it through the slot.
    const follow = keys
      .slice(1)
      .map((key) => ({ ...key, tip: key.tip + SPACING, ring: hanging(OFF), neighbour: key.ring }));
    for (const key of keys.slice(7)) key.neighbour = hanging(1.3);
    keys.push(...follow);
  }
  return [rest(before), ...keys, rest(before ^ changeOf(move))];
}

/** How far things move between two keys; the bar's long journeys count for less. @param {Key} a @param {Key} b */
function effort(a, b) {
  /** @param {Attitude} p @param {Attitude} q */
  const swing = (p, q) =>
    Math.hypot(q[0] - p[0], 1.6 * DEGREE * (q[1] - p[1]), DEGREE * (q[2] - p[2]));
  const travel = Math.sqrt(Math.abs(b.tip - a.tip));
  return Math.max(travel, swing(a.ring, b.ring), swing(a.neighbour, b.neighbour));
}

/** Straight lines between the keys: only the clock is eased. @param {Key[]} keys @param {number} share @returns {Key} */
function keyAt(keys, share) {
  const efforts = keys.slice(1).map((key, index) => effort(keys[index], key));
  const total = efforts.reduce((sum, each) => sum + each);
  let left = mix(share, ease(share), 0.35) * total;
  let index = 0;
  while (index < efforts.length - 1 && left >= efforts[index]) left -= efforts[index++];
  const [from, to] = [keys[index], keys[index + 1]];
  const linear = Math.min(1, left / (efforts[index] || 1));
  const barAlone = ["back", "forward", "rest"].includes(to.phase);
  const t = barAlone ? ease(linear) : linear;
  /** @param {Attitude} p @param {Attitude} q */
  const between = (p, q) => /** @type {Attitude} */ (p.map((each, axis) => mix(each, q[axis], t)));
  return {
    phase: to.phase,
    tip: mix(from.tip, to.tip, t),
    focus: mix(from.focus, to.focus, t),
    ring: between(from.ring, to.ring),
    neighbour: between(from.neighbour, to.neighbour),
  };
}
