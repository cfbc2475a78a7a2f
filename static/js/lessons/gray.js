// Gray code: a position is a number in disguise, and that number is the moves left.

import { t } from "../io/i18n.js";
import { distanceOf, movesBetween } from "../model/path.js";
import { wholeChain } from "../model/rules.js";
import { visit } from "../session/actions/visits.js";
import { chooseCounting, openPuzzle } from "../session/puzzles.js";
import { set, whenSettled } from "../session/state.js";
import { button, element } from "../shell/dom.js";
import { createDigits } from "./gray/digits.js";
import { createWorking, inThisPuzzle, onEndlessChain } from "./gray/working.js";
import { pythonFold } from "./shared/code.js";
import { lesson, redrawn } from "./shared/frame.js";
import { figureOrHeld, heldBlock, holdsBack, unless } from "./shared/held-back.js";
import { aside, describeMovesLeft } from "./shared/prose.js";

/** @import { Content } from "../shell/panel-table.js" */
/** @import { Session } from "../session/session.js" */
/** @import { Reading } from "../session/shown.js" */
/** @import { Action, State } from "../session/state.js" */

const DUDENEY = { puzzle: wholeChain(14, false, "single"), k: 9999n };

/**
 * @param {Session} session
 * @param {Reading} reading
 * @returns {Content}
 */
export function create(session, reading) {
  const method = t(
    "To get the binary number, start with 0 on the left. Under a 1, flip the digit. Under a 0, keep it. That is called xor, ⊕.",
  );
  const meaning = t(
    "In the first row, 1 is a ring that is on, and 0 is off. The second row counts the moves to all off, in binary.",
  );
  const main = () => [
    element("p", {}, meaning),
    createDigits(session, reading),
    redrawn(element("div", { class: "value" }), ({ position }) => [position], decimalOf),
    holdsBack(reading, "formula") ? heldBlock(3) : element("p", {}, method),
    aside(
      t("A move changes just one digit of the first row. That way of counting is a Gray code."),
    ),
  ];
  /** @param {bigint} k */
  const show = (k) => session.dispatch(visitSingleMove, k);
  const afterK = () => [
    aside(
      t(
        "Count k moves from the start’s number. Shift the result one place right, and xor the two: that is the position.",
      ),
    ),
    ...createWorking(session, (now, k) => inThisPuzzle(now, k, show)),
    button(t("Dudeney’s question: 14 rings after move 9,999"), () => session.dispatch(askDudeney), {
      class: "try",
    }),
  ];
  const endless = () => [
    aside(
      t(
        "Start with all rings off. Shift k one place right, and xor it with k: that is the position after move k.",
      ),
    ),
    ...createWorking(session, onEndlessChain),
  ];
  return lesson(
    "gray",
    session,
    { title: t("A number in disguise"), build: main },
    { title: t("Where are the rings after move k?"), build: afterK },
    { title: t("An endless chain"), build: endless },
    pythonFold("gray_code"),
  );
}

/** @type {Action} */
const askDudeney = (state) =>
  openPuzzle(state, DUDENEY.puzzle, (opened) => set(visit(opened, DUDENEY.k), { k: DUDENEY.k }));

/**
 * The toy then counts as the working does, so that the two show the same figures.
 * @param {State} state
 * @param {bigint} k
 */
const visitSingleMove = (state, k) =>
  state.solution.puzzle.counting === "single"
    ? visit(state, k)
    : whenSettled(chooseCounting(state, "single"), (recounted) => visit(recounted, k));

/** @param {Reading} reading */
function decimalOf(reading) {
  const { position } = reading;
  const { goal } = reading.solution.puzzle;
  const [here, there] = [position, goal].map((each) =>
    figureOrHeld(unless(reading, ["total"], distanceOf(each))),
  );
  const left = describeMovesLeft(reading, movesBetween(position, goal, "single"));
  const how = goal
    ? t("In decimal that is %(here)s, and the goal is at %(goal)s.", { here, goal: there })
    : t("In decimal that is %(here)s.", { here });
  return [element("p", {}, how), element("p", { class: "answer" }, left)];
}
