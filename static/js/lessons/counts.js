// Counts: how the number of moves grows with the rings.

import { t } from "../io/i18n.js";
import { allOn, isWholeChain } from "../model/rules.js";
import { visitPosition } from "../session/actions/visits.js";
import { set } from "../session/state.js";
import { element } from "../shell/dom.js";
import { withFormulasWhole } from "../shell/widgets.js";
import { paintGrowth } from "./counts/saved-bars.js";
import { countFor, createTable } from "./counts/table.js";
import { createChoice } from "./shared/controls.js";
import { describeDuration } from "./shared/duration.js";
import { lesson, paragraph } from "./shared/frame.js";
import {
  figureOrHeld,
  HELD,
  heldBlock,
  holdsBack,
  movesOrHeld,
  unless,
} from "./shared/held-back.js";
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
const TERMS_LISTED = 9;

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
    !isWholeChain(puzzle) && offerPuzzle(session, otherEnds),
  ];
  const bothCountings = () => [
    createTable(reading, {
      countings: ["single", "pair"],
      room: puzzle.rings <= 9 ? 9 : 6,
      choose,
    }),
    ...whyBothAreRight(reading),
  ];
  return lesson(
    "counts",
    session,
    { title: t("How many moves?"), control: scales, build: main },
    { title: t("The formula"), build: () => formulasOf(reading) },
    { title: t("Two ways to count"), build: bothCountings },
    { title: t("How long it takes"), build: () => timeOf(session, reading) },
  );
}

/** @param {Reading} reading @returns {Piece[]} */
function formulasOf(reading) {
  const { rings, counting } = reading.solution.puzzle;
  /** @param {number} chain */
  const term = (chain) => figureOrHeld(countFor(reading, chain, counting));
  const listed = Math.min(rings, TERMS_LISTED);
  const terms = Array.from({ length: listed }, (_, index) => term(index + 1));
  /** @param {(string | Node)[]} pieces */
  const formula = (...pieces) =>
    holdsBack(reading, "formula")
      ? heldBlock(1)
      : element("p", { class: "formula", translate: "no" }, ...pieces);
  /** @param {string} exponent */
  const power = (exponent) => element("span", {}, "2", element("sup", {}, exponent));
  const worked = `${term(listed)} = ${term(listed - 1)} + 2 × ${term(listed - 2)} + 1`;
  return [
    element("p", { class: "terms" }, `${terms.join(", ")}, …`),
    element("h3", {}, t("From the last two counts")),
    formula(withFormulasWhole("a(n) = a(n − 1) + 2a(n − 2) + 1")),
    listed > 2 && formula(withFormulasWhole(worked)),
    element("h3", {}, t("Straight from n")),
    counting === "single"
      ? formula("a(n)\u00a0=\u00a0", power("n+1"), "\u00a0÷\u00a03", t(", rounded down"))
      : formula("a(n)\u00a0=\u00a0", power("n−1"), t(", minus 1 if n is even")),
  ];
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
