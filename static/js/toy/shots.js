// What the camera takes in. A shot fits all that the toy can do, and not what it is doing now, so
// it stands still unless the action would leave. Boxes here are in ring radii, as the camera sees.

import { clamp, mix } from "../model/maths.js";
import { union } from "./boxes.js";
import { focusOf, postX, TIP_AGAINST_POST, TIP_LEAD } from "./pose.js";
import { alongChain, chainBox, toyBox } from "./room.js";
import { add, midway, ringAndPostOf } from "./wires.js";

/** @import { Box } from "./boxes.js" */
/** @import { Angle } from "./camera.js" */
/** @import { Picture } from "./draw.js" */
/** @import { Pose } from "./pose.js" */
/** @import { Point } from "./wires.js" */
/**
 * @typedef {{scale: number, aim: number[]}} Shot `aim` is what lies in the middle of the picture.
 */

/** A chain is long if, shown whole, its rings would be under this share of the classic toy's size. */
const LEAST_SHARE = 0.7;
const CLASSIC_RINGS = 9;
/** A toy shrinks to this share at most, so that its handle can stay in view all the way back. */
const LEAST_SHARE_FOR_JOURNEY = 0.9;
/** In pixels. On a narrower stage the rings come first, and the handle fades off the edge. */
const LEAST_WIDTH_FOR_HANDLE = 480;
/** The freed bar is shown lifted this far, clear of the rings. */
export const FREED_LIFT = 1.2;
/** How far it slides back where the handle is out of the picture. */
const FREED_SLIDE = 3;
/** The deepest fade at an edge, as a share of the picture's width, and of its height. */
export const DEEPEST_FADE = [0.08, 0.09];

/** Pixels left clear at each edge. @param {Picture} picture */
export const marginOf = ({ width, height }) => 3 + 0.018 * Math.min(width, height);

/** The scale at which a box fills this room. @param {Box} box @param {number[]} room */
const fit = ({ left, top, right, bottom }, [width, height]) =>
  Math.min(width / (right - left), height / (bottom - top));

/** With the bar drawn back as far as ring 1 lets it. @param {number} rings @param {Angle} angle */
const usualBox = (rings, angle) => toyBox({ rings, tip: TIP_AGAINST_POST, lift: 0 }, angle);

/**
 * How large the toy is in the wide shot, and how much of it that shows.
 * @param {Picture} picture
 * @param {Angle} angle
 * @returns {{scale: number, height: number, shows: "some rings" | "toy" | "whole journey"}}
 */
function sizeOf(picture, angle) {
  const { rings } = picture.scene;
  const edges = 2 * marginOf(picture);
  /** @param {Box} box @param {number} height */
  const scaleFor = (box, height) => fit(box, [picture.width - edges, height - edges]);
  const narrow = picture.width < LEAST_WIDTH_FOR_HANDLE && !picture.whole;
  const boxOf = narrow ? chainBox : usualBox;
  const [own, classic] = [rings, CLASSIC_RINGS].map((n) =>
    scaleFor(boxOf(n, angle), picture.height),
  );
  const long = own < LEAST_SHARE * classic;
  const height =
    picture.height - (long || picture.overview ? Math.round(14 + 0.1 * picture.height) : 0);
  if (long)
    return { scale: scaleFor(chainBox(CLASSIC_RINGS, angle), height), height, shows: "some rings" };
  const scale = scaleFor(boxOf(rings, angle), height);
  const journey = scaleFor(toyBox({ rings, tip: postX(rings) + TIP_LEAD, lift: 0 }, angle), height);
  if (narrow || journey < LEAST_SHARE_FOR_JOURNEY * scale) return { scale, height, shows: "toy" };
  return { scale: Math.min(scale, journey), height, shows: "whole journey" };
}

/**
 * @param {Picture} picture
 * @param {Pose} pose
 * @param {Angle} angle
 */
export function wideShot(picture, pose, angle) {
  const { rings } = pose;
  const { scale: unzoomed, height, shows } = sizeOf(picture, angle);
  const scale = unzoomed * picture.zoom;
  const half = [picture.width, height].map((side) => (side / 2 - marginOf(picture)) / scale);
  const seen = 2 * half[0] * picture.zoom;
  const toy = usualBox(rings, angle);
  const spare = seen - (toy.right - toy.left);
  /** @param {number} left @param {number} right @param {number} freedTip where the freed bar rests */
  function between(left, right, freedTip = TIP_AGAINST_POST - FREED_SLIDE) {
    return {
      scale,
      height,
      freedTip,
      aim: aimAt({ ...toy, left, right }, half, picture, pose, angle),
    };
  }
  if (shows === "some rings") {
    const beyondClassic = seen - (toy.right - chainBox(CLASSIC_RINGS, angle).left);
    return between(toy.left, toy.right + 0.3 * beyondClassic);
  }
  if (spare < -1e-9) return between(toy.right - seen, toy.right);
  // The freed bar slides back only as far as it can be seen whole, lifted.
  const lifted = angle.see([0, FREED_LIFT, 0])[0];
  const freedTip = TIP_AGAINST_POST - (0.4 * spare + lifted) / angle.cosYaw;
  // The toy stands in the middle, and makes way only when the handle would leave the picture.
  const tip = pose.framedTip ?? mix(pose.tip, Math.max(pose.tip, freedTip), pose.freed);
  const behind = shows === "toy" ? 0 : toy.left - toyBox({ rings, tip, lift: 0 }, angle).left;
  const left = toy.left - clamp(behind, spare / 2, spare);
  return between(left, left + seen, freedTip);
}

/**
 * @param {Picture} picture
 * @param {Pose} pose
 * @param {Angle} angle
 * @param {ReturnType<typeof wideShot>} wide
 * @returns {Shot}
 */
export function closeShot(picture, pose, angle, { height }) {
  const { width, zoom } = picture;
  const { action, reached } = angle;
  // Nothing of the move lies under a fade. The top has none, since nothing crosses it.
  const top = marginOf(picture);
  const clear = [(1 - 2 * DEEPEST_FADE[0]) * width, (1 - DEEPEST_FADE[1]) * height - top];
  const subject = union(action, { ...action, top: reached.top });
  const scale = zoom * fit(subject, clear);
  const half = [width, height].map((side) => side / 2 / scale);
  const ahead = 0.3 * half[0];
  const chain = alongChain(subject, pose.rings, angle);
  const frame = {
    left: chain.left - ahead - 1,
    top: chain.top - top / scale,
    right: chain.right + Math.max(ahead, (DEEPEST_FADE[0] * width) / scale),
    bottom: chain.bottom + (DEEPEST_FADE[1] * height) / scale,
  };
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
function aimAt({ left, top, right, bottom }, half, { scene }, pose, { see, action }) {
  // A move that repeats is watched throughout, or the camera would swing away at every turn.
  const repeated = scene.repeating ? scene.move : null;
  const attention = repeated ? 1 : pose.attention;
  /** @type {Point} */
  const waiting = [(repeated ? focusOf(repeated.ring) : pose.focus) + 0.2, -0.4, 0];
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
  // The move is in the middle or, with room to spare, toward the handle: the tip's side has the rest.
  const middleOfMove = mix(action.left, action.right, 0.5) - see([0.8, -0.4, 0])[0];
  const lead = Math.max(middleOfMove, 0.6 * half[0] - 1.6);
  const wanted = [see(steady)[0] + lead, see(steady)[1]];
  return [
    [left, right],
    [top, bottom],
  ].map(([least, most], axis) => {
    const middle = mix(least, most, 0.5);
    const play = Math.max(0, most - middle - half[axis]);
    const [ring, leash] = [see(watched)[axis], Math.max(0, half[axis] - 0.7)];
    return clamp(clamp(wanted[axis], middle - play, middle + play), ring - leash, ring + leash);
  });
}
