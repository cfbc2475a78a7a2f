// The growth of the counts as a picture to save.

import { emOf, paintText } from "../shared/canvas.js";
import { figureOrHeld } from "../shared/held-back.js";
import { barLengthOf, countFor } from "./table.js";

/** @import { Reading } from "../../session/shown.js" */
/** @import { Sheet } from "../shared/canvas.js" */

/** With more bars than this, only the last has room for its count. */
const MOST_LABELLED = 14;

/** @param {Sheet} sheet @param {Reading} reading */
export function paintGrowth(sheet, reading) {
  const { pen, size, palette } = sheet;
  const { rings: most, counting } = reading.solution.puzzle;
  const em = emOf(sheet);
  const pitch = Math.min((size.width - 2 * em) / most, 6 * em);
  const [left, floor] = [(size.width - pitch * most) / 2, size.height - 2 * em];
  const tallest = floor - 2 * em;
  const every = most <= MOST_LABELLED ? 1 : 2 ** Math.ceil(Math.log2((3 * em) / pitch));
  pen.save();
  for (let rings = 1; rings <= most; rings++) {
    const count = countFor(reading, rings, counting);
    const x = left + (rings - 0.5) * pitch;
    const height = count === null ? tallest : Math.max(1, tallest * barLengthOf(reading, count));
    pen.beginPath();
    pen.rect(x - 0.36 * pitch, floor - height, 0.72 * pitch, height);
    Object.assign(pen, {
      fillStyle: palette.on[1],
      strokeStyle: palette.faint,
      lineWidth: em / 14,
    });
    pen.setLineDash([em / 3, em / 3]);
    if (count === null) pen.stroke();
    else pen.fill();
    if (rings % every === 0)
      paintText(sheet, `${rings}`, { x, y: floor + em, colour: palette.faint });
    const [text, y] = [figureOrHeld(count), floor - height - 0.8 * em];
    if (most <= MOST_LABELLED) paintText(sheet, text, { x, y });
    else if (rings === most) paintText(sheet, text, { x: x + pitch / 2, y, align: "right" });
  }
  pen.restore();
}
