// From the state to a view, and back.

import { rounded } from "../model/playhead.js";
import { hasMove, PAIR } from "../model/rules.js";
import { DEFAULTS, settingsOf } from "./link.js";
import { awaiting, behaviourOf, linkModeOf, stepOf } from "./state.js";

/** @import { Solution } from "../model/solution.js" */
/** @import { View } from "./link.js" */
/** @import { State, Touring } from "./state.js" */

/** A lone reader's tour may be rearranged, so its links name the stop. @param {Touring} tour */
function stopInLink({ alone, stops, stopNumber }) {
  if (stopNumber === 1) return null;
  return alone ? stops[stopNumber - 1].name : `${stopNumber}`;
}

/** @param {State} state @returns {View} */
export function viewOf(state) {
  const { playhead, motion, tried, tour } = state;
  const fraction = motion ? 0 : rounded(playhead.fraction);
  return {
    ...DEFAULTS,
    ...state.settings,
    puzzle: state.solution.puzzle,
    tour: tour?.name ?? null,
    stop: tour && stopInLink(tour),
    mode: linkModeOf(state),
    step: motion?.promised ? motion.target : stepOf(state),
    fraction,
    backwards: state.backwards && fraction > 0,
    tried: tried && (tried.pair ? "pair" : String(tried.ring)),
    hint: state.hinted,
    answer: tour?.answered ?? false,
    ...behaviourOf(state).write(state),
  };
}

/**
 * Show a view, once its solution is at hand.
 * @param {State} state
 * @param {View} view
 * @param {Touring | null} tour
 * @param {(state: State) => State} then
 */
export function showView(state, view, tour = null, then = (shown) => shown) {
  const { puzzle, mode, backwards, tried } = view;
  // The checker needs the server.
  const settings = { ...settingsOf(view), checker: view.checker && !state.site.offline };
  const touch = tried === "pair" ? PAIR : { ring: Number(tried), pair: false };
  /** @param {State} now @param {Solution} solution */
  function arrive(now, solution) {
    const opened = now.behaviours[mode].open({ ...now, solution, tour, settings }, view);
    return then({
      ...opened,
      settings,
      dialog: null,
      backwards: backwards && opened.playhead.fraction > 0,
      tried: hasMove(puzzle, touch) ? { ...touch, progress: 1 } : null,
    });
  }
  return awaiting(state, puzzle, arrive, settings.method);
}
