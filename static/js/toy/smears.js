// A ring that moves too fast to follow: faint in both of its places, and fainter between them.

import { TAU } from "../model/maths.js";
import { boxAround, NOWHERE, union } from "./boxes.js";
import { blend } from "./palette.js";
import { outline, paintLine } from "./pen.js";

/** @import { Palette } from "./palette.js" */
/** @import { Pen } from "./pen.js" */
/** @import { Circle } from "./wires.js" */
/** @typedef {ReturnType<typeof import("./figures.js").ringFigures>} Figures */

/** How strongly a blurred ring shows in each of its places, and all over its way between them. */
const STRENGTH = { ends: 0.5, between: 0.17, post: 0.45 };

/**
 * @param {Pen} pen
 * @param {Circle} off its oval on the screen when it is off
 * @param {Circle} on
 * @param {number} width of its wire
 * @param {Palette} palette
 * @param {number} blurred from 0 to 1
 */
export function paintSmear(pen, off, on, width, palette, blurred) {
  const [across, down] = [0, 1].map((axis) => on.centre[axis] - off.centre[axis]);
  // In these axes the oval is a circle of radius 1, and (x, y) is the middle of the other.
  const [[a, b], [c, d]] = [off.u, off.v];
  const [x, y] = [d * across - c * down, a * down - b * across].map(
    (each) => each / (a * d - b * c),
  );
  /** @param {[x: number, y: number, from: number, turns: number][]} arcs */
  function trace(arcs) {
    pen.save();
    pen.transform(a, b, c, d, off.centre[0], off.centre[1]);
    pen.beginPath();
    for (const [left, top, from, turns] of arcs) pen.arc(left, top, 1, from, from + TAU * turns);
    pen.restore();
  }
  const aside = Math.atan2(y, x) + TAU / 4;
  trace([
    [0, 0, aside, 0.5],
    [x, y, aside + TAU / 2, 0.5],
  ]);
  pen.globalAlpha = blurred * STRENGTH.between;
  pen.fillStyle = palette.on[2];
  pen.fill();
  pen.globalAlpha = blurred * STRENGTH.ends;
  for (const share of [0, 1]) {
    trace([[share * x, share * y, 0, 1]]);
    outline(pen, 0.8 * width, blend(palette.off[1], palette.on[1], 0.6));
  }
  pen.globalAlpha = 1;
}

/**
 * The same for a ring of the toy, with its post.
 * @param {Figures[] | null} places the ring off and the ring on, if it is blurred at all
 * @param {number} blurred
 * @param {Palette} palette
 */
export function smearOf(places, blurred, palette) {
  if (!places) return { look: "", box: NOWHERE, paintBelow() {}, paintAbove() {} };
  const [off, on] = places;
  /** @param {Pen} pen @param {number[][]} ends @param {number} width @param {string} colour */
  function paintStreak(pen, ends, width, colour) {
    pen.globalAlpha = blurred * STRENGTH.post;
    pen.lineCap = "round";
    paintLine(pen, ends, width, colour);
    pen.lineCap = "butt";
    pen.globalAlpha = 1;
  }
  const knobs = [off.knob, on.knob];
  return {
    look: `${blurred}`,
    box: [off.hoop.box, on.hoop.box, on.abovePlate.box].reduce(
      union,
      boxAround(knobs, on.knobRadius + 2),
    ),
    /** What is under the plate. @param {Pen} pen */
    paintBelow(pen) {
      for (const { belowPlate } of places)
        paintStreak(pen, belowPlate.points, 0.8 * belowPlate.width, palette.post[1]);
      paintStreak(pen, knobs, 2 * on.knobRadius, palette.bar[1]);
    },
    /** @param {Pen} pen */
    paintAbove(pen) {
      for (const {
        abovePlate: { points, width },
      } of places) {
        paintStreak(pen, [points[0], points[points.length - 1]], 0.8 * width, palette.post[1]);
      }
      const ovals = /** @type {Circle[]} */ ([off.hoop.oval, on.hoop.oval]);
      paintSmear(pen, ovals[0], ovals[1], on.hoop.width, palette, blurred);
    },
  };
}
