// One ring as it stands on the screen, with its post, number, bit and shadow.

import { mix } from "../model/maths.js";
import { boxAround, union } from "./boxes.js";
import { ringFigures } from "./figures.js";
import { paintLine, paintTurned } from "./pen.js";
import { bitOf, FLOOR_Y, holeOf } from "./plate.js";
import { hangingAt, postX, stopperOf } from "./pose.js";
import { shadowOf } from "./shadows.js";
import { BADGE_REACH, lookOf, paintBadge } from "./signs.js";
import { smearOf } from "./smears.js";

/** @import { Camera } from "./camera.js" */
/** @import { Picture } from "./draw.js" */
/** @import { Pen } from "./pen.js" */
/** @import { Attitude, Pose } from "./pose.js" */
/** @import { Look } from "./signs.js" */
/** @typedef {ReturnType<typeof place>} RingView */
/**
 * @typedef {object} Wanted What a ring view is to show.
 * @property {number} ring
 * @property {Attitude} attitude
 * @property {Look} look
 * @property {boolean} stops whether its post stops the bar
 * @property {number} aside how far its number stands aside, from 0 to 1
 * @property {number[]} spot the x and y that it stands aside to
 * @property {string} key all of these
 */

/** A knob higher than this above the floor casts no shadow of its own. */
const SHADOWLESS = 2.4;

/**
 * Most rings are at rest, on or off, so their views serve again while the setup lasts.
 * @type {Map<string, RingView>}
 */
const known = new Map();
let knownFor = "";
const MOST_KNOWN = 150;

/**
 * @param {number[]} rings
 * @param {Pose} pose
 * @param {Camera} camera
 * @param {Picture} picture
 * @param {string} setup all else that a view depends on
 */
export function ringViewsOf(rings, pose, camera, picture, setup) {
  if (known.size > MOST_KNOWN || setup !== knownFor) known.clear();
  knownFor = setup;
  const stopper = stopperOf(picture.scene);
  // Close up, a moving ring's number stands aside.
  const shyness = picture.labels ? camera.closeness * pose.attention : 0;
  const { move } = picture.scene;
  return rings.map((ring) => {
    const [attitude, look, stops] = [pose.attitude(ring), lookOf(picture, ring), ring === stopper];
    const aside = look.moving ? shyness : 0;
    // In a pair, ring 2 swings where ring 1's number would stand, so that goes under the tip.
    const spot = move?.pair && ring === 1 ? [1.1, -2.1] : [postX(ring) - 0.3, 1.6];
    const key = `${ring} ${attitude} ${look.summary} ${stops} ${aside && [aside, spot]}`;
    const view =
      known.get(key) ?? place({ ring, attitude, look, stops, aside, spot, key }, camera, picture);
    known.set(key, view);
    return view;
  });
}

/**
 * @param {Wanted} wanted
 * @param {Camera} camera
 * @param {Picture} picture
 */
function place({ ring, attitude, look, stops, aside, spot, key }, camera, picture) {
  const { palette } = picture;
  const metals = { hoop: look.metal, post: stops ? palette.moving : palette.post };
  const figures = ringFigures(ring, attitude, metals, camera, picture);
  const { centre, hoop, eye, abovePlate, foot } = figures;
  const above = camera.project([spot[0], spot[1], 0]);
  const [x, y] = [0, 1].map((axis) => mix(centre[axis], above[axis], aside));
  const wanted = Math.max(6.5, 0.53 * camera.scale ** 0.75) * Math.sqrt(palette.weight);
  const radius = Math.min(wanted, 0.44 * camera.scale);
  const away = (/** @type {number[]} */ point) => Math.hypot(point[0] - x, point[1] - y);
  const tie = aside ? [[x, y], hoop.points.reduce((p, q) => (away(q) < away(p) ? q : p))] : [];
  const labelBox = union(boxAround([[x, y]], BADGE_REACH * radius), boxAround(tie, 1));

  const knobBox = boxAround([figures.knob], figures.knobRadius + 2);
  const [under] = holeOf(ring, FLOOR_Y);
  const nearness = 1 - (foot[1] - FLOOR_Y) / SHADOWLESS;
  const shadow = shadowOf(camera, [under - 0.5, under + 0.5], 0.42, 1.6 * palette.shade * nearness);
  const bit = bitOf(camera, ring);
  const bitBox = boxAround(picture.bits ? [[bit.x, bit.y]] : [], 0.7 * bit.size + 1);
  /** @param {number} height */
  const figuresAt = (height) => ringFigures(ring, hangingAt(height), metals, camera, picture);
  const smear = smearOf(look.blurred ? [0, 1].map(figuresAt) : null, look.blurred, palette);
  const things = [
    smear,
    { look: `${attitude} ${look.metal} ${stops}`, box: union(hoop.box, eye.box) },
    { look: key, box: labelBox },
    { look: `${attitude[0]}`, box: knobBox },
    { look: `${shadow.strength}`, box: shadow.box },
    { look: `${[look.on, look.glow, look.blurred]}`, box: bitBox },
    { look: `${stops}`, box: abovePlate.box },
  ];
  const badge = { ring, x, y, radius, aside, tie };
  return { ring, look, badge, labelBox, knobBox, shadow, bit, bitBox, smear, things, ...figures };
}

/**
 * @param {Pen} pen
 * @param {Picture} picture
 * @param {RingView} view
 * @param {number} roll of the camera, which a number does not share
 */
export function paintLabel(pen, picture, { badge, look }, roll) {
  if (badge.aside) {
    pen.globalAlpha = 0.7 * badge.aside;
    paintLine(pen, badge.tie, 1, picture.palette.accent);
    pen.globalAlpha = 1;
  }
  const shown = badge.aside > 0.5 ? { ...look, arrow: 0 } : look;
  paintTurned(pen, [badge.x, badge.y], -roll, () => paintBadge(pen, picture, badge, shown));
}
