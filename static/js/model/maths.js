export const TAU = 2 * Math.PI;
export const DEGREE = Math.PI / 180;

/**
 * @param {number} from
 * @param {number} to
 * @param {number} share
 */
export const mix = (from, to, share) => from + (to - from) * share;

/**
 * @param {number} value
 * @param {number} least
 * @param {number} most
 */
export const clamp = (value, least, most) => Math.min(most, Math.max(least, value));

/** From 0 to 1, starting and stopping gently. @param {number} share */
export function ease(share) {
  const t = clamp(share, 0, 1);
  return t * t * (3 - 2 * t);
}

/**
 * Where a test that fails at `low` and passes at `high` begins to pass.
 * @param {number} low
 * @param {number} high
 * @param {(value: number) => boolean} passes
 * @param {number} rounds each halves the error
 * @returns {number}
 */
export function bisect(low, high, passes, rounds = 52) {
  if (rounds === 0) return high;
  const middle = (low + high) / 2;
  return passes(middle)
    ? bisect(low, middle, passes, rounds - 1)
    : bisect(middle, high, passes, rounds - 1);
}
