// The one state and the one animation loop. Nothing is drawn unless something has changed.

import { isAnimating, tick } from "../model/player.js";
import { sceneOf } from "../model/scene.js";

/** @import { Command, State } from "../model/player.js" */
/** @import { Scene } from "../model/scene.js" */
/** @typedef {(state: State, scene: Scene) => void} View */
/** @typedef {ReturnType<typeof createStore>} Store */

/** After a hidden tab or a stall, play goes on from where it was seen last. */
const LONGEST_FRAME_SECONDS = 0.25;

/** @param {State} state */
export function createStore(state) {
  /** @type {View[]} */
  const views = [];
  let scheduled = false;
  let stale = false;
  /** @type {number | null} */
  let lastFrame = null;

  function render() {
    if (!stale) return;
    stale = false;
    const scene = sceneOf(state);
    for (const view of views) view(state, scene);
  }

  /** @param {number} now */
  function frame(now) {
    scheduled = false;
    if (isAnimating(state)) {
      const seconds = lastFrame === null ? 1 / 60 : (now - lastFrame) / 1000;
      state = { ...state, ...tick(Math.min(seconds, LONGEST_FRAME_SECONDS))(state) };
      stale = true;
    }
    lastFrame = isAnimating(state) ? now : null;
    if (lastFrame !== null) schedule();
    render();
  }

  function schedule() {
    if (!scheduled) requestAnimationFrame(frame);
    scheduled = true;
  }

  /** @param {Command | Partial<State>} change */
  function update(change = {}) {
    state = { ...state, ...(typeof change === "function" ? change(state) : change) };
    stale = true;
    schedule();
  }

  return {
    get state() {
      return state;
    },
    update,
    /** Draw any change now, and not at the next frame. */
    render,
    /** @param {View} view */
    watch(view) {
      views.push(view);
      update();
    },
  };
}
