// The handle, and the shine on it.

import { clamp, TAU } from "../model/maths.js";
import { boxAround } from "./boxes.js";

/** @import { Camera } from "./camera.js" */
/** @import { Pen } from "./pen.js" */
/** @import { Metal, Palette } from "./palette.js" */
/**
 * @typedef {Pick<Camera, "scale" | "run" | "sinYaw"> & {x: number, y: number}} Handle
 * It is placed by the point at which the bar enters it.
 */

export const HANDLE_LENGTH = 3.5;

/**
 * The handle is turned on a lathe. Each piece has its distance behind the bar, and its radii
 * at equal steps from there.
 * @type {[finish: "bar" | "wood", from: number, to: number, radii: number[]][]}
 */
const HANDLE = [
  ["bar", -0.02, 0.42, [0.2, 0.23, 0.25, 0.26, 0.33, 0.33]],
  ["wood", 0.42, 3.05, [0.27, 0.26, 0.28, 0.33, 0.39, 0.44, 0.47, 0.47, 0.43, 0.33]],
  ["bar", 3.05, HANDLE_LENGTH, [0.36, 0.35, 0.27, 0.16, 0.18, 0.1]],
];

/** The handle, and the neck of the bar. @param {Handle} handle */
export function handleBox({ x, y, scale, run }) {
  const ends = [0.3 - HANDLE_LENGTH, 0.8].map((along) => [x + run * along, y]);
  return boxAround(ends, 0.55 * scale + 2);
}

/**
 * @param {Pen} pen
 * @param {Handle} handle
 * @param {Palette} palette
 */
export function paintHandle(pen, { x, y, scale, run, sinYaw }, palette) {
  const foreshortened = Math.abs(sinYaw);
  for (const [finish, from, to, radii] of sinYaw > 0 ? [...HANDLE].reverse() : HANDLE) {
    const rims = radii.map((radius, i) => ({
      x: x - run * (from + ((to - from) * i) / (radii.length - 1)),
      radius: radius * scale,
    }));
    const [first, last] = [rims[0], rims[rims.length - 1]];
    pen.fillStyle = polish(pen, y, Math.max(...radii) * scale, palette[finish]);
    pen.beginPath();
    // Out along the top, round the far end, back along the bottom, and round the near end.
    for (const [side, along] of /** @type {const} */ ([
      [-1, rims],
      [1, [...rims].reverse()],
    ])) {
      for (const [i, rim] of along.entries()) {
        const next = along[i + 1] ?? rim;
        const [midX, midRadius] = [(rim.x + next.x) / 2, (rim.radius + next.radius) / 2];
        pen.quadraticCurveTo(rim.x, y + side * rim.radius, midX, y + side * midRadius);
      }
      const { x: at, radius } = side < 0 ? last : first;
      const start = (side * TAU) / 4;
      pen.ellipse(at, y, radius * foreshortened, radius, 0, start, -start, run > 0);
    }
    pen.fill();
    const facing = sinYaw > 0 ? first : last;
    pen.beginPath();
    pen.ellipse(facing.x, y, facing.radius * foreshortened, facing.radius, 0, 0, TAU);
    pen.fillStyle = palette[finish][1];
    pen.globalAlpha = clamp(foreshortened, 0, 0.6);
    pen.fill();
    pen.globalAlpha = 1;
  }
}

/**
 * @param {Pen} pen
 * @param {number} y
 * @param {number} radius
 * @param {Metal} metal
 */
function polish(pen, y, radius, [edge, body, light, glint]) {
  const gradient = pen.createLinearGradient(0, y - radius, 0, y + radius);
  const stops = [body, light, glint, light, body, body, edge];
  for (const [i, at] of [0, 0.17, 0.28, 0.38, 0.6, 0.75, 1].entries()) {
    gradient.addColorStop(at, stops[i]);
  }
  return gradient;
}
