// window.nineRings, for scripts and tests. See docs/api.md.

import { bits } from "../model/rules.js";
import { mayTakeHold } from "../session/actions/dragging.js";
import { scrub } from "../session/actions/playback.js";
import { sceneOf } from "../session/scene.js";
import { isPlaying, linkModeOf, positionOf, stepOf, trackOf, traitsOf } from "../session/state.js";
import { poseOf } from "../toy/pose.js";
import { wiresOf } from "../toy/wires.js";

/** @import { Page } from "./shell.js" */
/** @import { Stage } from "./stage.js" */

/** @param {Page} page @param {Stage} stage */
export function mountScripting({ session, flush }, stage) {
  const nineRings = {
    state() {
      const { state } = session;
      const { rings, goal } = state.solution.puzzle;
      const { tour } = state;
      return {
        step: String(stepOf(state)),
        total: String(trackOf(state).total),
        position: bits(positionOf(state), rings),
        playing: isPlaying(state) && !traitsOf(state).realToy,
        goal: bits(goal, rings),
        mode: linkModeOf(state),
        tour: tour && { name: tour.name, stop: tour.stopNumber, stops: tour.stops.length },
      };
    },
    /** @param {string} step @param {number} fraction */
    seek(step, fraction = 0) {
      session.dispatch(scrub, BigInt(step), Number(fraction));
      // A script may seek many times in a row; the page is drawn once, as soon as it is done.
      queueMicrotask(flush);
    },
    wires: () => wiresOf(poseOf(sceneOf(session.state))),
    spots() {
      const drawing = stage.drawing();
      if (!drawing || !mayTakeHold(session.state)) return [];
      const { left, top } = stage.canvas.getBoundingClientRect();
      return [...drawing.targets, ...stage.barTargets().slice(0, 1)].map(
        ({ ring, x, y, radius }) => ({
          part: ring ? "ring" : "handle",
          ring: ring || null,
          x: left + x,
          y: top + y,
          radius,
        }),
      );
    },
  };
  Object.assign(window, { nineRings });
}
