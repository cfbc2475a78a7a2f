// The path along an arc of wire, shifted aside, and lapping over the arcs that it meets.

import { clamp, TAU } from "../model/maths.js";

/** @import { Figure } from "./figures.js" */
/** @import { Arc } from "./layers.js" */
/** @import { Pen } from "./pen.js" */
/** @import { Circle, Point } from "./wires.js" */
/** @typedef {{x: number, y: number}} Shift */
/** @typedef {(pen: Pen, lap: number, shift: Shift) => void} Tracer It adds to the pen's path. */

/** An oval is traced in parabolas of at most this angle. */
const LONGEST_CURVE = TAU / 9;

/** @param {Arc<Figure>} arc @returns {Tracer} */
export const tracerOf = (arc) =>
  arc.strand.oval ? ovalTracer(arc, arc.strand.oval) : lineTracer(arc);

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
 * @param {Arc<Figure>} arc
 * @param {Circle} oval
 * @returns {Tracer}
 */
function ovalTracer({ strand, from, count }, { centre, u, v }) {
  const anglePerSide = TAU / (strand.points.length - 1);
  const first = from * anglePerSide;
  const last = (from + count) * anglePerSide;
  /** @param {number} axis @param {number} angle */
  const radius = (axis, angle) => Math.cos(angle) * u[axis] + Math.sin(angle) * v[axis];
  return (pen, lap, shift) => {
    /** The wire heads along the radius a quarter turn on. @param {number} heading */
    const extra = (heading) =>
      clamp(overrun(radius(0, heading), radius(1, heading), lap, shift), -0.1, 0.3);
    const start = first - extra(first - TAU / 4);
    const sweep = last + extra(last + TAU / 4) - start;
    const curves = Math.ceil(sweep / LONGEST_CURVE);
    const half = sweep / curves / 2;
    // The tangents at a curve's ends meet this far out.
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
  };
}

/** @param {Arc<Figure>} arc @returns {Tracer} */
function lineTracer(arc) {
  const { strand, from, count } = arc;
  const corners = cornersAlong(arc);
  const last = corners.length - 1;
  const goesOnBefore = strand.closed || from > 0;
  const goesOnAfter = strand.closed || from + count < strand.points.length - 1;
  return (pen, lap, shift) => {
    /**
     * @param {Point} inner
     * @param {Point} end
     * @param {boolean} goesOn whether the wire does
     */
    function lineToEnd(inner, end, goesOn) {
      const x = end[0] - inner[0];
      const y = end[1] - inner[1];
      const share = Math.max(-0.5, overrun(x, y, goesOn ? lap : 0, shift));
      pen.lineTo(end[0] + share * x + shift.x, end[1] + share * y + shift.y);
    }
    lineToEnd(corners[1], corners[0], goesOnBefore);
    for (let i = 1; i < last; i++) pen.lineTo(corners[i][0] + shift.x, corners[i][1] + shift.y);
    lineToEnd(corners[last - 1], corners[last], goesOnAfter);
  };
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
