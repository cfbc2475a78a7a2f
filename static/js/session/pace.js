// How fast things move: at an even speed, or as the story has it.

import {
  CATCH_UP_SECONDS,
  FASTEST_ANIMATED,
  lag,
  SLOW_MOTION,
  STEPPING_SPEED,
} from "../model/playhead.js";
import { storyAt, storyOf, timeOf } from "../model/story.js";
import { mayReveal } from "./secrets.js";
import { trackOf, traitsOf } from "./state.js";

/** @import { State } from "./state.js" */

/** The even speed that is chosen, or that stands in for the story. @param {State} state */
export const evenSpeedOf = ({ settings }) =>
  settings.speed === "story" ? STEPPING_SPEED : settings.speed;

/** In moves a second, wherever the story is not being told. @param {State} state */
export function speedOf(state) {
  const speed = evenSpeedOf(state);
  const { realToy, byHand } = traitsOf(state);
  if (realToy) return Math.min(speed, SLOW_MOTION);
  // A move by hand should feel like one's own, whatever the speed of play.
  return byHand && state.motion?.kind !== "play" ? Math.max(speed, 1) : speed;
}

/** A chapter names a move that is yet to come, so it is held back with those. @param {State} state */
export const mayTellStory = (state) =>
  traitsOf(state).tells && trackOf(state).total > 0n && mayReveal(state, "next");

/** Where the story stands, if it is being told. @param {State} state */
export function storyNow(state) {
  const { motion, settings, playhead } = state;
  const isChosen = motion?.kind === "play" && settings.speed === "story" && !motion.even;
  if (!isChosen || !mayTellStory(state)) return null;
  const story = storyOf(trackOf(state));
  const time = motion.storyTime ?? timeOf(story, playhead);
  return { story, time, ...storyAt(story, time) };
}

/** In moves a second, if moves go by too fast to be acted out, and otherwise 0. @param {State} state */
export function hurryOf(state) {
  const { playhead, motion } = state;
  if (!motion || motion.kind === "loop") return 0;
  const told = storyNow(state);
  if (told) return told.beat.rush ? told.speed : 0;
  const speed = motion.speed ?? (motion.kind === "play" && evenSpeedOf(state));
  if (speed) return speed > FASTEST_ANIMATED ? speed : 0;
  const behind = Math.abs(lag(playhead, motion));
  return behind > 2.5 ? behind / CATCH_UP_SECONDS : 0;
}

/** @param {State} state */
export const isHurried = (state) => hurryOf(state) > 0;
