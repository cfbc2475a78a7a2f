// An exercise of the course: playing by hand, with a nudge for a wrong turn, and earned moves.
//
// Whoever has taken five rings off by hand has earned the move "first 5 off", which the toy then
// makes for them. Larger toys are solved with those, and so the learner finds the recursion.

import { leadsAway, routeOf, stepNear } from "../../model/path.js";
import { allOn, isOn } from "../../model/rules.js";
import { startMatchingToy } from "../editing.js";
import { glide, play, seek, setOff } from "../motion.js";
import { isHurried } from "../pace.js";
import { startShortChallenge } from "../short-challenge.js";
import { positionOf, stepOf, stopOf, traitsOf, walkIn, whenSettled } from "../state.js";
import { drawBarOut, hasFreedBar, isBarKept, isBarWaiting, noteWork } from "../task.js";
import { goToStop, laterStopOf, leaveTour, showTheMove } from "../tour.js";
import { hand, offerHint, tellHowToMove } from "./by-hand.js";
import { ownWalk, tellMoveOfWalk } from "./own-moves.js";
import { walkOn } from "./shared.js";

/** @import { Translator } from "../../model/translator.js" */
/** @import { State } from "../state.js" */
/** @import { Behaviour, Caption, Moment, Offer } from "./behaviour.js" */

/** Fewer rings are as quick to move one by one. */
const FEWEST_EARNED = 3;
/** The toy makes an earned move at this many moves a second, or faster to finish in this time. */
const EARNED = { speed: 8, seconds: 2.5 };

/** How many rings each earned move would move, of those that can be made now. @param {State} state */
export function earnedNow(state) {
  const [most, position] = [stopOf(state)?.earned ?? 0, positionOf(state)];
  const over = state.tour?.answered || !traitsOf(state).byHand || isBarWaiting(state);
  return Array.from({ length: over ? 0 : most }, (_, index) => index + 1).filter(
    (rings) => rings >= FEWEST_EARNED && [0n, allOn(rings)].includes(position & allOn(rings)),
  );
}

/** @param {State} state @returns {State} */
function quickly(state) {
  const { motion, playhead } = state;
  if (!motion) return state;
  const moves = Math.abs(Number(motion.target - playhead.step));
  return { ...state, motion: { ...motion, speed: Math.max(EARNED.speed, moves / EARNED.seconds) } };
}

/** @param {State} state @param {number} rings */
function makeEarnedMove(state, rings) {
  if (!earnedNow(state).includes(rings)) return state;
  const start = positionOf(state);
  const { total, positionAt } = routeOf({
    ...state.solution.puzzle,
    start,
    goal: start ^ allOn(rings),
  });
  const positions = Array.from({ length: Number(total) }, (_, move) =>
    positionAt(BigInt(move + 1)),
  );
  return noteWork(state, quickly(walkOn(state, positions)));
}

/** An earned move is undone, and done again, as a whole. @param {State} state @param {1n | -1n} by */
function step(state, by) {
  const earned = ownWalk(state).earned.find(
    ({ from, to }) => (by > 0n ? from : to) === stepOf(state),
  );
  const whole = earned && quickly(setOff(state, "step", by > 0n ? earned.to : earned.from));
  return noteWork(state, whole ?? glide(state, by));
}

/** After Start again, or after undoing them all. @param {Moment} moment @returns {Offer | false} */
const offerMovesBack = ({ state, translator: { t } }) =>
  stepOf(state) === 0n &&
  ownWalk(state).total > 1n && {
    name: "restore",
    label: t("Bring my moves back"),
    action: (now) => noteWork(now, seek(now, ownWalk(now).total)),
  };

/** The earned move that the toy is making, or has just made. @param {State} state */
export function lastEarned(state) {
  const walk = walkIn(state);
  const stretch = walk?.earned.find(({ to }) => to === stepOf(state));
  if (!walk || !stretch || (state.backwards && state.motion)) return null;
  const rings = walk.highestRing(stretch.from, stretch.to);
  return { ...stretch, rings, on: isOn(walk.positionAt(stretch.to), 1) };
}

/** @param {Translator} translator @param {number} rings @param {boolean} on */
const nameOfEarned = ({ t }, rings, on) =>
  on ? t("First %(rings)s on", { rings }) : t("First %(rings)s off", { rings });

/** Whether the last move went the wrong way. @param {Moment} moment */
function needsNudge({ state, reveals }) {
  const [{ positionAt, puzzle }, made] = [ownWalk(state), stepOf(state)];
  if (made === 0n || state.tour?.answered) return false;
  if (stopOf(state)?.task === "refusal") return positionAt(made) !== puzzle.start;
  return reveals("way") && leadsAway(positionAt(made - 1n), positionAt(made), puzzle.goal);
}

/** @param {State} state */
function isFirstWrongTurn(state) {
  const { solution } = state;
  const before = ownWalk(state).positionAt(lastEarned(state)?.from ?? stepOf(state) - 1n);
  return solution.positionAt(stepNear(solution, before)) === before;
}

/** @param {Moment} moment @returns {Caption | null} */
export function tellEarned(moment) {
  const { state, translator } = moment;
  const { t, tn } = translator;
  const earned = lastEarned(state);
  if (!earned) return null;
  const moves = earned.to - earned.from;
  const why = tn("That is %(num)s move in one go.", "That is %(num)s moves in one go.", moves);
  return {
    label: t("Your earned move"),
    what: nameOfEarned(translator, earned.rings, earned.on),
    why,
  };
}

/** @param {Moment} moment @returns {Caption} */
function caption(moment) {
  const { state, translator } = moment;
  const { t } = translator;
  if (isBarWaiting(state)) {
    const why = state.system.touch ? t("Pull it with your finger.") : t("Drag it, or press Enter.");
    return { label: t("Every ring is off"), what: t("Now draw the bar out!"), why };
  }
  const made = stepOf(state);
  if (made === 0n && !state.playhead.fraction) {
    const why = earnedNow(state).length
      ? t("Press a button, or move one ring.")
      : tellHowToMove(moment);
    return { label: "", what: state.tour?.answered ? "" : t("Your turn"), why };
  }
  const solved = positionOf(state) === state.solution.puzzle.goal;
  const told = (!solved && !state.playhead.fraction && tellEarned(moment)) || hand.caption(moment);
  if (solved && hasFreedBar(state)) {
    return {
      ...told,
      label: t("Your own moves"),
      why: t("They are all on the timeline. Press Play to watch them."),
    };
  }
  // Where the task is to try a stuck ring, the puzzle's goal is none.
  const isBeside = solved && stopOf(state)?.task === "refusal";
  if (solved && stopOf(state)?.showing) return { label: "", what: t("Well done!"), why: "" };
  const said = isBeside ? tellMoveOfWalk(moment, made - 1n) : told;
  if (!needsNudge(moment)) return said;
  const first = stopOf(state)?.nudge ?? t("Undo it. Which other ring could have moved?");
  // The stop's own words are about the move that left the way.
  const further = t("That leads further away. Undo, until you are back on the way.");
  return { ...said, why: isBeside || isFirstWrongTurn(state) ? first : further, nudges: true };
}

/** Where to go once the course is done. @param {Moment} moment @returns {Offer[]} */
export function offerWaysOn({ translator: { t } }) {
  return [
    {
      name: "my-toy",
      label: t("Solve my toy"),
      action: (state) => whenSettled(leaveTour(state), startMatchingToy),
    },
    {
      name: "challenge",
      label: t("A short challenge"),
      action: (state) => whenSettled(leaveTour(state), startShortChallenge),
      primary: true,
    },
  ];
}

/** @type {Behaviour} */
export const exercise = {
  ...hand,
  linkMode: "hand",
  traits: (state) => ({ byHand: true, playable: hasFreedBar(state) }),
  scene: (state, scene) => (isBarKept(state) ? { barDrawn: 0, ...scene } : scene),
  step,
  // With no timeline in sight, a stray Space or Home would seem to have lost one's moves.
  play: (state, way) => (hasFreedBar(state) ? play(state, way) : state),
  jump: (state, step) => (hasFreedBar(state) ? seek(state, step) : state),
  caption,
  offers(moment) {
    const { state, translator } = moment;
    const { t } = translator;
    if (hasFreedBar(state)) return offerWaysOn(moment);
    const { start, goal } = state.solution.puzzle;
    if (state.tour?.answered && [start, goal].includes(positionOf(state))) return [];
    const on = !isOn(positionOf(state), 1);
    const showing = Boolean(stopOf(state)?.showing);
    return [
      isBarWaiting(state) &&
        !isHurried(state) && { name: "draw", label: t("Draw the bar out"), action: drawBarOut },
      ...earnedNow(state).map((rings) => ({
        name: `earned-${rings}`,
        label: nameOfEarned(translator, rings, on),
        earned: rings,
        action: (/** @type {State} */ now) => makeEarnedMove(now, rings),
      })),
      offerMovesBack(moment),
      showing
        ? { name: "show", label: t("Show me again"), action: showTheMove }
        : offerHint(moment),
      {
        name: "undo",
        label: t("Undo"),
        action: (now) => step(now, -1n),
        primary: needsNudge(moment),
        disabled: stepOf(state) === 0n,
      },
    ];
  },
};

/** @param {Moment} moment @returns {Offer | false} */
export function offerLaterPlace({ state, translator: { t } }) {
  if (laterStopOf(state) === null) return false;
  /** @param {State} now */
  function action(now) {
    const stopNumber = laterStopOf(now);
    return stopNumber === null ? now : goToStop(now, stopNumber);
  }
  return { name: "later", label: t("Go on from where I stopped"), action, primary: true };
}
