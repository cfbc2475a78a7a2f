// Two ways to choose a whole number: by typing it, and by dragging along a line.

import { t } from "../io/i18n.js";
import { readWholeNumber } from "../model/typed.js";
import { clamp } from "../toy/maths.js";
import { onDrag } from "./dom.js";
import { dismissNotice, notify } from "./notice.js";

const FINE = 2 ** 24;

/**
 * A field for a whole number, which takes effect on Enter or on leaving it.
 * @param {HTMLInputElement} field @param {() => [least: bigint, most: bigint]} range
 * @param {(number: bigint) => void} accept
 * @returns {(text: string) => void} shows a value, unless one is being typed
 */
export function numberField(field, range, accept) {
  let typing = false;
  let current = "";
  field.addEventListener("input", () => {
    typing = true;
  });
  field.addEventListener("focus", () => field.select());
  field.addEventListener("keydown", ({ key, isComposing }) => {
    if (key === "Escape") typing = false;
    // Leaving the field hands the keys back to the player.
    if ((key === "Enter" || key === "Escape") && !isComposing) field.blur();
  });
  field.addEventListener("blur", () => {
    const [typed, wasTyping] = [field.value, typing];
    [field.value, typing] = [current, false];
    if (!wasTyping) return;
    const number = readWholeNumber(typed);
    const [least, most] = range();
    if (number !== null && number >= least && number <= most) {
      dismissNotice();
      return accept(number);
    }
    const values = {
      name: field.labels?.[0].textContent ?? "",
      least,
      most,
      typed: typed.slice(0, 60),
    };
    notify(t("%(name)s takes a whole number from %(least)s to %(most)s, not “%(typed)s”.", values));
  });
  return (text) => {
    current = text;
    if (document.activeElement !== field && field.value !== text) field.value = text;
  };
}

/** The whole number nearest to a share of a total. @param {number} share @param {bigint} total */
const shareOf = (share, total) =>
  (BigInt(Math.round(clamp(share, 0, 1) * FINE)) * total + BigInt(FINE / 2)) / BigInt(FINE);

/**
 * A line whose left end is 0 and whose right end is `most`.
 * @param {HTMLElement} line @param {() => bigint} most @param {(number: bigint) => void} accept
 */
export function onScrub(line, most, accept) {
  onDrag(line, (press) => {
    const { left, width } = line.getBoundingClientRect();
    /** @param {PointerEvent} event */
    const move = ({ clientX }) => accept(shareOf((clientX - left) / width, most()));
    move(press);
    return { move };
  });
}
