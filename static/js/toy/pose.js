// Where the bar and each ring are at any moment of a move. Lengths are in ring radii, angles in
// degrees; x runs toward the tip, y up, z toward the viewer. See docs/architecture.md.

import { heightOfRing } from "../model/blur.js";
import { rememberingLast } from "../model/changes.js";
import { DEGREE, ease, mix } from "../model/maths.js";
import { changeOf, firstOn, isOn } from "../model/rules.js";

/** @import { Move } from "../model/rules.js" */
/** @import { Scene } from "../model/scene.js" */
/** @typedef {[slide: number, pitch: number, roll: number, yaw: number]} Attitude */
/** @typedef {"back" | "tip" | "edge" | "forward" | "slot" | "flat" | "settle" | "rest"} Phase */
/**
 * @typedef {object} Pose
 * @property {number} rings
 * @property {number} tip the x of the bar's foremost point
 * @property {number} focus the x of the post that the tip works at, for a camera to keep in view
 * @property {number} [framedTip] where the camera takes the tip to be, if the bar has left it behind
 * @property {number} attention to the move: 0 at its ends, and 1 for most of it
 * @property {number} freed how far the bar has left the rings, from 0 to 1
 * @property {number} tug how far the bar is drawn back toward the post that stops it, from 0 to 1
 * @property {number} lift the y of the bar
 * @property {Phase | null} phase named as for taking off
 * @property {(ring: number) => Attitude} attitude
 */
/**
 * @typedef {object} Key
 * @property {Phase} phase
 * @property {number} tip
 * @property {number} focus
 * @property {number} freed
 * @property {Attitude} ring
 * @property {Attitude} neighbour
 */
/** @typedef {{keys: Key[], efforts: number[], total: number}} TimedKeys */

export const SPACING = 1.3;
/** How far the tip rests in front of the first post that is on. */
export const TIP_LEAD = 1.6;
const ON = 0.3;
const OFF = -1;
const CHAIN_SLACK = 1.35;
export const TIP_AGAINST_POST = 0.22;
/** How far the bar goes back from where it rests, until a post stops it. */
const BAR_PLAY = TIP_LEAD - TIP_AGAINST_POST;
/** How far a stuck ring slides along its post when it is pulled as hard as can be. */
const GIVE = { onUp: 0.8, onDown: 0.06, offUp: 0.85, offDown: 0.05 };
/** A ring that is on hangs from the bar, so a pull down takes the bar this far with it. */
const SAG = 0.3;
/** The posts lean toward the tip by this angle, which makes room for a ring to pass. */
export const POST_LEAN = 22;

/**
 * Taking a ring off. The fit is tight, so a changed figure must pass the clearance test again.
 * The tip is measured from the ring's post. A slide is along a post, up from the bar; the last
 * column is the neighbour's. Pitch raises the ring, roll turns it on edge, and yaw swings it aside.
 * @type {[Phase, tip: number, ...Attitude, neighbourSlide: number][]}
 */
// biome-ignore format: a table
const ROWS = [
  // phase     tip  slide  pitch  roll  yaw  neighbour
  ["back",     1.6,   0.3,   -69,    0,   0,       0.3],
  ["tip",      1.6,   0.6,   -22,    0,   0,       1.3],
  ["edge",     1.7,  0.89,     6,   40,   5,       2.3],
  ["edge",    1.71,  0.79,    22,   76,   4,         3],
  ["forward",  2.3,   0.7,    22,   76,   4,         3],
  ["slot",     2.3,  -0.7,    26,   76,   4,       1.7],
  ["slot",    2.23, -1.33,    17,   80,   2,      1.32],
  ["flat",    2.23, -1.19,     2,   52, -10,      1.07],
  ["flat",     2.3, -1.17,    -3,   30,  -9,       0.8],
  ["settle",   2.3, -1.14,   -24,    4,  -1,       0.3],
  ["settle",   2.3,    -1,   -69,    0,   0,       0.3],
];

/** Where a ring's post crosses the bar. @param {number} ring */
export const postX = (ring) => -SPACING * (ring - 1);

/** The post that the tip works at while a ring moves. @param {number} ring */
export const focusOf = (ring) => postX(Math.max(1, ring - 1));

/** @param {number} slide @returns {Attitude} */
const hanging = (slide) => [slide, -69, 0, 0];

/** What a ring and the tip go through as the ring comes off. */
export const SWING = ROWS.map((row) => ({
  tip: row[1],
  attitude: /** @type {Attitude} */ (row.slice(2, 6)),
}));
/** A neighbour at its highest. */
export const LIFTED = hanging(Math.max(...ROWS.map((row) => row[6])));

/** @param {bigint} position @param {number} ring */
const resting = (position, ring) => hanging(ring > 0 && isOn(position, ring) ? ON : OFF);

/** Where the tip rests once all the rings are off. @param {number} rings */
export const freedTipOf = (rings) => postX(rings) - TIP_LEAD;

/**
 * @param {bigint} position
 * @param {number} rings
 * @param {number} freed how far the bar has left, if the rings are all off
 */
function restingBar(position, rings, freed) {
  if (!position) return { tip: mix(TIP_LEAD, freedTipOf(rings), freed), focus: 0, freed };
  const focus = postX(firstOn(position));
  return { tip: focus + TIP_LEAD, focus, freed: 0 };
}

/** The least and greatest shift that a hand can give the bar. @param {bigint} position */
export const barTravelOf = (position) =>
  position ? [-BAR_PLAY, -postX(firstOn(position))] : [-TIP_LEAD, TIP_LEAD];

/** The ring whose post is stopping the bar, or 0. @param {Scene} scene */
export const stopperOf = ({ position, refusal, barShift = 0 }) =>
  refusal?.blockers || barShift < 0.05 - BAR_PLAY ? firstOn(position) : 0;

/**
 * How far a stuck ring draws the bar back. After a tap it meets the post, waits, and returns.
 * @param {Scene} scene
 */
function tugOf({ refusal, strain }) {
  if (!refusal?.blockers) return 0;
  if (strain !== undefined) return ease(1.5 * Math.abs(strain));
  return ease(refusal.progress * 4) - ease(refusal.progress * 4 - 3);
}

/** The toy between moves, with whatever a hand is doing to it. @param {Scene} scene @returns {Pose} */
function restingPose(scene) {
  const { rings, position, hurried, refusal, strain = 0, barShift = 0 } = scene;
  // In a hurry the bar stays forward: flying to and fro, it would flash.
  const bar = restingBar(hurried && position ? 1n : position, rings, scene.barDrawn ?? 1);
  const shift = barShift - tugOf(scene) * BAR_PLAY;
  const pulled = strain && refusal ? refusal.ring : 0;
  const on = isOn(position, pulled);
  const [up, down] = on ? [GIVE.onUp, GIVE.onDown] : [GIVE.offUp, GIVE.offDown];
  const slide = resting(position, pulled)[0] + strain * (strain > 0 ? up : down);
  const sag = on ? SAG * Math.max(0, -strain) : 0;
  /** @param {number} ring */
  function attitude(ring) {
    if (ring === pulled) return hanging(slide - sag);
    const own = isOn(position, ring) ? ON - sag : OFF;
    // A ring that is lifted carries those in front of it along.
    return hanging(
      ring < pulled ? Math.max(own, slide - sag - CHAIN_SLACK * (pulled - ring)) : own,
    );
  }
  return {
    ...bar,
    rings,
    tip: bar.tip + shift,
    tug: position ? Math.max(0, -shift / BAR_PLAY) : 0,
    lift: sag && -sag * Math.cos(POST_LEAN * DEGREE),
    attention: 0,
    phase: null,
    attitude,
  };
}

/** @param {number} height from 0, off, to 1, on */
export const hangingAt = (height) => hanging(mix(OFF, ON, height));

/**
 * The pose that the eye would see in a hurry. Its rings slide straight from place to place, so it
 * is only ever drawn.
 * @param {Scene} scene
 * @returns {Pose}
 */
export function seenPoseOf(scene) {
  const [pose, { blur, position, rings }] = [poseOf(scene), scene];
  if (!blur) return pose;
  const { bar } = blur;
  return {
    ...pose,
    ...(bar && {
      tip: mix(restingBar(bar.from, rings, 0).tip, TIP_LEAD, bar.share),
      focus: postX(bar.focus),
      framedTip: postX(bar.focus) + TIP_LEAD,
    }),
    attitude: (ring) => hangingAt(heightOfRing(blur, position, ring)),
  };
}

/** @param {Scene} scene @returns {Pose} */
export function poseOf(scene) {
  const { rings, position, move, fraction } = scene;
  if (!move || fraction === 0) return restingPose(scene);
  // Putting on is taking off, backwards.
  const before = move.on ? position ^ changeOf(move) : position;
  const timed = timedKeysOf(move.ring, move.pair, before, rings, scene.barDrawn ?? 1);
  const key = keyAt(timed, move.on ? 1 - fraction : fraction);
  /** @param {number} ring */
  function attitude(ring) {
    const below = move ? move.ring - ring : -1;
    if (below < 0) return resting(position, ring);
    if (below < 2) return below ? key.neighbour : key.ring;
    return hanging(Math.max(OFF, key.neighbour[0] - CHAIN_SLACK * (below - 1)));
  }
  const { tip, focus, freed, phase } = key;
  const attention = ease(7 * Math.min(fraction, 1 - fraction));
  return { rings, tip, focus, freed, tug: 0, lift: 0, attention, phase, attitude };
}

/**
 * @param {Pick<Move, "ring" | "pair">} move
 * @param {bigint} before with the moving rings on
 * @param {number} rings
 * @param {number} freed
 */
function keysOf(move, before, rings, freed) {
  /** @param {bigint} position @returns {Key} */
  function rest(position) {
    const [ring, neighbour] = [resting(position, move.ring), resting(position, move.ring - 1)];
    return { ...restingBar(position, rings, freed), phase: "rest", ring, neighbour };
  }
  const focus = focusOf(move.ring);
  /** @type {Key[]} */
  const keys = ROWS.map(([phase, tip, slide, pitch, roll, yaw, lift]) => ({
    phase,
    tip: postX(move.ring) + tip,
    focus,
    freed: 0,
    ring: [slide, pitch, roll, yaw],
    neighbour: hanging(move.ring > 1 ? lift : OFF),
  }));
  if (move.pair) {
    // Ring 1 is held aloft while ring 2 settles, and then follows it through the slot.
    const follow = keys.slice(1).map((key) => ({
      ...key,
      tip: key.tip + SPACING,
      ring: hanging(OFF),
      neighbour: key.ring,
    }));
    for (const key of keys.slice(7)) key.neighbour = hanging(1.3);
    keys.push(...follow);
  }
  return [rest(before), ...keys, rest(before ^ changeOf(move))];
}

/**
 * How far things move between two keys; the bar's long journeys count for less.
 * @param {Key} a
 * @param {Key} b
 */
function effort(a, b) {
  /** @param {Attitude} p @param {Attitude} q */
  const swing = (p, q) =>
    Math.hypot(q[0] - p[0], 1.6 * DEGREE * (q[1] - p[1]), DEGREE * (q[2] - p[2]));
  const travel = Math.sqrt(Math.abs(b.tip - a.tip));
  return Math.max(travel, swing(a.ring, b.ring), swing(a.neighbour, b.neighbour));
}

const timedKeysOf = rememberingLast(
  /** @type {(ring: number, pair: boolean, before: bigint, rings: number, freed: number) => TimedKeys} */
  (ring, pair, before, rings, freed) => {
    const keys = keysOf({ ring, pair }, before, rings, freed);
    const efforts = keys.slice(1).map((key, index) => effort(keys[index], key));
    return { keys, efforts, total: efforts.reduce((sum, each) => sum + each) };
  },
);

/**
 * Straight lines between the keys: only the clock is eased.
 * @param {TimedKeys} timed
 * @param {number} share
 * @returns {Key}
 */
function keyAt({ keys, efforts, total }, share) {
  let left = mix(share, ease(share), 0.35) * total;
  let index = 0;
  while (index < efforts.length - 1 && left >= efforts[index]) left -= efforts[index++];
  const [from, to] = [keys[index], keys[index + 1]];
  const linear = Math.min(1, left / (efforts[index] || 1));
  const barAlone = ["back", "forward", "rest"].includes(to.phase);
  const t = barAlone ? ease(linear) : linear;
  /** @param {Attitude} p @param {Attitude} q */
  const between = (p, q) => /** @type {Attitude} */ (p.map((each, axis) => mix(each, q[axis], t)));
  return {
    phase: to.phase,
    tip: mix(from.tip, to.tip, t),
    focus: mix(from.focus, to.focus, t),
    freed: mix(from.freed, to.freed, t),
    ring: between(from.ring, to.ring),
    neighbour: between(from.neighbour, to.neighbour),
  };
}
