// Short ways to say common things to a canvas.

import { TAU } from "../model/maths.js";

/** @typedef {CanvasRenderingContext2D} Pen */

/** Begin a path through the points. @param {Pen} pen @param {number[][]} points */
export function polyline(pen, points) {
  pen.beginPath();
  for (const [x, y] of points) pen.lineTo(x, y);
}

/**
 * @param {Pen} pen
 * @param {number[][]} points
 * @param {number} width
 * @param {string} colour
 */
export function paintLine(pen, points, width, colour) {
  polyline(pen, points);
  outline(pen, width, colour);
}

/**
 * Stroke the path.
 * @param {Pen} pen
 * @param {number} width
 * @param {string | CanvasGradient} colour
 */
export function outline(pen, width, colour) {
  pen.lineWidth = width;
  pen.strokeStyle = colour;
  pen.stroke();
}

/**
 * It stays the pen's path, for an outline.
 * @param {Pen} pen
 * @param {number} x
 * @param {number} y
 * @param {number} radius
 * @param {string} colour
 */
export function paintDisc(pen, x, y, radius, colour) {
  pen.beginPath();
  pen.arc(x, y, radius, 0, TAU);
  pen.fillStyle = colour;
  pen.fill();
}

/**
 * @param {Pen} pen
 * @param {number[]} from where the arrow comes from
 * @param {number[]} point
 * @param {number} size
 * @param {string} colour
 */
export function paintArrowhead(pen, from, [x, y], size, colour) {
  const angle = Math.atan2(from[1] - y, from[0] - x);
  const barbs = [angle - 0.62, angle + 0.62];
  polyline(pen, [[x, y], ...barbs.map((to) => [x + size * Math.cos(to), y + size * Math.sin(to)])]);
  pen.fillStyle = colour;
  pen.fill();
}

/**
 * @param {Pen} pen
 * @param {number[]} centre
 * @param {number} angle clockwise, in radians
 * @param {() => void} paint
 */
export function paintTurned(pen, [x, y], angle, paint) {
  if (!angle) return paint();
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  pen.save();
  pen.transform(cos, sin, -sin, cos, x - cos * x + sin * y, y - sin * x - cos * y);
  paint();
  pen.restore();
}

/** @param {CanvasGradient} gradient @param {string[]} colours at equal steps */
export function shadedBy(gradient, colours) {
  for (const [i, colour] of colours.entries()) {
    gradient.addColorStop(i / (colours.length - 1), colour);
  }
  return gradient;
}

/**
 * @param {Pen} pen
 * @param {number[]} from
 * @param {number[]} to
 * @param {string[]} colours
 */
export const linearGradient = (pen, from, to, colours) =>
  shadedBy(pen.createLinearGradient(from[0], from[1], to[0], to[1]), colours);

/** From a #rrggbb to clear, with no visible start or end. @param {string} colour */
export const thinning = (colour) => ["ff", "d4", "7c", "28", "00"].map((alpha) => colour + alpha);
