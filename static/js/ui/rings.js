// A position as a row of buttons, one for each ring.

import { t } from "../io/i18n.js";
import { isOn } from "../model/rules.js";
import { button, changeDetector, setAttribute } from "./dom.js";

/**
 * @param {HTMLElement} holder @param {(ring: number) => void} press
 * @returns {(rings: number, position: bigint) => void} shows a position
 */
export function ringButtons(holder, press) {
  const resized = changeDetector();
  /** By ring, from ring 1. @type {HTMLElement[]} */
  let buttons = [];
  let shown = 0n;
  return (rings, position) => {
    const fresh = resized(rings);
    if (fresh) {
      buttons = Array.from({ length: rings }, (_, index) =>
        button(`${index + 1}`, () => press(index + 1), {
          "aria-label": t("Ring %(ring)s", { ring: index + 1 }),
        }),
      );
      holder.replaceChildren(...[...buttons].reverse());
      // Nearly all moves are at the tip's end.
      holder.scrollTo(holder.scrollWidth, holder.scrollHeight);
    }
    if (!fresh && position === shown) return;
    shown = position;
    for (const [index, each] of buttons.entries())
      setAttribute(each, "aria-pressed", isOn(position, index + 1));
  };
}
