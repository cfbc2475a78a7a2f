// The player's state, and its commands. A command is a pure function that gives what changes.

import { stepNear } from "./path.js";
import { advance, at, clampStep, FASTEST_ANIMATED, lag, SPEEDS } from "./playhead.js";

/** @import { Motion, Playhead } from "./playhead.js" */
/** @import { Puzzle } from "./rules.js" */
/** @import { Method, Solution, Track } from "./solution.js" */
/** @import { Refusal, Walk } from "./hand.js" */
/** @typedef {"light" | "dark" | "projector"} Theme */
/** @typedef {{yaw: number, tilt: number}} Orbit In degrees. */
/**
 * @typedef {object} State
 * @property {Solution} solution
 * @property {Walk | null} walk one's own moves; the playhead runs along them when there are any
 * @property {Playhead} playhead
 * @property {Motion | null} motion
 * @property {Refusal | null} refusal
 * @property {Puzzle | null} awaited asked of the server, and not yet here
 * @property {number} speed
 * @property {"toy" | "diagram" | null} view null follows the system, as for theme and lang
 * @property {Theme | null} theme
 * @property {string | null} lang
 * @property {string | null} lesson
 * @property {Method | null} method
 * @property {"editor" | "checker" | null} tool takes the panel from the lesson while it is open
 * @property {"start" | "goal"} editing the position that the editor sets
 * @property {Orbit} orbit
 * @property {boolean} mirrored
 * @property {"ask" | "show" | "hide"} hints
 * @property {boolean} presenting
 * @property {"question" | "answer" | null} asking whose turn it is, when the class is asked each move
 * @property {Puzzle | null} detour the real puzzle, while a walk with the wrong beginning is shown
 */
/** @typedef {(state: State) => Partial<State>} Command */

const REFUSAL_SECONDS = 1.4;

/** @param {State} state @returns {Track} */
export const trackOf = (state) => state.walk ?? state.solution;

/** A press counts at once, while the picture catches up. @param {State} state */
export const stepOf = ({ playhead, motion }) =>
  motion && !motion.playing ? motion.target : playhead.step;

/** @param {State} state */
export const positionOf = (state) => trackOf(state).positionAt(stepOf(state));

/** 1 in play, -1 in play backwards, else 0. @param {State} state */
export const heading = ({ motion }) => (motion?.playing ? (motion.target > 0n ? 1 : -1) : 0);

/** Whether moves go by too fast to be acted out. @param {State} state */
export const isHurried = ({ playhead, motion, speed }) =>
  motion !== null &&
  (motion.playing ? speed > FASTEST_ANIMATED : Math.abs(lag(playhead, motion)) > 2.5);

/** @param {State} state */
export const isAnimating = ({ motion, refusal }) => motion !== null || (refusal?.progress ?? 1) < 1;

/** A refusal, a hint and an answer are for one position only. @param {State} state @returns {Partial<State>} */
export const afresh = ({ hints, asking }) => ({
  refusal: null,
  hints: hints === "show" ? "ask" : hints,
  asking: asking && "question",
});

/** @param {number} seconds @returns {Command} */
export const tick = (seconds) => (state) => {
  const { playhead, motion, refusal, speed } = state;
  // A move by hand should feel like one's own, whatever the speed of play.
  const pace = state.walk && !motion?.playing ? Math.max(speed, 1) : speed;
  const progress = Math.min(1, (refusal?.progress ?? 0) + seconds / REFUSAL_SECONDS);
  return {
    ...(motion && advance(playhead, motion, pace, seconds)),
    refusal: refusal && { ...refusal, progress },
  };
};

/** @param {bigint} step @param {number} fraction @returns {Command} */
export const seek =
  (step, fraction = 0) =>
  (state) => {
    const { total } = trackOf(state);
    const inside = step >= 0n && step < total && fraction > 0;
    const playhead =
      inside && fraction < 1 ? { step, fraction } : at(clampStep(inside ? step + 1n : step, total));
    return { ...afresh(state), playhead, motion: null };
  };

/** @type {Command} */
export const seekEnd = (state) => seek(trackOf(state).total)(state);

/** In mid-move, forward finishes the move and back undoes it. @param {1n | -1n} by @returns {Command} */
export const stepBy = (by) => (state) => {
  const undoing = by < 0n && state.playhead.fraction > 0 && state.motion?.playing !== false;
  const target = clampStep(stepOf(state) + (undoing ? 0n : by), trackOf(state).total);
  const motion = { target, playing: false };
  if (!state.asking || state.walk || target <= stepOf(state)) return { ...afresh(state), motion };
  // An answer stays up until the next question is asked for.
  return state.asking === "answer"
    ? seek(stepOf(state))(state)
    : { ...afresh(state), motion, asking: "answer" };
};

/** @type {Command} */
export const pause = (state) =>
  heading(state)
    ? seek(state.playhead.step, isHurried(state) ? 0 : state.playhead.fraction)(state)
    : {};

/** From the end that it runs to, play starts over. @param {1 | -1} way @returns {Command} */
export const play = (way) => (state) => {
  const { solution, walk, motion: gliding } = state;
  if (walk?.total === 0n) {
    // With no moves of one's own to play, the solution goes on.
    const resumed = begin(solution, stepNear(solution, positionOf(state)))(state);
    return { ...resumed, ...play(way)({ ...state, ...resumed }) };
  }
  const { total } = trackOf(state);
  if (total === 0n) return {};
  if (state.asking) return stepBy(way > 0 ? 1n : -1n)(state);
  // Presses that the picture has not caught up with still count.
  const behind = gliding && Math.abs(lag(state.playhead, gliding)) > 1 && !gliding.playing;
  const from = behind ? at(gliding.target) : state.playhead;
  const motion = { target: way > 0 ? total : 0n, playing: true };
  const arrived = lag(from, motion) === 0;
  return { ...afresh(state), motion, playhead: arrived ? at(total - motion.target) : from };
};

/** @param {1 | -1} way @returns {Command} */
export const togglePlay = (way) => (state) => (heading(state) === way ? pause : play(way))(state);

/** @type {Command} */
export const playOrPause = (state) => (heading(state) ? pause : play(1))(state);

/** @param {1 | -1} by @returns {Command} */
export const changeSpeed =
  (by) =>
  ({ speed }) => ({ speed: SPEEDS[SPEEDS.indexOf(speed) + by] ?? speed });

/** To the nearest place where a ring makes its last move. @param {1 | -1} way @returns {Command} */
export const seekMilestone = (way) => (state) => {
  const { milestones, total } = trackOf(state);
  const here = stepOf(state);
  const steps = milestones.map(({ step }) => step).sort((a, b) => Number(a - b));
  const next = way > 0 ? steps.find((step) => step > here) : steps.findLast((step) => step < here);
  return seek(next ?? (way > 0 ? total : 0n))(state);
};

/** Cut to a solution. @param {Solution} solution @param {bigint} step @returns {Command} */
export const begin =
  (solution, step = 0n) =>
  (state) => ({
    ...afresh(state),
    solution,
    detour: solution === state.solution ? state.detour : null,
    playhead: at(clampStep(step, solution.total)),
    walk: null,
    motion: null,
  });
