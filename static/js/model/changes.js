// Doing work again only when what it depends on has changed.

/** A test of whether any of its arguments differs from the last call's. */
export function changeDetector() {
  /** @type {unknown[] | null} */
  let last = null;
  return (/** @type {unknown[]} */ ...now) => {
    const changed = !last || now.some((value, index) => value !== last?.[index]);
    last = now;
    return changed;
  };
}

/**
 * From frame to frame most arguments stay the same, and then so does the result.
 * @template {unknown[]} Given
 * @template Result
 * @param {(...given: Given) => Result} compute
 * @returns {(...given: Given) => Result}
 */
export function rememberingLast(compute) {
  const changed = changeDetector();
  /** @type {Result} */
  let result;
  return (...given) => {
    if (changed(...given)) result = compute(...given);
    return result;
  };
}
