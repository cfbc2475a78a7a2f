// Everything that the page shows or says, as data. Nothing that is held back gets this far.

import { movesBetween, stepNear } from "../model/path.js";
import { BAR, changeOf } from "../model/rules.js";
import { sentences } from "../model/words.js";
import { earnedNow, lastEarned, offerLaterPlace } from "./activities/exercise.js";
import { captionOf } from "./caption.js";
import { chapterInPlay } from "./hurrying.js";
import { hasFinishedCourse } from "./memory.js";
import { mayTellStory } from "./pace.js";
import { sceneOf } from "./scene.js";
import { heldBack, hintIn, mayReveal } from "./secrets.js";
import {
  behaviourOf,
  isMatchingToy,
  moveNumberOf,
  positionOf,
  stepOf,
  stopOf,
  trackOf,
  traitsOf,
  walkIn,
} from "./state.js";
import { hasFreedBar, isBarWaiting } from "./task.js";

/** @import { Scene } from "../model/scene.js" */
/** @import { Translator } from "../model/translator.js" */
/** @import { Moment } from "./activities/behaviour.js" */
/** @import { State } from "./state.js" */
/** @typedef {ReturnType<typeof shownOf>} Shown */
/** @typedef {ReturnType<typeof readingOf>} Reading */

/**
 * The rings that an arrow points out before they move.
 * @param {State} state
 * @param {Scene} scene
 */
function pointedOut(state, scene) {
  if (isMatchingToy(state)) return 0n;
  if (state.grip || (state.motion && state.motion.kind !== "loop")) return 0n;
  const { byHand } = traitsOf(state);
  const hint = byHand && (state.hinted || stopOf(state)?.arrow) ? hintIn(state) : null;
  const next = byHand ? hint : scene.move;
  return next ? changeOf(next) : 0n;
}

/**
 * The counter's and the timeline's figures. Null is a figure that is held back.
 * @param {State} state
 */
function progressOf(state) {
  const { goal, counting } = state.solution.puzzle;
  const [walk, track, step] = [walkIn(state), trackOf(state), stepOf(state)];
  const [tellsTotal, tellsNext] = [mayReveal(state, "total"), mayReveal(state, "next")];
  return {
    step,
    move: moveNumberOf(state),
    byHand: traitsOf(state).byHand,
    total: walk || tellsTotal ? track.total : null,
    left: tellsTotal ? movesBetween(positionOf(state), goal, counting) : null,
    /** How many moves the timeline may draw. */
    charted: walk || tellsNext ? track.total : step,
    hasChapters: tellsTotal && mayTellStory(state),
    marksWrongTurns: walk !== null && mayReveal(state, "way"),
  };
}

/** The ring that asks to be pulled, or BAR. @param {State} state */
function invitationOf(state) {
  if (state.grip || state.motion) return null;
  if (isBarWaiting(state)) return { ring: BAR, on: false };
  const firstTry = stopOf(state)?.showing && stepOf(state) === 0n && !state.tried;
  return (traitsOf(state).welcomes && !hasFinishedCourse(state)) || firstTry ? hintIn(state) : null;
}

/** The activity's traits and the stop's flags, by which the page is laid out. @param {State} state */
function layoutOf(state) {
  const stop = stopOf(state);
  return {
    ...traitsOf(state),
    touring: Boolean(stop),
    alone: Boolean(state.tour?.alone),
    earning: Boolean(stop?.earned),
    bare: Boolean(stop?.bare),
    namesParts: Boolean(stop?.named),
    decorated: traitsOf(state).welcomes && hasFinishedCourse(state),
    barFreed: hasFreedBar(state),
  };
}

/**
 * The rings at work get a band, from ring 1 to this one.
 * @param {State} state
 * @param {Scene} scene
 * @param {ReturnType<typeof chapterInPlay>} chapter
 */
function markedIn(state, { blur }, chapter) {
  if (chapter) return chapter.isKeyMove ? 0 : chapter.working;
  const earned = state.motion?.speed && lastEarned(state)?.rings;
  return earned || stopOf(state)?.marked || blur?.rings || 0;
}

/** The name of the lesson or tool beside the toy. @param {State} state */
export function panelOf(state) {
  if (!mayReveal(state, "lessons")) return null;
  const { checker, lesson } = state.settings;
  return behaviourOf(state).panel(state) ?? (checker ? "checker" : lesson);
}

/** All that a lesson is drawn from. @param {State} state */
export function readingOf(state) {
  const { solution, settings } = state;
  const { asks, misleads } = traitsOf(state);
  const track = trackOf(state);
  // A lesson keeps pace with the toy, but one's own move and an answer count at once.
  const atOnce = walkIn(state) !== null || asks;
  const position = track.positionAt(atOnce ? stepOf(state) : state.playhead.step);
  const step = stepNear(solution, position);
  const held = heldBack(state);
  return {
    solution,
    settings,
    step,
    /** The toy's own, which may be off the solution. */
    position,
    astray: solution.positionAt(step) !== position,
    detour: misleads ? track : null,
    held,
    /** The moves after this step must not be told. */
    horizon: held.includes("next") ? step : solution.total,
  };
}

/** @param {State} state @param {Translator} translator */
export function shownOf(state, translator) {
  const scene = sceneOf(state);
  /** @type {Moment} */
  const moment = { state, scene, translator, reveals: (secret) => mayReveal(state, secret) };
  const { nearer = false, nudges = false, count = "", spoken, ...caption } = captionOf(moment);
  const chapter = chapterInPlay(state);
  return {
    scene,
    next: pointedOut(state, scene),
    caption,
    /** The length of a run, which stands beside the caption's headline. */
    count,
    nearer,
    nudges,
    spoken: nudges ? caption.why : (spoken ?? sentences(translator, caption.what, caption.why)),
    /** Whether a chapter is being told. */
    isTelling: chapter !== null,
    offers: [offerLaterPlace(moment), ...behaviourOf(state).offers(moment)].filter(
      (offer) => offer !== false,
    ),
    progress: progressOf(state),
    panel: panelOf(state),
    layout: layoutOf(state),
    invitation: invitationOf(state),
    marked: markedIn(state, scene, chapter),
    /** The ring that the way is being cleared for, and whether that is still going on. */
    keyRing:
      chapter && !chapter.joined
        ? { ring: chapter.move.ring, isWaiting: !chapter.isKeyMove }
        : null,
    /** Rings 1 to each of these get a bracket, for the earned moves that can be made. */
    bracketed: state.motion || state.grip ? [] : earnedNow(state),
  };
}

/** @param {Translator} translator @param {Shown["progress"]} progress */
export function describeProgress({ t }, { move, total, byHand }) {
  if (byHand) return t("Moves made: %(number)s", { number: move });
  return total === null
    ? t("Move %(number)s", { number: move })
    : t("Move %(number)s of %(total)s", { number: move, total });
}
