// What the camera takes in. A shot fits all that the toy can do, and not what it is doing now, so
// it stands still unless the action would leave. Boxes here are in ring radii, as the camera sees.

import { boxAround, union } from "./boxes.js";
import { HANDLE_LENGTH } from "./handle.js";
import { clamp, mix } from "./maths.js";
import { FLOOR_Y, holeOf, PLATE_Y } from "./plate.js";
import { focusOf, LIFTED, postX, SWING, TIP_AGAINST_POST } from "./pose.js";
import { add, barEnd, midway, ringAndPostOf } from "./wires.js";

/** @import { Angle } from "./camera.js" */
/** @import { Picture } from "./draw.js" */
/** @import { Pose } from "./pose.js" */
/** @import { Box } from "./boxes.js" */
/** @import { Circle, Point } from "./wires.js" */
/**
 * @typedef {Pose & {lift: number}} Displayed A pose whose freed bar is laid aside, in view.
 */
/** @typedef {(point: Point) => Point} Turn */
/**
 * @typedef {{scale: number, aim: number[]}} Shot `aim` is what lies in the middle of the picture.
 */

/** A toy of up to this many rings is always shown whole. */
const CLASSIC = 9;
/** A longer one is too, until that would leave its rings this share of the classic toy's size. */
const LEAST_SHARE = 0.7;
/** Radii across the picture, at least, when only part of a chain is shown. */
const LEAST_SEEN = 13;
/** Of any width to spare, at most this share goes behind the handle, for the bar to draw back. */
const MOST_BEHIND = 0.62;

/** The freed bar is shown lifted this far, clear of the rings. */
export const FREED_LIFT = 1.2;

/** Where ring 1 goes in a move. */
const SWEPT = SWING.map(({ attitude }) => ringAndPostOf(1, attitude).hoop);
const HIGHEST = ringAndPostOf(1, LIFTED);
/** Of the plate around a hole, and of the shadow under it. @type {Point[]} */
const CORNERS = [
  [-1.1, 0, 0.6],
  [-1.1, 0, -0.6],
  [1.5, 0, 0.6],
  [1.5, 0, -0.6],
];
const BENEATH = [PLATE_Y, FLOOR_Y].flatMap((y) =>
  CORNERS.map((corner) => add(holeOf(1, y), 1, corner)),
);

/** Opposite corners of the box around each circle. @param {Circle[]} circles @param {Turn} turn */
const extremesOf = (circles, turn) =>
  circles.flatMap((circle) => {
    const [centre, u, v] = [circle.centre, circle.u, circle.v].map(turn);
    /** @type {Point} */
    const half = [Math.hypot(u[0], v[0]), Math.hypot(u[1], v[1]), 0];
    return [add(centre, -1, half), add(centre, 1, half)];
  });

/** The room that ring 1 sweeps, and needs with its post, plate and shadow. @param {Turn} turn */
export function roomOf(turn) {
  const swept = extremesOf(SWEPT, turn);
  const highest = extremesOf([HIGHEST.hoop, HIGHEST.eye], turn);
  return {
    swept: boxAround(swept, 0.2),
    reached: boxAround([...swept, ...highest, ...BENEATH.map(turn)], 0.1),
  };
}

/** The room that all the rings can take. @param {number} rings @param {Angle} angle */
export const chainBox = (rings, { reached, cosYaw }) => ({
  ...reached,
  left: reached.left + cosYaw * postX(rings),
});

/** Pixels left clear at each edge. @param {Picture} picture */
export const marginOf = ({ width, height }) => 3 + 0.018 * Math.min(width, height);

/**
 * Where the handle ends.
 * @param {Pick<Displayed, "rings" | "tip" | "lift">} bar
 * @param {Angle} angle
 */
export const buttOf = (bar, { turn }) => turn([barEnd(bar) - HANDLE_LENGTH, bar.lift, 0])[0] - 0.15;

/**
 * @param {Box} box
 * @param {number} width
 * @param {number} height
 * @param {number} margin
 */
const fit = ({ left, top, right, bottom }, width, height, margin) =>
  Math.min((width - 2 * margin) / (right - left), (height - 2 * margin) / (bottom - top));

/**
 * @param {Picture} picture
 * @param {Pose} pose
 * @param {Angle} angle
 */
export function wideShot(picture, pose, angle) {
  const { width, zoom } = picture;
  const { rings } = pose;
  const margin = marginOf(picture);
  const chain = chainBox(rings, angle);
  /** @param {number} count */
  const toyBox = (count) => ({
    ...chain,
    left: buttOf({ rings: count, tip: TIP_AGAINST_POST, lift: 0 }, angle),
  });
  const toy = toyBox(rings);
  const [whole, classic] = [toy, toyBox(CLASSIC)].map((box) =>
    fit(box, width, picture.height, margin),
  );
  const long = whole < LEAST_SHARE * classic;
  const height = picture.height - (long ? Math.round(12 + 0.085 * picture.height) : 0);
  const part = { ...chain, left: chain.right - LEAST_SEEN };
  const unzoomed = long ? fit(part, width, height, margin) : whole;

  const spare = (width - 2 * margin) / unzoomed - (long ? LEAST_SEEN : toy.right - toy.left);
  const journey = (TIP_AGAINST_POST - postX(rings + 1)) * angle.cosYaw;
  const share = clamp(journey / Math.max(spare, 1), 0.5, MOST_BEHIND);
  const [behind, ahead] = long ? [0, 0.3] : [share, 1 - share];
  const frame = { ...toy, left: toy.left - behind * spare, right: toy.right + ahead * spare };
  const lifted = angle.turn([0, FREED_LIFT, 0])[0];
  const scale = unzoomed * zoom;
  const half = [width, height].map((side) => (side / 2 - margin) / scale);
  return {
    scale,
    aim: aimAt(frame, half, picture, pose, angle),
    height,
    /** The freed bar slides back only as far as it can be seen whole, lifted. */
    freedTip: TIP_AGAINST_POST - (long ? 3 : (0.75 * behind * spare + lifted) / angle.cosYaw),
  };
}

/**
 * @param {Picture} picture
 * @param {Pose} pose
 * @param {Angle} angle
 * @param {ReturnType<typeof wideShot>} wide
 * @returns {Shot}
 */
export function closeShot(picture, pose, angle, { scale: wideScale, height }) {
  const { width, zoom } = picture;
  const { swept } = angle;
  const roomy = union(swept, { ...swept, left: swept.left - 1.5, right: swept.right + 0.9 });
  const scale = Math.max(2 * wideScale, zoom * fit(roomy, width, height, marginOf(picture)));
  const half = [width, height].map((side) => side / 2 / scale);
  const ahead = 0.3 * half[0];
  const left = swept.left + angle.cosYaw * postX(pose.rings) - ahead - 1;
  const frame = { ...swept, left, right: swept.right + ahead };
  return { scale, aim: aimAt(frame, half, picture, pose, angle) };
}

/**
 * The middle of a frame that fits. In one that does not, the camera waits at the tip's end, where
 * nearly all moves are, and leaves it only to keep the moving ring in view.
 * @param {Box} frame
 * @param {number[]} half of the picture's width and height
 * @param {Picture} picture
 * @param {Pose} pose
 * @param {Angle} angle
 */
function aimAt({ left, top, right, bottom }, half, { scene }, pose, { turn }) {
  // A move that repeats is watched throughout, or the camera would swing away at every turn.
  const held = scene.repeating ? scene.move : null;
  const attention = held ? 1 : pose.attention;
  /** @type {Point} */
  const waiting = [(held ? focusOf(held.ring) : pose.focus) + 0.2, -0.4, 0];
  let [steady, watched] = [waiting, waiting];
  if (scene.move && attention) {
    const { ring, pair } = scene.move;
    const [own, other] = [ring, pair ? 1 : ring].map((each) =>
      ringAndPostOf(each, pose.attitude(each)),
    );
    const centre = midway(own.hoop.centre, other.hoop.centre);
    const offset = focusOf(ring) + 0.2;
    steady = add(waiting, attention, [postX(ring) + (pair ? 1.3 : 0.8) - offset, 0, 0]);
    watched = add(waiting, attention, add(centre, -1, [offset, waiting[1], 0]));
  }
  const wanted = [turn(steady)[0] + Math.max(0, 0.6 * half[0] - 1.6), turn(steady)[1]];
  return [
    [left, right],
    [top, bottom],
  ].map(([least, most], axis) => {
    const middle = mix(least, most, 0.5);
    const play = Math.max(0, most - middle - half[axis]);
    const [ring, leash] = [turn(watched)[axis], Math.max(0, half[axis] - 0.7)];
    return clamp(clamp(wanted[axis], middle - play, middle + play), ring - leash, ring + leash);
  });
}
