// From how far a finger has moved, in pixels, to where it is pulling a ring or the bar.
//
// A ring that comes off first rises over the tip, and then drops through the slot. So its height
// alone says where it is, once one knows on which side of the top it is. A finger that lifts it
// has it all the way. A finger that only pulls down sends it round, to catch up lower down.

import { clamp } from "../model/maths.js";
import { changeOf } from "../model/rules.js";

/** @import { Move } from "../model/rules.js" */
/** @import { Scene } from "../model/scene.js" */
/** @import { Bar, Drawing } from "./repaint.js" */
/**
 * @typedef {object} Pull
 * @property {number} aim the fraction of a move, the strain of a stuck ring, the shift of the bar,
 *   or how far a waiting bar is drawn out; the scene's fields say more of each
 * @property {boolean} finishes whether letting go now would finish what was begun
 */
/** @typedef {(across: number, down: number) => Pull} Puller */

const SAMPLES = 120;
// These are measured in drops: from where a ring rests when it is on, to where it rests when off.
/** A plain pull is this long, so that a slow one shows the whole motion. */
const PLAIN_PULL = 1.5;
const POINT_OF_NO_RETURN = 0.5;
/** The finger has passed the top once it has come this near, and then left by twice as much. */
const NEAR_TOP = 0.15;
/** A stuck ring has given three quarters of what it can after a pull of this many pixels. */
const STRAIN_PIXELS = 40;

/**
 * @param {Drawing} drawing
 * @param {Scene} still the toy at rest
 * @param {Move} move
 * @returns {Puller}
 */
export function ringPuller({ heightOf }, still, move) {
  // Putting on is taking off backwards, so all is worked out for taking off.
  const position = move.on ? still.position ^ changeOf(move) : still.position;
  const takingOff = { ...still, position, move: { ...move, on: false } };
  const heights = Array.from({ length: SAMPLES + 1 }, (_, sample) =>
    heightOf({ ...takingOff, fraction: sample / SAMPLES }, move.ring),
  );
  const drop = heights[SAMPLES] - heights[0];
  const depths = heights.map((height) => (height - heights[0]) / drop);
  const top = depths.indexOf(Math.min(...depths));
  const settled = depths.findIndex((depth) => depth > 0.999);
  // In the diagram a ring goes straight down.
  const hasTop = depths[top] < -2 * NEAR_TOP;
  let inSlot = move.on || !hasTop;
  let atTop = false;

  /** The share of the move at which the ring first passes a depth. @param {number} depth */
  function shareAt(depth) {
    const next = depths.findIndex((each, sample) =>
      inSlot ? sample > top && each >= depth : sample > 0 && each <= depth,
    );
    const [before, after] = [depths[next - 1], depths[next]];
    return (next - clamp((after - depth) / (after - before) || 0, 0, 1)) / SAMPLES;
  }

  /** @param {number} depth */
  function shareFor(depth) {
    if (depth <= depths[top]) return top / SAMPLES;
    if (inSlot) return depth >= 1 ? 1 : shareAt(depth);
    // Back where it began, the finger must find the ring as it was.
    return depth < 0 ? shareAt(depth) : Math.min(1, depth / (move.on ? 1 : PLAIN_PULL));
  }

  return (_across, down) => {
    const depth = Number(move.on) + down / drop;
    const wasAtTop = atTop;
    atTop = hasTop && depth < depths[top] + (atTop ? 2 : 1) * NEAR_TOP;
    if (atTop && !wasAtTop) inSlot = !inSlot;
    const share = shareFor(depth);
    if (move.on) return { aim: 1 - share, finishes: depth < POINT_OF_NO_RETURN };
    // The bar goes to its place only after the hand has let go.
    const aim = move.pair ? share : Math.min(share, settled / SAMPLES);
    return { aim, finishes: (hasTop && inSlot) || depth > POINT_OF_NO_RETURN };
  };
}

/** It gives less and less, however far one pulls. @type {Puller} */
export const stuckPuller = (_across, down) => ({
  aim: Math.tanh(-down / STRAIN_PIXELS),
  finishes: false,
});

/** The bar is all the way out after a pull of this many ring radii. */
const FREEING_PULL = 5;

/** @param {Bar} bar @returns {Puller} */
export const freeingPuller = (bar) => (across, down) => {
  const aim = -barPuller(bar)(across, down).aim / FREEING_PULL;
  // On a phone the bar is taken near the edge, where a finger has little room.
  return { aim, finishes: aim > 0.1 };
};

/** @param {Bar} bar @returns {Puller} */
export const barPuller =
  ({ run }) =>
  (across, down) => ({
    aim: (across * run[0] + down * run[1]) / (run[0] ** 2 + run[1] ** 2),
    finishes: false,
  });
