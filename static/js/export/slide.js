// A slide, and the words on it.

import { translator } from "../io/i18n.js";
import { describeProgress } from "../session/shown.js";
import { element } from "../shell/dom.js";
import { blend } from "../toy/palette.js";

/** @import { Shown } from "../session/shown.js" */
/** @import { Palette } from "../toy/palette.js" */
/** @import { Pen } from "../toy/pen.js" */
/** @typedef {[text: string, size: number, colour: string, heading?: boolean]} Paragraph */

/** A slide's units. Its caption is below the stage. */
export const SLIDE = { width: 1280, height: 720, stage: 590 };

/** @param {Palette} palette @param {number} density pixels to a unit */
export function newSlide(palette, density) {
  const canvas = element("canvas");
  const pen = /** @type {Pen} */ (canvas.getContext("2d"));
  canvas.width = SLIDE.width * density;
  canvas.height = SLIDE.height * density;
  pen.scale(density, density);
  fillBelow(pen, 0, palette.paper);
  return pen;
}

/**
 * @param {Pen} pen
 * @param {number} top
 * @param {string} colour
 */
export function fillBelow(pen, top, colour) {
  pen.fillStyle = colour;
  pen.fillRect(0, top, SLIDE.width, SLIDE.height);
}

/**
 * Wraps words into a box, and makes them smaller until they fit.
 * @param {Pen} pen
 * @param {Paragraph[]} paragraphs
 * @param {number[]} box its x is the edge that the pen aligns to
 * @param {number} scale
 * @returns {number} the height taken
 */
export function paintWords(pen, paragraphs, box, scale = 1) {
  const [x, top, width, height] = box;
  const serif = getComputedStyle(document.body).getPropertyValue("--serif");
  const lines = [];
  let y = 0;
  for (const [text, size, fillStyle, heading] of paragraphs) {
    let line;
    pen.font = heading ? `700 ${size * scale}px ${serif}` : `${size * scale}px system-ui`;
    // A word that is wider than the box may break anywhere.
    const words = text
      .split(/(?<=[ \u200b])|(?=\p{sc=Han})/u)
      .flatMap((word) => (pen.measureText(word).width < width ? word : [...word]));
    for (const word of words) {
      if (line && pen.measureText(line.text + word).width < width) line.text += word;
      else {
        y += 1.3 * size * scale;
        line = { text: word, y, style: { font: pen.font, fillStyle } };
        lines.push(line);
      }
    }
  }
  if (y > height) return paintWords(pen, paragraphs, box, 0.94 * scale);
  for (const line of lines) Object.assign(pen, line.style).fillText(line.text, x, top + line.y);
  return y;
}

/**
 * @param {Pen} pen
 * @param {Palette} palette
 * @param {Shown} shown
 */
export function paintCaption(pen, { paper, accent, ink, faint }, { caption, count, progress }) {
  fillBelow(pen, SLIDE.stage, blend(paper, ink, 0.05));
  pen.textAlign = "right";
  paintWords(pen, [[describeProgress(translator, progress), 18, faint]], [1240, 598, 220, 104]);
  pen.textAlign = "left";
  paintWords(
    pen,
    [
      [caption.label, 18, accent],
      [[caption.what, count].filter(Boolean).join(" · "), 32, ink, true],
      [caption.why, 21, faint],
    ],
    [40, 598, 960, 104],
  );
}
