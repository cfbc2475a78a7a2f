// The call tree, and its sum. Each call is a band that lies over the calls that it makes, and each
// move is a circle. The tree names no function, so that a maths class can read it.

import { t, tn, translator } from "../../io/i18n.js";
import { codeOf, functionOf } from "../../model/calls.js";
import { changeDetector } from "../../model/changes.js";
import { placed } from "../../model/solution.js";
import { whatMoved, whatMoves } from "../../model/words.js";
import { button, element, setAttribute } from "../../shell/dom.js";
import { redrawn } from "../shared/frame.js";
import { figureOrHeld, HELD, holdsBack, movesOrHeld } from "../shared/held-back.js";
import { callsOf, lengthOf, momentOf, toldStackAt } from "./place.js";

/** @import { Part, Placed } from "../../model/solution.js" */
/** @import { Content } from "../../shell/panel-table.js" */
/** @import { Reading } from "../../session/shown.js" */
/** @typedef {Placed & {depth: number}} Nested A call or a move, and how deep in the tree it is. */

const ROWS = 4;
/** As shares of the width: the narrowest band, and the narrowest whose move has its number. */
const NARROWEST = { drawn: 0.008, numbered: 0.2 };
/** In a tree of so few moves, every one has room for its number. */
const FEW_MOVES = 21n;
const LONGEST_LARGE_SUM = 999n;

/** Such as "7 off", or D5 and U3 as books name the one-ring calls. @param {Reading} reading @param {Part} part */
function labelOf({ solution }, part) {
  const { ring } = part;
  const name = functionOf(part, solution.puzzle);
  // Translators: a call that takes this many rings off, in as few characters as possible.
  if (name === "take_off") return t("%(rings)s off", { rings: ring });
  if (name === "put_on") return t("%(rings)s on", { rings: ring });
  const letter = name[0].toUpperCase();
  if (name.endsWith("_two")) return `${letter}(${ring - 1},${ring})`;
  return part.call === "reach" ? `${letter}(1…${ring})` : `${letter}${ring}`;
}

/** A call or a move as it is read aloud. @param {Reading} reading @param {Part} part */
function nameOf(reading, part) {
  const { ring, move, call } = part;
  if (move?.pair) return whatMoves(translator, move);
  if (move) return whatMoved(translator, move);
  let name = codeOf(part, reading.solution.puzzle);
  if (call === "take_off") name = tn("Take %(num)s ring off", "Take %(num)s rings off", ring);
  if (call === "put_on") name = tn("Put %(num)s ring on", "Put %(num)s rings on", ring);
  return `${name}: ${movesOrHeld(lengthOf(reading, part))}`;
}

/** @param {Reading} reading @param {Part} part */
export function kindOf({ solution }, part) {
  if (part.move) return "move";
  return /^(put|up)/.test(functionOf(part, solution.puzzle)) ? "on" : "off";
}

/** @param {Part} root */
export const deepestZoom = (root) => Math.max(root.ring - 3, 0);

/**
 * The call that fills the width, at the zoom that is set.
 * @param {Part} root
 * @param {Reading} reading
 * @returns {Nested}
 */
function widestOf(root, { step, horizon, settings }) {
  const stack = toldStackAt(root, step < root.length ? step : step - 1n, horizon);
  const level = root.ring - Math.min(settings.depth, deepestZoom(root));
  const found = stack.findIndex(({ part }) => part.ring <= level);
  const depth = found < 0 ? stack.length - 1 : found;
  return { ...stack[depth], depth };
}

/** @param {Nested} call */
const insideOf = ({ part, from, depth }) =>
  placed(part, from).map((item) => ({ ...item, depth: depth + 1 }));

/**
 * The widths of the calls to come would tell the plan, so they are drawn as one.
 * @param {Nested[]} calls
 * @param {bigint} horizon
 */
function withOneUnknown(calls, horizon) {
  const [first, ...others] = calls.filter(({ from }) => from >= horizon);
  if (!first) return calls;
  const length = others.reduce((sum, { part }) => sum + part.length, first.part.length);
  const past = calls.filter(({ from }) => from < horizon);
  return [...past, { ...first, part: { ...first.part, length } }];
}

/**
 * @param {Part} root
 * @param {(call: Nested) => void} choose
 * @returns {Content}
 */
export function createTree(root, choose) {
  const needle = element("div", { class: "needle" });
  const tree = element("div", { class: "tree" });
  tree.style.setProperty("--digits", `${String(root.ring).length}`);
  /** @type {{call: Nested, band: HTMLElement}[]} */
  let bands = [];

  /**
   * A call's band, with a list of all that is inside it: a screen reader follows the lists.
   * @param {Reading} reading
   * @param {Nested} call
   * @param {Nested} widest
   * @param {number} room the width of the call that it is in
   * @returns {HTMLElement[]} one item of a list, or none
   */
  function lay(reading, call, widest, room) {
    const { part, from, depth } = call;
    const row = depth - widest.depth;
    const [left, width] = [from - widest.from, part.length].map(
      (moves) => Number(moves) / Number(widest.part.length),
    );
    const told = depth === 0 || from < reading.horizon;
    if (row === ROWS || (width < NARROWEST.drawn && !(told && part.move))) return [];
    const numbered = room >= NARROWEST.numbered || widest.part.length <= FEW_MOVES;
    const band = told
      ? bandOf(reading, part, numbered)
      : element("div", { class: "unknown", role: "img", "aria-label": t("Held back") }, HELD);
    const [top, height] = [row, told ? 1 : ROWS - row].map((rows) => `${(100 * rows) / ROWS}%`);
    Object.assign(band.style, { left: `${100 * left}%`, width: `${100 * width}%`, top, height });
    bands.push({ call, band });
    if (!told) return [element("li", {}, band)];
    band.addEventListener("click", () => choose(call));
    const inner = insideOf(call);
    const shown = holdsBack(reading, "formula") ? withOneUnknown(inner, reading.horizon) : inner;
    const items = shown.flatMap((item) => lay(reading, item, widest, width));
    return [element("li", {}, band, items.length > 0 && element("ol", {}, ...items))];
  }

  const [relaid, moved] = [changeDetector(), changeDetector()];
  return {
    root: tree,
    update(reading) {
      const { step, horizon, settings } = reading;
      if (!moved(...momentOf(reading), settings.depth)) return;
      const widest = widestOf(root, reading);
      if (relaid(widest.part, widest.from, horizon)) {
        bands = [];
        tree.classList.toggle("few-moves", widest.part.length <= FEW_MOVES);
        const outermost = lay(reading, widest, widest, 1);
        tree.replaceChildren(element("ol", { "aria-label": t("Call tree") }, ...outermost));
        // The needle's place would tell the length.
        if (lengthOf(reading, widest.part) !== null) tree.append(needle);
      }
      const { stack, depth } = callsOf(root, reading);
      for (const { call, band } of bands) {
        const frame = stack.at(call.depth);
        const entered = frame?.part === call.part && frame.from === call.from;
        band.classList.toggle("entered", entered);
        setAttribute(band, "aria-current", entered && call.depth === depth);
      }
      needle.style.left = `${(100 * Number(step - widest.from)) / Number(widest.part.length)}%`;
    },
  };
}

/**
 * @param {Reading} reading
 * @param {Part} part
 * @param {boolean} numbered whether a move has room for its ring's number, or is only a dot
 */
function bandOf(reading, part, numbered) {
  const name = nameOf(reading, part);
  const label = part.move ? numbered && `${part.ring}` : labelOf(reading, part);
  return element(
    "div",
    {
      class: kindOf(reading, part),
      title: name,
      "data-rings": part.ring < 100 ? `${part.ring}` : "",
    },
    element("span", { "aria-hidden": "true" }, label),
    element("b", { class: "unseen" }, name),
  );
}

/**
 * Such as 341 = 85 + 1 + 85 + 170, for the call that fills the tree's width.
 * @param {Part} root
 * @param {(call: Nested) => void} choose
 */
export function createSum(root, choose) {
  /** @param {Reading} reading */
  function draw(reading) {
    const widest = widestOf(root, reading);
    const terms = insideOf(widest).flatMap((item, index) => {
      const text = figureOrHeld(lengthOf(reading, item.part));
      const attributes = { class: kindOf(reading, item.part), title: nameOf(reading, item.part) };
      const told = item.from < reading.horizon;
      return [index ? " + " : " = ", told ? button(text, () => choose(item), attributes) : text];
    });
    const whole = lengthOf(reading, widest.part);
    if (holdsBack(reading, "formula"))
      return [t("In all: %(moves)s", { moves: movesOrHeld(whole) })];
    return [element("b", {}, figureOrHeld(whole)), ...terms];
  }
  /** @param {Reading} reading */
  function dependsOn(reading) {
    const { part, from } = widestOf(root, reading);
    return [part, from, reading.horizon];
  }
  const kind = root.length > LONGEST_LARGE_SUM ? "sum long" : "sum";
  return redrawn(element("p", { class: kind }), dependsOn, draw);
}
