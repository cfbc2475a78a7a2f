// What a saved picture holds around the toy: a tour's words above it, and a lesson beside it.
// This loads with the first lesson or tour, so it is there if the server goes away later.

import { PANELS } from "../panels/table.js";
import { panelOf } from "../session/shown.js";
import { themeOf } from "../session/state.js";
import { PALETTES } from "../toy/palette.js";
import { byId } from "../ui/dom.js";
import { imageOfLesson } from "./lesson.js";
import { paintWords, SLIDE } from "./slide.js";

/** @import { Palette } from "../toy/palette.js" */
/** @import { Pen } from "../toy/pen.js" */
/** @import { Paragraph } from "./slide.js" */
/** @import { SlidePage } from "./still.js" */

const LESSON = { width: 560, height: SLIDE.stage };
const MARGIN = 40;
const TALLEST_WORDS = 210;

/**
 * The words are read off the page, which holds only what may be told.
 * @param {Pen} pen
 * @param {Palette} palette
 * @param {number} width
 */
function paintTour(pen, { ink, faint }, width) {
  const [place, title, text] = ["place", "title", "text"].map((part) => byId(`tour-${part}`));
  /** @type {Paragraph[]} */
  const words = [
    [place.textContent ?? "", 16, faint],
    [title.textContent ?? "", 30, ink, true],
    [text.textContent ?? "", 21, getComputedStyle(text).color],
  ];
  return MARGIN + paintWords(pen, words, [MARGIN, MARGIN / 2, width - 2 * MARGIN, TALLEST_WORDS]);
}

/** @param {SlidePage} page */
export function mount(page) {
  page.paintAround = async (pen, paintToy) => {
    page.flush();
    const { state } = page.session;
    const panel = panelOf(state);
    const hasLesson = panel !== null && !PANELS[panel].tool && page.panels.has(panel);
    // Where the browser refuses the lesson, the toy has the whole width.
    const lesson = hasLesson && (await imageOfLesson(LESSON).catch(() => null));
    const width = SLIDE.width - (lesson ? LESSON.width : 0);
    if (lesson) pen.drawImage(lesson, width, 0, LESSON.width, LESSON.height);
    const touring = state.tour && byId("tour-text");
    const top = touring ? Math.round(paintTour(pen, PALETTES[themeOf(state)], width)) : 0;
    pen.save();
    pen.translate(0, top);
    pen.beginPath();
    pen.rect(0, 0, width, SLIDE.stage - top);
    pen.clip();
    paintToy(width, SLIDE.stage - top);
    pen.restore();
  };
}
