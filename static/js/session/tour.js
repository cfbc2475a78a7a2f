// Tours. A tour is data (docs/architecture.md): stops, each a view with a few words.

import { hintFrom } from "../model/path.js";
import { wholeChain } from "../model/rules.js";
import { showingOf } from "./grip.js";
import { DEFAULTS, personalOf, readLink } from "./link.js";
import { exerciseKey, keepExercise, keepStop, placeInExercise } from "./memory.js";
import { watchAt } from "./modes.js";
import { isAnswerActedOut, pause, seek, setOff } from "./motion.js";
import { mayReveal } from "./secrets.js";
import { outOfTour, positionOf, set, stepOf, stopOf, walkIn } from "./state.js";
import { showView, viewOf } from "./view.js";

/** @import { Puzzle } from "../model/rules.js" */
/** @import { Secret } from "./activities/behaviour.js" */
/** @import { View } from "./link.js" */
/** @import { Action, Touring, State } from "./state.js" */
/**
 * @typedef {object} Stop
 * @property {string} name under which progress is kept
 * @property {string} title
 * @property {string} text
 * @property {string} [mirrored] the text for a left-hander
 * @property {string} view as a link's text
 * @property {Secret[]} [secrets] held back until the answer is shown
 * @property {Secret[]} [lasting] secrets held back beside the answer too, such as a later stop's answer
 * @property {string} [answer]
 * @property {string} [then] what changes in the view with the answer; a later step is played to
 * @property {"goal" | "refusal" | "bar"} [task] what the learner does to earn the answer
 * @property {boolean} [showing] whether the toy first acts out the move that the learner is to make
 * @property {number} [earned] up to this many rings can be taken off or put on by one action
 * @property {boolean} [counted] whether each move is called "one" or "two"
 * @property {boolean} [arrow] whether the next move is pointed out
 * @property {boolean} [named] whether the parts are named, on a toy of five rings
 * @property {boolean} [bare] whether its explanation is only a picture, with no words or controls
 * @property {number} [marked] rings 1 to this one get a band
 * @property {string} [nudge] for a wrong turn
 */
/**
 * @typedef {object} Tour
 * @property {string} name
 * @property {string} title
 * @property {boolean} alone whether it is for one reader, and not for a class
 * @property {boolean} course whether its answers are earned, and its place is kept
 * @property {Stop[]} stops
 * @property {[was: string, now: string][]} numbered what each number has meant in released links
 */

const COURSE = "learn";
const WHY = "why";
const COURSE_RINGS = 9;

/**
 * @param {State} state
 * @param {Stop} stop
 * @param {boolean} answered
 * @returns {View}
 */
export function viewAtStop({ site, settings }, stop, answered) {
  const { puzzle, given } = readLink(stop.view, site.installed);
  const changes = answered ? readLink(stop.then ?? "", site.installed).given : {};
  const view = { ...DEFAULTS, ...given, ...changes, ...personalOf(settings) };
  return { ...view, puzzle: /** @type {Puzzle} */ (puzzle) };
}

/** A stop's name today, from any that it has had. @param {Tour} tour @param {string} name */
export const nameNow = ({ numbered }, name) => numbered.find(([was]) => was === name)?.[1] ?? name;

/** A stop by its name or its number, or else the first. @param {Tour} tour @param {string} asked */
export function findStop(tour, asked) {
  const name = tour.numbered[Number(asked) - 1]?.[0] ?? asked;
  const index = tour.stops.findIndex((stop) => stop.name === nameNow(tour, name));
  return { stopNumber: Math.max(index, 0) + 1, replaced: nameNow(tour, name) !== name };
}

/** An exercise that was left half done goes on from there. @param {State} state @param {Touring} tour */
export function viewOnEntering(state, tour) {
  const stop = tour.stops[tour.stopNumber - 1];
  const left = tour.answered ? undefined : state.memory.exercises[exerciseKey(tour, stop)];
  const made = left ? readLink(left, state.site.installed).given : {};
  return { ...viewAtStop(state, stop, tour.answered), ...made };
}

/** The toy acts out the next move, and takes it back. @type {Action} */
export function showTheMove(state) {
  const move = hintFrom(positionOf(state), state.solution.puzzle);
  return move ? { ...seek(state, stepOf(state)), grip: showingOf(move) } : state;
}

/**
 * @param {State} state
 * @param {Touring} tour
 * @param {View} view
 * @param {Action} then
 */
export const showInTour = (state, tour, view, then = (shown) => shown) =>
  showView(state, view, tour, (shown) => {
    const fresh = !tour.answered && walkIn(shown)?.total === 0n && !shown.tried && !shown.hinted;
    return then(stopOf(shown)?.showing && fresh && !shown.system.calm ? showTheMove(shown) : shown);
  });

/** @type {Action} */
const keepPlace = (state) => keepStop(state, !isAnswerOwed(state), true);

/** Work at an earlier stop, as in an old tab, leaves the later one to go on from. @type {Action} */
export function keepWork(state) {
  const isBehind = (laterStopOf(state) ?? 0) > (state.tour?.stopNumber ?? 0);
  return keepExercise(keepStop(state, !isAnswerOwed(state), !isBehind));
}

/**
 * Go to a stop on purpose, which makes it one's place.
 * @param {State} state
 * @param {Tour} tour
 * @param {number} stopNumber
 * @param {boolean} answered
 */
function enter(state, tour, stopNumber, answered = false) {
  const touring = { ...tour, stopNumber, answered };
  return showInTour(state, touring, viewOnEntering(state, touring), keepPlace);
}

/** @param {State} state @param {number} stopNumber */
export const goToStop = (state, stopNumber) =>
  state.tour ? enter(state, state.tour, stopNumber) : state;

/**
 * @param {State} state
 * @param {string} name
 * @param {(state: State, tour: Tour) => State} arrive
 * @returns {State}
 */
export const awaitingTour = (state, name, arrive) => ({
  ...state,
  awaited: { tour: name, arrive },
});

/**
 * A course goes on from where it was left. A note was about whatever came before, so it goes.
 * @param {State} state
 * @param {string} name
 */
export const startTour = (state, name) =>
  awaitingTour(state, name, (now, tour) =>
    enter(
      set(now, { note: null }),
      tour,
      findStop(tour, now.memory.courses[name]?.at ?? "").stopNumber,
    ),
  );

/** @type {Action} */
export const startCourse = (state) => startTour(state, COURSE);

/** @type {Action} */
export const startWhy = (state) => startTour(state, WHY);

/** Its name is a total, which a class lesson may yet ask for. @param {State} state */
export const mayOfferWhy = (state) => !state.tour && mayReveal(state, "total");

/** A lone reader's puzzle means nothing outside the tour, so they leave for the whole toy. @type {Action} */
export function leaveTour(state) {
  const left = outOfTour(state);
  if (!state.tour?.alone) return walkIn(state) ? watchAt(left, 0n) : seek(left, stepOf(state));
  const puzzle = wholeChain(COURSE_RINGS, false, "single");
  return showView(left, { ...DEFAULTS, ...personalOf(state.settings), puzzle });
}

/** The moves stay ahead of the playhead until the next one, so they can be brought back. @type {Action} */
export function startAgain(state) {
  const [{ tour }, stop] = [state, stopOf(state)];
  if (!tour || !stop) return state;
  // The device may hold later moves than the screen.
  const stored = viewOnEntering(state, { ...tour, answered: false });
  const { origin, moves, earned } = stored.moves ? stored : viewOf(state);
  // A stop that shows its move shows it again, and moves that began elsewhere do not lead back here.
  const keeps = !stop.showing && !origin && moves?.startsWith("1_0_");
  const view = { ...viewAtStop(state, stop, false), ...(keeps && { moves, earned }) };
  return showInTour(state, { ...tour, answered: false }, view, keepWork);
}

/**
 * The stop at which the device holds a later place than the screen shows, as after work in
 * another tab, or after Back.
 * @param {State} state
 */
export function laterStopOf(state) {
  const [{ tour, memory }, stop] = [state, stopOf(state)];
  if (!tour?.course || !stop) return null;
  const { stopNumber } = findStop(tour, memory.courses[tour.name]?.at ?? "");
  if (stopNumber > tour.stopNumber) return stopNumber;
  const kept = memory.exercises[exerciseKey(tour, stop)];
  return kept && kept !== placeInExercise(state) ? tour.stopNumber : null;
}

/** @type {Action} */
export const forgetProgress = (state) =>
  goToStop({ ...state, memory: { ...state.memory, courses: {}, exercises: {} } }, 1);

/** An answer that is earned cannot be asked for. @param {Stop} stop */
export const hasAnswerToShow = ({ task, answer, then }) => !task && Boolean(answer ?? then);

/**
 * Show the answer. A later step is played to, and `promised` keeps a pause from stopping short.
 * @param {State} state
 * @param {Touring} tour
 * @param {Stop} stop
 */
function reveal(state, tour, stop) {
  const answered = { ...tour, answered: true };
  if (!stop.then) return keepPlace({ ...state, tour: answered });
  const [asked, shown] = [false, true].map((each) => viewAtStop(state, stop, each));
  if (shown.step <= asked.step || shown.mode !== asked.mode)
    return showInTour(state, answered, shown, keepPlace);
  const kind = shown.step - asked.step === 1n ? "step" : "play";
  const before = { ...shown, step: asked.step, fraction: asked.fraction };
  return showView(state, before, answered, (now) => {
    const even = readLink(`${stop.then}&${stop.view}`, {}).given.speed !== "story";
    return setOff(keepPlace(now), kind, shown.step, { promised: true, even });
  });
}

/** To the answer if one is held back, and then to the next stop. @type {Action} */
export function tourOnward(state) {
  const [{ tour }, stop] = [state, stopOf(state)];
  if (!tour || !stop) return state;
  if (isAnswerActedOut(state)) return pause(state);
  if (hasAnswerToShow(stop) && !tour.answered) return reveal(state, tour, stop);
  return tour.stopNumber < tour.stops.length ? goToStop(state, tour.stopNumber + 1) : state;
}

/** Back through the same screens that going on showed. @type {Action} */
export function tourBack(state) {
  const [{ tour }, stop] = [state, stopOf(state)];
  if (!tour || !stop) return state;
  if (tour.stopNumber === 1 || (hasAnswerToShow(stop) && tour.answered))
    return goToStop(state, tour.stopNumber);
  const earlier = tour.stops[tour.stopNumber - 2];
  // A learner who skipped a question has yet to be asked it.
  const seen = !tour.course || state.memory.courses[tour.name]?.done.includes(earlier.name);
  return enter(state, tour, tour.stopNumber - 1, seen && hasAnswerToShow(earlier));
}

/** Whether the stop's answer is the next move, so that a touch is a guess. @param {State} state */
export function asksForRing(state) {
  const stop = stopOf(state);
  if (!stop?.then || state.tour?.answered || walkIn(state)) return false;
  return (
    stop.secrets?.includes("next") && viewAtStop(state, stop, true).step === stepOf(state) + 1n
  );
}

/** Whether the stop has asked something, and its answer is yet to be shown. @param {State} state */
export function isQuestionStanding(state) {
  const stop = stopOf(state);
  return stop !== undefined && hasAnswerToShow(stop) && !state.tour?.answered;
}

/** In a course the way on is earned, by the exercise or by the right ring. @param {State} state */
export const isAnswerOwed = (state) =>
  Boolean(
    state.tour?.course && !state.tour.answered && (stopOf(state)?.task || asksForRing(state)),
  );
