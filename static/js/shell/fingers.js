// What the pointers on the picture mean: a tap, a pull, a turn or a pinch. A hand is read
// generously, so a press may last, a tap may slide, and a palm may rest. This file has no DOM.

/** @typedef {{x: number, y: number}} Point */
/**
 * @typedef {object} Press
 * @property {number} id
 * @property {Point} at
 * @property {number} milliseconds when it landed
 * @property {boolean} exact whether it is a mouse, which does not slide as it clicks
 * @property {number | undefined} part the ring that it is on, or BAR
 */
/**
 * @typedef {object} Drag
 * @property {(across: number, down: number) => void} move from where it was pressed
 * @property {(wasTap: boolean) => boolean} [end] says whether that has dealt with the press
 * @property {() => void} [cancel]
 */
/**
 * @typedef {object} Meanings
 * @property {(part: number | undefined) => boolean} tap says whether it did anything
 * @property {(part: number) => Drag | null} pull
 * @property {() => Drag} turn
 * @property {() => (factor: number) => void} pinch
 */
/**
 * `since` is where it was when the latest finger landed, and `travel` the furthest it has strayed.
 * @typedef {Press & {now: Point, since: Point, travel: number, resting: boolean}} Finger
 */

/** A ring follows the hand after this many pixels, which is also as far as a click may slide. */
const PULL_PIXELS = 7;
/** A finger's or a pen's tap may slide this far. */
const TAP_PIXELS = 18;
/** The two fingers of a pinch land within this time. */
const TOGETHER_MILLISECONDS = 250;

/** @param {Point} from @param {Point} to */
const wayBetween = (from, to) => [to.x - from.x, to.y - from.y];

/** @param {Point} from @param {Point} to */
const distance = (from, to) => Math.hypot(...wayBetween(from, to));

/** @param {Finger} finger */
const hasOnlySlid = ({ travel, exact }) => travel <= (exact ? PULL_PIXELS : TAP_PIXELS);

/** Whether a finger that has begun to move makes a pinch with another. @param {Finger} mover @param {Finger} other */
function isPinch(mover, other) {
  const together = Math.abs(mover.milliseconds - other.milliseconds) < TOGETHER_MILLISECONDS;
  // One finger of a pinch may keep still. But a palm that shifts beside a held ring is no pinch.
  if (mover.part === undefined) return other.part === undefined || together;
  const [one, two] = [mover, other].map(({ since, now }) => wayBetween(since, now));
  const opposed = one[0] * two[0] + one[1] * two[1] < 0;
  return together && opposed && Math.hypot(...two) >= 0.5 * Math.hypot(...one);
}

/** @param {Meanings} meanings */
export function createFingers(meanings) {
  /** @type {Map<number, Finger>} */
  const fingers = new Map();
  /** The one gesture that is under way. @type {{by: Finger[], drag: Drag} | null} */
  let gesture = null;

  /** @param {Finger} finger */
  const othersThan = (finger) =>
    [...fingers.values()].filter((other) => other !== finger && !other.resting);

  /** @param {Finger} one @param {Finger} other @returns {Drag} */
  function pinchOf(one, other) {
    const [zoom, spread] = [meanings.pinch(), distance(one.since, other.since) || 1];
    return { move: () => zoom(distance(one.now, other.now) / spread) };
  }

  /** Begin what a finger that is on the move means, unless that is not yet clear. @param {Finger} finger */
  function decide(finger) {
    const { part, travel } = finger;
    if (travel <= PULL_PIXELS || (part === undefined && hasOnlySlid(finger))) return;
    const others = othersThan(finger);
    const partner = others.findLast((other) => isPinch(finger, other));
    if (!partner && part === undefined && others.length) return;
    const pull = partner || part === undefined ? null : meanings.pull(part);
    if (partner) gesture = { by: [finger, partner], drag: pinchOf(finger, partner) };
    else if (pull) gesture = { by: [finger], drag: pull };
    else if (!hasOnlySlid(finger)) gesture = { by: [finger], drag: meanings.turn() };
    if (gesture) for (const other of others) other.resting = true;
  }

  /** Nothing that is under way counts, and the fingers that are down mean nothing more. */
  function cancel() {
    gesture?.drag.cancel?.();
    gesture = null;
    for (const finger of fingers.values()) finger.resting = true;
  }

  return {
    cancel,
    /** @param {Press} press */
    down(press) {
      // A finger that is only turning the toy gives way: to a pull, or to a pinch with it.
      if (gesture?.by.length === 1 && gesture.by[0].part === undefined) gesture = null;
      for (const finger of fingers.values()) if (!gesture) finger.since = finger.now;
      const { id, at } = press;
      fingers.set(id, { ...press, now: at, since: at, travel: 0, resting: gesture !== null });
    },
    /** @param {number} id @param {Point} now */
    move(id, now) {
      const finger = fingers.get(id);
      if (!finger) return;
      finger.now = now;
      finger.travel = Math.max(finger.travel, distance(finger.at, now));
      if (!gesture && !finger.resting) decide(finger);
      const [across, down] = wayBetween(finger.at, now);
      if (gesture?.by.includes(finger)) gesture.drag.move(across, down);
    },
    /** @param {number} id */
    up(id) {
      const finger = fingers.get(id);
      if (!finger) return;
      fingers.delete(id);
      let isTap = hasOnlySlid(finger) && !finger.resting;
      if (gesture?.by.includes(finger)) {
        const { by, drag } = gesture;
        gesture = null;
        isTap &&= by.length === 1;
        if (drag.end?.(isTap)) isTap = false;
        for (const each of by) each.resting = true;
      }
      if (!isTap || !meanings.tap(finger.part)) return;
      // Whatever was resting under that tap is no tap of its own when it lifts.
      for (const other of fingers.values()) {
        other.resting ||= other.part === undefined || other.milliseconds < finger.milliseconds;
      }
    },
    /** The browser has taken a pointer away. @param {number} id */
    lose(id) {
      if (gesture?.by.some((finger) => finger.id === id)) cancel();
      fingers.delete(id);
    },
  };
}
