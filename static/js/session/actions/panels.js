// Opening a mode, a lesson or a tool. None opens while a challenge withholds help.

import {
  afterEditing,
  changePuzzle,
  finishEditing,
  startEditing,
  startMatchingToy,
} from "../editing.js";
import { startAsking, startChallenge, watchFromHere } from "../modes.js";
import { mayReveal } from "../secrets.js";
import { outOfTour, set, traitsOf, whenSettled } from "../state.js";

/** @import { Action, State } from "../state.js" */

const FIRST_LESSON = "alternate";

/** Whether the solver's help is at hand, which it is not in a challenge. @param {State} state */
export const isHelpAllowed = (state) => mayReveal(state, "lessons");

/** @param {Action} action @returns {Action} */
const withHelp = (action) => (state) => (isHelpAllowed(state) ? action(state) : state);

/** A tour does its own asking. @param {State} state */
export const mayAsk = (state) => isHelpAllowed(state) && !state.tour;

/** @type {Action} */
export function toggleAsking(state) {
  if (!mayAsk(state)) return state;
  return traitsOf(state).asks ? watchFromHere(state) : afterEditing(state, startAsking);
}

export const solveMyToy = withHelp((state) =>
  whenSettled(state, (now) => afterEditing(now, startMatchingToy)),
);
export const openEditor = withHelp((state) => whenSettled(state, startEditing));

/** The start is what the editor shows, even if nothing was changed there. */
export const takeChallenge = withHelp((state) =>
  afterEditing(traitsOf(state).editing ? changePuzzle(state, {}) : state, startChallenge),
);

export const openChecker = withHelp((state) =>
  state.site.offline ? state : set(outOfTour(finishEditing(state)), { checker: true }),
);

/** @param {State} state @param {string} lesson */
export function openLesson(state, lesson) {
  if (!isHelpAllowed(state)) return state;
  const more = lesson === state.settings.lesson ? state.settings.more : 0;
  return { ...set(finishEditing(state), { lesson, more, checker: false }), lastLesson: lesson };
}

/** A tool uncovers the lesson that it lay over. @type {Action} */
export function closePanel(state) {
  const { settings } = state;
  if (traitsOf(state).editing) return finishEditing(state);
  if (settings.checker) return set(state, { checker: false });
  return { ...set(state, { lesson: null, more: 0 }), lastLesson: settings.lesson };
}

/** @type {Action} */
export function toggleLessons(state) {
  const { lesson, checker } = state.settings;
  if (lesson && !checker && !traitsOf(state).editing) return closePanel(state);
  return openLesson(state, lesson ?? state.lastLesson ?? FIRST_LESSON);
}
