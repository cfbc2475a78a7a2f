// Where the toy is larger than the picture, it fades out at the edges.

import { clamp } from "../model/maths.js";
import { boxAround, turnedPoint } from "./boxes.js";
import { linearGradient, thinning } from "./pen.js";
import { toyBox } from "./room.js";
import { DEEPEST_FADE, marginOf } from "./shots.js";

/** @import { Camera } from "./camera.js" */
/** @import { Picture } from "./draw.js" */
/** @import { Pen } from "./pen.js" */
/** @import { Pose } from "./pose.js" */
/** @import { Box } from "./boxes.js" */
/** @typedef {{from: number[], to: number[], box: Box, depth: number}} Fade From paper to clear. */

/** How far the close shot's dotted line can stand out beyond the rings. */
const TRAIL_REACH = 0.8;

/**
 * One for each edge. A fade deepens as the toy crosses the margin, so it is there before a cut is.
 * @param {Picture} picture
 * @param {Pose} pose
 * @param {Camera} camera
 * @returns {Fade[]}
 */
export function fadesOf(picture, pose, camera) {
  const { scale, run } = camera;
  const [x, y] = turnedPoint(camera.project([0, 0, 0]), camera.centre, camera.roll);
  const { left, top, right, bottom } = toyBox(pose, camera);
  const trail = Math.min(1, 2 * camera.closeness) * TRAIL_REACH;
  const across = [left, right + trail].map((each) => x + Math.sign(run) * scale * each);
  const reached = [across.sort((a, b) => a - b), [y + scale * top, y + scale * bottom]];
  const { width, height } = picture;
  const size = [width, camera.height];
  return [0, 1].flatMap((axis) =>
    [0, 1].map((end) => {
      const inward = end ? -1 : 1;
      const past = marginOf(picture) - inward * (reached[axis][end] - end * size[axis]);
      const depth = Math.round(clamp(2.5 * past, 0, DEEPEST_FADE[axis] * size[axis]));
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
