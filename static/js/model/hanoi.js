// The Tower of Hanoi. Along the path, each move of a ring is a legal move of the disc with its
// number, and the path's two ends are the whole tower on the left and on the right.

import { distanceOf } from "./path.js";
import { changeOf, only } from "./rules.js";

/** @import { Scene } from "./scene.js" */
/** @typedef {number[][]} Pegs The discs on each peg, from the left peg and from the bottom. */

/**
 * Each disc always goes round the pegs the same way, and its neighbours go the other way.
 * @param {number} rings
 * @param {bigint} distance from all off
 * @param {number} disc
 */
function pegOf(rings, distance, disc) {
  const movesLeft = (distance + only(disc)) >> BigInt(disc);
  return Number((2n + movesLeft * ((rings - disc) % 2 ? 2n : 1n)) % 3n);
}

/**
 * @param {number} rings
 * @param {bigint} distance from all off
 * @param {number} discs how many of the smallest are wanted
 */
export function pegsAt(rings, distance, discs = rings) {
  /** @type {Pegs} */
  const pegs = [[], [], []];
  for (let disc = discs; disc >= 1; disc--) pegs[pegOf(rings, distance, disc)].push(disc);
  return pegs;
}

/**
 * The single move that is under way, by the distances that it joins. Discs move one at a time,
 * so each of a pair has half of the pair's move.
 * @param {Scene} scene
 */
export function singleMoveIn({ position, move, fraction }) {
  const start = distanceOf(position);
  if (!move || !fraction) return { from: start, to: start, fraction: 0 };
  const way = distanceOf(position ^ changeOf(move)) > start ? 1n : -1n;
  const singles = move.pair ? 2 * fraction : fraction;
  const from = singles < 1 ? start : start + way;
  return { from, to: from + way, fraction: singles % 1 };
}
