// The one animation loop. Nothing is drawn unless something has changed.

import { tick } from "../session/actions/playback.js";
import { isAnimating } from "../session/motion.js";
import { isHurried } from "../session/pace.js";
import { shownOf } from "../session/shown.js";
import { translator } from "./i18n.js";

/** @import { Session } from "../session/session.js" */
/** @import { Shown } from "../session/shown.js" */
/** @import { State } from "../session/state.js" */
/** @typedef {(state: State, shown: Shown) => void} Painter It only reads. */
/** @typedef {ReturnType<typeof createLoop>} Loop */

/** After a hidden tab or a stall, play goes on from where it was seen last. */
const LONGEST_FRAME_SECONDS = 0.25;
/** In fast play, words that changed at every frame could not be read. The story's change seldom. */
const HURRIED_MILLISECONDS = 100;

/** @param {Session} session */
export function createLoop(session) {
  /** @type {{paint: Painter, everyFrame: boolean}[]} */
  const painters = [];
  let [scheduled, stale] = [false, false];
  /** @type {number | null} */
  let lastFrame = null;
  let lastWholeFrame = 0;

  /** @param {boolean} whole whether the words are drawn too */
  function paintFrame(whole) {
    if (!stale) return;
    stale = false;
    const { state } = session;
    const shown = shownOf(state, translator);
    for (const { paint, everyFrame } of painters) {
      try {
        if (whole || everyFrame) paint(state, shown);
      } catch (error) {
        // One component's fault must not freeze the others.
        reportError(error);
      }
    }
  }

  /** @param {number} now */
  function onFrame(now) {
    const someoneActed = stale;
    if (isAnimating(session.state)) {
      const seconds = lastFrame === null ? 1 / 60 : (now - lastFrame) / 1000;
      session.dispatch(tick, Math.min(seconds, LONGEST_FRAME_SECONDS));
    }
    scheduled = isAnimating(session.state);
    lastFrame = scheduled ? now : null;
    if (scheduled) requestAnimationFrame(onFrame);
    const isUnderWay = isHurried(session.state) || session.state.motion?.storyTime !== undefined;
    const whole = someoneActed || !isUnderWay || now - lastWholeFrame >= HURRIED_MILLISECONDS;
    if (whole) lastWholeFrame = now;
    paintFrame(whole);
  }

  function redraw() {
    stale = true;
    if (!scheduled) requestAnimationFrame(onFrame);
    scheduled = true;
  }

  session.on("changed", redraw);
  return {
    /** At the next frame. */
    redraw,
    /** Draw any change now, and not at the next frame. */
    flush: () => paintFrame(true),
    /** @param {Painter} paint @param {{everyFrame?: boolean}} [pace] even in fast play */
    watch(paint, { everyFrame = false } = {}) {
      painters.push({ paint, everyFrame });
      redraw();
    },
  };
}
