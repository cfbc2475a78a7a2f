// The flat view: every ring at once, on the bar or hanging under it, in as many rows as need be.

import { ease, mix } from "./maths.js";
import { circlePath } from "./metal.js";
import { boxAround, touch, union } from "./repaint.js";
import { BADGE_REACH, lookOf, paintBadge, paintBand, write } from "./signs.js";

/** @import { Pen } from "./metal.js" */
/** @import { Box, Drawing } from "./repaint.js" */
/** @import { Picture } from "./signs.js" */

/** Heights within a row, in cell widths. */
const ROW = { bar: 0.5, off: 1.3, plate: 1.9, bit: 2.18, height: 2.55 };
const LARGEST_CELL = 150;
/** A narrower cell has room for the ring's number, but not for a ring around it. */
const ROOMY_CELL = 56;
/** Pixels kept clear for the controls that lie over the picture. */
const CLEAR = 48;

/** The rows and columns that make the rings largest. @param {Picture} picture */
function gridFor({ scene, width, height }) {
  const grids = Array.from({ length: 12 }, (_, index) => {
    const columns = Math.ceil(scene.rings / (index + 1));
    const rows = Math.ceil(scene.rings / columns);
    const tallest = Math.max(height - 2 * CLEAR, height / 2) / (rows * ROW.height);
    return { rows, columns, cell: Math.min(LARGEST_CELL, width / (columns + 1.6), tallest) };
  });
  // One more row has to earn its place: a chain reads best unbroken.
  return grids.reduce((best, grid) =>
    grid.cell > 1.12 * best.cell && best.cell < 32 ? grid : best,
  );
}

/** @param {Picture} picture @returns {Drawing} */
export function drawDiagram(picture) {
  const { scene, palette, width, height, mirrored, pixel, span } = picture;
  const { rows, columns, cell } = gridFor(picture);
  const roomy = cell > ROOMY_CELL;
  /** Columns count from the tip's end. @param {number} column */
  const xOf = (column) =>
    width / 2 + (mirrored ? -cell : cell) * ((columns - 1) / 2 - column + 0.15);
  /** Rows count from the bottom, so that the rings read in the order of their bits. @param {number} row */
  const topOf = (row) => height / 2 + cell * ROW.height * (rows / 2 - row - 1);

  const cells = Array.from({ length: scene.rings }, (_, index) => {
    const ring = index + 1;
    const look = lookOf(picture, ring);
    const share = scene.move?.on ? scene.fraction : 1 - scene.fraction;
    const [x, top] = [xOf(index % columns), topOf(Math.floor(index / columns))];
    const y = top + cell * mix(ROW.off, ROW.bar, look.moving ? ease(share) : Number(look.on));
    const badge = { ring, x, y, radius: (roomy ? 0.19 : 0.45) * cell };
    const column = boxAround(
      [
        [x, top + 0.5 * cell],
        [x, top + 2 * cell],
      ],
      0.56 * cell,
    );
    return {
      top,
      look,
      badge,
      box: union(column, boxAround([[x, y]], BADGE_REACH * badge.radius)),
    };
  });

  /** @param {Pen} pen @param {Box} box */
  function paint(pen, box) {
    /** @param {string} colour @param {number} thickness @param {number[]} ends */
    function line(colour, thickness, ...ends) {
      pen.beginPath();
      pen.moveTo(ends[0], ends[1]);
      pen.lineTo(ends[2], ends[3]);
      pen.strokeStyle = colour;
      pen.lineWidth = Math.max(1, thickness * cell * palette.weight);
      pen.stroke();
    }
    pen.lineCap = "round";
    for (let row = 0; row < rows; row++) {
      const top = topOf(row);
      const [count, marked] = [scene.rings, span].map((n) => Math.min(columns, n - row * columns));
      const [bar, plate] = [top + ROW.bar * cell, top + ROW.plate * cell];
      const corners = [
        [xOf(-0.5), top],
        [xOf(marked - 0.5), top + (ROW.height - 0.1) * cell],
      ];
      if (marked > 0) paintBand(pen, palette, boxAround(corners, 0));
      line(palette.bar[1], 0.08, xOf(-0.7), bar, xOf(count - 0.3), bar);
      if (row === rows - 1) line(palette.wood[2], 0.2, xOf(count - 0.4), bar, xOf(count), bar);
      line(palette.wood[2], 0.05, xOf(-0.4), plate, xOf(count - 0.6), plate);
    }
    for (const { top, look, badge } of cells.filter((each) => touch(box, each.box))) {
      const { x, y } = badge;
      line(palette.post[1], 0.025, x, y + 0.42 * cell, x, top + ROW.plate * cell);
      if (roomy) {
        circlePath(pen, x, y, 0.42 * cell);
        pen.strokeStyle = look.metal[1];
        pen.lineWidth = cell * (0.055 + 0.04 * look.glow) * palette.weight;
        pen.stroke();
      }
      paintBadge(pen, palette, badge, look);
      const [size, colour] = [cell * (roomy ? 0.3 : 0.45), look.on ? palette.ink : palette.faint];
      write(pen, look.on ? "1" : "0", x, top + ROW.bit * cell, size, colour);
    }
  }

  return {
    setting: `diagram ${[scene.rings, palette.paper, mirrored, width, height, pixel]}`,
    things: cells.map(({ look, badge, box }) => ({
      look: `${badge.y} ${look.summary} ${Math.sign(span - badge.ring)}`,
      box,
    })),
    paint,
    targets: cells.map(({ badge }) => ({ ...badge, radius: cell })),
  };
}
