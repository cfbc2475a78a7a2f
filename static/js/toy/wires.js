// A pose as wires in space: the centre line and radius of the bar and of each ring, eye and stem.

import { DEGREE, mix, TAU } from "../model/maths.js";
import { POST_LEAN, postX, SPACING } from "./pose.js";

/** @import { Attitude, Pose } from "./pose.js" */
/** @typedef {[x: number, y: number, z: number]} Point */
/**
 * @typedef {object} Wire A closed one repeats its first point.
 * @property {"ring" | "post" | "bar"} part
 * @property {number | null} ring
 * @property {number} radius
 * @property {Point[]} points
 */
/** @typedef {{centre: Point, u: Point, v: Point}} Circle With two radii at right angles. */

/** The radius of the bar's wire, and of a ring's. */
export const THICK = 0.05;
/** The radius of a post's. */
export const THIN = 0.035;
/** From the middle of the slot to each rail. */
export const RAIL = 0.42;
const EYE = 0.2;
const STEM = 6.3;
const NECK = 0.9;
/** Up along a post. @type {Point} */
export const LEAN = [Math.sin(POST_LEAN * DEGREE), Math.cos(POST_LEAN * DEGREE), 0];

/**
 * @param {Point} p
 * @param {number} k
 * @param {Point} q
 * @returns {Point} p + k q
 */
export const add = (p, k, q) => [p[0] + k * q[0], p[1] + k * q[1], p[2] + k * q[2]];

/** @param {number} k @param {Point} p */
const times = (k, p) => add([0, 0, 0], k, p);

/** @param {Point} p @param {Point} q */
export const midway = (p, q) => add(p, 0.5, add(q, -1, p));

/**
 * @param {Point} p
 * @param {Point} q
 * @returns {Point}
 */
const cross = (p, q) => [
  p[1] * q[2] - p[2] * q[1],
  p[2] * q[0] - p[0] * q[2],
  p[0] * q[1] - p[1] * q[0],
];

/**
 * @param {Circle} circle
 * @param {number} sides
 * @returns {Point[]} the first is repeated
 */
export function cornersOf({ centre, u, v }, sides) {
  const corners = [];
  for (let side = 0; side < sides; side++) {
    const angle = (TAU * side) / sides;
    corners.push(add(add(centre, Math.cos(angle), u), Math.sin(angle), v));
  }
  corners.push(corners[0]);
  return corners;
}

/** From a ring's eye to its centre. @param {Attitude} attitude @returns {Point} */
function reachOf(attitude) {
  const [pitch, yaw] = [attitude[1] * DEGREE, attitude[3] * DEGREE];
  return [Math.cos(pitch) * Math.cos(yaw), Math.sin(pitch), Math.cos(pitch) * Math.sin(yaw)];
}

/** The point of ring 1 that is farthest from its eye. @param {Attitude} attitude */
export const rimOf = (attitude) => add(times(attitude[0], LEAN), 2, reachOf(attitude));

/**
 * A ring with its post.
 * @param {number} ring
 * @param {Attitude} attitude
 * @returns {{hoop: Circle, eye: Circle, stem: Point[]}}
 */
export function ringAndPostOf(ring, attitude) {
  const [roll, yaw] = [attitude[2] * DEGREE, attitude[3] * DEGREE];
  const { sin, cos } = Math;
  const eye = add([postX(ring), 0, 0], attitude[0], LEAN);
  const reach = reachOf(attitude);
  /** @type {Point} */
  const level = [-sin(yaw), 0, cos(yaw)];
  const across = add(times(cos(roll), level), sin(roll), cross(level, reach));
  // The post turns so that its eye faces the wire that runs through it.
  const side = cross(across, LEAN);
  return {
    hoop: { centre: add(eye, 1, reach), u: reach, v: across },
    eye: { centre: eye, u: times(EYE, LEAN), v: times(EYE / Math.hypot(...side), side) },
    stem: [add(eye, -EYE, LEAN), add(eye, -EYE - STEM, LEAN)],
  };
}

/** The x at which the bar enters its handle. @param {Pick<Pose, "tip" | "rings">} pose */
export const barEnd = ({ tip, rings }) => tip - SPACING * rings - 2.4 - NECK;

/** A hairpin, whose rails draw together into the handle. @param {Pose} pose @returns {Point[]} */
export function barOf(pose) {
  const [end, y] = [barEnd(pose), pose.lift];
  /** @type {Point[]} */
  const near = [];
  for (let i = 0; i <= 8; i++) {
    near.push([end + (NECK * i) / 8, y, mix(0.06, RAIL, (1 - Math.cos((Math.PI * i) / 8)) / 2)]);
  }
  for (let i = 0; i < 8; i++) {
    const angle = (Math.PI * i) / 16;
    near.push([pose.tip - RAIL + RAIL * Math.sin(angle), y, RAIL * Math.cos(angle)]);
  }
  const far = near.map(([x, y, z]) => /** @type {Point} */ ([x, y, -z])).reverse();
  return [...near, [pose.tip, y, 0], ...far, near[0]];
}

/** @param {Pose} pose */
export function wiresOf(pose) {
  /** @type {Wire[]} */
  const wires = [{ part: "bar", ring: null, radius: THICK, points: barOf(pose) }];
  for (let ring = 1; ring <= pose.rings; ring++) {
    const { hoop, eye, stem } = ringAndPostOf(ring, pose.attitude(ring));
    wires.push(
      { part: "ring", ring, radius: THICK, points: cornersOf(hoop, 48) },
      { part: "post", ring, radius: THIN, points: cornersOf(eye, 20) },
      { part: "post", ring, radius: THIN, points: stem },
    );
  }
  return wires;
}
