// Playing by hand, with help at hand. Going back along one's moves undoes them.

import { hasMove, PAIR } from "../../model/rules.js";
import { walkOf } from "../../model/walk.js";
import { describeGoal } from "../../model/words.js";
import { offerAttempt } from "../attempt.js";
import { backToSolution, solveFromHere, takeOver, watchFromHere } from "../modes.js";
import { glide, play, seek } from "../motion.js";
import { behaviourOf, moveNumberOf, positionOf, stepOf } from "../state.js";
import { USUAL } from "./behaviour.js";
import { ownWalk, recountWalk, tellMoveOfWalk, withWalk, writeOwnMoves } from "./own-moves.js";
import { moveByHand, tellArrival } from "./shared.js";

/** @import { State } from "../state.js" */
/** @import { Behaviour, Caption, Moment, Offer } from "./behaviour.js" */

/** @param {State} state */
export const isSolved = (state) =>
  stepOf(state) > 0n && positionOf(state) === state.solution.puzzle.goal;

/** @param {Moment} moment */
export const tellHowToMove = ({ state, translator: { t } }) =>
  state.system.touch
    ? t("Pull a ring with your finger, or tap it.")
    : t("Drag a ring, click it, or press its number.");

/**
 * One's own moves are told as they are made, and the next only as a hint.
 * @param {Moment} moment
 * @returns {Caption}
 */
function caption(moment) {
  const { state, translator } = moment;
  const { t } = translator;
  const [walk, made] = [ownWalk(state), moveNumberOf(state)];
  if (made === 0n) {
    const what = describeGoal(translator, walk.puzzle);
    return { label: t("By hand"), what, why: tellHowToMove(moment) };
  }
  if (walk.positionAt(made) === walk.puzzle.goal) return tellArrival(moment, walk, made);
  return tellMoveOfWalk(moment, made - 1n, t("Your move %(number)s", { number: made }));
}

/** @param {Moment} moment @returns {Offer | false} */
export function offerPair({ state, translator: { t } }) {
  const possible = hasMove(state.solution.puzzle, PAIR) && !isSolved(state);
  /** @param {State} now */
  const action = (now) => behaviourOf(now).touch(now, PAIR);
  return possible && { name: "pair", label: t("Rings 1 and 2"), action };
}

/** @param {Moment} moment @returns {Offer | false} */
export function offerHint({ state, translator: { t }, reveals }) {
  const possible = reveals("next") && positionOf(state) !== state.solution.puzzle.goal;
  return possible && { name: "hint", label: t("Hint"), action: hand.hint };
}

/** @param {Moment} moment @returns {Offer | false} */
export function offerToSolve({ state, translator: { t }, reveals }) {
  const unsolved = positionOf(state) !== state.solution.puzzle.goal && reveals("next");
  return unsolved && { name: "solve", label: t("Solve from here"), action: solveFromHere };
}

/** @param {Moment} moment @returns {(Offer | false)[]} */
export const offerWaysOut = (moment) => [
  offerToSolve(moment),
  { name: "leave", label: moment.translator.t("See the solution"), action: backToSolution },
];

/** Whether there is nothing of one's own to go on with. @param {State} state */
const isIdle = (state) => ownWalk(state).total === 0n;

/** @type {Behaviour} */
export const hand = {
  ...USUAL,
  open(state, view) {
    if (view.helped) return state.behaviours.helped.open(state, view);
    const opened = withWalk(state, view, (now, walk, step) =>
      takeOver(now, walk, step, view.fraction),
    );
    return { ...opened, hinted: view.hint };
  },
  write: writeOwnMoves,
  traits: () => ({ byHand: true }),
  step(state, by) {
    // A remote has no other button, so when one's own moves run out it goes back to the solution.
    const runOut = state.settings.present && !state.tour && stepOf(state) === ownWalk(state).total;
    return by > 0n && (isIdle(state) || runOut) ? backToSolution(state) : glide(state, by);
  },
  play: (state, way) => play(isIdle(state) ? watchFromHere(state) : state, way),
  touch: moveByHand,
  undo: (state) => behaviourOf(state).step(state, -1n),
  redo: (state) =>
    stepOf(state) < ownWalk(state).total ? behaviourOf(state).step(state, 1n) : state,
  hint: (state) => ({ ...seek(state, stepOf(state)), hinted: true }),
  leave: (state) => (state.tour ? state : backToSolution(state)),
  recount: recountWalk,
  attempt(state) {
    if (!isSolved(state) || state.tour) return null;
    const { puzzle, positions } = ownWalk(state);
    const walk = walkOf(puzzle, positions.slice(0, Number(stepOf(state)) + 1));
    return { walk, helped: true, isCasual: true };
  },
  caption,
  offers: (moment) => [
    offerAttempt(moment),
    offerPair(moment),
    offerHint(moment),
    ...offerWaysOut(moment),
  ],
};
