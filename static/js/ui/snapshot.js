// The toy and its caption on a slide. This much saves with no server; slides/ has the rest.

import { translator } from "../io/i18n.js";
import { nameOfEnd } from "../model/rules.js";
import { describeProgress, shownOf } from "../session/shown.js";
import { themeOf } from "../session/state.js";
import { draw } from "../toy/draw.js";
import { blend, PALETTES } from "../toy/palette.js";
import { download, element } from "./dom.js";
import { pictureOf } from "./picture.js";

/** @import { Shown } from "../session/shown.js" */
/** @import { State } from "../session/state.js" */
/** @import { Palette } from "../toy/palette.js" */
/** @import { Pen } from "../toy/pen.js" */
/** @import { Page } from "./shell.js" */
/** @typedef {(width: number, height: number) => void} ToyPainter */
/** @typedef {Page & {paintAround?: (pen: Pen, paintToy: ToyPainter) => Promise<void>}} SlidePage */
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
    for (const word of text.split(/(?<=[ \u200b])|(?=\p{sc=Han})/u)) {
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
export function paintCaption(pen, { paper, accent, ink, faint }, { caption, progress }) {
  fillBelow(pen, SLIDE.stage, blend(paper, ink, 0.05));
  pen.textAlign = "right";
  paintWords(pen, [[describeProgress(translator, progress), 18, faint]], [1240, 598, 220, 104]);
  pen.textAlign = "left";
  paintWords(
    pen,
    [
      [caption.label, 18, accent],
      [caption.what, 32, ink, true],
      [caption.why, 21, faint],
    ],
    [40, 598, 960, 104],
  );
}

/** As webapp/downloads.py names its files. @param {State} state @param {string} ending */
export function fileName(state, ending) {
  const { rings, start, goal, counting } = state.solution.puzzle;
  const ends = [start, goal].map((end) => {
    const name = nameOfEnd(end, rings);
    return name.length > 32 ? `0x${end.toString(16)}` : name;
  });
  const route = `-${ends.join("-to-")}`.replace("-on-to-off", "").replace("off-to-on", "put-on");
  return `${rings}-rings${route}${counting === "pair" ? "-pairs" : ""}-${ending}`;
}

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
  const name = fileName(state, `step-${shown.progress.step}.png`);
  pen.canvas.toBlob((blob) => blob && download(blob, name));
}
