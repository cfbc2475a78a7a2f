// Choosing the puzzle: how many rings, and which way.

import { t } from "../io/i18n.js";
import { allOn, isWholeChain, MAX_RINGS } from "../model/rules.js";
import { notify } from "../session/actions/messages.js";
import { isHelpAllowed, openEditor } from "../session/actions/panels.js";
import { addRings, chooseDirection, chooseRings } from "../session/puzzles.js";
import { chosenPuzzle, traitsOf, walkIn } from "../session/state.js";
import { fieldById } from "./dom.js";
import { numberField } from "./numbers.js";
import { wire } from "./wiring.js";

/** @import { State } from "../session/state.js" */
/** @import { Page } from "./shell.js" */

const GAME_LEFT = { text: t("This is a new challenge. The browser’s Back returns to your moves.") };

/** @param {State} state */
const isInGame = (state) => !isHelpAllowed(state) && walkIn(state)?.total;

/** Another puzzle puts a challenge's moves away. @param {State} chosen */
const withWarning = (chosen) =>
  chosen.awaited && isInGame(chosen) ? notify(chosen, GAME_LEFT) : chosen;

/** @param {State} state @param {number} rings */
const resize = (state, rings) => withWarning(chooseRings(state, rings));

/** @param {1 | -1} by */
const resizing = (by) => ({
  /** @param {State} state */
  action: (state) => withWarning(addRings(state, by)),
});

/** @param {State} state */
const hasOwnPosition = (state) => traitsOf(state).editing || !isWholeChain(chosenPuzzle(state));

/** @param {boolean} on */
const direction = (on) => ({
  /** @param {State} state */
  action: (state) => withWarning(chooseDirection(state, on)),
  /** @param {State} state */
  pressed(state) {
    const puzzle = chosenPuzzle(state);
    const { editing } = traitsOf(state);
    return !editing && isWholeChain(puzzle) && (puzzle.goal === allOn(puzzle.rings)) === on;
  },
});

/** @param {Page} page */
export function mountChooser(page) {
  const { session } = page;
  const showRings = numberField(
    session,
    fieldById("rings"),
    () => [1n, BigInt(MAX_RINGS)],
    (rings) => session.dispatch(resize, Number(rings)),
  );
  page.watch((state) => showRings(String(chosenPuzzle(state).rings)));
  session.on("changed", () => {
    const { state } = session;
    const playsOn = !state.awaited && isInGame(state);
    if (playsOn && state.notice === GAME_LEFT) session.dispatch(notify, null);
  });
  wire(page, {
    fewer: resizing(-1),
    more: resizing(1),
    "take-off": direction(false),
    "put-on": direction(true),
    "any-position": {
      action: openEditor,
      pressed: hasOwnPosition,
      shown: (state) => hasOwnPosition(state) && isHelpAllowed(state),
    },
  });
}
