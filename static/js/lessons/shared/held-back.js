// What a lesson may tell, and what stands in the place of an answer that is held back.

import { figure, t, tn } from "../../io/i18n.js";
import { movesBetween } from "../../model/path.js";
import { element } from "../../shell/dom.js";

/** @import { Secret } from "../../session/activities/behaviour.js" */
/** @import { Reading } from "../../session/shown.js" */

export const HELD = "?";

/** @param {Reading} reading @param {Secret[]} secrets */
export const holdsBack = ({ held }, ...secrets) => secrets.some((each) => held.includes(each));

/**
 * A value, or null if it would give one of the secrets away.
 * @template Value
 * @param {Reading} reading
 * @param {Secret[]} secrets
 * @param {Value} value
 */
export const unless = (reading, secrets, value) => (holdsBack(reading, ...secrets) ? null : value);

/**
 * The last step that may be listed. A list of later moves would give the total away too.
 * @param {Reading} reading
 */
export const lastListed = (reading) =>
  holdsBack(reading, "total") && !holdsBack(reading, "next") ? reading.step : reading.horizon;

/** @param {Reading} reading @param {bigint} step */
export const singlesUpTo = ({ solution }, step) =>
  movesBetween(solution.puzzle.start, solution.positionAt(step), "single");

/** @param {bigint | null} number */
export const figureOrHeld = (number) => (number === null ? HELD : figure(number));

/** @param {bigint | null} count */
export const movesOrHeld = (count) =>
  tn("%(num)s move", "%(num)s moves", count ?? 0n, { num: figureOrHeld(count) });

/** It takes the room of the answer, so nothing moves when that is shown. @param {number} lines */
export function heldBlock(lines) {
  const block = element("div", { class: "held", role: "img", "aria-label": t("Held back") }, HELD);
  block.style.setProperty("--lines", `${lines}`);
  return block;
}
