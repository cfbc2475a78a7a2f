// Playing by hand: one's own moves are a track like any other, and undo is the playhead.

import { stepNear } from "./path.js";
import { afresh, begin, positionOf, seek, stepBy, stepOf } from "./player.js";
import { at } from "./playhead.js";
import { allOn, changeOf, isOn, lastOn, obstacles } from "./rules.js";

/** @import { Command, State } from "./player.js" */
/** @import { Move, Puzzle } from "./rules.js" */
/** @import { Track } from "./solution.js" */
/**
 * @typedef {Track & {positions: bigint[], written?: Written}} Walk
 */
/**
 * @typedef {object} Written What the checker found out about a list of moves.
 * @property {number[]} lines where each move stood
 * @property {string | null} fault why the move after the last is illegal, if there is one
 * @property {Refusal | null} refusal
 */
/**
 * @typedef {object} Refusal A move that was tried and is forbidden.
 * @property {number} ring
 * @property {boolean} pair
 * @property {bigint} culprits the rings that forbid it
 * @property {bigint} blockers those of them whose posts stop the bar
 * @property {number} progress of the bar's attempt, from 0 to 1
 */

/** @param {Puzzle} puzzle @param {bigint[]} positions from the walk's start @returns {Walk} */
export function walkOf(puzzle, positions) {
  return {
    puzzle: { ...puzzle, start: positions[0] },
    positions,
    total: BigInt(positions.length - 1),
    positionAt: (step) => positions[Number(step)],
    marks: () =>
      positions
        .slice(1)
        .map((after, index) => ({ step: BigInt(index), ring: lastOn(after ^ positions[index]) })),
    milestones: [],
  };
}

/** @param {bigint} position @param {Pick<Move, "ring" | "pair">} move @returns {Refusal | null} */
export function refusalOf(position, { ring, pair }) {
  const split = isOn(position, 1) !== isOn(position, 2);
  const culprits = pair ? (split ? 3n : 0n) : obstacles(position, ring);
  return culprits
    ? { ring, pair, culprits, blockers: culprits & allOn(ring - 2), progress: 0 }
    : null;
}

/**
 * Take over, or go on. The move before is finished at once, and what was undone is dropped.
 * @param {number} ring @param {boolean} pair @returns {Command}
 */
export const moveByHand =
  (ring, pair = false) =>
  (state) => {
    const { puzzle } = state.solution;
    if (ring > puzzle.rings || (pair && puzzle.counting !== "pair")) return {};
    const position = positionOf(state);
    const refusal = refusalOf(position, { ring, pair });
    if (refusal) return { ...seek(stepOf(state))(state), refusal };
    const step = state.walk ? stepOf(state) : 0n;
    const past = state.walk?.positions.slice(0, Number(step)) ?? [];
    const walk = walkOf(puzzle, [...past, position, position ^ changeOf({ ring, pair })]);
    return {
      ...afresh(state),
      walk,
      playhead: at(step),
      motion: { target: step + 1n, playing: false },
    };
  };

/** Take over without moving yet. @type {Command} */
export const takeOver = (state) =>
  state.walk
    ? {}
    : { ...seek(0n)(state), walk: walkOf(state.solution.puzzle, [positionOf(state)]) };

/** The solution's step that comes nearest to the position. @param {State} state */
export const solutionStep = (state) =>
  state.walk ? stepNear(state.solution, positionOf(state)) : stepOf(state);

/** Whether one's own moves have left the solution. @param {State} state */
export const isAstray = (state) =>
  state.walk !== null && state.solution.positionAt(solutionStep(state)) !== positionOf(state);

/** @type {Command} */
export const undo = (state) => (state.walk ? stepBy(-1n)(state) : {});

/** @type {Command} */
export const redo = (state) => (state.walk ? stepBy(1n)(state) : {});

/** @type {Command} */
export const askForHint = ({ walk, hints }) =>
  walk && hints !== "hide" ? { hints: "show", refusal: null } : {};

/** @type {Command} */
export const leaveWalk = (state) =>
  state.walk ? begin(state.solution, solutionStep(state))(state) : {};

/** A remote has no other button, so when one's own moves run out it goes back to the solution. @type {Command} */
export function stepOnward(state) {
  const { walk, presenting } = state;
  const stranded = walk && (walk.total === 0n || (presenting && stepOf(state) === walk.total));
  return (stranded ? leaveWalk : stepBy(1n))(state);
}
