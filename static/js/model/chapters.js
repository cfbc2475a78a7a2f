// The chapters of a shortest solution, read from the path.
//
// A key move is a move of a ring higher than any moved before it, or higher than any moved after
// it. The moves between two key moves are a run, and a run with the key move that ends it is a
// chapter. A move of rings 1 and 2 together counts as ring 2's.

import { rememberingLast } from "./changes.js";
import { distanceOf, positionAtDistance, routeOf, stepNear } from "./path.js";
import { only } from "./rules.js";
import { moveAfter } from "./track.js";

/** @import { Playhead } from "./playhead.js" */
/** @import { Move } from "./rules.js" */
/** @import { Track } from "./track.js" */
/**
 * @typedef {object} Chapter
 * @property {number} number from 1
 * @property {bigint} from the step at which its run begins
 * @property {bigint} key the step at which its run ends, and which its key move leaves from
 * @property {Move} move its key move
 */

/**
 * The steps that the first and the last move of a ring leave from, if it moves at all. Ring n
 * moves on the way to each odd multiple of 2^(n-1) along the path.
 * @param {Track} route
 * @param {number} ring
 */
function outerMovesOf(route, ring) {
  const [start, goal] = [route.puzzle.start, route.puzzle.goal].map(distanceOf);
  const [low, high] = start < goal ? [start, goal] : [goal, start];
  const [half, period] = [only(ring), only(ring + 1)];
  /** @param {bigint} distance */
  const nextAbove = (distance) => ((distance + half) / period) * period + half;
  return [nextAbove(low), nextAbove(high) - period]
    .filter((place) => low < place && place <= high)
    .map((place) => stepNear(route, positionAtDistance(start < goal ? place - 1n : place)));
}

/** @type {(track: Track) => Chapter[]} of a track that never turns back */
export const chaptersOf = rememberingLast((track) => {
  const route = routeOf(track.puzzle);
  const { total, highestRing } = route;
  /** @param {bigint} step */
  function isKey(step) {
    const { ring } = moveAfter(route, step);
    return ring > highestRing(0n, step) || ring > highestRing(step + 1n, total);
  }
  const rings = Array.from({ length: highestRing(0n, total) }, (_, index) => index + 1);
  const steps = new Set(rings.flatMap((ring) => outerMovesOf(route, ring)));
  const keys = [...steps].filter(isKey).sort((a, b) => Number(a - b));
  return keys.map((key, index) => ({
    number: index + 1,
    from: index ? keys[index - 1] + 1n : 0n,
    key,
    move: moveAfter(route, key),
  }));
});

/**
 * The chapter that the playhead is in, or the last. Going backwards, a run leads to the key move
 * before it, so `from` is then the later of its two ends.
 * @param {Chapter[]} chapters at least one
 * @param {Playhead} playhead
 * @param {boolean} backwards
 * @returns {Chapter}
 */
export function chapterAt(chapters, { step, fraction }, backwards) {
  if (!backwards) return chapters.find(({ key }) => key >= step) ?? chapters[chapters.length - 1];
  const { number, key, move } =
    chapters.findLast((chapter) => chapter.key < step + (fraction ? 1n : 0n)) ?? chapters[0];
  const from = chapters[number]?.key ?? key + 1n;
  return { number, from, key: key + 1n, move: { ...move, on: !move.on } };
}

/** How many moves lead up to a chapter's key move. @param {Chapter} chapter */
export const runLengthOf = ({ from, key }) => (key > from ? key - from : from - key);
