// Painting wire as round metal: a few coats, each narrower, brighter and nearer the light.
// They are plain colours, since a gradient takes over twice as long to stroke.

import { clamp, TAU } from "./maths.js";
import { blend } from "./palette.js";
import { outline, paintDisc } from "./pen.js";

/** @import { Figure } from "./figures.js" */
/** @import { Arc } from "./layers.js" */
/** @import { Metal } from "./palette.js" */
/** @import { Circle, Point } from "./wires.js" */
/** @import { Pen } from "./pen.js" */
/** @typedef {{x: number, y: number}} Shift */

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
/** An oval is traced in parabolas of at most this angle. */
const LONGEST_CURVE = TAU / 9;

/**
 * @param {Pen} pen
 * @param {Arc<Figure>} arc
 * @param {number} pixel the size of a device pixel
 */
export function paintArc(pen, arc, pixel) {
  const { strand, from, count } = arc;
  const { points, oval, closed, width, coats } = strand;
  const sides = points.length - 1;
  const corners = oval ? [] : cornersAlong(arc);
  // On a bend, a wide wire must overlap the next arc to close the wedge on the outside.
  // On a level rail that would only darken the edge, as a speck.
  let lap = points[from][1] === points[(from + count) % sides][1] ? 0 : 0.1 * width;
  for (let index = 0; index < COATS.length; index++) {
    if (!coats[index]) continue;
    const rise = COATS[index].shift * width;
    const shift = { x: -0.7 * rise, y: -rise };
    pen.beginPath();
    if (oval)
      traceOval(pen, oval, (TAU * from) / sides, (TAU * (from + count)) / sides, lap, shift);
    else
      traceLine(
        pen,
        corners,
        closed || from > 0 ? lap : 0,
        closed || from + count < sides ? lap : 0,
        shift,
      );
    // Where arcs meet, each coat laps over the end of the one beneath, which hides the seam.
    lap += 0.7 * pixel;
    const own = COATS[index].width * width;
    const painted = own < HAIRLINE * pixel ? Math.min(1.3 * own, pixel) : own;
    outline(pen, painted, coats[index]);
  }
}

/** An arc's ends, and the points between them at which it bends. @param {Arc<Figure>} arc */
function cornersAlong({ strand: { points }, from, count }) {
  const sides = points.length - 1;
  const at = (/** @type {number} */ i) => points[from + i > sides ? from + i - sides : from + i];
  const corners = [at(0)];
  for (let i = 1; i < count; i++) if (bends(at(i - 1), at(i), at(i + 1))) corners.push(at(i));
  corners.push(at(count));
  return corners;
}

/**
 * @param {Point} a
 * @param {Point} b
 * @param {Point} c
 */
const bends = (a, b, c) =>
  Math.abs((b[0] - a[0]) * (c[1] - b[1]) - (b[1] - a[1]) * (c[0] - b[0])) > 1e-6 ||
  (b[0] - a[0]) * (c[0] - b[0]) + (b[1] - a[1]) * (c[1] - b[1]) < 0;

/**
 * The share of a heading by which a shifted end must go on, to lap so far past the unshifted one.
 * @param {number} x of the heading
 * @param {number} y
 * @param {number} lap
 * @param {Shift} shift
 */
function overrun(x, y, lap, shift) {
  const length = Math.sqrt(x * x + y * y) || 1;
  return (lap - (x * shift.x + y * shift.y) / length) / length;
}

/**
 * @param {Pen} pen
 * @param {Point[]} corners
 * @param {number} firstLap
 * @param {number} lastLap
 * @param {Shift} shift
 */
function traceLine(pen, corners, firstLap, lastLap, shift) {
  /** @param {Point} from @param {Point} end @param {number} lap */
  function lineBeyond(from, end, lap) {
    const x = end[0] - from[0];
    const y = end[1] - from[1];
    const share = Math.max(-0.5, overrun(x, y, lap, shift));
    pen.lineTo(end[0] + share * x + shift.x, end[1] + share * y + shift.y);
  }
  const last = corners.length - 1;
  lineBeyond(corners[1], corners[0], firstLap);
  for (let i = 1; i < last; i++) pen.lineTo(corners[i][0] + shift.x, corners[i][1] + shift.y);
  lineBeyond(corners[last - 1], corners[last], lastLap);
}

/**
 * @param {Pen} pen
 * @param {Circle} oval
 * @param {number} from an angle
 * @param {number} to
 * @param {number} lap
 * @param {Shift} shift
 */
function traceOval(pen, { centre, u, v }, from, to, lap, shift) {
  /** @param {number} axis @param {number} angle */
  const radius = (axis, angle) => Math.cos(angle) * u[axis] + Math.sin(angle) * v[axis];
  /** The wire heads along the radius a quarter turn on. @param {number} heading */
  const extra = (heading) =>
    clamp(overrun(radius(0, heading), radius(1, heading), lap, shift), -0.1, 0.3);
  const start = from - extra(from - TAU / 4);
  const sweep = to + extra(to + TAU / 4) - start;
  const curves = Math.ceil(sweep / LONGEST_CURVE);
  const half = sweep / curves / 2;
  const out = 1 / Math.cos(half);
  const x = centre[0] + shift.x;
  const y = centre[1] + shift.y;
  pen.lineTo(x + radius(0, start), y + radius(1, start));
  for (let curve = 0; curve < curves; curve++) {
    const middle = start + (2 * curve + 1) * half;
    const end = middle + half;
    pen.quadraticCurveTo(
      x + out * radius(0, middle),
      y + out * radius(1, middle),
      x + radius(0, end),
      y + radius(1, end),
    );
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
