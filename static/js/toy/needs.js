// Over a run, brackets say what it is for: the ring in front of the awaited one must be on, and
// all the rings in front of that must be off.

import { clamp } from "../model/maths.js";
import { boxBetween, NOWHERE } from "./boxes.js";
import { paintLine } from "./pen.js";
import { measure, write } from "./signs.js";

/** @import { Picture } from "./draw.js" */
/** @import { Pen } from "./pen.js" */
/** @import { Thing } from "./repaint.js" */

/**
 * @param {Picture} picture
 * @param {(place: number) => number} xOf the middle of a ring; halves lie between two rings
 * @param {number} y just above the rings
 * @returns {Thing & {paint: (pen: Pen) => void}}
 */
export function needsOf({ keyRing, palette, width }, xOf, y) {
  if (!keyRing?.needs || keyRing.ring < 2) return { look: "", box: NOWHERE, paint() {} };
  const { ring, needs } = keyRing;
  const pitch = Math.abs(xOf(2) - xOf(1));
  const size = clamp(0.27 * pitch, 12, 30);
  const brackets = [
    { words: needs.on, first: ring - 1, last: ring - 1, colour: palette.on[1] },
    { words: needs.off, first: 1, last: ring - 2, colour: palette.faint },
  ].filter(({ last }) => last > 0);
  const bottom = Math.max(y, 2.2 * size);
  const level = bottom - 0.45 * size;
  return {
    look: `${ring} ${bottom}`,
    box: boxBetween(-width, bottom - 2.2 * size, 2 * width, bottom + 2),
    paint(pen) {
      const halves = brackets.map(({ words }) => measure(pen, words, size) / 2);
      const ends = brackets.map(({ first, last }) =>
        [last + 0.42, first - 0.42].map((place) => clamp(xOf(place), -size, width + size)),
      );
      const middles = ends.map(([back, front]) => (back + front) / 2);
      // Labels that would touch each give way by half.
      const apart = middles[1] - middles[0];
      const crowding = Math.max(0, halves[0] + halves[1] + size - Math.abs(apart)) / 2 || 0;
      for (const [index, { words, colour }] of brackets.entries()) {
        const [[back, front], half] = [ends[index], halves[index]];
        if (back === front) continue;
        const corners = [
          [back, bottom],
          [back, level],
          [front, level],
          [front, bottom],
        ];
        paintLine(pen, corners, 0.11 * size * palette.weight, colour);
        const x = middles[index] + (crowding && crowding * Math.sign(index ? apart : -apart));
        write(pen, words, clamp(x, half, width - half), level - 0.8 * size, size, colour);
      }
    },
  };
}
