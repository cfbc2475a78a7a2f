// All positions lie on one path, and each is the Gray code of its distance from all off.
// This mirrors webapp/puzzle/path.py, for hints and lessons; the same test vectors pin both.

import { MAX_RINGS, moveBetween } from "./rules.js";

/** @import { Counting, Puzzle } from "./rules.js" */
/** @import { Track } from "./solution.js" */

const PAIR_STOPS_BELOW = [0n, 1n, 1n, 2n, 3n, 4n, 5n, 5n];

/** @param {bigint} distance */
export const positionAtDistance = (distance) => distance ^ (distance >> 1n);

/** The running xor from the handle end, in doubling strides. @param {bigint} position */
export function distanceOf(position) {
  let distance = position;
  for (let stride = 1n; stride < MAX_RINGS; stride *= 2n) distance ^= distance >> stride;
  return distance;
}

/** A pair move skips the places where ring 1 is on and ring 2 off. @param {bigint} distance @param {Counting} counting */
const stopsBelow = (distance, counting) =>
  counting === "single" ? distance : 6n * (distance / 8n) + PAIR_STOPS_BELOW[Number(distance % 8n)];

/** The length of the shortest solution. @param {bigint} start @param {bigint} goal @param {Counting} counting */
export function movesBetween(start, goal, counting) {
  if (start === goal) return 0n;
  const [near, far] = [distanceOf(start), distanceOf(goal)].sort((a, b) => Number(a - b));
  return stopsBelow(far, counting) - stopsBelow(near + 1n, counting) + 1n;
}

/** 1n if the goal lies toward the dead end, -1n if toward all off. @param {bigint} position @param {bigint} goal */
export const wayTo = (position, goal) => (distanceOf(goal) > distanceOf(position) ? 1n : -1n);

/** The first move of the shortest solution, if any is needed. @param {bigint} position @param {Puzzle} puzzle */
export function hintFrom(position, { goal, counting }) {
  if (position === goal) return null;
  const [distance, way] = [distanceOf(position), wayTo(position, goal)];
  const next = positionAtDistance(distance + way);
  const skipped = counting === "pair" && next !== goal && (next & 3n) === 1n;
  return moveBetween(position, skipped ? positionAtDistance(distance + 2n * way) : next);
}

/** The last step of a solution that is not past a position. @param {Track} solution @param {bigint} position */
export function stepNear({ puzzle, total, positionAt }, position) {
  const { start, goal, counting } = puzzle;
  if (wayTo(start, position) !== wayTo(start, goal)) return 0n;
  const step = movesBetween(start, position, counting);
  if (step > total) return total;
  return positionAt(step) === position ? step : step - 1n;
}
