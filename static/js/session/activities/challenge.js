// A challenge. Its attempt is a list that only grows: taking a move back is one more move, and
// solving seals it. Giving up brings the help back, and the same attempt goes on.

import { changeOf, refusalOf } from "../../model/rules.js";
import { standingOf, walkOf } from "../../model/walk.js";
import { describeGoal } from "../../model/words.js";
import { showDialog } from "../actions/messages.js";
import { keepAttempt, offerAttempt } from "../attempt.js";
import { begin, startChallenge, watchAt } from "../modes.js";
import { glide, play, seek, setOff } from "../motion.js";
import { offerAnother } from "../short-challenge.js";
import { positionOf, wasHelped } from "../state.js";
import { USUAL } from "./behaviour.js";
import { hand, isSolved, offerHint, offerPair, offerToSolve } from "./by-hand.js";
import { ownWalk, recountWalk, withWalk, writeOwnMoves } from "./own-moves.js";
import { tryInVain } from "./shared.js";

/** @import { Walk } from "../../model/walk.js" */
/** @import { Action, State } from "../state.js" */
/** @import { Behaviour, Caption, Moment, Offer } from "./behaviour.js" */

/** @param {Walk} walk */
const isSealed = (walk) => walk.total > 0n && walk.positionAt(walk.total) === walk.puzzle.goal;

/** @param {State} state @param {Walk} walk @param {boolean} helped @param {bigint} step */
const attempting = (state, walk, helped, step = walk.total) =>
  begin(state, { mode: helped ? "helped" : "challenge", walk, helped }, step);

/** @param {State} state @param {bigint} position one move away */
function grow(state, position) {
  const { puzzle, positions, total } = ownWalk(state);
  const walk = walkOf(puzzle, [...positions, position]);
  return keepAttempt(setOff(attempting(state, walk, wasHelped(state), total), "step", walk.total));
}

/** @type {Action} */
function undo(state) {
  const walk = ownWalk(state);
  const before = standingOf(walk.positions).at(-2);
  return before === undefined || isSealed(walk) ? state : grow(state, before);
}

/**
 * A solved attempt is watched as a replay, which leaves it as it is. Until then there is nothing
 * to watch.
 * @template {unknown[]} Rest
 * @param {(state: State, ...rest: Rest) => State} act
 * @returns {(state: State, ...rest: Rest) => State}
 */
const inReplay =
  (act) =>
  (state, ...rest) => {
    const walk = ownWalk(state);
    if (!isSealed(walk)) return seek(state, walk.total);
    const helped = wasHelped(state);
    return act(begin(state, { mode: "replay", walk, fault: null, helped }, walk.total), ...rest);
  };

/** @type {Behaviour["open"]} */
const open = (state, view) =>
  withWalk(state, view, (now, walk, step) => {
    const { helped, hint, fraction } = view;
    if (isSealed(walk)) {
      const solved = keepAttempt(attempting(now, walk, helped));
      return step < walk.total ? inReplay(seek)(solved, step, fraction) : solved;
    }
    // A step that is short of the moves says that the rest were taken back.
    const wayBack = walk.positions.slice(Number(step), -1).reverse();
    const whole = walkOf(walk.puzzle, [...walk.positions, ...wayBack]);
    return { ...keepAttempt(attempting(now, whole, helped)), hinted: hint && helped };
  });

/** @type {Action} */
export const giveUp = (state) =>
  keepAttempt({ ...attempting(state, ownWalk(state), true), dialog: null });

/** @param {Moment} moment @returns {Caption} */
function caption(moment) {
  const { state, translator } = moment;
  const { t } = translator;
  const [told, { puzzle, positions, total }] = [hand.caption(moment), ownWalk(state)];
  if (total === 0n) return { ...told, label: t("Challenge") };
  if (isSolved(state)) return told;
  const tookBack = positions.at(-1) === positions.at(-3);
  const why = tookBack
    ? t("Moves that you take back count too.")
    : describeGoal(translator, puzzle);
  return { ...told, why };
}

/** @param {Moment} moment @returns {(Offer | false)[]} */
function offerAfterSolving(moment) {
  const { state, translator } = moment;
  const { t } = translator;
  const handIn = offerAttempt(moment);
  /** @type {Offer[]} */
  const again = [
    { name: "again", label: t("Play again"), action: startChallenge },
    { name: "solution", label: t("See the solution"), action: (now) => watchAt(now, 0n) },
  ];
  const another = offerAnother(moment);
  if (!another) return [handIn, ...again];
  const isPerfect = ownWalk(state).total === state.solution.total;
  return [another, ...(isPerfect ? [] : again), handIn && { ...handIn, primary: false }];
}

/** @param {Moment} moment @param {(Offer | false)[]} waysOut @returns {(Offer | false)[]} */
function offersWith(moment, waysOut) {
  const { state, translator } = moment;
  const { t } = translator;
  const { positions, total } = ownWalk(state);
  if (isSolved(state)) return offerAfterSolving(moment);
  const disabled = standingOf(positions).length < 2;
  // A pupil who is stuck can still hand in what they have.
  const handIn = total > 0n && offerAttempt(moment);
  return [
    offerPair(moment),
    total > 0n && { name: "undo", label: t("Undo"), action: undo, disabled },
    handIn && { ...handIn, primary: false },
    ...waysOut,
  ];
}

/** @type {Behaviour} */
export const challenge = {
  ...USUAL,
  open,
  write: (state) => ({ ...writeOwnMoves(state), helped: wasHelped(state) }),
  traits: (state) => ({ byHand: true, playable: isSolved(state), holdable: !isSolved(state) }),
  secrets: (state) => (isSolved(state) ? [] : ["next", "total", "way", "lessons"]),
  step(state, by) {
    if (by > 0n) return state;
    return isSolved(state) ? inReplay(glide)(state, by) : undo(state);
  },
  play: inReplay(play),
  jump: inReplay(seek),
  scrub: inReplay(seek),
  touch(state, touch) {
    if (isSolved(state)) return state;
    const position = positionOf(state);
    if (refusalOf(position, touch)) return tryInVain(state, touch);
    return grow(state, position ^ changeOf(touch));
  },
  undo,
  recount: (state, solution) =>
    (isSolved(state) ? inReplay(recountWalk) : recountWalk)(state, solution),
  restart: startChallenge,
  attempt: (state) => ({ walk: ownWalk(state), helped: wasHelped(state) }),
  caption,
  offers(moment) {
    const label = moment.translator.t("Give up");
    return offersWith(moment, [
      { name: "give-up", label, action: (state) => showDialog(state, "give-up") },
    ]);
  },
};

/** A challenge that was given up. @type {Behaviour} */
export const helpedChallenge = {
  ...challenge,
  linkMode: "hand",
  secrets: USUAL.secrets,
  hint: hand.hint,
  leave: hand.leave,
  restart: undefined,
  offers: (moment) => offersWith(moment, [offerHint(moment), offerToSolve(moment)]),
};
