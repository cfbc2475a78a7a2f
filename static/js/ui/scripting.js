// window.nineRings, for scripts and tests. See docs/api.md.

import { heading, positionOf, seek, stepOf, trackOf } from "../model/player.js";
import { bits } from "../model/rules.js";
import { sceneOf } from "../model/scene.js";
import { poseOf } from "../toy/pose.js";
import { wiresOf } from "../toy/wires.js";

/** @import { App } from "./app.js" */

/** @param {App} app */
export function mountScripting({ store }) {
  const nineRings = {
    state() {
      const { total, puzzle } = trackOf(store.state);
      return {
        step: String(stepOf(store.state)),
        total: String(total),
        position: bits(positionOf(store.state), puzzle.rings),
        playing: heading(store.state) !== 0,
      };
    },
    /** @param {string} step @param {number} fraction */
    seek(step, fraction = 0) {
      store.update(seek(BigInt(step), Number(fraction)));
      // A script may seek many times in a row; the page is drawn once, as soon as it is done.
      queueMicrotask(store.render);
    },
    wires: () => wiresOf(poseOf(sceneOf(store.state))),
  };
  Object.assign(window, { nineRings });
}
