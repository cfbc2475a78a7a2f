// The page's address, which always names the puzzle and the step.

import { isAstray, solutionStep } from "../model/hand.js";
import { heading, positionOf } from "../model/player.js";
import { allOn, bits } from "../model/rules.js";

/** @import { State } from "../model/player.js" */
/** @import { Puzzle } from "../model/rules.js" */
/** @import { Store } from "./store.js" */

// Safari throws after 100 changes in 30 seconds; a burst of 30 and two a second stay under that.
const BURST = 30;
const REFILL_MILLISECONDS = 500;

/** @param {Puzzle} puzzle @param {Record<string, string | null>} more */
export function puzzleQuery({ rings, start, goal, counting }, more = {}) {
  /** @param {bigint} position */
  const name = (position) =>
    position === 0n ? "off" : position === allOn(rings) ? "on" : bits(position, rings);
  const query = new URLSearchParams({
    rings: `${rings}`,
    start: name(start),
    goal: name(goal),
    counting,
  });
  for (const [key, value] of Object.entries(more)) if (value !== null) query.set(key, value);
  return query;
}

/** Where one's own moves have left the solution, the link is to the puzzle that remains. @param {State} state */
export function linkQuery(state) {
  const { solution, view, lesson, method, theme, lang } = state;
  const astray = isAstray(state);
  const puzzle = astray ? { ...solution.puzzle, start: positionOf(state) } : solution.puzzle;
  const step = String(astray ? 0n : solutionStep(state));
  const mirror = state.mirrored ? "1" : null;
  return puzzleQuery(puzzle, { step, view, mirror, lesson, method, theme, lang });
}

/** @param {Store} store @param {boolean} embedded */
export function keepLink(store, embedded) {
  let allowance = BURST;
  let counted = performance.now();
  let timer = 0;
  function write() {
    clearTimeout(timer);
    const now = performance.now();
    allowance = Math.min(BURST, allowance + (now - counted) / REFILL_MILLISECONDS);
    counted = now;
    // Play leaves the burst unspent, so that a pause is written at once.
    if (allowance < (heading(store.state) ? BURST : 1)) {
      timer = setTimeout(write, REFILL_MILLISECONDS);
      return;
    }
    const search = `?${linkQuery(store.state)}${embedded ? "&embed=1" : ""}`;
    if (search === location.search) return;
    allowance -= 1;
    history.replaceState(null, "", search);
  }
  store.watch(write);
}
