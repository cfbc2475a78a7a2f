// Counts: how the number of moves grows with the rings.

import { t } from "../io/i18n.js";
import { allOn, isWholeChain } from "../model/rules.js";
import { visitPosition } from "../session/actions/visits.js";
import { set } from "../session/state.js";
import { element } from "../shell/dom.js";
import { proofOf, termUnderWay } from "./counts/proof.js";
import { paintGrowth } from "./counts/saved-bars.js";
import { countFor, createTable, litRowOf } from "./counts/table.js";
import { createChoice } from "./shared/controls.js";
import { describeDuration } from "./shared/duration.js";
import { lesson, paragraph } from "./shared/frame.js";
import { figureOrHeld, HELD, holdsBack, movesOrHeld, unless } from "./shared/held-back.js";
import { aside, equation, offerPuzzle } from "./shared/prose.js";

/** @import { Chart, Content } from "../shell/panel-table.js" */
/** @import { Settings } from "../session/link.js" */
/** @import { Session } from "../session/session.js" */
/** @import { Reading } from "../session/shown.js" */
/** @import { Piece } from "./shared/frame.js" */

/** @type {Record<Settings["pace"], {label: string, moves: bigint, seconds: bigint}>} */
const PACES = {
  slow: { label: t("a move every 5 seconds"), moves: 1n, seconds: 5n },
  steady: { label: t("a move a second"), moves: 1n, seconds: 1n },
  quick: { label: t("3 moves a second"), moves: 3n, seconds: 1n },
  million: { label: t("a million moves a second"), moves: 10n ** 6n, seconds: 1n },
  billion: { label: t("a billion moves a second"), moves: 10n ** 9n, seconds: 1n },
};
/** The proof's number among the folds. */
const PROOF = 1;

/** @param {Reading} reading */
export function marked(reading) {
  const term = reading.settings.more === PROOF && termUnderWay(reading);
  return term && !term.alone ? term.rings : 0;
}

/** @param {Reading} reading @returns {Chart} */
export const chartOf = (reading) => ({
  title:
    reading.settings.scale === "log"
      ? t("Moves for each number of rings, on a log scale")
      : t("Moves for each number of rings"),
  paint: (sheet) => paintGrowth(sheet, reading),
});

/**
 * @param {Session} session
 * @param {Reading} reading
 * @returns {Content}
 */
export function create(session, reading) {
  const { puzzle } = reading.solution;
  /** @param {number} rings */
  const choose = (rings) => session.dispatch(visitPosition, allOn(rings));
  const scales = createChoice(session, "scale", t("Scale"), { linear: t("Linear"), log: t("Log") });
  const otherEnds = t(
    "The table goes from all on to all off. Your puzzle has another start or goal.",
  );
  const room = puzzle.rings <= 14 && isWholeChain(puzzle) ? 14 : 9;
  const main = () => [
    !holdsBack(reading, "term", "formula") &&
      aside(t("One more ring takes about twice as many moves.")),
    createTable(reading, { countings: [puzzle.counting], room, choose }),
    paragraph(whyRowIsLit),
    !isWholeChain(puzzle) && offerPuzzle(session, otherEnds),
  ];
  const bothCountings = () => [
    createTable(reading, {
      countings: ["single", "pair"],
      room: puzzle.rings <= 9 ? 9 : 6,
      choose,
    }),
    paragraph(whyRowIsLit, "aside"),
    ...whyBothAreRight(reading),
  ];
  return lesson(
    "counts",
    session,
    { title: t("How many moves?"), control: scales, build: main },
    { title: t("The formula, proved"), build: () => proofOf(session, reading) },
    { title: t("Two ways to count"), build: bothCountings },
    { title: t("How long it takes"), build: () => timeOf(session, reading) },
  );
}

/** @param {Reading} reading */
function whyRowIsLit(reading) {
  const rings = litRowOf(reading);
  if (rings === reading.solution.puzzle.rings) return "";
  return t("Row %(rings)s is lit, because every ring behind ring %(rings)s is off.", { rings });
}

/** @param {Reading} reading @returns {Piece[]} */
function whyBothAreRight(reading) {
  const { rings } = reading.solution.puzzle;
  const [single, pair] = [countFor(reading, rings, "single"), countFor(reading, rings, "pair")];
  const pairs = single === null || pair === null ? null : single - pair;
  const [all, saved, left] = [single, pairs, pair].map(figureOrHeld);
  return [
    element(
      "p",
      {},
      t("Both are right. A hand can move rings 1 and 2 together, and each time that saves a move."),
    ),
    equation(all, `− ${saved}`, `= ${left}`),
  ];
}

/**
 * @param {Session} session
 * @param {Reading} reading
 * @returns {Piece[]}
 */
function timeOf(session, reading) {
  const total = unless(reading, ["term", "total"], reading.solution.total);
  const options = Object.entries(PACES).map(([value, { label }]) =>
    element("option", { value }, label),
  );
  const select = element("select", { id: "pace" }, ...options);
  select.addEventListener("change", () =>
    session.dispatch(set, { pace: /** @type {Settings["pace"]} */ (select.value) }),
  );
  /** @param {Reading} now @param {bigint} made */
  function timeAfter({ settings }, made) {
    const { moves, seconds } = PACES[settings.pace];
    return total === null ? HELD : describeDuration(((total - made) * seconds) / moves);
  }
  return [
    element("p", {}, t("This puzzle takes %(moves)s.", { moves: movesOrHeld(total) })),
    {
      root: element("label", { class: "row" }, t("Pace"), select),
      update({ settings }) {
        if (select.value !== settings.pace) select.value = settings.pace;
      },
    },
    paragraph((now) => timeAfter(now, 0n), "answer"),
    paragraph((now) => {
      const isUnderWay = now.step > 0n && now.step !== total;
      return isUnderWay ? t("From here: %(time)s.", { time: timeAfter(now, now.step) }) : "";
    }),
  ];
}
