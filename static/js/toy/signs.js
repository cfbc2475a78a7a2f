// What both views say about a ring: its colour, its number, its bit, and what it is about to do.

import { blurOfRing, heightOfRing } from "../model/blur.js";
import { ease } from "../model/maths.js";
import { isOn } from "../model/rules.js";
import { movingRings } from "../model/scene.js";
import { blend } from "./palette.js";
import { outline, paintArrowhead, paintDisc } from "./pen.js";

/** @import { Picture } from "./draw.js" */
/** @import { Pen } from "./pen.js" */
/** @import { Metal, Palette } from "./palette.js" */
/** @import { Box } from "./boxes.js" */
/** @typedef {{ring: number, x: number, y: number, radius: number}} Target Of a ring, or of BAR. */
/** @typedef {ReturnType<typeof lookOf>} Look */

/** How far a badge's marks reach, in its own radii. */
export const BADGE_REACH = 2.1;
/** In pixels: a smaller badge goes without its number. */
export const LEAST_LEGIBLE = 5;

/** What cannot change without all being painted again. @param {Picture} picture */
export const setupOf = ({ style, scene, palette, labels, bits, mirrored, width, height, pixel }) =>
  `${[style, scene.rings, palette.paper, labels, bits, mirrored, width, height, pixel]}`;

/** @param {Picture} picture @param {number} ring */
export function lookOf({ scene, palette, next, keyRing }, ring) {
  const { position, fraction, blur } = scene;
  const moving = isOn(movingRings(scene), ring);
  const wasOn = isOn(position, ring);
  const blurred = blurOfRing(blur, ring);
  const height = blur
    ? heightOfRing(blur, position, ring)
    : Number(wasOn !== (moving && fraction > 0.5));
  const on = height > 0.5;
  const blamed = isOn(scene.refusal?.culprits ?? 0n, ring);
  const isKeyRing = keyRing?.ring === ring && !(moving && fraction > 0.5);
  // The colour comes and goes gently, so that quick moves do not flash.
  const stirred = moving ? ease(12 * Math.min(fraction, 1 - fraction)) : Number(blamed);
  const glow = isKeyRing ? 1 : stirred;
  const metal = /** @type {Metal} */ (
    palette.off.map((off, coat) =>
      blend(blend(off, palette.on[coat], height), palette.moving[coat], glow),
    )
  );
  const arrow = moving || isOn(next, ring) ? (wasOn ? 1 : -1) : 0;
  const solid = on || moving || isKeyRing;
  const summary = `${[height, blurred, solid, moving, glow, arrow, blamed]}`;
  return { on, solid, moving, blurred, glow, metal, arrow, blamed, summary };
}

/** A wire has several coats, so each fades faster than the whole. @param {Look} look */
export const opacityOf = ({ blurred }) => (1 - blurred) ** 2;

/** @param {number} size */
const fontOf = (size) => `600 ${Math.round(size)}px system-ui, sans-serif`;

/** How wide `write` makes a text. @param {Pen} pen @param {string} text @param {number} size */
export function measure(pen, text, size) {
  pen.font = fontOf(size);
  return pen.measureText(text).width;
}

/**
 * @param {Pen} pen
 * @param {string} text
 * @param {number} x
 * @param {number} y
 * @param {number} size
 * @param {string} colour
 */
export function write(pen, text, x, y, size, colour) {
  pen.font = fontOf(size);
  pen.textAlign = "center";
  pen.fillStyle = colour;
  pen.fillText(text, x, y + 0.36 * Math.round(size));
}

/**
 * A ring's number: on a solid disc if it is on, a hollow one if it is off, with an arrow if it
 * moves or is next to, and a warning if it forbids the move that was tried.
 * @param {Pen} pen
 * @param {Picture} picture
 * @param {Target} disc
 * @param {Look} look
 */
export function paintBadge(pen, { palette, labels }, { ring, x, y, radius }, look) {
  const { metal, arrow, blamed } = look;
  const numbered = labels && radius > LEAST_LEGIBLE;
  if (numbered) {
    const solid = look.solid && look.blurred < 0.5;
    const hollow = blend(palette.paper, palette.off[1], 0.45 * look.blurred);
    paintDisc(pen, x, y, radius, solid ? metal[1] : hollow);
    outline(
      pen,
      Math.max(0.8, radius * 0.06) * palette.weight,
      solid ? palette.paper : palette.off[1],
    );
    const size = radius * [1.35, 1.1, 0.88][String(ring).length - 1];
    write(pen, String(ring), x, y, size, solid ? palette.onAccent : palette.ink);
  }
  // The arrow and the warning stand beside the number, or take its place.
  if (arrow) {
    const [point, size] = numbered ? [1.95, 1] : [0.8, 1.5];
    paintArrowhead(pen, [x, y], [x, y + arrow * point * radius], size * radius, palette.accent);
  }
  if (blamed) {
    const [offset, size] = numbered || arrow ? [1.1 * radius, 0.8 * radius] : [0, radius];
    paintDisc(pen, x + offset, y - offset, size, palette.accent);
    outline(pen, 0.14 * radius, palette.paper);
    write(pen, "!", x + offset, y - offset, 1.5 * size, palette.onAccent);
  }
}

/**
 * @param {Pen} pen
 * @param {Palette} palette
 * @param {Box} box
 */
export function paintBand(pen, palette, { left, top, right, bottom }) {
  pen.beginPath();
  pen.roundRect(left, top, right - left, bottom - top, 10);
  pen.fillStyle = palette.band;
  pen.fill();
}

/** A ring's bit. In a blur it is neither. @param {Pick<Look, "on" | "blurred">} look */
export const digitOf = ({ on, blurred }) => (blurred < 0.5 ? `${Number(on)}` : "–");
