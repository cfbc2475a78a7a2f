// The names of the toy's parts, each with a line to its part.

import { clamp } from "../model/maths.js";
import { cameraFor } from "./camera.js";
import { paintDisc, paintLine } from "./pen.js";
import { PLATE_Y } from "./plate.js";
import { poseOf } from "./pose.js";
import { write } from "./signs.js";

/** @import { Picture } from "./draw.js" */
/** @import { Point } from "./wires.js" */

/** For each part: a point on it, and where its name goes. @type {Record<string, [Point, Point]>} */
const LABELS = {
  handle: [
    [-10.3, 0.3, 0],
    [-10, 1.7, 0],
  ],
  bar: [
    [-6.8, 0, -0.42],
    [-6.4, 1.7, 0],
  ],
  slot: [
    [-0.6, 0, 0],
    [-0.4, 1.7, 0],
  ],
  eye: [
    [-3.75, 0.48, 0],
    [-3.3, 1.7, 0],
  ],
  tip: [
    [1.6, 0, 0],
    [2, 1.7, 0],
  ],
  ring: [
    [0.83, -1.58, 0],
    [1.9, -2.3, 0],
  ],
  post: [
    [-6, -2, 0],
    [-8.2, -1.6, 0],
  ],
  plate: [
    [-6.9, PLATE_Y - 0.3, 0.5],
    [-9.4, -3.3, 0],
  ],
  knob: [
    [-7.52, -5.75, 0],
    [-9.9, -5.1, 0],
  ],
};

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Picture} picture of five rings, with rings 1, 4 and 5 on
 * @param {Record<string, string>} names of the parts to point out
 */
export function paintNames(pen, picture, names) {
  const { scene, palette } = picture;
  const { project, scale } = cameraFor(picture, poseOf(scene));
  const size = Math.max(13, 0.42 * scale);
  for (const [part, name] of Object.entries(names)) {
    const [[x, y], [wantedX, textY]] = LABELS[part].map(project);
    const textX = clamp(wantedX, 1.6 * size, picture.width - 1.6 * size);
    write(pen, name, textX, textY, size, palette.ink);
    // The line stops at a box around the name.
    const halfWidth = pen.measureText(name).width / 2 + 0.4 * size;
    const short = 1 - Math.min(halfWidth / Math.abs(textX - x), size / Math.abs(textY - y));
    const end = [x + short * (textX - x), y + short * (textY - y)];
    paintDisc(pen, x, y, 2.5, palette.accent);
    paintLine(pen, [[x, y], end], 1.5, palette.accent);
  }
}
