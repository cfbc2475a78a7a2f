// The toy and its caption, saved as a picture. A first visit loads this, so it needs no server.

import { translator } from "../io/i18n.js";
import { shownOf } from "../session/shown.js";
import { themeOf } from "../session/state.js";
import { draw } from "../toy/draw.js";
import { PALETTES } from "../toy/palette.js";
import { pictureOf } from "../ui/picture.js";
import { fileName, saveSlide } from "./files.js";
import { newSlide, paintCaption, SLIDE } from "./slide.js";

/** @import { Pen } from "../toy/pen.js" */
/** @import { Page } from "../ui/shell.js" */
/** @typedef {(width: number, height: number) => void} ToyPainter */
/** @typedef {Page & {paintAround?: (pen: Pen, paintToy: ToyPainter) => Promise<void>}} SlidePage */

/** @param {SlidePage} page */
export async function savePicture(page) {
  const { state } = page.session;
  const shown = shownOf(state, translator);
  const palette = PALETTES[themeOf(state)];
  const pen = newSlide(palette, 2);
  /** @type {ToyPainter} */
  function paintToy(width, height) {
    const drawing = draw(pictureOf(page, state, shown, { width, height, pixel: 0.5 }));
    drawing.paint(pen, { left: 0, top: 0, right: width, bottom: height });
  }
  await (page.paintAround?.(pen, paintToy) ?? paintToy(SLIDE.width, SLIDE.stage));
  paintCaption(pen, palette, shown);
  saveSlide(pen, fileName(state, `step-${shown.progress.step}.png`));
}
