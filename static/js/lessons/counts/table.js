// The number of moves for each number of rings, as a table with bars.

import { t } from "../../io/i18n.js";
import { changeDetector } from "../../model/changes.js";
import { movesOfChain } from "../../model/proof.js";
import { lastOn } from "../../model/rules.js";
import { button, element, setAttribute } from "../../shell/dom.js";
import { keepInView, scroller } from "../../shell/widgets.js";
import { figureOrHeld, holdsBack } from "../shared/held-back.js";

/** @import { Counting } from "../../model/rules.js" */
/** @import { Content } from "../../shell/panel-table.js" */
/** @import { Reading } from "../../session/shown.js" */

/** From here on, a number needs the whole width, and its bar goes under it. */
const MANY_RINGS = 21;
const COUNTINGS = { single: t("One at a time"), pair: t("1 and 2 together") };

/**
 * The moves that a whole chain takes, or null if that is held back.
 * @param {Reading} reading
 * @param {number} rings
 * @param {Counting} counting
 */
export function countFor(reading, rings, counting) {
  const held = rings >= reading.solution.puzzle.rings && holdsBack(reading, "term", "total");
  return held ? null : movesOfChain(rings, counting);
}

/** The rings that are still in play or, once all are off, the whole toy. @param {Reading} reading */
export const litRowOf = ({ position, solution }) => lastOn(position) || solution.puzzle.rings;

/**
 * A bar's length, from 0 to 1. The scale is set by the rings, so it tells nothing of the last count.
 * @param {Reading} reading
 * @param {bigint} count
 */
export function barLengthOf({ solution, settings }, count) {
  const { rings } = solution.puzzle;
  if (settings.scale === "log") return Math.log2(2 * Number(count)) / (rings + 0.5);
  return Number(count) / (0.7 * 2 ** rings);
}

/**
 * @param {Reading} reading
 * @param {number} rings
 * @param {Counting} counting
 */
function barOf(reading, rings, counting) {
  const count = countFor(reading, rings, counting);
  const bar = element("i", { class: count === null ? "unknown" : "" });
  if (count !== null) bar.style.width = `${100 * barLengthOf(reading, count)}%`;
  return bar;
}

/**
 * @param {Reading} reading
 * @param {object} table
 * @param {Counting[]} table.countings one of them gets bars, and two stand side by side
 * @param {number} table.room how many rows are in view in Present, where nothing scrolls
 * @param {(rings: number) => void} table.choose
 * @returns {Content}
 */
export function createTable(reading, { countings, room, choose }) {
  const most = reading.solution.puzzle.rings;
  const withBars = countings.length === 1;
  const [head, tail] = [Math.floor((room - 1) / 2), Math.ceil((room - 1) / 2)];
  const rows = Array.from({ length: most }, (_, index) => {
    const rings = index + 1;
    const title = t("Go to where rings 1 to %(rings)s are on", { rings });
    const far = most > room && rings > head && rings <= most - tail;
    const counts = countings.map((counting) =>
      element(
        "span",
        { role: "cell", class: "count" },
        figureOrHeld(countFor(reading, rings, counting)),
      ),
    );
    return element(
      "div",
      { role: "row", class: far ? "far" : "" },
      element(
        "span",
        { role: "rowheader" },
        button(`${rings}`, () => choose(rings), { title }),
      ),
      ...counts,
      withBars && element("span", { class: "bar", "aria-hidden": "true" }),
    );
  });
  const headings = [
    t("Rings"),
    ...(withBars ? [t("Moves needed")] : countings.map((each) => COUNTINGS[each])),
  ].map((text) => element("span", { role: "columnheader" }, text));
  const table = element(
    "div",
    { role: "table", class: `${withBars ? "with-bars" : ""} ${most >= MANY_RINGS ? "long" : ""}` },
    element("div", { role: "row", class: "headings" }, ...headings),
    ...rows,
  );
  table.style.setProperty("--rows", `${Math.min(most, room)}`);
  const root = scroller(t("Moves for each number of rings"), "growth", table);
  root.style.setProperty("--rings", `${most}`);
  const [scaled, moved] = [changeDetector(), changeDetector()];
  return {
    root,
    update(now) {
      if (withBars && scaled(now.settings.scale)) {
        for (const [index, row] of rows.entries()) {
          row.lastElementChild?.replaceChildren(barOf(now, index + 1, countings[0]));
        }
      }
      const highest = litRowOf(now);
      if (!moved(highest)) return;
      for (const [index, row] of rows.entries())
        setAttribute(row, "aria-current", index + 1 === highest);
      keepInView(root, rows[highest - 1]);
    },
  };
}
