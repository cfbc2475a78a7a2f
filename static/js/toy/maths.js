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
 * From frame to frame most arguments stay the same, and then so does the result.
 * @template {unknown[]} Given
 * @template Result
 * @param {(...given: Given) => Result} compute
 * @returns {(...given: Given) => Result}
 */
export function rememberingLast(compute) {
  /** @type {{given: Given, result: Result} | undefined} */
  let last;
  return (...given) => {
    if (!last?.given.every((each, i) => each === given[i]))
      last = { given, result: compute(...given) };
    return last.result;
  };
}
