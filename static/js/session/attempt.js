// What a pupil hands in. A solved attempt is a record: it is kept in the history entry, apart from
// the view, so that nothing that is watched or touched afterwards can change it.

import { rememberingLast } from "../model/changes.js";
import { keepDraft, showDialog } from "./actions/messages.js";
import { puzzleQuery, writeLink } from "./link.js";
import { begin } from "./modes.js";
import { behaviourOf, positionOf, stepOf, wasHelped } from "./state.js";
import { viewOf } from "./view.js";

/** @import { Puzzle } from "../model/rules.js" */
/** @import { Moment, Offer } from "./activities/behaviour.js" */
/** @import { State } from "./state.js" */

/** An attempt says its own counting, so it is still at hand when the screen's is changed. */
const draftNamesOf = rememberingLast((/** @type {Puzzle} */ puzzle) => {
  const query = puzzleQuery({ ...puzzle, counting: "single" });
  return { solved: `solved ${query}`, givenUp: `given up ${query}` };
});

/** The link of this puzzle's last solved attempt, or else of one that was given up. @param {State} state */
function keptAttemptOf({ solution, drafts }) {
  const { solved, givenUp } = draftNamesOf(solution.puzzle);
  return drafts[solved] ?? drafts[givenUp] ?? "";
}

/** Playing with the toy after a challenge makes no new attempt. @param {State} state */
function attemptOnScreen(state) {
  const attempt = behaviourOf(state).attempt(state);
  return attempt?.isCasual && hasKeptAttempt(state) ? null : attempt;
}

/**
 * The link that replays the attempt on the screen, or else the one that is kept.
 * @param {State} state
 * @returns {string}
 */
export function attemptLinkOf(state) {
  const attempt = attemptOnScreen(state);
  if (!attempt) return keptAttemptOf(state);
  const { walk, helped } = attempt;
  const replaying = begin(state, { mode: "replay", walk, helped, fault: null }, walk.total);
  const { puzzle, mode, origin, moves, lang, note } = viewOf(replaying);
  return writeLink({ puzzle, mode, origin, moves, helped, lang, note });
}

/** Keep the attempt on the screen, if the solution may now be watched. @param {State} state */
export function keepAttempt(state) {
  const { puzzle } = state.solution;
  const isSolved = positionOf(state) === puzzle.goal;
  if (stepOf(state) === 0n || !(isSolved || wasHelped(state))) return state;
  const { solved, givenUp } = draftNamesOf(puzzle);
  return keepDraft(state, isSolved ? solved : givenUp, attemptLinkOf(state));
}

/** @param {State} state */
export const hasKeptAttempt = (state) => keptAttemptOf(state) !== "";

/** @param {Moment} moment @returns {Offer | false} */
export function offerAttempt({ state, translator: { t } }) {
  const isOnScreen = attemptOnScreen(state) !== null;
  if (state.tour || !(isOnScreen || hasKeptAttempt(state))) return false;
  /** @param {State} now */
  const action = (now) => showDialog(now, "attempt");
  return { name: "attempt", label: t("Hand in"), action, primary: isOnScreen };
}
