// Wires through the camera: the strands that are painted, and the room that they take.

import { clamp } from "../model/maths.js";
import { boxAround } from "./boxes.js";
import { coatsOf } from "./metal.js";
import { holeOf, KNOB } from "./plate.js";
import { add, barOf, cornersOf, ringAndPostOf, THICK, THIN } from "./wires.js";

/** @import { Camera } from "./camera.js" */
/** @import { Strand } from "./layers.js" */
/** @import { Metal } from "./palette.js" */
/** @import { Attitude, Pose } from "./pose.js" */
/** @import { Box } from "./boxes.js" */
/** @import { Picture } from "./draw.js" */
/** @import { Circle, Point } from "./wires.js" */
/**
 * @typedef {Strand & {width: number, coats: string[], oval: Circle | null, box: Box}} Figure
 *   A round wire is layered by its points, but painted along its oval.
 */

const LONGEST_SEGMENT = 0.33;
const SIDES = { hoop: 24, eye: 10 };
/** How far an oval stands out from those sides, in ring radii. */
const BULGE = 0.01;

/**
 * @param {{body: string, radius: number, metal: Metal}} wire
 * @param {Point[]} points on the screen
 * @param {Circle | null} oval
 * @param {Camera} camera
 * @param {Picture} picture
 * @returns {Figure}
 */
function figureOf({ body, radius, metal }, points, oval, { scale }, { palette, pixel }) {
  const width = 2 * radius * scale * palette.weight + 1;
  const reach = 0.6 * width + pixel + (oval ? BULGE * scale : 0);
  const closed = oval !== null || body === "bar";
  const coats = coatsOf(width, metal, pixel);
  return { points, closed, reach, body, width, coats, oval, box: boxAround(points, reach) };
}

/**
 * The projection is parallel, so a circle's centre and two radii are all that it needs.
 * @param {Circle} circle
 * @param {Camera} camera
 * @returns {Circle}
 */
function ovalOf(circle, { project }) {
  const centre = project(circle.centre);
  const seen = (/** @type {Point} */ radius) =>
    add(project(add(circle.centre, 1, radius)), -1, centre);
  return { centre, u: seen(circle.u), v: seen(circle.v) };
}

/**
 * @param {number} ring
 * @param {Attitude} attitude
 * @param {{hoop: Metal, post: Metal}} metals
 * @param {Camera} camera
 * @param {Picture} picture
 */
export function ringFigures(ring, attitude, metals, camera, picture) {
  const wires = ringAndPostOf(ring, attitude);
  const [hoopOval, eyeOval] = [ovalOf(wires.hoop, camera), ovalOf(wires.eye, camera)];
  const [top, foot] = wires.stem;
  const [hole, knob] = [camera.project(holeOf(ring)), camera.project(foot)];
  const hoopWire = { body: `ring${ring}`, radius: THICK, metal: metals.hoop };
  const post = { body: `post${ring}`, radius: THIN, metal: metals.post };
  const plainPost = { ...post, metal: picture.palette.post };
  const above = subdivided([camera.project(top), hole], camera);
  return {
    centre: hoopOval.centre,
    hoop: figureOf(hoopWire, cornersOf(hoopOval, SIDES.hoop), hoopOval, camera, picture),
    eye: figureOf(post, cornersOf(eyeOval, SIDES.eye), eyeOval, camera, picture),
    abovePlate: figureOf(post, above, null, camera, picture),
    belowPlate: figureOf(plainPost, [hole, knob], null, camera, picture),
    foot,
    knob,
    knobRadius: KNOB * camera.scale * Math.sqrt(picture.palette.weight),
  };
}

/**
 * A long bar is folded up just outside the picture.
 * @param {Pose} pose
 * @param {Camera} camera
 * @param {Picture} picture
 */
export function barFigure(pose, camera, picture) {
  const [least, most] = [camera.seen[0] - 2, camera.seen[1] + 2];
  const corners = barOf(pose).map((point) =>
    camera.project([clamp(point[0], least, most), point[1], point[2]]),
  );
  const wire = { body: "bar", radius: THICK, metal: picture.palette.bar };
  return figureOf(wire, subdivided(corners, camera), null, camera, picture);
}

/** @param {Point[]} points on the screen @param {Camera} camera */
function subdivided(points, { scale }) {
  const result = [points[0]];
  for (let index = 1; index < points.length; index++) {
    const way = add(points[index], -1, points[index - 1]);
    const pieces = Math.ceil(Math.hypot(way[0], way[1], way[2]) / (LONGEST_SEGMENT * scale));
    for (let left = pieces - 1; left >= 0; left--) {
      result.push(add(points[index], -left / pieces, way));
    }
  }
  return result;
}
