// What lessons and tools are built from.

import { button, byId, element, setAttribute } from "./dom.js";

/** @import { Child } from "./dom.js" */

/** @param {string} tag @param {Record<string, string | number>} attributes */
export function svgElement(tag, attributes) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, `${value}`);
  return made;
}

/** So that no line ends inside a formula such as "n − 2" or "n > 0". @param {string} text */
export const withFormulasWhole = (text) =>
  text.replace(/(?<=[\w)]) ([−+×÷=<>]) (?=[\w(])/g, "\u00a0$1\u00a0");

/** @param {string} text @param {Child} action */
export const callout = (text, action) =>
  element("div", { class: "callout" }, element("p", {}, text), action);

/**
 * A row of buttons, one of which is chosen.
 * @template {string} Value
 * @param {string} label
 * @param {Record<Value, string>} options
 * @param {(value: Value) => void} choose
 */
export function choice(label, options, choose) {
  const entries = /** @type {[Value, string][]} */ (Object.entries(options));
  const buttons = entries.map(([value, text]) =>
    button(text, () => choose(value), { id: `choose-${value}`, value }),
  );
  return {
    root: element("div", { class: "switch", role: "group", "aria-label": label }, ...buttons),
    /** @param {Value} chosen */
    show(chosen) {
      for (const each of buttons) setAttribute(each, "aria-pressed", each.value === chosen);
    },
  };
}

/**
 * A box that scrolls, and that the keyboard can reach.
 * @param {string} label
 * @param {string} kind
 * @param {Child[]} children
 */
export const scroller = (label, kind, ...children) =>
  element(
    "div",
    { class: kind, tabindex: "0", role: "group", "aria-label": label, "data-scrolls": "" },
    ...children,
  );

/**
 * Scroll the panel, and nothing outside it, as little as will show all of a child or else its top.
 * @param {HTMLElement} child
 */
export function scrollPanelTo(child) {
  queueMicrotask(() => {
    const panel = byId("panel-body");
    const [room, { top, bottom }] = [panel, child].map((each) => each.getBoundingClientRect());
    if (top < bottom)
      panel.scrollTop += Math.min(top - room.top, Math.max(bottom - room.bottom, 0));
  });
}

/**
 * Scroll a box, and nothing outside it, to hold a child.
 * @param {HTMLElement} box
 * @param {HTMLElement} child
 */
export function keepInView(box, child) {
  // The rest of the page is drawn first, since that can change the box's size.
  queueMicrotask(() => {
    const top = child.offsetTop - box.scrollTop;
    if (top < 36 || top + child.offsetHeight > box.clientHeight - 12) {
      box.scrollTop = child.offsetTop - box.clientHeight / 3;
    }
  });
}
