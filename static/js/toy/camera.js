// From space to the screen. The projection is parallel, so every ring is the same size. It keeps
// the bar level, which makes painting simple. When someone turns the toy, the whole picture is
// then rolled, so that the posts still hang straight down.

import { rememberingLast } from "../model/changes.js";
import { clamp, DEGREE, ease, mix } from "../model/maths.js";
import { turnedPoint } from "./boxes.js";
import { poseOf } from "./pose.js";
import { roomOf } from "./room.js";
import { closeShot, wideShot } from "./shots.js";
import { LEAN } from "./wires.js";

/** @import { Picture } from "./draw.js" */
/** @import { Pose } from "./pose.js" */
/** @import { Point } from "./wires.js" */
/** @typedef {{yaw: number, tilt: number}} Orbit Degrees away from the shot's own angle. */
/** @typedef {ReturnType<typeof angleOf>} Angle */
/** @typedef {ReturnType<typeof cameraFor>} Camera */

/** @type {Record<string, Orbit>} */
const ANGLES = {
  wide: { yaw: 32, tilt: 32 },
  /** Seen more from its tip, a chain is shorter, so on a narrow stage it can be larger. */
  narrow: { yaw: 44, tilt: 23 },
  /** Seen from higher up, the posts are shorter, so with width to spare it can be larger. */
  spacious: { yaw: 26, tilt: 45 },
  /** Squarer to the bar, to part the rings, and higher, to see down the slot. */
  close: { yaw: 17, tilt: 42 },
};

/** @param {Orbit} from @param {Orbit} to @param {number} share @returns {Orbit} */
const between = (from, to, share) => ({
  yaw: mix(from.yaw, to.yaw, share),
  tilt: mix(from.tilt, to.tilt, share),
});

/** The angle of the wide shot that best fills a stage of this shape. @param {Picture} picture */
function wideAngleOf({ width, height, scene }) {
  // About 1 for nine rings on a laptop, and 0.3 on an upright phone.
  const room = (5 * width) / height / (Math.min(scene.rings, 9) + 4);
  // On a low stage every pixel of height counts, so it has the higher angle sooner.
  const spacious = clamp((room - (height < 300 ? 0.6 : 1.1)) / 0.5, 0, 1);
  const roomy = between(ANGLES.wide, ANGLES.spacious, spacious);
  return between(roomy, ANGLES.narrow, clamp((0.6 - room) / 0.3, 0, 1));
}

/**
 * The plate is painted as seen from above, so the camera stays there.
 * @param {Orbit} orbit
 * @returns {Orbit}
 */
export const withinReach = ({ yaw, tilt }) => ({
  yaw: clamp(yaw, -60, 23),
  tilt: clamp(tilt, -18, 16),
});

/** @param {Orbit} orbit from square on */
function levelAngleOf({ yaw, tilt }) {
  const [cosYaw, sinYaw] = [Math.cos(yaw * DEGREE), Math.sin(yaw * DEGREE)];
  const [cosTilt, sinTilt] = [Math.cos(tilt * DEGREE), Math.sin(tilt * DEGREE)];
  /** To radii across, down, and toward the viewer. @param {Point} point @returns {Point} */
  function turn(point) {
    const out = sinTilt * point[1] + cosTilt * point[2];
    return [
      cosYaw * point[0] - sinYaw * out,
      sinTilt * point[2] - cosTilt * point[1],
      sinYaw * point[0] + cosYaw * out,
    ];
  }
  // Where sinYaw is above 0, the tip is nearer than the handle.
  return { cosYaw, sinYaw, cosTilt, sinTilt, turn };
}

/** @param {Orbit} own the shot's @param {Orbit} orbit */
function angleOf(own, orbit) {
  const turned = { yaw: own.yaw + orbit.yaw, tilt: own.tilt + orbit.tilt };
  const [usual, angle] = [own, turned].map(levelAngleOf);
  const [was, is] = [usual, angle].map(({ turn }) => Math.atan2(turn(LEAN)[1], turn(LEAN)[0]));
  const roll = was - is;
  /** As `turn`, and then rolled. @param {Point} point */
  const see = (point) => turnedPoint(angle.turn(point), [0, 0], roll);
  return { ...angle, roll, see, ...roomOf(see) };
}

/** The angle of each shot, and of the camera between them. */
const anglesOf = rememberingLast(
  /** @type {(...numbers: number[]) => Angle[]} */
  (wideYaw, wideTilt, yaw, tilt, closeness) =>
    [0, 1, closeness].map((share) =>
      angleOf(between({ yaw: wideYaw, tilt: wideTilt }, ANGLES.close, share), { yaw, tilt }),
    ),
);

/** Under a hand the camera holds still, and then glides on. @param {Picture} picture @param {Pose} pose */
export function cameraFor(picture, pose) {
  const { scene, steadied, mirrored, width } = picture;
  const orbit = withinReach(picture.orbit);
  const closeness = ease(picture.closeness);
  const { yaw, tilt } = wideAngleOf(picture);
  const [wideAngle, closeAngle, angle] = anglesOf(yaw, tilt, orbit.yaw, orbit.tilt, closeness);
  /** @param {Picture} shown @param {Pose} posed */
  function shotsOf(shown, posed) {
    const wide = wideShot(shown, posed, wideAngle);
    const close = closeness ? closeShot(shown, posed, closeAngle, wide) : wide;
    return {
      wide,
      close,
      aim: [0, 1].map((axis) => mix(wide.aim[axis], close.aim[axis], closeness)),
    };
  }
  const { wide, close, aim } = shotsOf(picture, pose);
  const still = steadied && {
    ...scene,
    position: steadied.position,
    move: null,
    refusal: null,
    barShift: 0,
  };
  const stillAim = still ? shotsOf({ ...picture, scene: still }, poseOf(still)).aim : aim;
  const free = 1 - ease(steadied?.share ?? 0);
  const aimed = [0, 1].map((axis) => mix(stillAim[axis], aim[axis], free));
  const [across, down] = turnedPoint(aimed, [0, 0], -angle.roll);
  // Mixing how much is seen, and not the scale, takes each point straight to its new place.
  const scale = 1 / mix(1 / wide.scale, 1 / close.scale, closeness);
  const rightward = mirrored ? -scale : scale;
  const { height, freedTip } = wide;
  const seenWidth = width * Math.cos(angle.roll) + picture.height * Math.abs(Math.sin(angle.roll));
  return {
    ...angle,
    /** Clockwise, in radians, about the `centre`. `project` leaves it out. */
    roll: mirrored ? -angle.roll : angle.roll,
    centre: [width / 2, height / 2],
    closeness,
    /** Pixels to a ring radius. */
    scale,
    /** Pixels across for one radius toward the tip. */
    run: rightward * angle.cosYaw,
    /** The height that the toy has. Under a long chain, the overview takes the rest. */
    height,
    freedTip,
    /** The least and greatest x of the bar that are in the picture. */
    seen: [-1, 1].map((side) => (across + (side * seenWidth) / (2 * scale)) / angle.cosYaw),
    setup: `${[orbit.yaw, orbit.tilt, closeness, rightward, across, down, height]}`,
    /** To pixels across, down, and toward the viewer. @param {Point} point @returns {Point} */
    project(point) {
      const turned = angle.turn(point);
      return [
        width / 2 + rightward * (turned[0] - across),
        height / 2 + scale * (turned[1] - down),
        scale * turned[2],
      ];
    },
  };
}
