// The solid parts: the plate that the posts slide through, and the handle.

import { clamp, TAU } from "./maths.js";
import { postX } from "./pose.js";
import { boxAround } from "./repaint.js";
import { barEnd, LEAN } from "./wires.js";

/** @import { Camera } from "./camera.js" */
/** @import { Pen } from "./metal.js" */
/** @import { Metal, Palette } from "./palette.js" */
/** @import { Pose } from "./pose.js" */
/** @import { Point } from "./wires.js" */

export const PLATE_Y = -2.95;
export const KNOB = 0.13;
/** The plate is hollow, so that a lifted knob clears it. Its front, the apron, carries the bits. */
export const APRON = { z: 0.5, drop: 0.56 };

/** Where a ring's post passes through the plate. @param {number} ring @returns {Point} */
export const holeOf = (ring) => [postX(ring) + (PLATE_Y * LEAN[0]) / LEAN[1], PLATE_Y, 0];

/** @param {Camera} camera */
export function plateBox({ project }) {
  const edges = [project([0, PLATE_Y, -APRON.z]), project([0, PLATE_Y - APRON.drop, APRON.z])];
  return { ...boxAround(edges, 2), left: -Infinity, right: Infinity };
}

/** @param {Pen} pen @param {Camera} camera @param {number} rings @param {number[]} shown @param {Palette} palette */
export function paintPlate(pen, camera, rings, shown, { wood, bar }) {
  const back = Math.max(holeOf(rings)[0] - 0.6, camera.span[0] - 8);
  const front = Math.min(1.25, camera.span[1] + 8);
  const { z, drop } = APRON;
  /** @param {string} colour @param {Point[]} corners */
  function face(colour, ...corners) {
    pen.beginPath();
    for (const [x, y] of corners.map(camera.project)) pen.lineTo(x, y);
    pen.fillStyle = colour;
    pen.fill();
  }
  /** @param {string} colour @param {number} y0 @param {number} z0 @param {number} y1 */
  const strip = (colour, y0, z0, y1) =>
    face(colour, [back, y0, z0], [front, y0, z0], [front, y1, z], [back, y1, z]);
  const [top, foot] = [PLATE_Y, PLATE_Y - drop];
  const end = camera.yaw > 0 ? front : back;
  face(wood[0], [end, top, -z], [end, top, z], [end, foot, z], [end, foot, -z]);
  strip(wood[2], top, -z, top);
  strip(wood[1], top, z, foot);
  strip(bar[2], top + 0.012, z, top - 0.025);
  strip(bar[1], foot + 0.025, z, foot - 0.012);

  const depth = Math.abs(camera.project([0, 0, 1])[1] - camera.project([0, 0, 0])[1]);
  pen.fillStyle = wood[0];
  for (const ring of shown) {
    const [x, y] = camera.project(holeOf(ring));
    pen.beginPath();
    pen.ellipse(x, y, 0.14 * camera.scale, 0.16 * depth, 0, 0, TAU);
    pen.fill();
  }
}

/**
 * The handle is turned on a lathe. Each piece has its distance behind the bar, and its radii
 * at equal steps from there.
 * @type {[finish: "bar" | "wood", from: number, to: number, radii: number[]][]}
 */
const HANDLE = [
  ["bar", -0.02, 0.42, [0.2, 0.23, 0.25, 0.26, 0.33, 0.33]],
  ["wood", 0.42, 3.05, [0.27, 0.26, 0.28, 0.33, 0.39, 0.44, 0.47, 0.47, 0.43, 0.33]],
  ["bar", 3.05, 3.5, [0.36, 0.35, 0.27, 0.16, 0.18, 0.1]],
];

/** The handle, and the neck of the bar. @param {Camera} camera @param {Pose} pose */
export function handleBox({ project, scale }, pose) {
  const ends = [-3.2, 0.8].map((x) => project([barEnd(pose) + x, 0, 0]));
  return boxAround(ends, 0.55 * scale + 2);
}

/** @param {Pen} pen @param {Camera} camera @param {Pose} pose @param {Palette} palette */
export function paintHandle(pen, camera, pose, palette) {
  const end = barEnd(pose);
  const { scale, run, yaw } = camera;
  const [x, y] = camera.project([end, 0, 0]);
  const foreshortened = Math.abs(Math.sin(yaw));
  for (const [finish, from, to, radii] of yaw > 0 ? [...HANDLE].reverse() : HANDLE) {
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
    const facing = yaw > 0 ? first : last;
    pen.beginPath();
    pen.ellipse(facing.x, y, facing.radius * foreshortened, facing.radius, 0, 0, TAU);
    pen.fillStyle = palette[finish][1];
    pen.globalAlpha = clamp(foreshortened, 0, 0.6);
    pen.fill();
    pen.globalAlpha = 1;
  }
}

/** @param {Pen} pen @param {number} y @param {number} radius @param {Metal} metal */
function polish(pen, y, radius, [edge, body, light, glint]) {
  const gradient = pen.createLinearGradient(0, y - radius, 0, y + radius);
  const stops = [body, light, glint, light, body, body, edge];
  for (const [i, at] of [0, 0.17, 0.28, 0.38, 0.6, 0.75, 1].entries()) {
    gradient.addColorStop(at, stops[i]);
  }
  return gradient;
}
