// The frame of every lesson: one main idea, and folded ideas that each can take its place.

import { changeDetector } from "../../model/changes.js";
import { set } from "../../session/state.js";
import { button, element, setAttribute, setText, show } from "../../shell/dom.js";

/** @import { Content } from "../../shell/panel-table.js" */
/** @import { Session } from "../../session/session.js" */
/** @import { Reading } from "../../session/shown.js" */
/** @import { State } from "../../session/state.js" */
/** @import { Child } from "../../shell/dom.js" */
/** @typedef {Child | Content} Piece Something fixed, or something that follows the reading. */
/**
 * @typedef {object} Idea
 * @property {string} title
 * @property {() => Piece[]} build called only when it is shown
 * @property {(state: State, open: boolean) => State} [toggled] what else its fold's button does
 */

/** @param {Piece} piece @returns {piece is Content} */
const isLive = (piece) => piece instanceof Object && "update" in piece;

/**
 * Several pieces in one box, whose class is `kind`.
 * @param {string} kind
 * @param {Piece[]} pieces
 * @returns {Content}
 */
export function group(kind, ...pieces) {
  const children = pieces.map((piece) => (isLive(piece) ? piece.root : piece));
  const live = pieces.filter(isLive);
  return {
    root: element("div", { class: kind }, ...children),
    update(reading) {
      for (const piece of live) piece.update(reading);
    },
    animate(scene) {
      for (const piece of live) piece.animate?.(scene);
    },
  };
}

/**
 * Pieces that are built anew whenever another form of them is chosen.
 * @param {(reading: Reading) => unknown} formOf
 * @param {(reading: Reading) => Piece[]} build
 * @returns {Content}
 */
export function rebuilt(formOf, build) {
  const root = element("div", { class: "whole" });
  const chosen = changeDetector();
  let shown = group("whole");
  return {
    root,
    update(reading) {
      if (chosen(formOf(reading))) {
        shown = group("whole", ...build(reading));
        root.replaceChildren(shown.root);
      }
      shown.update(reading);
    },
    animate: (scene) => shown.animate?.(scene),
  };
}

/**
 * A paragraph that follows the reading. While it is empty, it takes no room.
 * @param {(reading: Reading) => string} write
 * @returns {Content}
 */
export function paragraph(write, kind = "") {
  const root = element("p", { class: kind });
  return { root, update: (reading) => setText(root, write(reading)) };
}

/**
 * A piece that is drawn again whenever what it depends on changes.
 * @param {HTMLElement} root
 * @param {(reading: Reading) => unknown[]} dependsOn
 * @param {(reading: Reading) => Child[]} draw
 * @returns {Content}
 */
export function redrawn(root, dependsOn, draw) {
  const changed = changeDetector();
  return {
    root,
    update(reading) {
      if (!changed(...dependsOn(reading))) return;
      root.replaceChildren(...draw(reading).filter((child) => child !== null && child !== false));
    },
  };
}

/**
 * @param {string} name
 * @param {Session} session
 * @param {Idea & {control?: Piece}} main whose control stands beside its title
 * @param {(Idea | false)[]} folds a link's `more` numbers them from 1, and `false` keeps a number
 * @returns {Content}
 */
export function lesson(name, session, main, ...folds) {
  const [above, below] = [element("section"), element("section")];
  let open = 0;
  const handles = folds.map((fold, index) => {
    const more = index + 1;
    if (!fold) return null;
    const { title, toggled = (state) => state } = fold;
    /** @param {State} state */
    const toggle = (state) =>
      toggled(set(state, { more: open === more ? 0 : more }), open !== more);
    return button(title, () => session.dispatch(toggle), { id: `more-${more}`, class: "fold" });
  });
  const row = element("div", { class: "folds" }, ...handles);
  const root = element("div", { class: `lesson ${name}` }, above, row, below);
  const head = group("head", element("h2", {}, main.title), main.control ?? null);
  const unfolded = changeDetector();
  let shown = group("idea");

  /** @param {Idea | false | undefined} fold */
  function unfold(fold) {
    shown.root.remove();
    shown = group("idea", ...(fold ? fold.build() : [head, ...main.build()]));
    (fold ? below : above).append(shown.root);
    for (const [index, handle] of handles.entries()) {
      if (!handle) continue;
      show(handle, !fold || open === index + 1);
      setAttribute(handle, "aria-expanded", open === index + 1);
    }
    root.parentElement?.scrollTo(0, 0);
  }
  return {
    root,
    update(reading) {
      const fold = folds[reading.settings.more - 1];
      open = fold ? reading.settings.more : 0;
      if (unfolded(open)) unfold(fold);
      shown.update(reading);
    },
    animate: (scene) => shown.animate?.(scene),
  };
}
