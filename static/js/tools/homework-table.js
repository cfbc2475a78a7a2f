// In Mark homework: the table, with a row for each attempt.

import { figure, t, tn, translator } from "../io/i18n.js";
import { changeDetector } from "../model/changes.js";
import { bits, isWholeChain } from "../model/rules.js";
import { describeRemarks } from "../session/homework/marking.js";
import { openReplay, rowsOf, sortPile } from "../session/homework/pile.js";
import { button, element, setAttribute, setText } from "../shell/dom.js";
import { scroller } from "../shell/widgets.js";

/** @import { Puzzle } from "../model/rules.js" */
/** @import { Column, Row } from "../session/homework/pile.js" */
/** @import { Session } from "../session/session.js" */

/** @param {Puzzle} puzzle */
function nameOfPuzzle(puzzle) {
  const { rings, start, goal, counting } = puzzle;
  const chain = goal
    ? tn("%(num)s ring on", "%(num)s rings on", rings)
    : tn("%(num)s ring off", "%(num)s rings off", rings);
  const name = isWholeChain(puzzle) ? chain : `${bits(start, rings)} → ${bits(goal, rings)}`;
  return counting === "pair" ? t("%(puzzle)s, 1 and 2 together", { puzzle: name }) : name;
}

/** @param {Row} row */
const isShortest = ({ solved, moves, shortest }) => solved && moves === shortest;

/** @param {Session} session @param {Row} row */
function createRow(session, row) {
  const { file, name, puzzle, solved, moves, shortest = 0n, helped, reply = "" } = row;
  const who = element("bdi", { title: file }, name || t("No name"));
  const head = element("th", { scope: "row" }, puzzle ? element("button", {}, who) : who);
  const remarks = element("p", { class: "remarks" }, describeRemarks(translator, row));
  if (!puzzle) return element("tr", {}, head, element("td", { colspan: "5" }, remarks));
  const made = element(isShortest(row) ? "b" : "span", {}, moves ? figure(moves) : "?");
  const line = element(
    "tr",
    { class: solved ? "solved" : "unsolved" },
    head,
    element("td", {}, nameOfPuzzle(puzzle)),
    element("td", { class: "verdict" }, solved ? t("Solved") : t("Not solved")),
    element("td", { class: "count" }, made, ` / ${figure(shortest)}`),
    element("td", {}, Boolean(helped) && t("Had help")),
    element("td", {}, element("p", { dir: "auto" }, reply), remarks),
  );
  // Someone who selects an answer wants to copy it.
  line.addEventListener("click", ({ target }) => {
    const isSelecting =
      !getSelection()?.isCollapsed && !head.contains(/** @type {Node} */ (target));
    if (!isSelecting) session.dispatch(openReplay, row);
  });
  return line;
}

/** @param {Session} session */
export function createTable(session) {
  const titles = /** @type {[Column, string][]} */ ([
    ["name", t("Name")],
    ["puzzle", t("Puzzle")],
    ["solved", t("Result")],
    ["moves", t("Moves / shortest")],
    ["helped", t("Help")],
    ["reply", t("Answer")],
  ]);
  const heads = titles.map(([column, title]) => {
    const sorter = button(title, () => session.dispatch(sortPile, column));
    return element("th", { scope: "col" }, sorter);
  });
  const body = element("tbody");
  const table = element("table", {}, element("thead", {}, element("tr", {}, ...heads)), body);
  const summary = element("p", { id: "homework-summary" });
  const { compare } = new Intl.Collator(document.documentElement.lang, { numeric: true });
  /** @type {Row[]} */
  let rows = [];
  const reordered = changeDetector();

  function draw() {
    rows = rowsOf(session.state.pile, compare);
    body.replaceChildren(...rows.map((row) => createRow(session, row)));
    const counts = {
      count: rows.filter(({ puzzle }) => puzzle).length,
      solved: rows.filter(({ solved }) => solved).length,
      shortest: rows.filter(isShortest).length,
    };
    setText(
      summary,
      t("Solved: %(solved)s of %(count)s. In the fewest moves: %(shortest)s.", counts),
    );
  }

  return {
    root: scroller(t("The attempts"), "attempts", table),
    summary,
    rows: () => rows,
    /** The button of the row whose replay was opened last. */
    opened: () => body.querySelector(/** @type {"button"} */ (".opened button")),
    update() {
      const { entries, column, descending, opened } = session.state.pile;
      const way = descending ? "descending" : "ascending";
      // Opening a replay leaves the rows in place, and so the table where it was scrolled to.
      if (reordered(entries, column, way)) draw();
      for (const [at, head] of heads.entries())
        setAttribute(head, "aria-sort", titles[at][0] === column ? way : "none");
      for (const [at, { index }] of rows.entries())
        body.children[at].classList.toggle("opened", index === opened);
    },
  };
}
