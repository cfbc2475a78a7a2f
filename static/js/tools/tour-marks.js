// What a tour draws over the toy: the names of its parts, and the rings of each earned move.

import { t } from "../io/i18n.js";
import { clamp } from "../model/maths.js";
import { byId, element, sharpCanvas, show } from "../shell/dom.js";
import { pictureOf } from "../shell/picture.js";
import { paintNames } from "../toy/names.js";
import { paintDisc, paintLine } from "../toy/pen.js";
import { write } from "../toy/signs.js";

/** @import { Shown } from "../session/shown.js" */
/** @import { Stage } from "../shell/stage.js" */
/** @import { Palette } from "../toy/palette.js" */
/** @import { Pen } from "../toy/pen.js" */
/** @import { Drawing } from "../toy/repaint.js" */
/** @import { Page } from "../shell/shell.js" */

const NAMES = {
  handle: t("handle"),
  bar: t("bar"),
  slot: t("slot"),
  tip: t("tip"),
  ring: t("ring"),
  post: t("post"),
  plate: t("plate"),
};

/**
 * For each earned move, a bracket over its rings, the larger ones higher.
 * @param {Pen} pen
 * @param {Drawing} drawing
 * @param {Shown} shown
 * @param {Palette} palette
 */
function paintBrackets(pen, { targets, heightOf }, { scene, bracketed }, palette) {
  const [first] = targets;
  const onTheBar = heightOf({ ...scene, position: 1n, move: null }, 1);
  const bottom = onTheBar - Math.min(0.95 * first.radius, 0.6 * onTheBar);
  const gap = Math.min(22, (bottom - 4) / bracketed.length);
  const size = clamp(0.95 * gap, 10, 14);
  for (const [level, rings] of bracketed.entries()) {
    const last = targets.find(({ ring }) => ring === rings);
    if (!last) continue;
    const out = 0.4 * Math.sign(first.x - last.x) * Math.abs(targets[1].x - first.x);
    const [from, to, y] = [last.x - out, first.x + out, bottom - (level + 0.5) * gap];
    const hook = y + 0.45 * gap;
    paintLine(
      pen,
      [
        [from, hook],
        [from, y],
        [to, y],
        [to, hook],
      ],
      1.5,
      palette.on[1],
    );
    paintDisc(pen, last.x + out / 2, y, 0.55 * size, palette.paper);
    write(pen, `${rings}`, last.x + out / 2, y, size, palette.on[1]);
  }
}

/** @param {Page} page @param {Stage} stage */
export function mountMarks(page, stage) {
  const canvas = element("canvas", { id: "tour-marks", "aria-hidden": "true" });
  byId("picture").after(canvas);
  const prepare = sharpCanvas(canvas, page.redraw);
  page.watch((state, shown) => {
    // The names point at where the parts are at the start. They stay while the move is shown.
    const untouched = !state.motion && !state.tried && state.grip?.released !== false;
    const atStart = untouched && shown.scene.position === state.solution.puzzle.start;
    const named = shown.layout.namesParts && atStart;
    show(canvas, named || shown.bracketed.length > 0);
    if (canvas.hidden) return;
    const { pen, size } = prepare();
    const [picture, drawing] = [pictureOf(state, shown, size), stage.drawing()];
    pen.clearRect(0, 0, size.width, size.height);
    if (!size.width || !drawing) return;
    if (named && picture.style === "toy") paintNames(pen, picture, NAMES);
    if (!named && drawing.targets.length > 1) paintBrackets(pen, drawing, shown, picture.palette);
  });
}
