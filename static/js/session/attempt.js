// What a pupil hands in. A solved attempt is a record: it is kept in the history entry, apart from
// the view, so that nothing that is watched or touched afterwards can change it.

import { rememberingLast } from "../model/changes.js";
import { keepDraft, showDialog } from "./actions/messages.js";
import { puzzleQuery, writeLink } from "./link.js";
import { begin } from "./modes.js";
import { behaviourOf, positionOf, stepOf } from "./state.js";
import { viewOf } from "./view.js";

/** @import { Puzzle } from "../model/rules.js" */
/** @import { Moment, Offer } from "./activities/behaviour.js" */
/** @import { State } from "./state.js" */

/** An attempt says its own counting, so it is still at hand when the screen's is changed. */
const draftNameFor = rememberingLast(
  (/** @type {Puzzle} */ puzzle) => `attempt ${puzzleQuery({ ...puzzle, counting: "single" })}`,
);

/** @param {State} state */
const draftNameOf = ({ solution }) => draftNameFor(solution.puzzle);

/** Playing with the toy after a challenge makes no new attempt. @param {State} state */
function attemptOnScreen(state) {
  const attempt = behaviourOf(state).attempt(state);
  return attempt?.isCasual && hasKeptAttempt(state) ? null : attempt;
}

/**
 * The link that replays the attempt on the screen, or else the last one solved of this puzzle.
 * @param {State} state
 * @returns {string}
 */
export function attemptLinkOf(state) {
  const attempt = attemptOnScreen(state);
  if (!attempt) return state.drafts[draftNameOf(state)] ?? "";
  const { walk, helped } = attempt;
  const replaying = begin(state, { mode: "replay", walk, helped, fault: null }, walk.total);
  const { puzzle, mode, origin, moves, lang, note } = viewOf(replaying);
  return writeLink({ puzzle, mode, origin, moves, helped, lang, note });
}

/** Keep the attempt on the screen, if it is solved. @param {State} state */
export const keepAttempt = (state) =>
  stepOf(state) > 0n && positionOf(state) === state.solution.puzzle.goal
    ? keepDraft(state, draftNameOf(state), attemptLinkOf(state))
    : state;

/** @param {State} state */
export const hasKeptAttempt = (state) => draftNameOf(state) in state.drafts;

/** @param {Moment} moment @returns {Offer | false} */
export function offerAttempt({ state, translator: { t } }) {
  const isOnScreen = attemptOnScreen(state) !== null;
  if (state.tour || !(isOnScreen || hasKeptAttempt(state))) return false;
  /** @param {State} now */
  const action = (now) => showDialog(now, "attempt");
  return { name: "attempt", label: t("Hand in"), action, primary: isOnScreen };
}
