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
