// A table of each ring's bit, over the binary digit that it gives.

import { t } from "../../io/i18n.js";
import { changeDetector } from "../../model/changes.js";
import { distanceOf } from "../../model/path.js";
import { bits } from "../../model/rules.js";
import { visitAfterMoveOf } from "../../session/actions/visits.js";
import { button, element, setAttribute, setText } from "../../shell/dom.js";
import { scroller } from "../../shell/widgets.js";
import { HELD, holdsBack } from "../shared/held-back.js";

/** @import { Content } from "../../shell/panel-table.js" */
/** @import { Session } from "../../session/session.js" */
/** @import { Reading } from "../../session/shown.js" */

/** In Present, a long chain shows this many rings from each end. */
const IN_VIEW = { most: 14, handle: 4, tip: 7 };

/** Its name is for a screen reader. @param {string} name @param {HTMLElement[]} cells */
const rowOf = (name, cells) =>
  element(
    "div",
    { role: "row" },
    element("div", { role: "rowheader", class: "unseen" }, name),
    ...cells,
  );

/**
 * @param {Session} session
 * @param {Reading} reading
 * @returns {Content}
 */
export function createDigits(session, reading) {
  const { rings } = reading.solution.puzzle;
  const columns = Array.from({ length: rings }, (_, index) => {
    const ring = rings - index;
    const far = rings > IN_VIEW.most && index >= IN_VIEW.handle && ring > IN_VIEW.tip ? " far" : "";
    const goOn = button(`${ring}`, () => session.dispatch(visitAfterMoveOf, ring), {
      title: t("Go on until ring %(ring)s has moved", { ring }),
      "aria-label": t("Ring %(ring)s", { ring }),
    });
    return [
      element("span", { role: "columnheader", class: `ring${far}` }, goOn),
      element("span", { role: "cell", class: `bit${far}` }),
      element("span", { role: "cell", class: `digit${far}` }),
    ];
  });
  const rows = [t("Rings"), t("Position"), t("Moves to all off, in binary")].map((name, row) =>
    rowOf(
      name,
      columns.map((column) => column[row]),
    ),
  );
  const title = t("The position and its number");
  const table = element("div", { role: "table", "aria-label": title }, ...rows);
  table.style.setProperty("--rings", `${rings}`);
  table.classList.toggle("with-signs", !holdsBack(reading, "formula"));
  const [moved, hurried] = [changeDetector(), changeDetector()];
  return {
    root: scroller(title, "columns", table),
    update({ position }) {
      if (!moved(position)) return;
      const [gray, binary] = [bits(position, rings), bits(distanceOf(position), rings)];
      for (const [index, [, bit, digit]] of columns.entries()) {
        setText(bit, gray[index]);
        setAttribute(bit, "data-bit", gray[index]);
        setText(digit, holdsBack(reading, "total") ? HELD : binary[index]);
      }
    },
    // As on the toy, a digit that changes too fast to follow does not flash.
    animate({ blur }) {
      const fast = blur?.rings ?? 0;
      if (!hurried(fast)) return;
      for (const [index, [, ...cells]] of columns.entries())
        for (const cell of cells) cell.classList.toggle("blurred", rings - index <= fast);
    },
  };
}
