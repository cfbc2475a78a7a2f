// A lesson's chart alone on a slide.

import { panelOf, readingOf } from "../session/shown.js";
import { themeOf } from "../session/state.js";
import { PANELS } from "../shell/panel-table.js";
import { PALETTES } from "../toy/palette.js";
import { pictureName, saveSlide } from "./files.js";
import { newSlide, paintWords } from "./slide.js";

/** @import { Page } from "../shell/shell.js" */

const PLOT = { left: 40, top: 96, width: 1200, height: 596 };

/** The chart of the lesson on the screen, if it has one. @param {Page} page */
export function chartIn({ session: { state } }) {
  const panel = panelOf(state);
  return (panel && PANELS[panel].chartOf?.(readingOf(state))) || null;
}

/** @param {Page} page */
export function saveChart(page) {
  const { state } = page.session;
  const chart = chartIn(page);
  if (!chart) return;
  const palette = PALETTES[themeOf(state)];
  const pen = newSlide(palette, 2);
  paintWords(pen, [[chart.title, 36, palette.ink, true]], [PLOT.left, 20, PLOT.width, 56]);
  pen.translate(PLOT.left, PLOT.top);
  chart.paint({ pen, size: PLOT, palette });
  saveSlide(pen, pictureName(state, panelOf(state)));
}
