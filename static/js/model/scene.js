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
  const { awaited, tool, editing, walk } = state;
  const track = trackOf(state);
  const { step, fraction } = state.playhead;
  const hurried = isHurried(state);
  const still = { step, move: null, fraction: 0, hurried, refusal: state.refusal };
  // An edit is echoed before its solution has arrived.
  if (awaited && tool === "editor")
    return { ...still, rings: awaited.rings, position: awaited[editing] };
  const { rings } = track.puzzle;
  const position = track.positionAt(step);
  if (step === track.total) {
    const written = walk?.written?.refusal;
    return {
      ...still,
      rings,
      position,
      refusal: still.refusal ?? (written ? { ...written, progress: 1 } : null),
    };
  }
  if (hurried) return { ...still, rings, position };
  return {
    ...still,
    rings,
    position,
    move: moveBetween(position, track.positionAt(step + 1n)),
    fraction,
  };
}

/** The rings that are on their way on or off. @param {Scene} scene */
export const movingRings = ({ move, fraction }) => (move && fraction > 0 ? changeOf(move) : 0n);
