// Gray code: a position is a number in disguise, and that number is the moves left.

import { figure, t } from "../io/i18n.js";
import { distanceOf, movesBetween, positionAtDistance, stepNear, wayTo } from "../model/path.js";
import { seek } from "../model/player.js";
import { allOn, bits, lastOn, MAX_RINGS, only, wholeChain } from "../model/rules.js";
import { readWholeNumber } from "../model/typed.js";
import { button, element, setAttribute, setText } from "../ui/dom.js";
import { moveCount } from "../ui/words.js";
import { goTo, heading, lesson, singlesNote, sourceOnRequest } from "./kit.js";

/** @import { Puzzle } from "../model/rules.js" */
/** @import { App } from "../ui/app.js" */
/** @import { Content } from "../ui/panel.js" */

const DUDENEY = { puzzle: wholeChain(14, false, "single"), step: 9999n };

/** @param {App} app @returns {Content} */
export function create(app) {
  const { solution } = app.store.state;
  const { puzzle } = solution;
  const { rings, start, goal } = puzzle;
  let position = start;

  /** @param {bigint} distance @param {number} intoPair how far to go where it falls inside a pair move */
  function goToDistance(distance, intoPair) {
    const wanted = positionAtDistance(distance);
    const step = stepNear(solution, wanted);
    goTo(app, step);
    if (solution.positionAt(step) !== wanted) app.store.update(seek(step, intoPair));
  }
  const columns = Array.from({ length: rings }, (_, index) => {
    const ring = rings - index;
    const [bit, digit] = [element("span", { class: "bit" }), element("span", { class: "digit" })];
    const title = t("Go on until ring %(ring)s has moved", { ring });
    const root = button(
      element("small", {}, `${ring}`),
      () => goToDistance(afterMoveOf(ring, position, puzzle), 1),
      { title },
    );
    root.append(bit, digit);
    return { root, bit, digit };
  });
  const grid = element("div", { class: "columns" }, ...columns.map(({ root }) => root));
  // A long chain scrolls, and opens at the tip's end, where things happen.
  queueMicrotask(() => grid.scrollTo(0, grid.scrollHeight));
  const legend = [
    element("small", {}, t("ring")),
    element("span", {}, t("position")),
    element("span", {}, t("binary")),
  ];
  const [reading, pairs] = [element("p", { class: "reading" }), element("p", { class: "note" })];
  const field = element("input", {
    id: "gray-k",
    type: "text",
    inputmode: "numeric",
    autocomplete: "off",
  });
  const working = element("div", { class: "working" });

  function work() {
    const k = field.value.trim()
      ? readWholeNumber(field.value)
      : movesBetween(start, position, "single");
    if (k === null || k > allOn(MAX_RINGS)) {
      const problem = t("k takes a whole number below 2 to the power 128.");
      return working.replaceChildren(element("p", { class: "problem", role: "alert" }, problem));
    }
    const show = field.value.trim()
      ? (/** @type {bigint} */ distance) => goToDistance(distance, 0.5)
      : null;
    working.replaceChildren(inThisPuzzle(k, puzzle, show), onEndlessChain(k));
  }
  field.addEventListener("input", work);

  const root = lesson(
    "gray",
    t(
      "Every move changes one bit, so the positions count in Gray code. To read one, start at the handle and xor each bit with the digit before it. That binary number is the distance from all off.",
    ),
    element("div", { class: "xor" }, element("div", { class: "legend" }, ...legend), grid),
    reading,
    pairs,
    heading(t("Where are the rings after move k?")),
    element("label", { class: "row" }, "k =", field),
    working,
    app.canOpen(DUDENEY.puzzle) &&
      button(t("Dudeney’s question: 14 rings after move 9,999"), () =>
        app.open(DUDENEY.puzzle, seek(DUDENEY.step)),
      ),
    sourceOnRequest("gray_code"),
  );
  root.style.setProperty("--rings", `${rings}`);
  return {
    root,
    update(step) {
      position = solution.positionAt(step);
      const distance = distanceOf(position);
      const [gray, binary] = [bits(position, rings), bits(distance, rings)];
      for (const [index, { bit, digit }] of columns.entries()) {
        setText(bit, gray[index]);
        setAttribute(bit, "data-bit", gray[index]);
        setText(digit, binary[index]);
      }
      reading.replaceChildren(...readingOf(position, goal));
      setText(pairs, singlesNote(solution, step));
      field.placeholder = figure(movesBetween(start, position, "single"));
      if (!field.value.trim()) work();
    },
  };
}

/** Ring n moves at the odd multiples of 2^(n-1) along the path. @param {number} ring @param {bigint} position @param {Puzzle} puzzle */
function afterMoveOf(ring, position, { start, goal }) {
  const [distance, half] = [distanceOf(position), only(ring)];
  const passed = (distance + half) / (2n * half);
  if (wayTo(start, goal) > 0n) return (2n * passed + 1n) * half;
  return passed ? (2n * passed - 1n) * half - 1n : 0n;
}

/** @param {bigint} position @param {bigint} goal */
function readingOf(position, goal) {
  const moves = moveCount(movesBetween(position, goal, "single"));
  const values = { here: distanceOf(position), goal: distanceOf(goal) };
  const how = goal
    ? t("In decimal that is %(here)s, and the goal is at %(goal)s.", values)
    : t("In decimal that is %(here)s.", values);
  return [how, " ", element("b", {}, t("%(moves)s left", { moves }))];
}

/** Gray code worked as a sum on paper. @param {bigint} number @param {number} width @param {string[][]} more */
function xorSum(number, width, ...more) {
  const rows = [
    [t("in binary"), bits(number, width)],
    [t("shifted"), bits(number >> 1n, width)],
    [t("xor"), bits(positionAtDistance(number), width)],
    ...more,
  ];
  const cells = rows.flatMap(([name, digits]) => [
    element("dt", {}, name),
    element("dd", {}, digits),
  ]);
  return element("dl", {}, ...cells);
}

/** @param {bigint} k @param {Puzzle} puzzle @param {((distance: bigint) => void) | null} show */
function inThisPuzzle(k, { rings, start, goal }, show) {
  const [total, way, origin] = [
    movesBetween(start, goal, "single"),
    wayTo(start, goal),
    distanceOf(start),
  ];
  const title = element("h3", {}, t("In this puzzle"));
  if (k > total) {
    return element(
      "div",
      {},
      title,
      element("p", {}, t("It ends after %(moves)s.", { moves: moveCount(total) })),
    );
  }
  const distance = origin + way * k;
  const sum = `${figure(origin)} ${way > 0n ? "+" : "−"} ${figure(k)} = ${figure(distance)}`;
  return element(
    "div",
    {},
    title,
    element("p", {}, sum),
    xorSum(distance, rings),
    element("p", {}, t("%(moves)s left", { moves: moveCount(total - k) })),
    show && button(t("Show it on the toy"), () => show(distance)),
  );
}

/** @param {bigint} k */
function onEndlessChain(k) {
  const width = Math.max(1, lastOn(k));
  const fromTheLeft = [...bits(positionAtDistance(k), width)].reverse().join("");
  return element(
    "div",
    {},
    element("h3", {}, t("Putting on an endless chain")),
    element("p", {}, `k = ${figure(k)}`),
    xorSum(k, width, [t("in books"), fromTheLeft]),
    element("p", { class: "note" }, t("Books put ring 1 on the left.")),
  );
}
