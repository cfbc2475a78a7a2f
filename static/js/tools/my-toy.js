// Solve my toy: make the picture match a real toy, choose off or on, and start following along.

import { t, translator } from "../io/i18n.js";
import { describeDuration } from "../lessons/shared/duration.js";
import { movesBetween } from "../model/path.js";
import { allOn } from "../model/rules.js";
import { moveCount } from "../model/words.js";
import { changePuzzle, editedPuzzle, flipRing, followEdited } from "../session/editing.js";
import { addRings } from "../session/puzzles.js";
import { purposeOf } from "../session/state.js";
import { button, element, setAttribute, setText } from "../shell/dom.js";
import { ringButtons } from "../shell/rings.js";
import { choice } from "../shell/widgets.js";

/** @import { Session } from "../session/session.js" */
/** @import { State } from "../session/state.js" */
/** @import { Content } from "../shell/panel-table.js" */

/** A guess at a beginner's pace. */
const MOVES_A_MINUTE = 15n;

/** A toy that is to be put on is not all on, so the picture changes too. @param {State} state @param {boolean} on */
function chooseGoal(state, on) {
  const { rings, start } = editedPuzzle(state);
  const goal = on ? allOn(rings) : 0n;
  return changePuzzle(state, { goal, start: start === goal ? goal ^ allOn(rings) : start });
}

/** @param {Session} session @returns {Content} */
export function create(session) {
  const { dispatch } = session;
  const count = element("output", { id: "my-rings" });
  const sizes = element(
    "div",
    { class: "row size" },
    element("label", { for: count.id }, t("How many rings has your toy?")),
    button("−", () => dispatch(addRings, -1), { "aria-label": t("One ring fewer") }),
    count,
    button("+", () => dispatch(addRings, 1), { "aria-label": t("One ring more") }),
  );
  const row = element("div", { class: "rings", role: "group", "aria-label": t("Rings") });
  const rings = ringButtons(row, (ring) => dispatch(flipRing, ring));
  const goals = choice(t("Direction"), { off: t("Take them off"), on: t("Put them on") }, (goal) =>
    dispatch(chooseGoal, goal === "on"),
  );
  const outcome = element("p", { class: "reading", role: "status" });
  const go = button(null, () => go.ariaDisabled !== "true" && dispatch(followEdited), {
    id: "start-following",
    class: "primary",
  });
  const advice = t("Tap the rings until the picture looks like your toy. Ring 1 is at the tip.");
  const root = element(
    "div",
    { class: "fields editor my-toy" },
    sizes,
    element("p", {}, advice),
    row,
    goals.root,
    element("div", { class: "go" }, outcome, go),
  );
  return {
    root,
    update() {
      const puzzle = editedPuzzle(session.state);
      const moves = movesBetween(puzzle.start, puzzle.goal, puzzle.counting);
      const values = {
        moves: moveCount(translator, moves),
        time: describeDuration(60n * (1n + moves / MOVES_A_MINUTE)),
      };
      setText(count, `${puzzle.rings}`);
      rings.show(puzzle.rings, puzzle.start);
      goals.show(puzzle.goal ? "on" : "off");
      setText(
        outcome,
        moves ? t("%(moves)s, in about %(time)s", values) : t("That is solved already."),
      );
      const lost = purposeOf(session.state) === "lost";
      setText(go, lost ? t("Go on from here") : t("Start following"));
      setAttribute(go, "aria-disabled", moves === 0n);
    },
  };
}
