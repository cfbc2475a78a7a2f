// The moves and the words that several activities share.

import { SLOW_MOTION } from "../../model/playhead.js";
import { changeOf, refusalOf } from "../../model/rules.js";
import { walkOf } from "../../model/walk.js";
import {
  againstShortest,
  describePhase,
  moveCount,
  whatMoves,
  whyItMay,
} from "../../model/words.js";
import { poseOf } from "../../toy/pose.js";
import { takeOver } from "../modes.js";
import { seek, setOff } from "../motion.js";
import { speedOf } from "../pace.js";
import { positionOf, stepOf, stopOf, trackOf, walkIn, wasHelped } from "../state.js";

/** @import { Move, Touch } from "../../model/rules.js" */
/** @import { Walk } from "../../model/walk.js" */
/** @import { State } from "../state.js" */
/** @import { Caption, Moment } from "./behaviour.js" */

/**
 * @param {State} state
 * @param {Touch} touch
 * @returns {State}
 */
export const tryInVain = (state, { ring, pair }) => ({
  ...seek(state, stepOf(state)),
  tried: { ring, pair, progress: 0 },
});

/**
 * Take over, or go on, through these positions. What was undone is dropped.
 * @param {State} state
 * @param {bigint[]} positions after each move; more than one make an earned move
 */
export function walkOn(state, positions) {
  const [old, step] = [walkIn(state), stepOf(state)];
  const past = old?.positions.slice(0, Number(step) + 1) ?? [positionOf(state)];
  const from = BigInt(past.length - 1);
  const earned = old?.earned.filter(({ to }) => to <= from) ?? [];
  if (positions.length > 1) earned.push({ from, to: from + BigInt(positions.length) });
  const walk = walkOf(state.solution.puzzle, [...past, ...positions], earned);
  return setOff(takeOver(state, walk, from), "step", walk.total);
}

/** The move before is finished at once. @param {State} state @param {Touch} touch */
export function moveByHand(state, touch) {
  const position = positionOf(state);
  return refusalOf(position, touch)
    ? tryInVain(state, touch)
    : walkOn(state, [position ^ changeOf(touch)]);
}

/**
 * @param {Moment} moment
 * @param {Move} move
 * @param {(string | false)[]} details
 * @returns {Caption}
 */
export function tellMove({ state, translator, reveals }, move, ...details) {
  const { t } = translator;
  const values = { move: whatMoves(translator, move) };
  const counted = move.ring === 1 ? t("“One”: %(move)s", values) : t("“Two”: %(move)s", values);
  return {
    label: details.filter(Boolean).join(" · "),
    what: stopOf(state)?.counted ? counted : values.move,
    why: reveals("rule") ? whyItMay(translator, move) : "",
    // A screen reader is told of a move once it has been made.
    spoken: "",
  };
}

/** The name of the phase, if there is time to read it. @param {Moment} moment */
export function tellPhase({ state, scene, translator }) {
  const { phase } = poseOf(scene);
  const readable = !state.motion || speedOf(state) <= SLOW_MOTION;
  return (
    readable &&
    phase !== null &&
    scene.move !== null &&
    describePhase(translator, phase, scene.move)
  );
}

/** The number of the move in the picture. @param {Moment} moment */
export function tellNumber({ state, scene, translator: { t }, reveals }) {
  const values = { number: scene.step + 1n, total: trackOf(state).total };
  if (!scene.fraction && !state.motion) return t("Next: move %(number)s", values);
  if (state.motion?.kind === "loop") return t("Repeating move %(number)s", values);
  return reveals("total")
    ? t("Move %(number)s of %(total)s", values)
    : t("Move %(number)s", values);
}

/**
 * @param {Moment} moment
 * @param {Walk} walk
 * @param {bigint} made
 * @returns {Caption}
 */
export function tellArrival({ state, translator, reveals }, walk, made) {
  const { t, tn } = translator;
  const label = wasHelped(state) ? t("Goal reached, with help") : t("Goal reached");
  if (walk.puzzle.start !== state.solution.puzzle.start) {
    const moves = moveCount(translator, state.solution.total);
    const why = t("It did not begin at the start. The whole solution takes %(moves)s.", { moves });
    const what = tn(
      "Finished with %(num)s move by hand",
      "Finished with %(num)s moves by hand",
      made,
    );
    return { label, what, why: reveals("total") ? why : "" };
  }
  const what = tn("Solved in %(num)s move", "Solved in %(num)s moves", made);
  return { label, what, why: reveals("total") ? againstShortest(translator, walk, made) : "" };
}
