// A clip as a function of time: a rest, a range of moves, and a rest. It has no DOM and no clock.

import { at, clampStep } from "../model/playhead.js";
import { storyOf, timeOf } from "../model/story.js";
import { describePosition } from "../model/words.js";
import { SPEEDS } from "../session/link.js";
import { closenessWanted, passTime, seek, setOff } from "../session/motion.js";
import { mayTellStory, speedOf } from "../session/pace.js";
import { mayReveal } from "../session/secrets.js";
import { shownOf } from "../session/shown.js";
import { routeIn, set, shotOf, stepOf, styleOf, trackOf, traitsOf } from "../session/state.js";

/** @import { Translator } from "../model/translator.js" */
/** @import { Speed } from "../session/link.js" */
/** @import { Shown } from "../session/shown.js" */
/** @import { State } from "../session/state.js" */
/** @typedef {{first: bigint, last: bigint, speed: Speed}} Take Moves count from 1; both are in it. */
/** @typedef {{state: State, shown: Shown}} Frame */
/** @typedef {{seconds: number, frameAt: (seconds: number) => Frame}} Film */

export const LONGEST_SECONDS = 120;
const REST_SECONDS = { before: 0.5, after: 1.5 };
const USUAL_SECONDS = 15;

/** Not while moves are held back: a clip would show them, and its range would count them. @param {State} state */
export const canFilm = (state) =>
  mayReveal(state, "next") && mayReveal(state, "total") && trackOf(state).total > 0n;

/** @param {State} state */
export const canFilmStory = (state) => mayTellStory(watching(state));

/** @param {State} state @param {Take} take */
export function secondsOf(state, { first, last, speed }) {
  /** @param {bigint} step */
  const timeAt = (step) => timeOf(storyOf(trackOf(state)), at(step));
  const moving =
    speed === "story" ? timeAt(last) - timeAt(first - 1n) : Number(last - first + 1n) / speed;
  return REST_SECONDS.before + moving + REST_SECONDS.after;
}

/**
 * How many moves can be played in that time, with the rests.
 * @param {number} seconds
 * @param {number} speed
 */
export const movesWithin = (seconds, speed) =>
  BigInt(Math.floor((seconds - REST_SECONDS.before - REST_SECONDS.after) * speed));

/** The slowest speed at which the moves fit in a clip, if any. @param {State} state @param {Take} take */
export const speedToFit = (state, take) =>
  SPEEDS.find((speed) => secondsOf(state, { ...take, speed }) <= LONGEST_SECONDS);

/**
 * The whole story, if that is chosen. Otherwise, the moves that come next or, at the end, those that led there.
 * @param {State} state
 * @returns {Take}
 */
export function usualTake(state) {
  const { total } = trackOf(state);
  if (state.settings.speed === "story" && mayTellStory(state))
    return { first: 1n, last: total, speed: "story" };
  const speed = speedOf(setOff(seek(state, 0n), "play", total));
  const count = movesWithin(USUAL_SECONDS, speed);
  const from = stepOf(state) < total ? stepOf(state) : clampStep(total - count, total);
  return { first: from + 1n, last: clampStep(from + count, total), speed };
}

/** Following along and editing have no play of their own. @param {State} state @returns {State} */
function watching(state) {
  const { realToy, editing } = traitsOf(state);
  if (!realToy && !editing) return state;
  const activity = { mode: /** @type {const} */ ("watch"), route: routeIn(state) };
  return { ...set(state, { shot: shotOf(state) }), activity };
}

/**
 * @param {State} state
 * @param {Take} take
 * @param {Translator} translator
 * @returns {Film}
 */
export function filmOf(state, take, translator) {
  // A clip is for other people, so it moves even if this device asks for reduced motion.
  const moving = { ...watching(state), system: { ...state.system, calm: false } };
  const paced = set(moving, { speed: take.speed, style: styleOf(state) });
  const ready = seek({ ...paced, closeness: closenessWanted(paced) }, take.first - 1n);
  const playing = setOff(ready, "play", take.last);
  return {
    seconds: secondsOf(state, take),
    frameAt(seconds) {
      const now = passTime(playing, Math.max(0, seconds - REST_SECONDS.before));
      return { state: now, shown: shownInFilm(now, translator) };
    },
  };
}

/**
 * A clip's caption gives no advice about controls, and does not announce a move after its last.
 * @param {State} state
 * @param {Translator} translator
 * @returns {Shown}
 */
function shownInFilm(state, translator) {
  const shown = shownOf(state, translator);
  const { scene, caption, progress } = shown;
  const speaksOfControls = progress.byHand && !scene.step && !scene.fraction;
  if (speaksOfControls) return { ...shown, caption: { ...caption, why: "" } };
  if (state.motion || !scene.move) return shown;
  const label = translator.t("After move %(number)s", { number: scene.step });
  const what = describePosition(translator, scene.position, scene.rings);
  return {
    ...shown,
    scene: { ...scene, move: null },
    next: 0n,
    caption: progress.byHand ? caption : { label, what, why: "" },
  };
}
