// The playhead, and how time moves it.

/** @typedef {{step: bigint, fraction: number}} Playhead `fraction` of the way into the next move. */
/** @typedef {{target: bigint, playing: boolean}} Motion Play runs to an end; a step, to a step. */

/** In moves a second. The last plays nine rings' 341 moves in three seconds. */
export const SPEEDS = [1 / 8, 1 / 4, 1 / 2.5, 1 / 1.5, 1, 2, 5, 12, 40, 114];
export const DEFAULT_SPEED = 1 / 1.5;
/** Any faster, and the motion of a move would be only a flicker. */
export const FASTEST_ANIMATED = 2;
const CATCH_UP_SECONDS = 0.09;

/** @param {bigint} step @returns {Playhead} */
export const at = (step) => ({ step, fraction: 0 });

/** @param {bigint} step @param {bigint} total */
export function clampStep(step, total) {
  if (step < 0n) return 0n;
  if (step > total) return total;
  return step;
}

/** Moves still to go; negative if backwards. @param {Playhead} playhead @param {Motion} motion */
export const lag = (playhead, motion) => Number(motion.target - playhead.step) - playhead.fraction;

/**
 * @param {Playhead} playhead @param {Motion} motion @param {number} speed @param {number} seconds
 * @returns {{playhead: Playhead, motion: Motion | null}}
 */
export function advance(playhead, motion, speed, seconds) {
  const remaining = lag(playhead, motion);
  let moves = speed * seconds;
  if (!motion.playing) {
    // Quick presses hurry the picture through all but the last move, so nothing waits in line.
    const backlog = Math.max(0, Math.abs(remaining) - 1);
    const hurry = backlog * (1 - Math.exp(-seconds / CATCH_UP_SECONDS));
    moves = Math.min(speed, FASTEST_ANIMATED) * seconds + hurry;
  }
  if (moves >= Math.abs(remaining)) return { playhead: at(motion.target), motion: null };
  const reached = playhead.fraction + Math.sign(remaining) * moves;
  const whole = Math.floor(reached);
  return { playhead: { step: playhead.step + BigInt(whole), fraction: reached - whole }, motion };
}
