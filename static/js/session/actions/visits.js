// Where the lessons and the checker take the toy.

import {
  distanceOf,
  positionAtDistance,
  routeOf,
  stepNear,
  wayTo,
  wrongBeginning,
} from "../../model/path.js";
import { only } from "../../model/rules.js";
import { walkOf } from "../../model/walk.js";
import { begin, startAsking, watchAt } from "../modes.js";
import { play } from "../motion.js";
import { readingOf } from "../shown.js";
import { set, trackOf, traitsOf } from "../state.js";
import { jump } from "./playback.js";

/** @import { Action, State } from "../state.js" */

/**
 * To a step of the solution. A question that stands stays a question.
 * @param {State} state
 * @param {bigint} step
 * @param {{fraction?: number, call?: number}} where
 */
export function visit(state, step, { fraction = 0, call } = {}) {
  const { editing, asks } = traitsOf(state);
  const stays = trackOf(state) === state.solution && !editing;
  const there = stays && !fraction ? jump(state, step) : watchAt(state, step, fraction);
  return set(asks && !stays ? startAsking(there) : there, { call: call ?? null, pause: null });
}

/** @type {Action} */
export function startDetour(state) {
  const route = routeOf(wrongBeginning(state.solution.puzzle));
  return route.total ? play(begin(state, { mode: "detour", route }), 1n) : state;
}

/**
 * @param {State} state
 * @param {bigint[]} positions from the puzzle's start
 * @param {string | null} fault the illegal move after the last, as a link holds it
 */
export function startReplay(state, positions, fault) {
  const walk = walkOf(state.solution.puzzle, positions);
  return play(begin(state, { mode: "replay", walk, fault, helped: false }), 1n);
}

/**
 * The solution may not stop there, as when it moves a pair across it. Play then goes on from
 * that position by a route of its own.
 * @param {State} state
 * @param {bigint} position
 */
export function visitPosition(state, position) {
  const { solution } = state;
  const step = stepNear(solution, position);
  if (solution.positionAt(step) === position) return visit(state, step);
  const route = routeOf({ ...solution.puzzle, start: position });
  const there = begin(state, { mode: "watch", route });
  return traitsOf(state).asks ? startAsking(there) : there;
}

/**
 * The solution's last step that is not past a place on the path.
 * @param {State} state
 * @param {bigint} distance
 */
export const visitNear = (state, distance) =>
  visit(state, stepNear(state.solution, positionAtDistance(distance)));

/**
 * Ring n moves at the odd multiples of 2^(n-1) along the path.
 * @param {State} state
 * @param {number} ring
 */
export function visitAfterMoveOf(state, ring) {
  const { solution, step: now } = readingOf(state);
  const [distance, half] = [distanceOf(solution.positionAt(now)), only(ring)];
  const passed = (distance + half) / (2n * half);
  const rising = wayTo(solution.puzzle.start, solution.puzzle.goal) > 0n;
  const below = passed ? (2n * passed - 1n) * half - 1n : 0n;
  const wanted = positionAtDistance(rising ? (2n * passed + 1n) * half : below);
  const step = stepNear(solution, wanted);
  return visit(state, solution.positionAt(step) === wanted ? step : step + 1n);
}

/**
 * On to the next move that falls on a beat of "one, two".
 * @param {State} state
 * @param {boolean} first whether it is ring 1's
 */
export function visitNextBeat(state, first) {
  const { solution, step: now } = readingOf(state);
  const { start, goal } = solution.puzzle;
  /** Ring 1 joins each even distance to the one above it. @param {bigint} step */
  function isFirstBeat(step) {
    const even = distanceOf(solution.positionAt(step)) % 2n === 0n;
    return even === wayTo(start, goal) > 0n;
  }
  const steps = [1n, 2n, 3n].map((by) => now + by).filter((step) => step < solution.total);
  return visit(state, steps.find((step) => isFirstBeat(step) === first) ?? solution.total);
}
