// From space to the screen. The projection is parallel and keeps the bar level, so that every
// ring is the same size and the toy can use the whole width of the picture.

import { clamp, DEGREE } from "./maths.js";
import { postX, SPACING } from "./pose.js";

/** @import { Orbit } from "../model/player.js" */
/** @import { Pose } from "./pose.js" */
/** @import { Point } from "./wires.js" */
/**
 * @typedef {object} Camera
 * @property {(point: Point) => Point} project to pixels across, down, and toward the viewer
 * @property {number} scale pixels to a ring radius
 * @property {number} run pixels across for one radius toward the tip
 * @property {number} yaw in radians; above 0 the tip is nearer than the handle
 * @property {[number, number]} span the least and greatest x in the picture
 * @property {boolean} following whether some rings are out of the picture
 */

/** @type {Orbit} */
export const HOME = { yaw: 30, tilt: 17 };
const TOP = 3.05;
const BOTTOM = -5.85;
const FOOT = -7;
const FRONT = 3;
const HANDLE_ROOM = 7.4;

/** The plate is painted as seen from above, so the camera stays there. @param {Orbit} orbit @returns {Orbit} */
export const withinReach = ({ yaw, tilt }) => ({
  yaw: clamp(yaw, -55, 55),
  tilt: clamp(tilt, 4, 45),
});

/**
 * @param {Pose} pose @param {Orbit} orbit @param {boolean} mirrored
 * @param {number} width @param {number} height @returns {Camera}
 */
export function cameraFor(pose, orbit, mirrored, width, height) {
  const [yaw, tilt] = [orbit.yaw * DEGREE, orbit.tilt * DEGREE];
  const [cosYaw, sinYaw] = [Math.cos(yaw), Math.sin(yaw)];
  const [cosTilt, sinTilt] = [Math.cos(tilt), Math.sin(tilt)];
  // A narrow picture gives up the handle before it shrinks the rings.
  const shape = width / height;
  const handleRoom = clamp(5 * shape - 4, 2.4, HANDLE_ROOM);
  const shown = Math.min(pose.rings, Math.round(clamp(6.5 * shape, 9, 16)));
  const length = SPACING * (shown - 1) + FRONT + handleRoom;
  const scale = Math.min(height / (TOP - BOTTOM), width / (length * Math.cos(HOME.yaw * DEGREE)));
  const half = width / (2 * scale * cosYaw);

  // The camera waits at the tip's end, where nearly all moves are, until the action would leave.
  const back = postX(pose.rings) - handleRoom;
  const following = shown < pose.rings && FRONT - back > 2 * half;
  const centre = following
    ? clamp(pose.focus + 0.2 * half, back + half, FRONT - half)
    : (FRONT + back) / 2;
  const level = TOP * scale + Math.max(0, height - (TOP - FOOT) * scale) / 2;
  const across = mirrored ? -scale : scale;
  return {
    project(point) {
      const x = point[0] - centre;
      const out = sinTilt * point[1] + cosTilt * point[2];
      return [
        width / 2 + across * (cosYaw * x - sinYaw * out),
        level - scale * (cosTilt * point[1] - sinTilt * point[2]),
        scale * (sinYaw * x + cosYaw * out),
      ];
    },
    scale,
    run: across * cosYaw,
    yaw,
    span: [centre - half, centre + half],
    following,
  };
}
