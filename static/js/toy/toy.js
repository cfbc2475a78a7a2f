// The toy view: pose, then wires, then projection, then paint.

import { isOn } from "../model/rules.js";
import { cameraFor } from "./camera.js";
import { barFigure, linkFigures } from "./figures.js";
import { APRON, handleBox, PLATE_Y, paintHandle, paintPlate, plateBox } from "./fittings.js";
import { layer } from "./layers.js";
import { clamp, DEGREE } from "./maths.js";
import { paintArc, paintBall, paintGlow, shaded } from "./metal.js";
import { poseOf, postX, SPACING } from "./pose.js";
import { boxAround, touch, union } from "./repaint.js";
import { BADGE_REACH, lookOf, paintBadge, paintBand, write } from "./signs.js";

/** @import { Camera } from "./camera.js" */
/** @import { LinkFigures } from "./figures.js" */
/** @import { Pen } from "./metal.js" */
/** @import { Box, Drawing } from "./repaint.js" */
/** @import { Picture } from "./signs.js" */
/** @typedef {ReturnType<typeof partsOf>} Parts */

/** How far beyond the picture's edge a ring can be while its post still leans into it. */
const MARGIN = 3.5;
/** A bit this far ahead of its post is under its ring. */
const HANG = 0.3;
/** At the top, clear of the controls in the corner. @param {Picture} picture @returns {Box} */
function overviewBox({ scene, width }) {
  const half = Math.min(4.5 * scene.rings, 200, width / 2 - (width > 700 ? 240 : 12)) + 8;
  return { left: width / 2 - half, top: 10, right: width / 2 + half, bottom: 42 };
}

/** Most rings are at rest, on or off, so their figures serve again. @type {Map<string, LinkFigures>} */
const known = new Map();
const MOST_KNOWN = 150;

/** @param {Picture} picture @returns {Drawing} */
export function drawToy(picture) {
  const parts = partsOf(picture);
  const { pose, camera, links, band, setting } = parts;
  const tipBox = boxAround([camera.project([pose.tip, 0, 0])], 0.75 * camera.scale);
  const things = [
    // The rails slide along themselves, so only the bar's ends change.
    { look: `${pose.tip}`, box: tipBox },
    { look: `${pose.tip}`, box: handleBox(camera, pose) },
    { look: `${picture.span}`, box: band },
    { look: `${camera.following && picture.scene.position}`, box: overviewBox(picture) },
    ...links.flatMap((link) => [
      { look: `${link.attitude} ${link.look.summary}`, box: link.box },
      { look: `${link.attitude[0]}`, box: boxAround([link.knob], link.knobRadius + 2) },
      { look: `${link.look.on}`, box: link.bit.box },
    ]),
  ];
  return {
    setting,
    things,
    paint: (pen, box) => paint(pen, box, picture, parts),
    targets: links.map(({ badge }) => ({ ...badge, radius: 1.15 * camera.scale })),
  };
}

/** @param {Picture} picture */
function partsOf(picture) {
  const { scene, palette, orbit, mirrored, width, height, pixel } = picture;
  const pose = poseOf(scene);
  const camera = cameraFor(pose, orbit, mirrored, width, height);
  const { project, scale, span } = camera;
  const setting = `toy ${[scene.rings, palette.paper, orbit.yaw, orbit.tilt, mirrored, width, height, pixel, span]}`;
  const shown = Array.from({ length: scene.rings }, (_, index) => index + 1).filter(
    (ring) => postX(ring) > span[0] - MARGIN && postX(ring) < span[1] + MARGIN,
  );
  if (known.size > MOST_KNOWN) known.clear();
  const links = shown.map((ring) => {
    const attitude = pose.attitude(ring);
    const key = `${ring} ${attitude} ${setting}`;
    const figures = known.get(key) ?? linkFigures(ring, attitude, camera, picture);
    known.set(key, figures);
    const { centre, hoop, eye } = figures;
    const radius = Math.max(7, 0.25 * scale * Math.sqrt(palette.weight));
    const badge = { ring, x: centre[0], y: centre[1], radius };
    const corners = [
      [hoop.box.left, hoop.box.top],
      [hoop.box.right, hoop.box.bottom],
    ];
    const box = [boxAround(corners, hoop.width), eye.box].reduce(
      union,
      boxAround([centre], BADGE_REACH * radius),
    );
    const [x, y] = project([postX(ring) + HANG, PLATE_Y - APRON.drop / 2, APRON.z]);
    const size = Math.max(9, 0.44 * scale * Math.cos(orbit.tilt * DEGREE));
    const bit = { x, y, size, box: boxAround([[x, y]], 0.6 * size) };
    return { ...figures, ring, attitude, look: lookOf(picture, ring), badge, box, bit };
  });
  const ends = [Math.max(postX(picture.span) - 0.45, span[0] - 1), 1.45];
  const [xs, ys] = [
    ends.map((x) => project([x, -1, 0])[0]),
    [0.85, PLATE_Y].map((y) => project([0, y, 0])[1]),
  ];
  const band = boxAround(
    [
      [xs[0], ys[0]],
      [xs[1], ys[1]],
    ],
    0,
  );
  return { pose, camera, setting, shown, links, band, bar: barFigure(pose, camera, picture) };
}

/** @param {Pen} pen @param {Box} box @param {Picture} picture @param {Parts} parts */
function paint(pen, box, picture, { pose, camera, shown, links, band, bar }) {
  const { palette, pixel } = picture;
  pen.lineJoin = "bevel";
  if (picture.span) paintBand(pen, palette, band);
  // Seen from above, whatever is under the plate is behind all that is over it.
  for (const { belowPlate, knob, knobRadius } of links) {
    if (!touch(box, union(belowPlate.box, boxAround([knob], knobRadius + 1)))) continue;
    paintArc(pen, { strand: { ...belowPlate, coats: palette.post }, from: 0, count: 1 }, pixel);
    paintBall(pen, knob, knobRadius, palette.bar);
  }
  if (touch(box, plateBox(camera))) paintPlate(pen, camera, pose.rings, shown, palette);
  for (const { bit, look } of links.filter(({ bit }) => touch(box, bit.box))) {
    write(pen, look.on ? "1" : "0", bit.x, bit.y, bit.size, palette.engraving);
  }
  const handle = touch(box, handleBox(camera, pose));
  if (handle && camera.yaw > 0) paintHandle(pen, camera, pose, palette);

  const inView = links.filter((link) => touch(box, link.box));
  for (const { hoop, look } of inView)
    if (look.glow) paintGlow(pen, hoop, palette.accent, look.glow);
  const strands = [
    { ...bar, coats: palette.bar },
    ...inView.map(({ hoop, look }) => ({ ...hoop, coats: shaded(pen, hoop, look.metal, pixel) })),
    ...links
      .flatMap(({ eye, abovePlate }) => [eye, abovePlate])
      .map((post) => ({ ...post, coats: palette.post })),
  ];
  for (const arc of layer(
    strands.filter((strand) => touch(box, strand.box)),
    box,
  ))
    paintArc(pen, arc, pixel);

  if (handle && camera.yaw <= 0) paintHandle(pen, camera, pose, palette);
  for (const { badge, look } of inView) paintBadge(pen, palette, badge, look);
  if (camera.following && touch(box, overviewBox(picture))) paintOverview(pen, picture, camera);
}

/** All the rings in small, with those in the picture marked. @param {Pen} pen @param {Picture} picture @param {Camera} camera */
function paintOverview(pen, picture, camera) {
  const { scene, palette, mirrored } = picture;
  const { left, top, right, bottom } = overviewBox(picture);
  const pitch = (right - left) / (scene.rings + 1);
  /** @param {number} ring */
  const xOf = (ring) => (mirrored ? left + pitch * ring : right - pitch * ring);
  const [from, to] = camera.span.map((x) => xOf(clamp(1 - x / SPACING, 0, scene.rings + 1)));
  paintBand(pen, palette, { left: Math.min(from, to), right: Math.max(from, to), top, bottom });
  for (let ring = 1; ring <= scene.rings; ring++) {
    const on = isOn(scene.position, ring);
    pen.fillStyle = palette[on ? "on" : "off"][1];
    pen.fillRect(xOf(ring) - 0.35 * pitch, top + (on ? 6 : 16), 0.7 * pitch, 10);
  }
}
