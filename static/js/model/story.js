// The story of a shortest solution: a function from the time to the playhead. It acts out the key
// moves and the short runs, and hurries through the long runs between them.

import { rememberingLast } from "./changes.js";
import { chaptersOf } from "./chapters.js";
import { bisect, clamp } from "./maths.js";
import { after, at } from "./playhead.js";

/** @import { Chapter } from "./chapters.js" */
/** @import { Playhead } from "./playhead.js" */
/** @import { Track } from "./track.js" */
/**
 * @typedef {object} Rush How a run gathers speed, holds it, and loses it.
 * @property {number} rising seconds
 * @property {number} falling seconds
 * @property {number} top in moves a second
 * @property {Chapter[]} chapters that it is part of; more than one, where they are joined
 */
/**
 * @typedef {{from: bigint, to: bigint, seconds: number, rush: Rush | null}} Beat One move that is
 *   acted out, or one run that is hurried through.
 */
/** @typedef {{beats: (Beat & {start: number})[], seconds: number}} Story */

/** A solution of up to this many moves is acted out in full, and so is a run of up to this many. */
const MOST_ACTED = { solution: 32n, run: 3n };
/** How long each kind of move is given. The last ring off takes the bar with it. */
const SECONDS = { plain: 1.5, inRun: 1.1, key: 1.6, highest: 2.2, freeing: 2.6 };
/** A run takes longer as it doubles, up to a limit. */
const RUN_SECONDS = { least: 1.9, perDoubling: 0.28, most: 4 };
/** Joined chapters gather or lose their speed slowly, since each is twice the one beside it. */
const JOINED_SECONDS = { slow: 6, quick: 1.2, held: 0.3 };
/** In moves a second. A run begins and ends at this speed, at which every ring can be followed. */
const EDGE_SPEED = 1.5;
/** A story with more chapters than this joins them, but for those of its lowest and highest rings. */
const MOST_CHAPTERS = 20;
const RINGS_KEPT = { lowest: 6, highest: 3 };

/**
 * The moves made in the first seconds of a rush, as its speed grows by equal factors.
 * @param {number} seconds
 * @param {number} ramp how long it takes to reach its top speed
 * @param {number} top
 */
function travel(seconds, ramp, top) {
  const growth = Math.log(top / EDGE_SPEED) / ramp;
  const speed = EDGE_SPEED * Math.exp(growth * Math.min(seconds, ramp));
  return { speed, moves: (speed - EDGE_SPEED) / growth + top * Math.max(0, seconds - ramp) };
}

/** @param {Chapter[]} chapters up to the last one's key move @returns {Beat} */
function rushThrough(chapters) {
  const [first, last] = [chapters[0], chapters[chapters.length - 1]];
  const moves = Number(last.key - first.from);
  const { least, perDoubling, most } = RUN_SECONDS;
  const { slow, quick, held } = JOINED_SECONDS;
  const own = Math.min(least + perDoubling * Math.log2(moves), most);
  const joined = last.move.ring > first.move.ring ? [slow, quick] : [quick, slow];
  const [rising, falling] = first === last ? [own / 3, own / 3] : joined;
  const seconds = first === last ? own : rising + held + falling;
  /** @param {number} top */
  const reach = (top) =>
    travel(seconds - falling, rising, top).moves + travel(falling, falling, top).moves;
  const doublings = bisect(0, Math.log2(moves), (each) => reach(EDGE_SPEED * 2 ** each) >= moves);
  const rush = { rising, falling, top: EDGE_SPEED * 2 ** doublings, chapters };
  return { from: first.from, to: last.key, seconds, rush };
}

/** @param {bigint} from @param {number} seconds @returns {Beat} */
const acted = (from, seconds) => ({ from, to: from + 1n, seconds, rush: null });

/** @param {bigint} from @param {bigint} to @param {number} seconds for each */
const allActed = (from, to, seconds) =>
  Array.from({ length: Number(to - from) }, (_, move) => acted(from + BigInt(move), seconds));

/**
 * @param {Track} track
 * @param {number} lowRings the key moves of rings up to this one are acted out, and of the highest
 * @returns {Story}
 */
function storyKeeping(track, lowRings) {
  const { total, puzzle } = track;
  const highest = track.highestRing(0n, total);
  /** @type {Beat[]} */
  const beats = [];
  /** @type {Chapter[]} */
  let joined = [];
  for (const chapter of chaptersOf(track)) {
    const { key, move } = chapter;
    joined.push(chapter);
    if (
      move.ring > lowRings &&
      move.ring <= highest - RINGS_KEPT.highest &&
      key > 0n &&
      key < total - 1n
    )
      continue;
    const [{ from }] = joined;
    if (total <= MOST_ACTED.solution) beats.push(...allActed(from, key, SECONDS.plain));
    else if (key - from <= MOST_ACTED.run) beats.push(...allActed(from, key, SECONDS.inRun));
    else beats.push(rushThrough(joined));
    const own = move.ring === highest ? SECONDS.highest : SECONDS.key;
    const seconds = key === total - 1n && puzzle.goal === 0n ? SECONDS.freeing : own;
    beats.push(acted(key, total <= MOST_ACTED.solution ? SECONDS.plain : seconds));
    joined = [];
  }
  let seconds = 0;
  const timed = beats.map((beat) => {
    seconds += beat.seconds;
    return { ...beat, start: seconds - beat.seconds };
  });
  return { beats: timed, seconds };
}

/** @type {(track: Track) => Story} of a track that has moves, and never turns back */
export const storyOf = rememberingLast((track) => {
  const isShort = chaptersOf(track).length <= MOST_CHAPTERS;
  return storyKeeping(track, isShort ? Infinity : RINGS_KEPT.lowest);
});

/**
 * Where a story stands at a time.
 * @param {Story} story
 * @param {number} time in seconds
 * @returns {{playhead: Playhead, speed: number, beat: Beat, seconds: number}} seconds into the beat
 */
export function storyAt({ beats }, time) {
  const beat = beats.findLast(({ start }) => start <= time) ?? beats[0];
  const { from, to, rush } = beat;
  const seconds = clamp(time - beat.start, 0, beat.seconds);
  if (!rush)
    return {
      beat,
      seconds,
      speed: 1 / beat.seconds,
      playhead: after(from, seconds / beat.seconds),
    };
  // The end is measured from the end, so that even a run of 2^127 moves slows to its last one.
  const isEarly = seconds < beat.seconds - rush.falling;
  const { moves, speed } = isEarly
    ? travel(seconds, rush.rising, rush.top)
    : travel(beat.seconds - seconds, rush.falling, rush.top);
  return { beat, seconds, speed, playhead: isEarly ? after(from, moves) : after(to, -moves) };
}

/**
 * With reduced motion, it goes from key position to key position. A move is made as its time
 * runs out, and a run halfway through its own.
 * @param {Story} story
 * @param {number} time
 * @param {boolean} backwards
 */
export function stillAt(story, time, backwards) {
  const { beat, seconds } = storyAt(story, time);
  const isAtEnd = beat.rush ? seconds >= beat.seconds / 2 : backwards;
  return at(isAtEnd ? beat.to : beat.from);
}

/** The time at which a story comes to a playhead. @param {Story} story @param {Playhead} playhead */
export function timeOf(story, { step, fraction }) {
  const beat = story.beats.find(({ to }) => step < to);
  if (!beat) return story.seconds;
  const { start, seconds, from, rush } = beat;
  if (!rush || (step === from && !fraction)) return start + fraction * seconds;
  return bisect(start, start + seconds, (time) => {
    const { playhead } = storyAt(story, time);
    return Number(playhead.step - step) + playhead.fraction >= fraction;
  });
}
