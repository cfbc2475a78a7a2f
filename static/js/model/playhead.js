// The playhead, and how time moves it.

/**
 * @typedef {{step: bigint, fraction: number}} Playhead `fraction` of the way into the next move.
 */
/**
 * @typedef {object} Motion
 * @property {"play" | "step" | "loop"} kind a step counts at once; a loop repeats one move
 * @property {bigint} target
 * @property {number} seconds since a loop began
 * @property {number} [speed] its own, in place of the speed that was chosen
 * @property {number} [storyTime] while it tells the story, how many seconds into that it is
 * @property {boolean} [even] whether it keeps to an even speed where the story could be told
 * @property {boolean} [promised] whether words on the screen already speak of the target
 */

/** In moves a second. Any faster, and the motion of a move would be only a flicker. */
export const FASTEST_ANIMATED = 2;
/** This slow or slower is slow motion: the phases can be read, and the camera comes close. */
export const SLOW_MOTION = 0.4;
/** Just short of the next step, and as fine as a link holds it. */
export const LAST_FRACTION = 0.999;
/** Where the story is chosen and is not being told, moves take this speed. */
export const STEPPING_SPEED = 0.67;
export const CATCH_UP_SECONDS = 0.09;
const LOOP_REST_SECONDS = 0.8;

/** @param {bigint} step @returns {Playhead} */
export const at = (step) => ({ step, fraction: 0 });

/** So many moves on from a step, or back from it. @param {bigint} step @param {number} moves @returns {Playhead} */
export function after(step, moves) {
  const whole = Math.floor(moves);
  const fraction = moves - whole;
  // A very small step back would otherwise round to a fraction of 1.
  return fraction < 1 ? { step: step + BigInt(whole), fraction } : at(step);
}

/** @param {bigint} step @param {bigint} total */
export function clampStep(step, total) {
  if (step < 0n) return 0n;
  if (step > total) return total;
  return step;
}

/** To the thousandths that a link holds. @param {number} fraction */
export const rounded = (fraction) => Math.min(Math.round(1000 * fraction) / 1000, LAST_FRACTION);

/** Moves still to go; negative if backwards. @param {Playhead} playhead @param {Motion} motion */
export const lag = (playhead, motion) => Number(motion.target - playhead.step) - playhead.fraction;

/**
 * @param {Playhead} playhead
 * @param {Motion} motion
 * @param {number} speed
 * @param {number} seconds
 * @returns {{playhead: Playhead, motion: Motion | null}}
 */
export function advance(playhead, motion, speed, seconds) {
  if (motion.kind === "loop") return repeat(motion, speed, seconds);
  const remaining = lag(playhead, motion);
  let moves = speed * seconds;
  if (motion.kind === "step" && !motion.speed) {
    // Quick presses hurry the picture through all but the last move, so nothing waits in line.
    const backlog = Math.max(0, Math.abs(remaining) - 1);
    const hurry = backlog * (1 - Math.exp(-seconds / CATCH_UP_SECONDS));
    moves = Math.min(speed, FASTEST_ANIMATED) * seconds + hurry;
  }
  if (moves >= Math.abs(remaining)) return { playhead: at(motion.target), motion: null };
  const reached = after(playhead.step, playhead.fraction + Math.sign(remaining) * moves);
  return { playhead: reached, motion: { ...motion, storyTime: undefined } };
}

/**
 * A loop rests before and after its move.
 * @param {Motion} motion
 * @param {number} speed
 * @param {number} passed
 */
function repeat(motion, speed, passed) {
  const seconds = motion.seconds + passed;
  const moving = 1 / Math.min(speed, FASTEST_ANIMATED);
  const intoMove = (seconds % (moving + 2 * LOOP_REST_SECONDS)) - LOOP_REST_SECONDS;
  const fraction = Math.min(Math.max(intoMove / moving, 0), LAST_FRACTION);
  return { playhead: { step: motion.target, fraction }, motion: { ...motion, seconds } };
}

const SHARE_GRAINS = 2 ** 16;
/** Odd, and with no pattern in its bits. */
const SCATTER = 0x9e3779b97f4a7c15f39cc0605cedc835n;

/**
 * The step at a share of the way. In a long solution, evenly spaced steps all have the same low
 * rings, so one is picked from among those that a pointer cannot tell apart.
 * @param {number} share
 * @param {bigint} total
 */
export function stepAtShare(share, total) {
  const grain = BigInt(Math.round(share * SHARE_GRAINS));
  const grains = BigInt(SHARE_GRAINS);
  if (grain <= 0n || grain >= grains) return grain <= 0n ? 0n : total;
  const scatter = (grain * grain * SCATTER) % (total / grains + 1n);
  return (grain * total + grains / 2n) / grains + scatter;
}
