// When the learner draws out the bar of nine rings, small rings burst from the toy, once.

import { byId, element } from "../shell/dom.js";

/** @import { Page } from "../shell/shell.js" */

const RINGS = 54;
/** Turning by the golden angle spreads any number of them evenly. */
const TURN = 2.4;

/** @param {Page} page */
export function mountCelebration({ watch }) {
  // A link that opens on the finish shows the medal, without the burst.
  let wasFreed = true;
  watch((_state, { layout: { barFreed } }) => {
    if (barFreed === wasFreed) return;
    wasFreed = barFreed;
    byId("burst")?.remove();
    if (!barFreed) return;
    const rings = Array.from({ length: RINGS }, (_, index) => {
      const ring = element("i");
      const reach = Math.sqrt((index + 1) / RINGS);
      const [across, up] = [Math.cos(TURN * index), Math.sin(TURN * index)].map(
        (each) => each * reach,
      );
      ring.style.cssText = `--across:${across}; --up:${up}; --turn:${index % 7}`;
      return ring;
    });
    byId("stage").append(element("div", { id: "burst", "aria-hidden": "true" }, ...rings));
  });
}
