// Where the toy is larger than the picture, it fades out at the edges.

import { boxAround } from "./boxes.js";
import { clamp } from "./maths.js";
import { linearGradient, thinning } from "./pen.js";
import { buttOf, chainBox, marginOf } from "./shots.js";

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
