// From the state to the scene: what the toy is doing at this moment.

import { moveBetween, refusalOf } from "../model/rules.js";
import { sceneInGrip } from "./grip.js";
import { blurIn } from "./hurrying.js";
import { isHurried } from "./pace.js";
import { mayReveal } from "./secrets.js";
import { behaviourOf, isUndoing, trackOf } from "./state.js";
import { isQuestionStanding } from "./tour.js";

/** @import { Scene } from "../model/scene.js" */
/** @import { State } from "./state.js" */

/** @param {State} state @param {bigint} position */
function refusalIn({ tried }, position) {
  const refusal = tried && refusalOf(position, tried);
  return refusal && { ...refusal, progress: tried.progress };
}

/** @param {State} state @returns {Scene} */
export const sceneOf = (state) => behaviourOf(state).scene(state, sceneAlongTrack(state));

/** @param {State} state @returns {Scene} */
function sceneAlongTrack(state) {
  const { playhead, motion } = state;
  const { puzzle, total, positionAt } = trackOf(state);
  const hurried = isHurried(state);
  const position = positionAt(playhead.step);
  const still = {
    rings: puzzle.rings,
    step: playhead.step,
    position,
    move: null,
    fraction: 0,
    hurried,
    ...(hurried && { blur: blurIn(state) }),
  };
  if (state.grip) return sceneInGrip({ ...still, refusal: null }, state.grip);
  if (isUndoing(state) && !hurried) {
    const step = playhead.step + (playhead.fraction ? 1n : 0n);
    const move = moveBetween(positionAt(step), positionAt(step - 1n));
    const fraction = playhead.fraction && 1 - playhead.fraction;
    return { ...still, step, position: positionAt(step), move, fraction, refusal: null };
  }
  const scene = { ...still, refusal: refusalIn(state, position) };
  // Beside a tour's question, the next move would be taken for a part of it.
  const isUntold = !mayReveal(state, "next") || isQuestionStanding(state);
  const heldAtRest = !motion && !playhead.fraction && isUntold;
  if (hurried || playhead.step === total || heldAtRest) return scene;
  const move = moveBetween(position, positionAt(playhead.step + 1n));
  return { ...scene, move, fraction: playhead.fraction };
}
