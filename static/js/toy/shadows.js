// Soft shadows on the floor under the knobs, which give the toy a place.

import { rememberingLast } from "../model/changes.js";
import { clamp } from "../model/maths.js";
import { boxBetween } from "./boxes.js";
import { shadedBy, thinning } from "./pen.js";
import { FLOOR_Y } from "./plate.js";

/** @import { Camera } from "./camera.js" */
/** @import { Pen } from "./pen.js" */

const STEPS = 40;

/** It fills the unit square. */
const blotOf = rememberingLast((/** @type {Pen} */ pen, /** @type {string} */ colour) =>
  shadedBy(pen.createRadialGradient(0.5, 0.5, 0, 0.5, 0.5, 0.5), thinning(colour)),
);

/**
 * @param {Camera} camera
 * @param {number[]} ends its least and greatest x
 * @param {number} depth half its width
 * @param {number} strength from 0 to 1
 */
export function shadowOf({ project, scale, sinTilt }, ends, depth, strength) {
  const [[from, y], [to]] = ends.map((x) => project([x, FLOOR_Y, 0]));
  const down = depth * scale * sinTilt;
  // In steps too small to see, so that it is seldom painted again.
  const rounded = Math.round(STEPS * clamp(strength, 0, 1)) / STEPS;
  return { box: boxBetween(from, y - down, to, y + down), strength: rounded };
}

/**
 * @param {Pen} pen
 * @param {ReturnType<typeof shadowOf>} shadow
 * @param {string} colour as #rrggbb
 */
export function paintShadow(pen, { box: { left, top, right, bottom }, strength }, colour) {
  pen.save();
  pen.transform(right - left, 0, 0, bottom - top, left, top);
  pen.globalAlpha = strength;
  pen.fillStyle = blotOf(pen, colour);
  pen.fillRect(0, 0, 1, 1);
  pen.restore();
}
