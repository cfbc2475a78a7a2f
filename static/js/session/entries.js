// Which changes add an entry to the browser's history, so that Back undoes them.

import { isSamePuzzle } from "../model/rules.js";
import { traitsOf, walkIn } from "./state.js";

/** @import { State } from "./state.js" */

/** Whether one's own moves are put away, or a solved attempt is left. @param {State} before @param {State} after */
export function putsMovesAway(before, after) {
  if (!walkIn(before)?.total) return false;
  const { byHand, holdable } = traitsOf(before);
  const wasSealed = byHand && !holdable;
  return !walkIn(after)?.total || (wasSealed && !traitsOf(after).byHand);
}

/** Whether a row of the homework's table was opened. @param {State} before @param {State} after */
export const opensRow = (before, after) =>
  before.dialog === "homework" && before.activity !== after.activity;

/** @param {State} before @param {State} after */
export function deservesEntry(before, after) {
  if (before.settings.embed) return false;
  if (opensRow(before, after)) return true;
  // A whole visit to the editor is one entry, and Back leaves it for where one was.
  if (traitsOf(after).editing) return !traitsOf(before).editing;
  if (after.tour && !before.tour) return true;
  if (!isSamePuzzle(before.solution.puzzle, after.solution.puzzle)) return true;
  return !before.tour && putsMovesAway(before, after);
}
