// Under a long chain: every ring in small, with those in the picture marked.

import { isOn } from "../model/rules.js";
import { boxBetween, overlap } from "./boxes.js";
import { clamp, TAU } from "./maths.js";
import { outline, paintLine } from "./pen.js";
import { SPACING } from "./pose.js";
import { marginOf } from "./shots.js";
import { paintBand } from "./signs.js";

/** @import { Camera } from "./camera.js" */
/** @import { Picture } from "./draw.js" */
/** @import { Drawing } from "./repaint.js" */

/** Play changes the lowest rings, so the strip is painted again in stretches of this many. */
const STRETCH = 16;

/**
 * @param {Picture} picture
 * @param {Camera} camera
 * @returns {Pick<Drawing, "things" | "paint">}
 */
export function overviewOf(picture, camera) {
  if (camera.height === picture.height) return { things: [], paint() {} };
  const { scene, palette, mirrored, width, pixel } = picture;
  const { rings, position } = scene;
  const culprits = scene.refusal?.culprits ?? 0n;
  const [top, bottom] = [camera.height + 2, picture.height - marginOf(picture) / 2];
  const height = bottom - top;
  const pitch = Math.min(0.45 * height, (width - 2 * marginOf(picture)) / (rings + 7));
  /** @param {number} ring */
  const xOf = (ring) => width / 2 + (mirrored ? -pitch : pitch) * (rings / 2 + 3 - ring);
  /** With room for the strokes of these rings. @param {number} first @param {number} last */
  const boxOf = (first, last) =>
    boxBetween(xOf(first - 1), camera.height, xOf(last + 1), picture.height);

  const whole = boxBetween(0, camera.height, width, picture.height);
  const things = [{ look: `${position === 0n} ${culprits}`, box: whole }];
  for (let first = 1; first <= rings; first += STRETCH) {
    const bits = BigInt.asUintN(STRETCH, position >> BigInt(first - 1));
    things.push({ look: `${bits}`, box: boxOf(first, first + STRETCH - 1) });
  }

  /** @type {Drawing["paint"]} */
  function paint(pen, box) {
    if (!overlap(box, whole)) return;
    const [from, to] = camera.seen.map((x) => xOf(clamp(1 - x / SPACING, 0, rings + 1)));
    paintBand(pen, palette, boxBetween(from, top, to, bottom));
    const level = top + (position ? 0.3 : 0.12) * height;
    const [tip, neck, butt] = [0.2, rings + 2, rings + 5].map((ring) => [xOf(ring), level]);
    pen.lineCap = "round";
    paintLine(pen, [tip, neck], 0.05 * height, palette.bar[1]);
    paintLine(pen, [neck, butt], 0.16 * height, palette.wood[2]);
    pen.lineCap = "butt";
    const thickness = pitch < 12 * pixel ? pixel : 0.13 * pitch * palette.weight;
    for (let ring = 1; ring <= rings; ring++) {
      const x = xOf(ring);
      if (x + pitch < box.left || x - pitch > box.right) continue;
      const on = isOn(position, ring);
      pen.beginPath();
      pen.ellipse(x, top + (on ? 0.32 : 0.68) * height, 0.36 * pitch, 0.2 * height, 0, 0, TAU);
      const metal = isOn(culprits, ring) ? "moving" : on ? "on" : "off";
      outline(pen, thickness, palette[metal][1]);
    }
  }
  return { things, paint };
}
