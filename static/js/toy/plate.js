// The plate that the posts slide through, and the bits on its front.

import { boxBetween } from "./boxes.js";
import { blend } from "./palette.js";
import { linearGradient, paintDisc, polyline } from "./pen.js";
import { postX } from "./pose.js";
import { digitOf, write } from "./signs.js";
import { LEAN } from "./wires.js";

/** @import { Camera } from "./camera.js" */
/** @import { Pen } from "./pen.js" */
/** @import { Palette } from "./palette.js" */
/** @import { Box } from "./boxes.js" */
/** @import { Look } from "./signs.js" */
/** @import { Point } from "./wires.js" */
/** @typedef {{x: number, y: number, size: number}} Bit */

export const PLATE_Y = -2.95;
export const FLOOR_Y = -7.4;
export const KNOB = 0.15;
/** Half the plate's width. */
const SIDE = 0.5;
/** The plate is hollow, so that a lifted knob clears it. */
const DROP = 0.46;
/** From the end holes to the middles of the plate's round ends. */
const OVERHANG = { back: 0.4, front: 0.7 };
const GRAIN_STEP = 0.65;

/** Where a ring's post passes a height. @param {number} ring @returns {Point} */
export const holeOf = (ring, y = PLATE_Y) => [postX(ring) + (y * LEAN[0]) / LEAN[1], y, 0];

/** It runs across the picture. @param {Camera} camera */
export function plateBox({ project }) {
  const [top, bottom] = [project([0, PLATE_Y, -SIDE]), project([0, PLATE_Y - DROP, SIDE])];
  return boxBetween(-Infinity, top[1] - 2, Infinity, bottom[1] + 2);
}

/**
 * The plate is painted in the plane of its top, where a round pen makes its round ends.
 * @param {Pen} pen
 * @param {Box} box
 * @param {Camera} camera
 * @param {number} rings
 * @param {Palette} palette
 */
export function paintPlate(pen, box, camera, rings, { wood, bar, grain }) {
  const { project, scale, run, sinYaw, cosYaw, sinTilt, cosTilt } = camera;
  const [x, y] = project([0, PLATE_Y, 0]);
  const nearer = project([0, PLATE_Y, 1]);
  const reached = [box.left, box.right].map((edge) => (edge - x) / run);
  const [least, most] = [Math.min(...reached) - 2, Math.max(...reached) + 2];
  const [back, front] = [holeOf(rings)[0] - OVERHANG.back, holeOf(1)[0] + OVERHANG.front];
  /** Where a point under the top appears in that plane. The sides lean as the posts do. */
  const under = (along = 0, z = 0, depth = 0) => [
    along + holeOf(1, -depth)[0] + (depth * sinYaw) / cosYaw / sinTilt,
    z + (depth * cosTilt) / sinTilt,
  ];
  /** @param {string | CanvasGradient} colour @param {number} depth */
  function slab(colour, depth) {
    const corners = [under(back), under(front), under(front, 0, depth), under(back, 0, depth)];
    polyline(pen, [...corners, corners[0]]);
    pen.strokeStyle = pen.fillStyle = colour;
    pen.stroke();
    // From low down, the sides are taller than the pen is wide.
    if (corners[2][1] > 1.8 * SIDE) pen.fill();
  }
  pen.save();
  pen.transform(run, 0, nearer[0] - x, nearer[1] - y, x, y);
  pen.lineCap = pen.lineJoin = "round";
  pen.lineWidth = 2 * SIDE;
  slab(
    linearGradient(
      pen,
      [0, SIDE],
      [0, under(0, SIDE, DROP)[1]],
      [wood[1], wood[1], wood[1], wood[0]],
    ),
    DROP,
  );
  slab(wood[3], 0.025);
  const sheen = [blend(wood[1], wood[2], 0.55), blend(wood[2], wood[3], 0.22)];
  slab(linearGradient(pen, [0, -SIDE], [0, SIDE], sheen), 0);

  pen.strokeStyle = grain;
  pen.lineWidth = 0.5 / scale;
  for (let line = 0; line < 8; line++) {
    const points = [];
    for (let at = front - 0.2 * (line % 3); at > Math.max(least, back); at -= GRAIN_STEP) {
      const wave = Math.sin(0.55 * at + 0.8 * line) + 0.5 * Math.sin(1.3 * at + 2.1 * line);
      const side = 0.11 * (line - 4) + 0.025 * wave;
      if (at < most)
        points.push(line < 5 ? [at, 0.16 * (line - 2) + 0.05 * wave] : under(at, SIDE, side));
    }
    polyline(pen, points);
    pen.stroke();
  }
  for (let ring = 1; ring <= rings; ring++) {
    const [hole] = holeOf(ring);
    if (hole < least || hole > most) continue;
    for (const [index, colour] of [bar[1], bar[2], wood[0]].entries()) {
      paintDisc(pen, hole, 0, [0.2, 0.17, 0.1][index], colour);
    }
  }
  pen.restore();
}

/**
 * A bit is on the plate's front, in line with its own ring's post.
 * @param {Camera} camera
 * @param {number} ring
 * @returns {Bit}
 */
export function bitOf({ project, scale, sinTilt, cosTilt }, ring) {
  const [x, y] = project(holeOf(ring, PLATE_Y - DROP / 2 - (SIDE * sinTilt) / cosTilt));
  return { x, y, size: Math.max(9, 0.36 * scale) };
}

/**
 * On a tag of its ring's colour.
 * @param {Pen} pen
 * @param {Bit} bit
 * @param {Look} look
 * @param {Palette} palette
 */
export function paintBit(pen, { x, y, size }, { on, metal, glow, blurred }, palette) {
  const solid = (on && blurred < 0.5) || glow > 0.5;
  pen.beginPath();
  pen.roundRect(x - 0.6 * size, y - 0.66 * size, 1.2 * size, 1.32 * size, 0.22 * size);
  pen.fillStyle = solid ? metal[1] : palette.off[2];
  pen.fill();
  write(pen, digitOf({ on, blurred }), x, y, size, solid ? palette.onAccent : "#000000");
}
