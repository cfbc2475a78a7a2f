// The flat view: every ring at once, on the bar or hanging under it, in as many rows as need be.

import { heightOfRing } from "../model/blur.js";
import { clamp, ease, mix, TAU } from "../model/maths.js";
import { isOn } from "../model/rules.js";
import { movingRings } from "../model/scene.js";
import { boxAround, boxBetween, overlap, union } from "./boxes.js";
import { HANDLE_LENGTH, paintHandle } from "./handle.js";
import { needsOf } from "./needs.js";
import { outline, paintLine } from "./pen.js";
import { marginOf } from "./shots.js";
import {
  BADGE_REACH,
  digitOf,
  LEAST_LEGIBLE,
  lookOf,
  paintBadge,
  paintBand,
  setupOf,
  write,
} from "./signs.js";
import { paintSmear } from "./smears.js";

/** @import { Picture } from "./draw.js" */
/** @import { Pen } from "./pen.js" */
/** @import { Box } from "./boxes.js" */
/** @import { Circle } from "./wires.js" */
/** @import { Drawing } from "./repaint.js" */

/** Heights within a row. */
const ROW = { bar: 0.55, off: 1.3, plate: 1.95, bit: 2.28 };
/** Cell widths beside the rings: the tip's overhang, the bar's at the back, and the handle. */
const ENDS = { tip: 0.25, neck: 0.2, handle: 1.2 };
/** In pixels. On a narrower stage the rings come first, and the handle is left out. */
const LEAST_WIDTH_FOR_HANDLE = 480;
/** With height to spare, as on an upright phone, a row is drawn up to this many times as tall. */
const MOST_STRETCH = 2.4;
/** A narrower cell has room for the ring's number, but not for a ring around it. */
const ROOMY_CELL = 44;
/** The radius of such a number's disc, in cell widths. */
const DISC = 0.44;
/** How far a stuck ring gives when it is pulled, in cell widths. */
const GIVE = 0.08;

/** @param {number} x @param {number} y @param {number} radius @returns {Circle} */
const circleAt = (x, y, radius) => ({ centre: [x, y, 0], u: [radius, 0, 0], v: [0, radius, 0] });

/** The rows and columns that make the rings largest. @param {Picture} picture */
function gridFor(picture) {
  const { rings } = picture.scene;
  const [width, height] = [picture.width, picture.height].map(
    (side) => side - 4 * marginOf(picture),
  );
  const rowHeight = picture.bits ? 2.6 : 2.25;
  const handle = picture.width < LEAST_WIDTH_FOR_HANDLE ? 0 : ENDS.handle;
  const grids = Array.from({ length: 12 }, (_, index) => {
    const columns = Math.ceil(rings / (index + 1));
    const rows = Math.ceil(rings / columns);
    const widest = width / (columns + ENDS.tip + ENDS.neck + handle);
    const tallest = height / Math.max(rows * rowHeight + 0.4, Math.min(3, height / 60));
    const cell = Math.min(widest, tallest);
    const stretch = handle || rows > 1 ? 1 : clamp((0.7 * tallest) / cell, 1, MOST_STRETCH);
    // Heights are in units of `rise`, and widths in units of `cell`.
    return { rows, columns, rowHeight, handle, cell, rise: stretch * cell };
  });
  // One more row has to earn its place: a chain reads best unbroken.
  return grids.reduce((best, grid) =>
    grid.cell > 1.12 * best.cell && best.cell < 24 ? grid : best,
  );
}

/** @param {Picture} picture @returns {Drawing} */
export function drawDiagram(picture) {
  const { scene, palette, labels, bits, width, height, mirrored, marked } = picture;
  const { rows, columns, rowHeight, handle, cell, rise } = gridFor(picture);
  const roomy = cell > ROOMY_CELL || !labels || DISC * cell <= LEAST_LEGIBLE;
  const run = mirrored ? -cell : cell;
  /** Columns count from the tip's end. @param {number} column */
  const xOf = (column) =>
    width / 2 + run * ((columns - 1 + ENDS.neck + handle - ENDS.tip) / 2 - column);
  /**
   * Rows count from the bottom, so that the rings read in the order of their bits.
   * @param {number} row
   */
  const topOf = (row) => height / 2 + rise * rowHeight * (rows / 2 - row - 1);

  /** @type {Drawing["heightOf"]} */
  function heightOf(shown, ring) {
    const share = shown.move?.on ? shown.fraction : 1 - shown.fraction;
    const raised = isOn(movingRings(shown), ring)
      ? ease(share)
      : heightOfRing(shown.blur, shown.position, ring);
    const strain = shown.refusal?.ring === ring ? (shown.strain ?? 0) : 0;
    const top = topOf(Math.floor((ring - 1) / columns));
    return top + rise * mix(ROW.off, ROW.bar, raised) - cell * GIVE * strain;
  }

  const cells = Array.from({ length: scene.rings }, (_, index) => {
    const ring = index + 1;
    const look = lookOf(picture, ring);
    const [x, top] = [xOf(index % columns), topOf(Math.floor(index / columns))];
    const y = heightOf(scene, ring);
    const badge = { ring, x, y, radius: (roomy ? 0.18 : DISC) * cell };
    const column = boxBetween(
      x - 0.53 * cell - 1,
      top - 1,
      x + 0.53 * cell + 1,
      top + rowHeight * rise,
    );
    return {
      top,
      look,
      badge,
      box: union(column, boxAround([[x, y]], BADGE_REACH * badge.radius)),
    };
  });

  // Brackets cannot follow a chain from row to row.
  const bracketed = rows > 1 ? { ...picture, keyRing: null } : picture;
  const needs = needsOf(bracketed, (ring) => xOf(ring - 1), topOf(0) - 4);

  /** @param {Pen} pen @param {Box} box */
  function paint(pen, box) {
    /**
     * @param {string} colour
     * @param {number} thickness
     * @param {number[]} ends
     */
    function line(colour, thickness, ...ends) {
      const points = [ends.slice(0, 2), ends.slice(2)];
      paintLine(pen, points, Math.max(1, thickness * cell * palette.weight), colour);
    }
    pen.lineCap = "round";
    for (let row = 0; row < rows; row++) {
      const top = topOf(row);
      const [count, banded] = [scene.rings, marked].map((n) =>
        Math.min(columns, n - row * columns),
      );
      const [bar, plate] = [top + ROW.bar * rise, top + ROW.plate * rise];
      const band = boxBetween(xOf(-0.5), top, xOf(banded - 0.5), top + (rowHeight - 0.08) * rise);
      if (banded > 0) paintBand(pen, palette, band);
      const neck = xOf(count - 0.5 + ENDS.neck);
      line(palette.bar[1], 0.07, xOf(-0.45 - ENDS.tip), bar, neck, bar);
      line(palette.wood[2], 0.09, xOf(-0.35), plate, xOf(count - 0.65), plate);
      if (row < rows - 1 || !handle) continue;
      const size = ENDS.handle / HANDLE_LENGTH;
      paintHandle(
        pen,
        { x: neck, y: bar, scale: size * cell, run: size * run, sinYaw: 0 },
        palette,
      );
    }
    pen.lineCap = "butt";
    needs.paint(pen);
    for (const { top, look, badge } of cells.filter((each) => overlap(box, each.box))) {
      const { x, y } = badge;
      line(palette.post[1], 0.025, x, y + 0.42 * cell, x, top + ROW.plate * rise - 0.04 * cell);
      if (look.blurred) {
        const [off, on] = [ROW.off, ROW.bar].map((level) =>
          circleAt(x, top + level * rise, 0.42 * cell),
        );
        paintSmear(pen, off, on, Math.max(1.5, 0.06 * cell), palette, look.blurred);
      }
      if (roomy && look.blurred < 1) {
        pen.globalAlpha = 1 - look.blurred;
        pen.beginPath();
        pen.arc(x, y, 0.42 * cell, 0, TAU);
        const thickness = Math.max(1.5, cell * (0.055 + 0.025 * look.glow));
        outline(pen, thickness * palette.weight, look.metal[1]);
        pen.globalAlpha = 1;
      }
      paintBadge(pen, picture, badge, look);
      const [size, colour] = [cell * (roomy ? 0.3 : 0.48), look.on ? palette.ink : palette.faint];
      if (bits)
        write(
          pen,
          digitOf(look),
          x,
          top + ROW.plate * rise + (ROW.bit - ROW.plate) * cell,
          size,
          colour,
        );
    }
  }

  return {
    setup: `${setupOf(picture)} ${marked} ${needs.look}`,
    things: cells.map(({ look, badge, box }) => ({ look: `${badge.y} ${look.summary}`, box })),
    paint,
    targets: cells.map(({ badge }) => ({ ...badge, radius: cell })),
    heightOf,
    bar: null,
  };
}
