// The session's link: the view as text, and opening such a text.

import { DEFAULTS, personalOf, readLink, writeLink } from "./link.js";
import { stopOf } from "./state.js";
import { awaitingTour, findStop, showInTour, viewAtStop, viewOnEntering } from "./tour.js";
import { showView, viewOf } from "./view.js";

/** @import { Settings, View } from "./link.js" */
/** @import { State } from "./state.js" */

/**
 * In a tour the puzzle is the stop's, and so is all the rest unless the link names a `mode`.
 * @param {State} state
 * @param {Partial<View>} changes
 */
export function linkOf(state, changes = {}) {
  const view = { ...viewOf(state), ...changes };
  const here = stopOf(state);
  if (!here || !view.tour) return writeLink(view);
  const { tour, stop, answer } = view;
  const place = { tour, stop, answer, ...personalOf(view) };
  const untouched = { ...viewAtStop(state, here, answer), ...place };
  if (writeLink(view) === writeLink(untouched)) return writeLink(place);
  return writeLink({ ...view, puzzle: undefined }, { ...DEFAULTS, mode: null });
}

/**
 * What cannot be read is left out, and a notice names it.
 * @param {State} state
 * @param {string} text
 * @param {Partial<Settings>} kept settings that outlast the link's own
 */
export function openLink(state, text, kept = {}) {
  const { puzzle, given, unread } = readLink(text, state.site.installed);
  const noted = unread.length ? { ...state, notice: { unread } } : state;
  const view = { ...DEFAULTS, ...given, ...kept, puzzle: puzzle ?? state.solution.puzzle };
  if (!view.tour) return showView(noted, view);
  return awaitingTour(noted, view.tour, (now, tour) => {
    const { stopNumber, replaced } = findStop(tour, view.stop ?? "");
    // Moves and steps that were meant for another exercise would not fit this one.
    /** @type {Partial<View>} */
    const asked = replaced ? personalOf(given) : given;
    const answered = asked.answer ?? false;
    const touring = { ...tour, stopNumber, answered };
    const own = viewOnEntering({ ...now, settings: view }, touring);
    const shown = asked.mode ? view : { ...own, ...asked, ...kept };
    return showInTour(now, touring, { ...shown, puzzle: own.puzzle });
  });
}

/**
 * Back and Forward change the puzzle, and leave the theme and Present alone.
 * @param {State} state
 * @param {string} text
 */
export function revisit(state, text) {
  // Each piece of homework has its own question, or none.
  const { note = null } = readLink(text, state.site.installed).given;
  return openLink(state, text, { ...personalOf(state.settings), note });
}
