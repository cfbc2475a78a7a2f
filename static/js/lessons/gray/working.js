// The position after move k, worked as a sum on paper.

import { figure, t } from "../../io/i18n.js";
import { distanceOf, movesBetween, positionAtDistance, wayTo } from "../../model/path.js";
import { allOn, bits, lastOn, MAX_RINGS } from "../../model/rules.js";
import { readWholeNumber } from "../../model/user-text.js";
import { keepDraft } from "../../session/actions/messages.js";
import { set } from "../../session/state.js";
import { button, element } from "../../shell/dom.js";
import { redrawn } from "../shared/frame.js";
import {
  figureOrHeld,
  HELD,
  holdsBack,
  lastListed,
  movesOrHeld,
  singlesUpTo,
  unless,
} from "../shared/held-back.js";
import { aside, describeMovesLeft, equation } from "../shared/prose.js";

/** @import { Content } from "../../shell/panel-table.js" */
/** @import { Session } from "../../session/session.js" */
/** @import { Reading } from "../../session/shown.js" */
/** @import { Child } from "../../shell/dom.js" */

const MOST_LARGE_BITS = 16;

/** With no k chosen, the working follows the toy. @param {Reading} reading */
const kOf = (reading) => reading.settings.k ?? singlesUpTo(reading, reading.step);

/** @param {string} text */
function readK(text) {
  const k = readWholeNumber(text);
  return k !== null && k <= allOn(MAX_RINGS) ? k : null;
}

/**
 * The field's text: k as it was typed or, if a link or a button has since set it, in plain digits.
 * @param {Session} session
 * @param {Reading} reading
 */
function typedK({ state }, { settings: { k } }) {
  const draft = state.drafts.k ?? "";
  if (readK(draft) === k) return draft;
  return k === null ? "" : `${k}`;
}

/**
 * The field for k, and under it a working.
 * @param {Session} session
 * @param {(reading: Reading, k: bigint) => Child[]} work
 * @returns {Content[]}
 */
export function createWorking(session, work) {
  const field = element("input", {
    id: "gray-k",
    type: "text",
    inputmode: "numeric",
    autocomplete: "off",
  });
  field.addEventListener("input", () =>
    session.dispatch((state) => set(keepDraft(state, "k", field.value), { k: readK(field.value) })),
  );
  /** @param {Reading} reading */
  const isUnread = (reading) =>
    reading.settings.k === null && typedK(session, reading).trim() !== "";
  const problem = t("k must be a whole number, less than 2 to the power 128.");
  return [
    {
      root: element("label", { class: "row" }, "k =", field),
      update(reading) {
        const typed = typedK(session, reading);
        if (field.value !== typed) field.value = typed;
        field.placeholder = figure(kOf(reading));
      },
    },
    redrawn(
      element("div", { class: "working" }),
      (now) => [kOf(now), now.settings.k, lastListed(now), isUnread(now)],
      (now) =>
        isUnread(now)
          ? [element("p", { class: "problem", role: "alert" }, problem)]
          : work(now, kOf(now)),
    ),
  ];
}

/** A screen reader would otherwise say "one thousand and ten". @param {string} digits */
const readDigitByDigit = (digits) =>
  element("span", { role: "img", "aria-label": [...digits].join(" ") }, digits);

/** @param {[name: string, digits: string | null][]} rows */
function sumOnPaper(rows) {
  const cells = rows.flatMap(([name, digits]) => [
    element("dt", {}, name),
    element("dd", { class: "bits" }, digits === null ? HELD : readDigitByDigit(digits)),
  ]);
  const isLong = rows.some(([, digits]) => digits && digits.length > MOST_LARGE_BITS);
  return element("dl", { class: isLong ? "long" : "" }, ...cells);
}

/**
 * @param {bigint | null} number
 * @param {bigint | null} position its Gray code
 * @param {number} width
 * @returns {[name: string, digits: string | null][]}
 */
const xorRows = (number, position, width) => [
  [t("in binary"), number === null ? null : bits(number, width)],
  [t("shifted"), number === null ? null : bits(number >> 1n, width)],
  [t("xor"), position === null ? null : bits(position, width)],
];

/**
 * @param {Reading} reading
 * @param {bigint} k
 * @param {(k: bigint) => void} show
 * @returns {Child[]}
 */
export function inThisPuzzle(reading, k, show) {
  const { rings, start, goal, counting } = reading.solution.puzzle;
  const [total, way] = [movesBetween(start, goal, "single"), wayTo(start, goal)];
  const told =
    !holdsBack(reading, "next", "total") || k <= singlesUpTo(reading, lastListed(reading));
  const inPairs =
    counting === "pair" &&
    element(
      "p",
      {},
      t("Here k counts one ring at a time, so this puzzle takes %(moves)s.", {
        moves: movesOrHeld(unless(reading, ["total"], total)),
      }),
    );
  if (k > total && !holdsBack(reading, "total")) {
    const tooFar = t("The puzzle is solved after only %(moves)s.", { moves: movesOrHeld(total) });
    return [inPairs || element("p", {}, tooFar)];
  }
  const distance = distanceOf(start) + way * k;
  const origin = figureOrHeld(unless(reading, ["total"], distanceOf(start)));
  const number = told ? unless(reading, ["total"], distance) : null;
  const offer = inPairs ? t("Show it on the toy, one ring at a time") : t("Show it on the toy");
  return [
    inPairs,
    equation(origin, `${way > 0n ? "+" : "−"} ${figure(k)}`, `= ${figureOrHeld(number)}`),
    sumOnPaper(xorRows(number, told ? positionAtDistance(distance) : null, rings)),
    element("p", {}, describeMovesLeft(reading, total - k)),
    told && reading.settings.k !== null && button(offer, () => show(k)),
  ];
}

/**
 * @param {Reading} reading
 * @param {bigint} k
 * @returns {Child[]}
 */
export function onEndlessChain(reading, k) {
  const width = Math.max(1, lastOn(k));
  const told = !holdsBack(reading, "next") || k <= singlesUpTo(reading, reading.horizon);
  const position = told ? positionAtDistance(k) : null;
  const fromTheLeft = position === null ? null : [...bits(position, width)].reverse().join("");
  return [
    sumOnPaper([...xorRows(told ? k : null, position, width), [t("ring 1 first"), fromTheLeft]]),
    aside(t("Books put ring 1 on the left.")),
  ];
}
