// What there is to show for a state. Every view starts from here.

import { isHurried, trackOf } from "./player.js";
import { changeOf, moveBetween } from "./rules.js";

/** @import { Refusal } from "./hand.js" */
/** @import { State } from "./player.js" */
/** @import { Move } from "./rules.js" */
/**
 * @typedef {object} Scene
 * @property {number} rings
 * @property {bigint} step
 * @property {bigint} position at `step`, before the move
 * @property {Move | null} move the one after `step`; none at the end, or when hurried
 * @property {number} fraction of that move
 * @property {boolean} hurried
 * @property {Refusal | null} refusal
 */

/** @param {State} state @returns {Scene} */
export function sceneOf(state) {
  const track = trackOf(state);
  const { step, fraction } = state.playhead;
  const hurried = isHurried(state);
  const position = track.positionAt(step);
  const move =
    hurried || step === track.total ? null : moveBetween(position, track.positionAt(step + 1n));
  const { rings } = track.puzzle;
  const { refusal } = state;
  return { rings, step, position, move, fraction: move ? fraction : 0, hurried, refusal };
}

/** The rings that are on their way on or off. @param {Scene} scene */
export const movingRings = ({ move, fraction }) => (move && fraction > 0 ? changeOf(move) : 0n);
