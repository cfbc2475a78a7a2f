// Where the toy is larger than the picture: it fades out at the edges, and a long chain is shown
// whole, in small, underneath.

import { isOn } from "../model/rules.js";
import { boxAround, boxBetween } from "./boxes.js";
import { clamp, TAU } from "./maths.js";
import { linearGradient, outline, paintLine, thinning } from "./pen.js";
import { SPACING } from "./pose.js";
import { buttOf, chainBox, marginOf } from "./shots.js";
import { paintBand } from "./signs.js";

/** @import { Camera } from "./camera.js" */
/** @import { Picture } from "./draw.js" */
/** @import { Pen } from "./pen.js" */
/** @import { Displayed } from "./shots.js" */
/** @import { Box } from "./boxes.js" */
/** @typedef {{from: number[], to: number[], box: Box, depth: number}} Fade From paper to clear. */

/** The deepest fade, as a share of the picture's width, and of its height. */
const DEEPEST = [0.14, 0.09];
/** How far the close shot's dotted line can stand out beyond the rings. */
const TRAIL_REACH = 0.8;

/**
 * One for each edge. A fade deepens as the toy crosses the margin, so it is there before a cut is.
 * @param {Picture} picture
 * @param {Displayed} pose
 * @param {Camera} camera
 * @returns {Fade[]}
 */
export function fadesOf(picture, pose, camera) {
  const { scale, run } = camera;
  const [x, y] = camera.project([0, 0, 0]);
  const { left, top, right, bottom } = chainBox(pose.rings, camera);
  const across = [
    Math.min(left, buttOf(pose, camera)),
    right + Math.min(1, 2 * camera.closeness) * TRAIL_REACH,
  ].map((each) => x + Math.sign(run) * scale * each);
  const reached = [across.sort((a, b) => a - b), [y + scale * top, y + scale * bottom]];
  const { width, height } = picture;
  const size = [width, camera.height];
  return [0, 1].flatMap((axis) =>
    [0, 1].map((end) => {
      const inward = end ? -1 : 1;
      const past = marginOf(picture) - inward * (reached[axis][end] - end * size[axis]);
      const depth = Math.round(clamp(2.5 * past, 0, DEEPEST[axis] * size[axis]));
      const [edge, inner] = [end * size[axis], end * size[axis] + inward * depth];
      const [from, to] = [edge, inner].map((at) => (axis ? [0, at] : [at, 0]));
      // At the bottom it goes on under the overview.
      const corner = axis ? [width, end * height] : [edge, height];
      return { from, to, depth, box: boxAround([to, corner], 0) };
    }),
  );
}

/**
 * @param {Pen} pen
 * @param {Fade} fade
 * @param {string} paper
 */
export function paintFade(pen, { from, to, box: { left, top, right, bottom } }, paper) {
  pen.fillStyle = linearGradient(pen, from, to, thinning(paper));
  pen.globalCompositeOperation = "source-atop";
  pen.fillRect(left, top, right - left, bottom - top);
  pen.globalCompositeOperation = "source-over";
}

/**
 * Every ring, with those in the picture marked.
 * @param {Pen} pen
 * @param {Picture} picture
 * @param {Camera} camera
 */
export function paintOverview(pen, picture, camera) {
  const { scene, palette, mirrored, width, pixel } = picture;
  const { rings, position, refusal } = scene;
  const [top, bottom] = [camera.height + 2, picture.height - marginOf(picture) / 2];
  const height = bottom - top;
  const pitch = Math.min(0.45 * height, (width - 2 * marginOf(picture)) / (rings + 7));
  /** @param {number} ring */
  const xOf = (ring) => width / 2 + (mirrored ? -pitch : pitch) * (rings / 2 + 3 - ring);
  const [from, to] = camera.seen.map((x) => xOf(clamp(1 - x / SPACING, 0, rings + 1)));
  paintBand(pen, palette, boxBetween(from, top, to, bottom));
  const level = top + (position ? 0.3 : 0.12) * height;
  const [tip, neck, butt] = [0.2, rings + 2, rings + 5].map((ring) => [xOf(ring), level]);
  pen.lineCap = "round";
  paintLine(pen, [tip, neck], 0.05 * height, palette.bar[1]);
  paintLine(pen, [neck, butt], 0.16 * height, palette.wood[2]);
  pen.lineCap = "butt";
  const thickness = pitch < 12 * pixel ? pixel : 0.13 * pitch * palette.weight;
  for (let ring = 1; ring <= rings; ring++) {
    const on = isOn(position, ring);
    const y = top + (on ? 0.32 : 0.68) * height;
    pen.beginPath();
    pen.ellipse(xOf(ring), y, 0.36 * pitch, 0.2 * height, 0, 0, TAU);
    const metal = isOn(refusal?.culprits ?? 0n, ring) ? "moving" : on ? "on" : "off";
    outline(pen, thickness, palette[metal][1]);
  }
}
