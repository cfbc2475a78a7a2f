// The places that the device keeps: in a course, in each exercise, and on one's own toy. They are
// records of what someone did, so only a move or a deliberate step may call a `keep` function.

import { writeLink } from "./link.js";
import { set, stepOf, stopOf, trackOf, walkIn } from "./state.js";
import { viewOf } from "./view.js";

/** @import { Action, Memory, State } from "./state.js" */
/** @import { Stop, Tour } from "./tour.js" */

/** @param {State} state @param {Partial<Memory>} change @returns {State} */
const remembering = (state, change) => ({ ...state, memory: { ...state.memory, ...change } });

/** @param {Tour} tour @param {Stop} stop */
export const exerciseKey = (tour, stop) => `${tour.name}/${stop.name}`;

/**
 * @param {State} state
 * @param {boolean} isDone whether the stop has nothing more to ask
 * @param {boolean} isPlace whether it becomes the stop to go on from
 */
export function keepStop(state, isDone, isPlace) {
  const [{ tour, memory }, stop] = [state, stopOf(state)];
  if (!tour?.course || !stop) return state;
  const done = new Set(memory.courses[tour.name]?.done);
  if (isDone) done.add(stop.name);
  // Whoever has reached the end begins anew.
  const here = tour.stopNumber < tour.stops.length ? stop.name : "";
  const at = isPlace ? here : memory.courses[tour.name].at;
  return remembering(state, {
    courses: { ...memory.courses, [tour.name]: { at, done: [...done] } },
  });
}

/** One's moves in an exercise, as the text of a link. @param {State} state */
export function placeInExercise(state) {
  const { origin, moves, earned, step } = viewOf(state);
  return writeLink({ origin, moves, earned, step });
}

/** @type {Action} */
export function keepExercise(state) {
  const [{ tour, memory }, stop] = [state, stopOf(state)];
  if (!tour?.course || !stop) return state;
  const { [exerciseKey(tour, stop)]: _earlier, ...exercises } = memory.exercises;
  const isUnfinished = walkIn(state)?.total && !tour.answered;
  if (isUnfinished) exercises[exerciseKey(tour, stop)] = placeInExercise(state);
  return remembering(state, { exercises });
}

/** @param {State} state */
function placeOnToy(state) {
  const { puzzle, mode, origin, step, wait } = viewOf(state);
  return writeLink({ puzzle, mode, origin, step, wait });
}

/** @type {Action} */
export function keepToy(state) {
  if (state.settings.embed) return state;
  const isSolved = stepOf(state) === trackOf(state).total;
  return remembering(state, { following: isSolved ? null : placeOnToy(state) });
}

/** Whether the device holds another place on a real toy than the screen shows. @param {State} state */
export function isAnotherToyKept(state) {
  const { following } = state.memory;
  if (following === null || state.settings.embed) return false;
  // The pace is no part of the place.
  const wait = Number(new URLSearchParams(following).get("wait"));
  return following !== placeOnToy(set(state, { wait }));
}

/** The last exercise of the course, by each name that it has had. */
const LAST_EXERCISE = ["nine-rings", "rest"];

/** @param {State} state */
export const hasFinishedCourse = ({ memory }) =>
  LAST_EXERCISE.some((name) => memory.courses.learn?.done.includes(name));

/** Whether the course has been left at a stop that has more to do. @param {State} state */
export function isCourseUnderWay(state) {
  const at = state.memory.courses.learn?.at;
  return Boolean(at) && !(LAST_EXERCISE.includes(at) && hasFinishedCourse(state));
}
