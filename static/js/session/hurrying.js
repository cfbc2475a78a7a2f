// What the toy shows of a chapter, and how it looks in a hurry.

import { blurOf } from "../model/blur.js";
import { chapterAt, chaptersOf } from "../model/chapters.js";
import { ease, mix } from "../model/maths.js";
import { firstOn, lastOn } from "../model/rules.js";
import { hurryOf, isHurried, mayTellStory, storyNow } from "./pace.js";
import { trackOf, walkIn } from "./state.js";

/** @import { Blur } from "../model/blur.js" */
/** @import { Beat, Rush } from "../model/story.js" */
/** @import { Walk } from "../model/walk.js" */
/** @import { State } from "./state.js" */

/** How long the bar takes to come forward at the start of a run, and to go back at its end. */
const BAR_SECONDS = 0.5;

/**
 * The chapter that is being played, in the story or in fast play, with the rings that its run
 * keeps at work.
 * @param {State} state
 */
export function chapterInPlay(state) {
  const told = storyNow(state);
  const isPlay = state.motion?.kind === "play" && !state.motion.even;
  const isFast = isPlay && isHurried(state) && mayTellStory(state);
  if (!told && !isFast) return null;
  const track = trackOf(state);
  // With reduced motion the playhead jumps ahead of the story, whose words must not.
  const playhead = told?.playhead ?? state.playhead;
  const chapter = chapterAt(chaptersOf(track), playhead, state.backwards);
  const isKeyMove = playhead.step === chapter.key - (state.backwards ? 1n : 0n);
  const joined = told?.beat.rush?.chapters ?? [];
  return {
    ...chapter,
    isKeyMove: isKeyMove && !isHurried(state),
    working: track.highestRing(chapter.from, chapter.key),
    /** The run that it is joined into, with its neighbours. */
    joined: joined.length > 1 ? told?.beat : undefined,
  };
}

/**
 * The bar leaves its post as a run begins, and comes to the next as the run ends.
 * @param {State} state
 * @param {Beat} beat
 * @param {Rush} rush
 * @param {number} seconds
 * @returns {Blur["bar"]}
 */
function barInRun(state, beat, { rising, falling }, seconds) {
  const [before, after] = [beat.from, beat.to].map(trackOf(state).positionAt);
  const left = beat.seconds - seconds;
  // The camera stands still until the bar goes back. Joined chapters take it far, so it has the
  // time in which they are at their highest rings.
  const flight = rising === falling ? BAR_SECONDS : Math.min(rising, falling);
  const along = ease(rising < falling ? seconds / flight : 1 - left / flight);
  return {
    from: seconds < left ? before : after,
    share: ease(Math.min(seconds, left) / BAR_SECONDS),
    focus: mix(firstOn(before), firstOn(after), along),
  };
}

/**
 * One's own moves may go to and fro, so that a ring moves more often than its place on the path
 * would have it. This is the highest ring that moves more than twice in the second around a step.
 * @param {Walk} walk
 * @param {bigint} step
 * @param {number} speed
 */
function busiestIn({ positions }, step, speed) {
  const reach = Math.ceil(speed / 2) + 1;
  const near = positions.slice(Math.max(0, Number(step) - reach), Number(step) + reach + 1);
  let [once, twice, often] = [0n, 0n, 0n];
  for (const [index, position] of near.slice(1).entries()) {
    const moved = position ^ near[index];
    [often, twice, once] = [often | (twice & moved), twice | (once & moved), once | moved];
  }
  return lastOn(often);
}

/** @param {State} state @returns {Blur | undefined} */
export function blurIn(state) {
  const [speed, told, track] = [hurryOf(state), storyNow(state), trackOf(state)];
  const { playhead, motion, backwards, system } = state;
  if (!speed || !motion || (told && system.calm)) return undefined;
  const [from, to] = backwards ? [motion.target, track.total] : [0n, motion.target];
  const walk = walkIn(state);
  const working = (told && chapterInPlay(state)?.working) || track.puzzle.rings;
  const blur = blurOf(track, playhead, { speed, working, ...(told?.beat ?? { from, to }) });
  if (told?.beat.rush)
    return { ...blur, bar: barInRun(state, told.beat, told.beat.rush, told.seconds) };
  const busiest = walk ? busiestIn(walk, playhead.step, speed) : 0;
  const sliding = system.calm ? {} : blur.sliding;
  return busiest > blur.rings ? { rings: busiest, next: 0, sliding } : { ...blur, sliding };
}
