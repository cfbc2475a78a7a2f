// The screen saved as a picture: the toy and its caption, any words above, a lesson beside.

import { translator } from "../io/i18n.js";
import { shownOf } from "../session/shown.js";
import { themeOf } from "../session/state.js";
import { byId } from "../shell/dom.js";
import { PANELS } from "../shell/panel-table.js";
import { pictureOf } from "../shell/picture.js";
import { draw } from "../toy/draw.js";
import { PALETTES } from "../toy/palette.js";
import { pictureName, saveSlide } from "./files.js";
import { imageOfLesson } from "./lesson.js";
import { newSlide, paintCaption, paintWords, SLIDE } from "./slide.js";

/** @import { Palette } from "../toy/palette.js" */
/** @import { Pen } from "../toy/pen.js" */
/** @import { Page } from "../shell/shell.js" */
/** @import { Paragraph } from "./slide.js" */

const LESSON = { width: 560, height: SLIDE.stage };
const MARGIN = 40;
const TALLEST_WORDS = 210;
const TALLEST_NOTE = 130;

/**
 * The sender's note, on a slip as it is on the screen.
 * @param {Pen} pen
 * @param {Palette} palette
 * @param {number} width
 * @returns {number} where it ends
 */
function paintNote(pen, { ink, faint }, width) {
  const slip = getComputedStyle(byId("note")).backgroundColor;
  const [top, padding] = [MARGIN / 2, 14];
  const box = [MARGIN + padding, top, width - 2 * (MARGIN + padding), TALLEST_NOTE];
  const note = `${byId("note-text").textContent} ${byId("note-reply").textContent}`;
  /** @type {Paragraph[]} */
  const words = [
    [byId("note-label").textContent ?? "", 16, faint],
    // Many short lines would have to be painted too small to read.
    [note.trim().replace(/\s+/g, " "), 26, ink, true],
  ];
  // The words are painted twice, because the slip under them takes its height from them.
  const height = paintWords(pen, words, box) + padding;
  pen.fillStyle = slip;
  pen.fillRect(MARGIN, top, width - 2 * MARGIN, height);
  paintWords(pen, words, box);
  return top + height;
}

/**
 * The words are read off the page, which holds only what may be told.
 * @param {Pen} pen
 * @param {Palette} palette
 * @param {number} width
 * @param {number} top
 * @returns {number} where they end
 */
function paintTour(pen, { ink, faint }, width, top) {
  const [place, title, text] = ["place", "title", "text"].map((part) => byId(`tour-${part}`));
  /** @type {Paragraph[]} */
  const words = [
    [place.textContent ?? "", 16, faint],
    [title.textContent ?? "", 30, ink, true],
    [text.textContent ?? "", 21, getComputedStyle(text).color],
  ];
  const box = [MARGIN, top + MARGIN / 2, width - 2 * MARGIN, TALLEST_WORDS - top / 2];
  return top + MARGIN + paintWords(pen, words, box);
}

/** @param {Page} page */
export async function savePicture({ session, flush }) {
  flush();
  const { state } = session;
  const shown = shownOf(state, translator);
  const palette = PALETTES[themeOf(state)];
  const pen = newSlide(palette, 2);
  const hasLesson = shown.panel !== null && !PANELS[shown.panel].tool;
  // Where the browser refuses to draw the lesson, the toy has the whole width.
  const lesson = hasLesson && (await imageOfLesson(LESSON).catch(() => null));
  const width = SLIDE.width - (lesson ? LESSON.width : 0);
  if (lesson) pen.drawImage(lesson, width, 0, LESSON.width, LESSON.height);
  const belowNote = byId("note").hidden ? 0 : paintNote(pen, palette, width);
  const top = Math.round(state.tour ? paintTour(pen, palette, width, belowNote) : belowNote);
  const height = SLIDE.stage - top;
  const toy = draw(pictureOf(state, shown, { width, height, pixel: 0.5 }));
  pen.save();
  pen.translate(0, top);
  pen.beginPath();
  pen.rect(0, 0, width, height);
  pen.clip();
  toy.paint(pen, { left: 0, top: 0, right: width, bottom: height });
  pen.restore();
  paintCaption(pen, palette, shown);
  saveSlide(
    pen,
    pictureName(
      state,
      hasLesson && !state.tour ? shown.panel : null,
      `step-${shown.progress.step}`,
    ),
  );
}
