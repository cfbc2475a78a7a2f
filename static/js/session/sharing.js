// The links that pass between a teacher and a pupil.

import { linkOf } from "./address.js";
import { editedPuzzle } from "./editing.js";
import { writeLink } from "./link.js";
import { styleOf, traitsOf } from "./state.js";
import { viewOf } from "./view.js";

/** @import { State } from "./state.js" */

/** A diagram that the system chose is still what was on the screen. @param {State} state */
export function viewLinkOf(state) {
  const style = styleOf(state) === "diagram" ? "diagram" : state.settings.style;
  return linkOf(state, { style, embed: false });
}

/** What a pupil is sent: the puzzle alone, with nothing given away. @param {State} state */
export function challengeLinkOf(state) {
  const { lang, style, mirror, note } = state.settings;
  const puzzle = traitsOf(state).editing ? editedPuzzle(state) : state.solution.puzzle;
  return writeLink({ puzzle, mode: "challenge", lang, style, mirror, note });
}

/** Whether one's own moves are too many for the link. @param {State} state */
export const isTooLongForLink = (state) =>
  "walk" in state.activity && state.activity.walk.total > 0n && viewOf(state).moves === null;
