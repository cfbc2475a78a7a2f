// The sentences and offers that several lessons share.

import { t } from "../../io/i18n.js";
import { wholeChain } from "../../model/rules.js";
import { openPuzzle } from "../../session/puzzles.js";
import { button, element } from "../../shell/dom.js";
import { callout, withFormulasWhole } from "../../shell/widgets.js";
import { paragraph } from "./frame.js";
import { movesOrHeld, singlesUpTo, unless } from "./held-back.js";

/** @import { Puzzle } from "../../model/rules.js" */
/** @import { Session } from "../../session/session.js" */
/** @import { Reading } from "../../session/shown.js" */

const LONGEST_LARGE_EQUATION = 30;

/** A sentence that a teacher would say aloud, which Present therefore leaves out. @param {string} text */
export const aside = (text) => element("p", { class: "aside" }, withFormulasWhole(text));

/** An equation that is too long for a line breaks only between its terms. @param {string[]} terms */
export function equation(...terms) {
  const long = terms.join("").length > LONGEST_LARGE_EQUATION;
  const spaced = terms.flatMap((term) => [element("span", {}, term), " "]);
  return element("p", { class: long ? "equation" : "equation formula" }, ...spaced);
}

/**
 * @param {Session} session
 * @param {string} text why the lesson does not apply
 * @param {Puzzle} puzzle one where it does
 */
export function offerPuzzle(session, text, puzzle = takingOff(session.state.solution.puzzle)) {
  const label = t("Open %(rings)s rings, from all on to all off", { rings: puzzle.rings });
  const open = () => session.dispatch(openPuzzle, puzzle);
  return callout(text, button(label, open));
}

/** @param {Puzzle} puzzle */
const takingOff = ({ rings, counting }) => wholeChain(rings, false, counting);

/**
 * Where the toy counts rings 1 and 2 together, it says that these moves do not.
 * @param {Reading} reading
 * @param {bigint} singles
 */
export function describeMovesLeft(reading, singles) {
  const moves = movesOrHeld(unless(reading, ["total"], singles));
  return reading.solution.puzzle.counting === "single"
    ? t("%(moves)s left", { moves })
    : t("%(moves)s left, one ring at a time", { moves });
}

/** How a step in pair counting relates to single moves. @param {Reading} reading */
export const singlesNote = ({ solution }) =>
  solution.puzzle.counting === "pair" &&
  paragraph((now) => {
    const values = { step: now.step, singles: singlesUpTo(now, now.step) };
    return t(
      "Here rings 1 and 2 are counted one at a time, so move %(step)s is called move %(singles)s.",
      values,
    );
  }, "aside");
