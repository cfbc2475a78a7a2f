// Replaying a written solution as that of another puzzle only borrows the toy. Two drafts hold the
// puzzle that was set and the one that took its place, so a reload and Back bring the loan along.

import { keepDraft } from "./actions/messages.js";
import { puzzleQuery, readLink } from "./link.js";
import { chosenPuzzle } from "./state.js";

/** @import { Puzzle } from "../model/rules.js" */
/** @import { Action, State } from "./state.js" */

/** The way of counting belongs to the teacher, and is no part of a loan. @param {Puzzle} puzzle */
const nameOf = (puzzle) => `${puzzleQuery({ ...puzzle, counting: "single" })}`;

/** @param {State} state @param {Puzzle} borrower */
export const lendToy = (state, borrower) =>
  keepDraft(
    keepDraft(state, "written-for", nameOf(puzzleSet(state))),
    "written-as",
    nameOf(borrower),
  );

/** @type {Action} */
export const endLoan = (state) =>
  state.drafts["written-for"] ? keepDraft(state, "written-for", "") : state;

/** @param {State} state */
export function isToyLent(state) {
  const shown = nameOf(chosenPuzzle(state));
  return Boolean(state.drafts["written-for"]) && (state.drafts["written-as"] ?? shown) === shown;
}

/** The puzzle that lists are marked against. @param {State} state @returns {Puzzle} */
export function puzzleSet(state) {
  const shown = chosenPuzzle(state);
  const kept =
    isToyLent(state) && readLink(state.drafts["written-for"], state.site.installed).puzzle;
  return kept ? { ...kept, counting: shown.counting } : shown;
}
