// What the lessons have in common.

import { t } from "../io/i18n.js";
import { pageData } from "../io/page.js";
import { movesBetween } from "../model/path.js";
import { begin } from "../model/player.js";
import { wholeChain } from "../model/rules.js";
import { button, element, setAttribute } from "../ui/dom.js";

/** @import { Puzzle } from "../model/rules.js" */
/** @import { Solution } from "../model/solution.js" */
/** @import { App } from "../ui/app.js" */
/** @import { Child } from "../ui/dom.js" */

/** The library's own generators, by name. @type {Record<string, string>} */
const SOURCES = pageData("sources");

/** @param {string} name @param {string} opening @param {Child[]} children */
export const lesson = (name, opening, ...children) =>
  element("div", { class: `lesson ${name}` }, element("p", {}, opening), ...children);

/** @param {string} text */
export const heading = (text) => element("h2", {}, text);

/** @param {string} text @param {Child} action */
export const callout = (text, action) =>
  element("div", { class: "callout" }, element("p", {}, text), action);

/** To a step of the solution, from one's own moves too. @param {App} app @param {bigint} step */
export const goTo = ({ store }, step) => store.update(begin(store.state.solution, step));

/** @param {App} app @param {string} text why the lesson does not apply @param {Puzzle} [puzzle] one where it does */
export function offer(
  app,
  text,
  puzzle = wholeChain(app.chosen().rings, false, app.chosen().counting),
) {
  const label = t("Open %(rings)s rings, from all on to all off", { rings: puzzle.rings });
  const way = app.canOpen(puzzle) && button(label, () => app.open(puzzle));
  return callout(text, way);
}

/**
 * @template {string} Value
 * @param {string} label @param {Record<Value, string>} options @param {NoInfer<Value>} initial
 * @param {(value: Value) => unknown} choose may return a promise, and then shows the choice itself
 */
export function choice(label, options, initial, choose) {
  const buttons = /** @type {[Value, string][]} */ (Object.entries(options)).map(
    ([value, text]) => {
      const attributes = { id: `choose-${value}`, "aria-pressed": String(value === initial) };
      const made = button(
        text,
        () => {
          if (choose(value) instanceof Promise) return;
          for (const each of buttons) setAttribute(each, "aria-pressed", each === made);
        },
        attributes,
      );
      return made;
    },
  );
  return element("div", { class: "switch", role: "group", "aria-label": label }, ...buttons);
}

/** A box that scrolls, and that the keyboard can reach. @param {string} label @param {string} kind @param {Child[]} children */
export const scroller = (label, kind, ...children) =>
  element(
    "div",
    { class: kind, tabindex: "0", role: "group", "aria-label": label, "data-scrolls": "" },
    ...children,
  );

/** Scroll a box, and nothing outside it, to hold a child. @param {HTMLElement} box @param {HTMLElement} child */
export function keepInView(box, child) {
  const top = child.offsetTop - box.scrollTop;
  if (top < 36 || top + child.offsetHeight > box.clientHeight - 12) {
    box.scrollTop = child.offsetTop - box.clientHeight / 3;
  }
}

/** A method's Python, a line to an element. @param {string} name */
export function sourceOf(name) {
  const lines = SOURCES[name]
    .trimEnd()
    .split("\n")
    .map((line) => {
      const pieces = line.split(/(""".*"""|\b(?:def|if|elif|else|while|yield|from|return|not)\b)/);
      const marked = pieces.map((piece, index) =>
        index % 2 ? element(piece.startsWith('"') ? "i" : "b", {}, piece) : piece,
      );
      return element("span", {}, ...marked, "\n");
    });
  return {
    lines,
    root: scroller(t("Python source"), "code", element("pre", { lang: "en" }, ...lines)),
  };
}

/** @param {string} name */
export const sourceOnRequest = (name) =>
  element("details", {}, element("summary", {}, t("The method in Python")), sourceOf(name).root);

/** How a step in pair counting relates to single moves. @param {Solution} solution @param {bigint} step */
export function singlesNote({ puzzle, positionAt }, step) {
  if (puzzle.counting === "single") return "";
  const singles = movesBetween(puzzle.start, positionAt(step), "single");
  return t(
    "This lesson counts single moves. A pair is two of them, so step %(step)s is single move %(singles)s.",
    { step, singles },
  );
}
