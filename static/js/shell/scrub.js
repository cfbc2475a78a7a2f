// Choosing a whole number by dragging along a line.

import { stepAtShare } from "../model/playhead.js";

/** A finger that has gone this far has shown which way it is going. */
const SWIPE_PIXELS = 8;

/**
 * A line whose left end is 0 and whose right end is `most`. A finger that goes up or down is
 * scrolling, and changes nothing.
 * @param {HTMLElement} line
 * @param {() => bigint} most
 * @param {(number: bigint) => void} accept
 */
export function onScrub(line, most, accept) {
  line.addEventListener("pointerdown", (press) => {
    if (press.button !== 0 || !press.isPrimary) return;
    const { left, width } = line.getBoundingClientRect();
    const drag = new AbortController();
    let decided = press.pointerType !== "touch";
    /** @param {PointerEvent} event */
    const choose = ({ clientX }) => accept(stepAtShare((clientX - left) / width, most()));
    /** @param {PointerEvent} event */
    function move(event) {
      if (event.pointerId !== press.pointerId) return;
      // The release may have gone to another window.
      if (!event.buttons) return drag.abort();
      const [across, down] = [event.clientX - press.clientX, event.clientY - press.clientY].map(
        Math.abs,
      );
      if (!decided && down > Math.max(across, SWIPE_PIXELS)) return drag.abort();
      decided ||= across > SWIPE_PIXELS;
      if (decided) choose(event);
    }
    /** @param {PointerEvent} event */
    function release(event) {
      if (event.pointerId !== press.pointerId) return;
      drag.abort();
      if (!decided) choose(event);
    }
    line.setPointerCapture(press.pointerId);
    line.addEventListener("pointermove", move, drag);
    line.addEventListener("pointerup", release, drag);
    line.addEventListener("pointercancel", () => drag.abort(), drag);
    addEventListener("blur", () => drag.abort(), drag);
    if (decided) choose(press);
  });
}
