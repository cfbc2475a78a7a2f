// What the activities that hold one's own moves have in common.

import { movesBetween } from "../../model/path.js";
import { clampStep } from "../../model/playhead.js";
import { bits, moveBetween } from "../../model/rules.js";
import { MOST_MOVES, readEarned, readRuns, writeEarned, writeRuns } from "../../model/runs.js";
import { inSingles, walkOf } from "../../model/walk.js";
import { LONGEST_MOVES } from "../link.js";
import { begin } from "../modes.js";
import { isAstray, outOfTour, positionOf, solutionStep, stepOf, walkIn } from "../state.js";
import { withRoute } from "./on-a-route.js";
import { tellMove } from "./shared.js";

/** @import { Puzzle } from "../../model/rules.js" */
/** @import { Solution } from "../../model/solution.js" */
/** @import { Walk } from "../../model/walk.js" */
/** @import { Progress, View } from "../link.js" */
/** @import { State } from "../state.js" */
/** @import { Caption, Moment } from "./behaviour.js" */

/** @param {State} state */
export const ownWalk = (state) => /** @type {Walk} */ (walkIn(state));

/**
 * Begin what a link describes, with its moves.
 * @param {State} state
 * @param {View} view
 * @param {(state: State, walk: Walk, step: bigint) => State} then
 */
export function withWalk(state, view, then) {
  const { puzzle, total, positionAt } = state.solution;
  const { moves, earned, step } = view;
  return withRoute(state, view, (now, route) => {
    const way = route?.puzzle ?? puzzle;
    const positions = moves && readRuns(way, moves);
    if (positions) {
      const walk = walkOf(puzzle, positions, readEarned(earned ?? "", positions.length - 1));
      return then(now, walk, clampStep(step, walk.total));
    }
    const takenOver = route || moves ? way.start : positionAt(clampStep(step, total));
    const begun = then(now, walkOf(puzzle, [takenOver]), 0n);
    return moves ? { ...begun, notice: { unread: ["moves"] } } : begun;
  });
}

/**
 * A walk never changes, and writing it takes time.
 * @type {WeakMap<Walk, Pick<View, "origin" | "moves">>}
 */
const written = new WeakMap();

/** @param {Walk} walk @param {Puzzle} puzzle */
function writeWalk(walk, puzzle) {
  const { start, goal, rings } = puzzle;
  const first = walk.puzzle.start;
  const between = (/** @type {bigint} */ a, /** @type {bigint} */ b) =>
    movesBetween(a, b, "single");
  const onSolution = between(start, first) + between(first, goal) === between(start, goal);
  const runs =
    walk.total <= MOST_MOVES && writeRuns(onSolution ? puzzle : walk.puzzle, walk.positions);
  return {
    origin: onSolution ? null : bits(first, rings),
    moves: runs && runs.length <= LONGEST_MOVES ? runs : null,
  };
}

/** @param {State} state @returns {Partial<Progress>} */
export function writeOwnMoves(state) {
  const [walk, { puzzle }] = [ownWalk(state), state.solution];
  if (walk.total === 0n && !isAstray(state)) return { step: solutionStep(state) };
  const own = written.get(walk) ?? writeWalk(walk, puzzle);
  written.set(walk, own);
  if (own.moves && walk.total > 0n) return { ...own, earned: writeEarned(walk.earned) };
  // Too long for a link, which then holds only the position.
  return { origin: bits(positionOf(state), puzzle.rings), step: 0n, fraction: 0, backwards: false };
}

/** The same moves, in the other counting. @param {State} state @param {Solution} solution */
export function recountWalk(state, solution) {
  const next = { ...outOfTour(state), solution };
  if (!("walk" in next.activity)) return next;
  const { positions } = next.activity.walk;
  /** @param {bigint[]} some */
  const counted = (some) => (solution.puzzle.counting === "single" ? inSingles(some) : some);
  const walk = walkOf(solution.puzzle, counted(positions));
  const made = counted(positions.slice(0, Number(stepOf(state)) + 1)).length - 1;
  return begin(next, { ...next.activity, walk }, BigInt(made));
}

/**
 * A move of the walk, and which way it went.
 * @param {Moment} moment
 * @param {bigint} step the one that the move leaves from
 * @param {(string | false)[]} details
 * @returns {Caption}
 */
export function tellMoveOfWalk(moment, step, ...details) {
  const { t } = moment.translator;
  const { positionAt, puzzle } = ownWalk(moment.state);
  const ends = [positionAt(step), positionAt(step + 1n)];
  const move = moveBetween(ends[0], ends[1]);
  if (!moment.reveals("way")) return tellMove(moment, move, ...details);
  const [was, is] = ends.map((position) => movesBetween(position, puzzle.goal, "single"));
  const otherWay = is === was ? t("past the goal") : t("away from the goal");
  const way = is < was ? t("toward the goal") : otherWay;
  return {
    ...tellMove(moment, move, ...details, way),
    nearer: is < was,
    spoken: is < was ? "" : way,
  };
}
