// The rings in fast play, as the eye sees the wheels of an odometer: a slow one changes place,
// and a fast one is a steady blur in both places.

import { bisect, clamp, ease, mix } from "./maths.js";
import { clampStep } from "./playhead.js";
import { allOn, isOn, ringsOn } from "./rules.js";

/** @import { Playhead } from "./playhead.js" */
/** @import { Track } from "./track.js" */
/**
 * @typedef {object} Blur
 * @property {number} rings rings 1 to this one move too fast to follow
 * @property {number} next how blurred the ring behind those is, from 0 to 1
 * @property {Record<number, number>} sliding for each ring that is changing place, its height
 *   from 0, off, to 1, on
 * @property {{from: bigint, share: number, focus: number}} [bar] it has come forward by this share
 *   from where it rests in that position, and the camera looks at that ring
 */

/** In changes of place a second. A ring begins to blur at the first, and is a blur at the second. */
const RATES = { sharp: 1.8, blurred: 2.5 };
/** How long a ring takes to change place, unless a whole move takes longer. */
const SLIDE_SECONDS = 0.24;

/**
 * @param {Track} track
 * @param {Playhead} playhead
 * @param {{speed: number, from: bigint, to: bigint, working: number}} hurry in moves a second,
 *   between two steps; no ring above `working` moves often
 * @returns {Blur}
 */
export function blurOf(track, playhead, { speed, from, to, working }) {
  // Ring n moves once in 2^n single moves, and three moves with pairs are four single ones.
  const singles = track.puzzle.counting === "pair" ? (4 * speed) / 3 : speed;
  const rings = clamp(Math.floor(Math.log2(singles / RATES.blurred)), 0, working);
  const rate = rings < working ? singles / 2 ** (rings + 1) : 0;
  const next = ease((rate - RATES.sharp) / (RATES.blurred - RATES.sharp));

  // What a ring does in the moments before and after now is spread evenly over them.
  const { step, fraction } = playhead;
  const reach = Math.max(0.5, (speed * SLIDE_SECONDS) / 2);
  const [early, late] = [fraction - reach, fraction + reach];
  /** A move counts from its middle. @param {number} moves */
  const positionIn = (moves) =>
    track.positionAt(from + clampStep(step - from + BigInt(Math.round(moves)), to - from));
  const [before, after] = [early, late].map(positionIn);
  const sliding = ringsOn((before ^ after) & ~allOn(rings)).map((ring) => {
    const on = isOn(after, ring);
    const change = bisect(early, late, (moves) => isOn(positionIn(moves), ring) === on, 8);
    const done = ease((late - change) / (late - early));
    return [ring, on ? done : 1 - done];
  });
  return { rings, next, sliding: Object.fromEntries(sliding) };
}

/** How blurred a ring is, from 0 to 1. @param {Blur | undefined} blur @param {number} ring */
export function blurOfRing(blur, ring) {
  if (!blur || ring > blur.rings + 1) return 0;
  return ring <= blur.rings ? 1 : blur.next;
}

/**
 * From 0, off, to 1, on. As a ring blurs, it comes to rest halfway.
 * @param {Blur | undefined} blur
 * @param {bigint} position
 * @param {number} ring
 */
export const heightOfRing = (blur, position, ring) =>
  mix(blur?.sliding[ring] ?? Number(isOn(position, ring)), 0.5, blurOfRing(blur, ring) ** 2);
