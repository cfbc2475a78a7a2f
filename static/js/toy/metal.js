// Painting wire as round metal: a few coats, each narrower, brighter and nearer the light.
// They are plain colours, since a gradient takes over twice as long to stroke.

import { blend } from "./palette.js";
import { outline, paintDisc } from "./pen.js";
import { tracerOf } from "./tracing.js";

/** @import { Figure } from "./figures.js" */
/** @import { Arc } from "./layers.js" */
/** @import { Metal } from "./palette.js" */
/** @import { Point } from "./wires.js" */
/** @import { Pen } from "./pen.js" */

/** Each coat's share of the wire's width, and its shift toward the light. */
const COATS = [
  { width: 1, shift: 0 },
  { width: 0.72, shift: 0.04 },
  { width: 0.4, shift: 0.12 },
  { width: 0.16, shift: 0.17 },
];

/** In device pixels. A thinner wire goes without its third coat. */
const ROOM_FOR_ALL_COATS = 6.5;
/** One thinner than this has only a dark body and a line of light. */
const ROOM_FOR_AN_EDGE = 4.6;
/** A browser paints a line of one pixel far faster than one a little wider. */
const HAIRLINE = 1.4;

/**
 * @param {Pen} pen
 * @param {Arc<Figure>} arc
 * @param {number} pixel the size of a device pixel
 */
export function paintArc(pen, arc, pixel) {
  const { strand, from, count } = arc;
  const { points, width, coats } = strand;
  const trace = tracerOf(arc);
  // On a bend, a wide wire must overlap the next arc to close the wedge on the outside.
  // On a level rail that would only darken the edge, as a speck.
  const end = points[from + count] ?? points[from + count + 1 - points.length];
  let lap = !strand.oval && points[from][1] === end[1] ? 0 : 0.1 * width;
  for (let index = 0; index < COATS.length; index++) {
    if (!coats[index]) continue;
    const rise = COATS[index].shift * width;
    pen.beginPath();
    trace(pen, lap, { x: -0.7 * rise, y: -rise });
    // Where arcs meet, each coat laps over the end of the one beneath, which hides the seam.
    lap += 0.7 * pixel;
    const own = COATS[index].width * width;
    const painted = own < HAIRLINE * pixel ? Math.min(1.3 * own, pixel) : own;
    outline(pen, painted, coats[index]);
  }
}

/**
 * @param {number} width
 * @param {Metal} metal
 * @param {number} pixel
 * @returns {string[]} "" skips a coat
 */
export function coatsOf(width, metal, pixel) {
  const [edge, body, light, glint] = metal;
  if (width >= ROOM_FOR_ALL_COATS * pixel) return [edge, body, light, blend(light, glint, 0.75)];
  const shine = blend(light, glint, 0.55);
  return width < ROOM_FOR_AN_EDGE * pixel
    ? [blend(edge, body, 0.8), "", "", shine]
    : [edge, body, "", shine];
}

/**
 * @param {Pen} pen
 * @param {Point} centre
 * @param {number} radius
 * @param {Metal} metal
 */
export function paintBall(pen, [x, y], radius, metal) {
  for (const [index, { width, shift }] of COATS.entries()) {
    const rise = 2 * shift * radius;
    paintDisc(pen, x - 0.7 * rise, y - rise, radius * width ** 0.7, metal[index]);
  }
}
