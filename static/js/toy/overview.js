// Under a long chain, or a close-up to follow: every ring in small, with those in the picture marked.

import { clamp, TAU } from "../model/maths.js";
import { allOn, changeOf, isOn, only } from "../model/rules.js";
import { boxBetween, overlap } from "./boxes.js";
import { outline, paintLine } from "./pen.js";
import { SPACING } from "./pose.js";
import { marginOf } from "./shots.js";
import { paintBand, write } from "./signs.js";

/** @import { Camera } from "./camera.js" */
/** @import { Picture } from "./draw.js" */
/** @import { Drawing } from "./repaint.js" */

/** Play changes the lowest rings, so the strip is painted again in stretches of this many. */
const STRETCH = 16;
const LEAST_PITCH_FOR_NUMBERS = 18;

/**
 * @param {Picture} picture
 * @param {Camera} camera
 * @returns {Pick<Drawing, "things" | "paint">}
 */
export function overviewOf(picture, camera) {
  if (camera.height === picture.height) return { things: [], paint() {} };
  const { scene, palette, mirrored, width, pixel } = picture;
  const { rings, blur } = scene;
  // A blurred ring is stretched over both places, so its true one is no reason to paint again.
  const blurred = allOn(blur?.rings ?? 0);
  const position = scene.position | blurred;
  const repeated = scene.repeating && scene.move ? changeOf(scene.move) : 0n;
  const marked = scene.refusal?.culprits ?? (repeated || only(picture.keyRing?.ring ?? 0));
  const [top, bottom] = [camera.height + 2, picture.height - marginOf(picture) / 2];
  const height = bottom - top;
  const pitch = Math.min(0.6 * height, (width - 2 * marginOf(picture)) / (rings + 4));
  /** @param {number} ring */
  const xOf = (ring) => width / 2 + (mirrored ? -pitch : pitch) * (rings / 2 + 2 - ring);
  /** With room for the strokes of these rings. @param {number} first @param {number} last */
  const boxOf = (first, last) =>
    boxBetween(xOf(first - 1), camera.height, xOf(last + 1), picture.height);

  const whole = boxBetween(0, camera.height, width, picture.height);
  const things = [{ look: `${position === 0n} ${marked} ${blurred}`, box: whole }];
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
    const [tip, neck, butt] = [0.2, rings + 1.3, rings + 3.3].map((ring) => [xOf(ring), level]);
    pen.lineCap = "round";
    paintLine(pen, [tip, neck], 0.05 * height, palette.bar[1]);
    paintLine(pen, [neck, butt], 0.16 * height, palette.wood[2]);
    pen.lineCap = "butt";
    const thickness = pitch < 12 * pixel ? pixel : 0.09 * pitch * palette.weight;
    const numbered = picture.labels && pitch > LEAST_PITCH_FOR_NUMBERS;
    for (let ring = 1; ring <= rings; ring++) {
      const x = xOf(ring);
      if (x + pitch < box.left || x - pitch > box.right) continue;
      const isBlur = isOn(blurred, ring);
      const on = isOn(position, ring) && !isBlur;
      const y = top + (isBlur ? 0.5 : on ? 0.32 : 0.68) * height;
      pen.beginPath();
      pen.ellipse(x, y, 0.36 * pitch, (isBlur ? 0.38 : 0.2) * height, 0, 0, TAU);
      pen.fillStyle = palette.paper;
      if (numbered) pen.fill();
      const metal = isOn(marked, ring) ? "moving" : on ? "on" : "off";
      outline(pen, thickness, palette[metal][1]);
      if (numbered) write(pen, `${ring}`, x, y, (ring > 9 ? 0.4 : 0.48) * pitch, palette.ink);
    }
  }
  return { things, paint };
}
