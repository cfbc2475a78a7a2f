// What the activities that play the solution, or a route in its place, have in common.

import { movesBetween, routeOf, stepNear } from "../../model/path.js";
import { rounded } from "../../model/playhead.js";
import { bits, fromBits } from "../../model/rules.js";
import { moveAfter } from "../../model/track.js";
import { begin } from "../modes.js";
import { seek } from "../motion.js";
import { outOfTour, positionOf, routeIn, stepOf, trackOf } from "../state.js";

/** @import { Solution } from "../../model/solution.js" */
/** @import { Track } from "../../model/track.js" */
/** @import { Progress, View } from "../link.js" */
/** @import { State } from "../state.js" */

/**
 * Begin what a link describes, on the route from its `origin` if it has one.
 * @param {State} state
 * @param {View} view
 * @param {(state: State, route: Track | null) => State} then
 */
export function withRoute(state, { origin }, then) {
  const { puzzle } = state.solution;
  if (origin === null) return then(state, null);
  if (origin.length === puzzle.rings)
    return then(state, routeOf({ ...puzzle, start: fromBits(origin) }));
  return { ...then(state, null), notice: { unread: ["origin"] } };
}

/** @param {State} state @returns {Partial<Progress>} */
export function writeRoute(state) {
  const route = routeIn(state);
  return { origin: route && bits(route.puzzle.start, route.puzzle.rings) };
}

/**
 * The same moment in the other counting, which may be in the middle of a move.
 * @param {State} state
 * @param {Solution} solution
 * @param {number} fraction
 */
export function recountRoute(state, solution, fraction) {
  const [route, next] = [routeIn(state), { ...outOfTour(state), solution }];
  if (route && "route" in next.activity) {
    const { counting } = solution.puzzle;
    next.activity = { ...next.activity, route: routeOf({ ...route.puzzle, counting }) };
  }
  return seek(next, ...sameMoment(trackOf(state), stepOf(state), fraction, trackOf(next)));
}

/**
 * For an activity that stops only between moves. Inside a pair, it goes on by a route of its own.
 * @param {State} state
 * @param {Solution} solution
 */
export function recountBetweenMoves(state, solution) {
  const moved = recountRoute(state, solution, 0);
  if (!moved.playhead.fraction || !("route" in moved.activity)) return moved;
  const route = routeOf({ ...solution.puzzle, start: positionOf(state) });
  return begin(moved, { ...moved.activity, route });
}

/**
 * A position that only single moves stop at is halfway through a pair.
 * @param {Track} from
 * @param {bigint} step
 * @param {number} fraction
 * @param {Track} to
 * @returns {[step: bigint, fraction: number]}
 */
function sameMoment(from, step, fraction, to) {
  /** @param {Track} track @param {bigint} at */
  const singlesIn = (track, at) => (at < track.total && moveAfter(track, at).pair ? 2 : 1);
  const position = from.positionAt(step);
  const near = stepNear(to, position);
  const passed = Number(movesBetween(to.positionAt(near), position, "single"));
  const moves = (passed + fraction * singlesIn(from, step)) / singlesIn(to, near);
  return [near + BigInt(Math.floor(moves)), rounded(moves % 1)];
}
