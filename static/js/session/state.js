// The session's state, and what can be read straight from it.

import { rememberingLast } from "../model/changes.js";
import { stepNear } from "../model/path.js";
import { SLOW_MOTION } from "../model/playhead.js";
import { moveAfter } from "../model/track.js";
import { DEFAULTS } from "./link.js";

/** @import { Motion, Playhead } from "../model/playhead.js" */
/** @import { Puzzle, Touch } from "../model/rules.js" */
/** @import { Method, Solution } from "../model/solution.js" */
/** @import { Track } from "../model/track.js" */
/** @import { Walk } from "../model/walk.js" */
/** @import { Behaviour, Traits } from "./activities/behaviour.js" */
/** @import { Grip } from "./grip.js" */
/** @import { Pile } from "./homework/pile.js" */
/** @import { Installed, Mode, Progress, Settings } from "./link.js" */
/** @import { Tour } from "./tour.js" */
/**
 * What someone is doing. A `route` stands in for the solution, from a position that is off it.
 * @typedef {{mode: "watch" | "detour", route: Track | null}
 *   | {mode: "follow", route: Track | null, chosen?: boolean}
 *   | {mode: "ask", route: Track | null, answered: boolean}
 *   | {mode: "hand" | "exercise", walk: Walk}
 *   | {mode: "challenge" | "helped", walk: Walk, helped: boolean}
 *   | {mode: "replay", walk: Walk, fault: string | null, helped: boolean, signature?: Signature}
 *   | {mode: "edit", end: "start" | "goal", purpose: Purpose}} Activity
 */
/** @typedef {Pick<Progress, "by" | "reply">} Signature A pupil's name and answer. */
/**
 * Why a position is being set: for any puzzle, to match one's own toy before following along, or
 * to match it again after getting lost.
 * @typedef {"any" | "my-toy" | "lost"} Purpose
 */
/**
 * What the state waits for, and how it goes on once that is here.
 * @typedef {{puzzle: Puzzle, method: Method | null, arrive: (state: State, found: Solution) => State}
 *   | {tour: string, arrive: (state: State, found: Tour) => State}} Awaited
 */
/**
 * @typedef {object} Place Where one is in a tour.
 * @property {number} stopNumber from 1
 * @property {boolean} answered
 */
/** @typedef {Tour & Place} Touring */
/**
 * @typedef {object} Memory What the device keeps between visits.
 * @property {Settings["theme"]} theme
 * @property {boolean} shortcuts whether the letter and number keys act
 * @property {Record<string, {at: string, done: string[]}>} courses the names of stops, by tour
 * @property {Record<string, string>} exercises the moves made in each that is unfinished, as a link
 * @property {string | null} following the link of the place that was reached on one's own toy
 */
/**
 * @typedef {object} Site What the page came with.
 * @property {Installed} installed
 * @property {boolean} offline whether this is the one file, which has no server
 */
/** @typedef {"help" | "share" | "attempt" | "homework" | "whole-note" | "give-up" | "tours" | "clip"} Dialog */
/**
 * @typedef {object} Notice Something that could not be done.
 * @property {string} [text]
 * @property {string[]} [unread] the parameters of a link that were left out
 * @property {boolean} [unsaved] whether the device has refused to keep one's place
 * @property {boolean} [passing] whether it goes at the next move or change of puzzle
 * @property {boolean} [unreachable] whether it holds only while the server is away
 * @property {Action} [retry]
 */
/**
 * @typedef {object} State The link holds everything down to `settings`.
 * @property {Solution} solution
 * @property {Activity} activity
 * @property {Playhead} playhead
 * @property {boolean} backwards whether the playhead last went that way
 * @property {(Touch & {progress: number}) | null} tried a move that was tried and not made
 * @property {boolean} hinted
 * @property {Touring | null} tour
 * @property {Settings} settings
 * @property {Motion | null} motion
 * @property {Grip | null} grip what a hand is holding
 * @property {{position: bigint, share: number} | null} steadied the camera stays as it was for
 *   this position while a hand holds the toy; afterwards `share` falls from 1 to 0
 * @property {number} closeness of the camera, gliding between 0 for wide and 1 for close
 * @property {Awaited | null} awaited
 * @property {boolean} blank
 * @property {boolean} escaped whether Present was ended by a key that a remote may have sent
 * @property {Dialog | null} dialog
 * @property {Notice | null} notice
 * @property {string | null} lastLesson
 * @property {string | null} givenReplay the link of an embedded replay, which Back cannot reach
 * @property {Record<string, string>} drafts text typed into the panels, and solved attempts
 * @property {Pile} pile the homework that is being marked
 * @property {Memory} memory
 * @property {{dark: boolean, calm: boolean, touch: boolean, voice?: boolean}} system what the device
 *   asks for, and whether it has a touch screen and a voice
 * @property {Site} site
 * @property {number} luck a whole number above 0, from which the next choice by chance is made
 * @property {Record<Activity["mode"], Behaviour>} behaviours the table of activities. They build on
 *   most of the session, so the session finds them here instead of importing them.
 */
/** @typedef {(state: State) => State} Action Some take more arguments; all are pure. */

/** @type {Traits} */
const USUAL_TRAITS = {
  playable: true,
  holdable: true,
  byHand: false,
  realToy: false,
  editing: false,
  asks: false,
  repeats: false,
  tells: false,
  welcomes: false,
  misleads: false,
};

/** @param {State} state */
export const behaviourOf = ({ behaviours, activity }) => behaviours[activity.mode];

/** Each frame asks many times. @type {(state: State) => Traits} */
export const traitsOf = rememberingLast((state) => ({
  ...USUAL_TRAITS,
  ...behaviourOf(state).traits(state),
}));

/** The activity's name in a link. @param {State} state */
export const linkModeOf = (state) =>
  behaviourOf(state).linkMode ?? /** @type {Mode} */ (state.activity.mode);

/** @param {State} state */
export const walkIn = ({ activity }) => ("walk" in activity ? activity.walk : null);

/** @param {State} state */
export const routeIn = ({ activity }) => ("route" in activity ? activity.route : null);

/** @param {State} state @returns {Track} */
export const trackOf = (state) => walkIn(state) ?? routeIn(state) ?? state.solution;

/** A press counts at once, while the picture catches up. @param {State} state */
export const stepOf = ({ playhead, motion }) =>
  motion?.kind === "step" ? motion.target : playhead.step;

/** The number of the move that is under way, or else of the last that was made. @param {State} state */
export const moveNumberOf = (state) =>
  stepOf(state) + (state.playhead.fraction > 0 && state.motion?.kind !== "step" ? 1n : 0n);

/** @param {State} state */
export const positionOf = (state) => trackOf(state).positionAt(stepOf(state));

/** The solution's step that comes nearest to the position. @param {State} state */
export const solutionStep = (state) =>
  trackOf(state) === state.solution ? stepOf(state) : stepNear(state.solution, positionOf(state));

/** Whether the position is off the solution. @param {State} state */
export const isAstray = (state) =>
  state.solution.positionAt(solutionStep(state)) !== positionOf(state);

/**
 * Whether a ring that is touched is the one that moves next.
 * @param {State} state
 * @param {Touch} touch
 */
export function isRightGuess(state, { ring, pair }) {
  if (stepOf(state) === trackOf(state).total) return false;
  const next = moveAfter(trackOf(state), stepOf(state));
  return next.pair ? ring <= 2 : ring === next.ring && !pair;
}

/** @param {State} state */
export const isPlaying = ({ motion }) => motion !== null && motion.kind !== "step";

/** Whether a move is being undone at this moment. @param {State} state */
export const isUndoing = ({ backwards, motion, playhead }) =>
  backwards && (motion !== null || playhead.fraction > 0);

/** The puzzle that the controls show, and that the next change starts from. @param {State} state */
export const chosenPuzzle = ({ awaited, solution }) =>
  awaited && "puzzle" in awaited ? awaited.puzzle : solution.puzzle;

/**
 * @param {Pick<State, "system" | "memory"> & {settings: Pick<Settings, "theme" | "contrast">}}
 *   state
 */
export function themeOf({ settings, memory, system }) {
  if (settings.contrast) return "projector";
  return settings.theme ?? memory.theme ?? (system.dark ? "dark" : "light");
}

/** @param {State} state */
export const styleOf = ({ settings, system }) =>
  settings.style ?? (system.calm ? "diagram" : "toy");

/** @param {State} state */
export function shotOf(state) {
  const { settings } = state;
  // At the end of following along, the whole toy is the thing to see.
  const slow = traitsOf(state).realToy
    ? stepOf(state) < trackOf(state).total
    : settings.speed !== "story" && settings.speed <= SLOW_MOTION;
  return settings.shot ?? (slow ? "close" : "wide");
}

/**
 * Wait for a solution, which the session finds or fetches.
 * @param {State} state
 * @param {Puzzle} puzzle
 * @param {(state: State, solution: Solution) => State} arrive
 * @param {Method | null} method
 * @returns {State}
 */
export const awaiting = (state, puzzle, arrive, method = state.settings.method) => ({
  ...state,
  awaited: { puzzle, method, arrive },
});

/**
 * @param {State} state
 * @param {Partial<Settings>} change
 * @returns {State}
 */
export const set = (state, change) => ({ ...state, settings: { ...state.settings, ...change } });

/** @param {State} state */
export const stopOf = ({ tour }) => tour?.stops[tour.stopNumber - 1];

/** A stop's slow motion, its close-up and its task go with its tour. @type {Action} */
export function outOfTour(state) {
  if (!state.tour) return state;
  const activity = /** @type {Activity} */ ({ ...state.activity, mode: linkModeOf(state) });
  const { speed, loop, shot, zoom, labels } = DEFAULTS;
  return { ...set(state, { speed, loop, shot, zoom, labels }), activity, tour: null };
}

/** Why a position is being set, if one is. @param {State} state */
export const purposeOf = ({ activity }) => ("purpose" in activity ? activity.purpose : null);

/** Whether a position is being set to match a real toy. @param {State} state */
export const isMatchingToy = (state) => (purposeOf(state) ?? "any") !== "any";

/**
 * Act now or, if a solution is awaited, as soon as that is here.
 * @param {State} state
 * @param {Action} action
 */
export function whenSettled(state, action) {
  const { awaited } = state;
  if (!awaited || !("puzzle" in awaited)) return action(state);
  const { puzzle, arrive, method } = awaited;
  return awaiting(state, puzzle, (now, solution) => action(arrive(now, solution)), method);
}

/**
 * Whether nothing has changed but how far a move, a drag, a try or a glide has come.
 * @param {State} before
 * @param {State} after
 */
export function onlyTimePassed(before, after) {
  const flowing = ["playhead", "motion", "grip", "steadied", "tried", "closeness"];
  const fields = /** @type {(keyof State)[]} */ (Object.keys(after));
  const sameDrag = before.grip !== null && before.grip.released === after.grip?.released;
  const sameMotion =
    before.motion !== null &&
    before.motion.kind === after.motion?.kind &&
    before.motion.target === after.motion.target;
  return (
    (sameDrag || sameMotion) &&
    stepOf(before) === stepOf(after) &&
    fields.every((field) => flowing.includes(field) || before[field] === after[field])
  );
}

/** Whether the moves on the screen are an attempt that had help. @param {State} state */
export const wasHelped = ({ activity }) => "helped" in activity && activity.helped;

/**
 * It is no part of the view, so no link that might reach a server has it unless it is added.
 * @param {State} state
 * @returns {Signature}
 */
export const signatureOf = ({ activity }) =>
  ("signature" in activity && activity.signature) || { by: null, reply: null };
