// What both views say about a ring: its colour, its number, its bit, and what it is about to do.

import { isOn } from "../model/rules.js";
import { movingRings } from "../model/scene.js";
import { ease } from "./maths.js";
import { circlePath } from "./metal.js";
import { blend } from "./palette.js";

/** @import { Orbit } from "../model/player.js" */
/** @import { Scene } from "../model/scene.js" */
/** @import { Pen } from "./metal.js" */
/** @import { Metal, Palette } from "./palette.js" */
/** @import { Box } from "./repaint.js" */
/**
 * @typedef {object} Picture Everything that a view needs.
 * @property {Scene} scene
 * @property {Palette} palette
 * @property {Orbit} orbit
 * @property {boolean} mirrored
 * @property {bigint} next the rings to point out as the next to move
 * @property {number} span rings 1 to this one are what a lesson is talking about
 * @property {number} width
 * @property {number} height
 * @property {number} pixel the size of a device pixel
 */
/** @typedef {{ring: number, x: number, y: number, radius: number}} Target Where a ring can be clicked. */
/** @typedef {ReturnType<typeof lookOf>} Look */

/** How far a badge's marks reach, in its own radii. */
export const BADGE_REACH = 2.05;

/** @param {Picture} picture @param {number} ring */
export function lookOf({ scene, palette, next }, ring) {
  const moving = isOn(movingRings(scene), ring);
  const wasOn = isOn(scene.position, ring);
  const on = wasOn !== (moving && scene.fraction > 0.5);
  const blamed = isOn(scene.refusal?.culprits ?? 0n, ring);
  // The colour comes and goes gently, so that quick moves do not flash.
  const glow = moving ? ease(12 * Math.min(scene.fraction, 1 - scene.fraction)) : Number(blamed);
  const metal = /** @type {Metal} */ (
    palette[on ? "on" : "off"].map((rest, coat) => blend(rest, palette.moving[coat], glow))
  );
  const arrow = moving || isOn(next, ring) ? (wasOn ? 1 : -1) : 0;
  return {
    on,
    moving,
    glow,
    metal,
    arrow,
    blamed,
    summary: `${[on, moving, glow, arrow, blamed]}`,
  };
}

/** @param {Pen} pen @param {string} text @param {number} x @param {number} y @param {number} size @param {string} colour */
export function write(pen, text, x, y, size, colour) {
  pen.font = `600 ${Math.round(size)}px system-ui, sans-serif`;
  pen.textAlign = "center";
  pen.fillStyle = colour;
  pen.fillText(text, x, y + 0.36 * Math.round(size));
}

/**
 * A ring's number: on a solid disc if it is on, a hollow one if it is off, with an arrow if it
 * moves or is next to, and a warning if it forbids the move that was tried.
 * @param {Pen} pen @param {Palette} palette @param {Target} disc @param {Look} look
 */
export function paintBadge(
  pen,
  palette,
  { ring, x, y, radius },
  { on, moving, metal, arrow, blamed },
) {
  const solid = on || moving;
  circlePath(pen, x, y, radius);
  pen.fillStyle = solid ? metal[1] : palette.paper;
  pen.fill();
  pen.lineWidth = Math.max(1, radius * 0.09 * palette.weight);
  pen.strokeStyle = solid ? palette.paper : palette.faint;
  pen.stroke();
  const size = radius * [1.35, 1.1, 0.88][String(ring).length - 1];
  write(pen, String(ring), x, y, size, solid ? palette.onAccent : palette.ink);

  if (arrow) {
    pen.beginPath();
    pen.moveTo(x - 0.62 * radius, y + arrow * 1.2 * radius);
    pen.lineTo(x + 0.62 * radius, y + arrow * 1.2 * radius);
    pen.lineTo(x, y + arrow * 1.95 * radius);
    pen.fillStyle = palette.accent;
    pen.fill();
  }
  if (blamed) {
    pen.strokeStyle = pen.fillStyle = palette.accent;
    pen.lineWidth = radius * 0.25;
    circlePath(pen, x, y, radius * 1.2);
    pen.stroke();
    circlePath(pen, x + radius, y - radius, radius * 0.62);
    pen.fill();
    write(pen, "!", x + radius, y - radius, radius, palette.onAccent);
  }
}

/** @param {Pen} pen @param {Palette} palette @param {Box} box */
export function paintBand(pen, palette, { left, top, right, bottom }) {
  pen.beginPath();
  pen.roundRect(left, top, right - left, bottom - top, 10);
  pen.fillStyle = palette.band;
  pen.fill();
}
