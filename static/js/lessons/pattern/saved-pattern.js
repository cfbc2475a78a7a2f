// The pattern as a picture to save.

import { blend } from "../../toy/palette.js";
import { emOf, paintText } from "../shared/canvas.js";
import { HELD } from "../shared/held-back.js";
import { labelOf, lanesIn, middleOf, middleOfHeld, SIDE, shapesOf } from "./shapes.js";

/** @import { Sheet } from "../shared/canvas.js" */
/** @import { Pattern } from "./shapes.js" */

const PALE = 0.35;

/** @param {Sheet} sheet @param {Pattern} pattern */
export function paintPattern(sheet, pattern) {
  const { pen, size, palette } = sheet;
  const em = emOf(sheet);
  const height = size.height - em;
  const width = pattern.round ? height : size.width - 3 * em;
  const [left, top] = [pattern.round ? (size.width - width) / 2 : 2.5 * em, em / 2];
  const lanes = lanesIn(pattern, width * pen.getTransform().a);
  const colour = (pattern.code === "binary" ? palette.bar : palette.on)[1];
  const track = blend(palette.paper, palette.ink, 0.08);
  const tones = { track, strong: colour, pale: blend(track, colour, PALE) };

  pen.save();
  pen.transform(width / SIDE, 0, 0, height / SIDE, left, top);
  for (const { tone, density, outline } of shapesOf(pattern, lanes)) {
    pen.fillStyle = blend(track, tones[tone], density);
    pen.fill(new Path2D(outline));
  }
  pen.restore();

  pen.save();
  /**
   * A line down the picture, or out from the disc's middle.
   * @param {number} share
   * @param {string} stroke
   */
  function rule(share, stroke) {
    const [x, y, angle] = [left + width / 2, top + height / 2, 2 * Math.PI * share];
    Object.assign(pen, { strokeStyle: stroke, lineWidth: em / 7 });
    pen.beginPath();
    if (pattern.round) {
      pen.moveTo(x, y);
      pen.lineTo(x + y * Math.sin(angle), y - y * Math.cos(angle));
    } else {
      pen.moveTo(left + share * width, 0);
      pen.lineTo(left + share * width, size.height);
    }
    pen.stroke();
  }
  if (pattern.needle !== null) rule(middleOf(pattern, pattern.needle), palette.accent);
  pen.setLineDash([em / 2, em / 3]);
  if (pattern.mirror !== null) rule(0.5, palette.ink);
  for (const [index, lane] of pattern.round ? [] : lanes.entries()) {
    const y = top + (height * (index + 0.5)) / lanes.length;
    paintText(sheet, labelOf(lane), { x: left - em / 2, y, align: "right", colour: palette.faint });
  }
  const held = middleOfHeld(pattern);
  if (held !== null) paintText(sheet, HELD, { x: left + held * width, y: top + height / 2 });
  pen.restore();
}
