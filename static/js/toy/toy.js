// The toy view: pose, then wires, then projection, then paint.

import { boxAround, boxBetween, NOWHERE, overlap, turnedBox } from "./boxes.js";
import { cameraFor } from "./camera.js";
import { pullOf, trailOf } from "./cues.js";
import { fadesOf, paintFade } from "./edges.js";
import { barFigure } from "./figures.js";
import { handleBox, paintHandle } from "./handle.js";
import { layer } from "./layers.js";
import { paintArc, paintBall } from "./metal.js";
import { needsOf } from "./needs.js";
import { overviewOf } from "./overview.js";
import { paintTurned } from "./pen.js";
import { FLOOR_Y, holeOf, PLATE_Y, paintBit, paintPlate, plateBox } from "./plate.js";
import { freedTipOf, postX, seenPoseOf } from "./pose.js";
import { paintLabel, ringViewsOf } from "./ring-views.js";
import { paintShadow, shadowOf } from "./shadows.js";
import { FREED_LIFT } from "./shots.js";
import { opacityOf, paintBand, setupOf } from "./signs.js";
import { targetsOf } from "./targets.js";
import { barEnd, RAIL } from "./wires.js";

/** @import { Picture } from "./draw.js" */
/** @import { Pen } from "./pen.js" */
/** @import { Box } from "./boxes.js" */
/** @import { Drawing } from "./repaint.js" */
/** @typedef {ReturnType<typeof layoutOf>} Layout */

/** How far outside the picture a post can cross the bar while its ring or its knob is inside. */
const REACH = { behind: 2, ahead: 7 };

/** The x and z of a box around the bar's bend, from the tip. */
const TIP_CORNERS = [
  [-RAIL, -RAIL],
  [-RAIL, RAIL],
  [0, -RAIL],
  [0, RAIL],
];

/** @param {Picture} picture @returns {Drawing} */
export function drawToy(picture) {
  const layout = layoutOf(picture);
  const { pose, camera, ringViews, band, handle, overview, setup } = layout;
  const tipBox = boxAround(
    TIP_CORNERS.map(([x, z]) => camera.project([pose.tip + x, pose.lift, z])),
    layout.bar.reach,
  );
  const levelThings = [
    // The rails slide along themselves, so only the bar's ends change, until it is lifted.
    { look: `${pose.tip} ${pose.lift}`, box: tipBox },
    { look: `${pose.tip} ${pose.lift}`, box: handleBox(handle) },
    { look: `${pose.lift}`, box: layout.bar.box },
    { look: `${picture.marked}`, box: band },
    layout.needs,
    ...layout.cues,
    ...ringViews.flatMap((view) => view.things),
  ];
  const { centre, roll } = camera;
  return {
    setup,
    things: [
      ...levelThings.map(({ look, box }) => ({ look, box: turnedBox(box, centre, roll) })),
      ...layout.fades.map(({ depth, box }) => ({ look: `${depth}`, box })),
      ...overview.things,
    ],
    paint(pen, box) {
      paintTurned(pen, centre, roll, () =>
        paint(pen, turnedBox(box, centre, -roll), picture, layout),
      );
      for (const fade of layout.fades) {
        if (fade.depth && overlap(box, fade.box)) paintFade(pen, fade, picture.palette.paper);
      }
      overview.paint(pen, box);
    },
    ...targetsOf(picture, layout),
  };
}

/** Where everything is on the screen. @param {Picture} picture */
export function layoutOf(picture) {
  const { scene, palette, marked } = picture;
  const held = seenPoseOf(scene);
  const camera = cameraFor(picture, held);
  const { project, seen } = camera;
  const shortfall = Math.max(0, camera.freedTip - freedTipOf(scene.rings));
  const pose = {
    ...held,
    tip: held.tip + held.freed * shortfall,
    lift: held.lift + held.freed * FREED_LIFT,
  };
  const setup = `${setupOf(picture)} ${camera.setup}`;
  const near = Array.from({ length: scene.rings }, (_, index) => index + 1).filter(
    (ring) => postX(ring) > seen[0] - REACH.behind && postX(ring) < seen[1] + REACH.ahead,
  );
  const ringViews = ringViewsOf(near, pose, camera, picture, setup);
  const [from, to] = [Math.max(postX(marked) - 0.45, seen[0] - 2), 1.45].map(
    (x) => project([x, -1, 0])[0],
  );
  const [top, bottom] = [0.85, PLATE_Y].map((y) => project([0, y, 0])[1]);
  const [x, y] = project([barEnd(pose), pose.lift, 0]);
  const [back, front] = [scene.rings, 1].map((ring) => holeOf(ring, FLOOR_Y)[0]);
  return {
    pose,
    camera,
    setup,
    ringViews,
    bar: barFigure(pose, camera, picture),
    handle: { x, y, scale: camera.scale, run: camera.run, sinYaw: camera.sinYaw },
    band: marked ? boxBetween(from, top, to, bottom) : NOWHERE,
    needs: needsOf(
      picture,
      (ring) => project([postX(ring) + 0.5, -0.6, 0])[0],
      project([0, 1.05, 0])[1],
    ),
    shadow: shadowOf(camera, [Math.max(back - 1.7, seen[0] - 30), front + 2.1], 1.1, palette.shade),
    cues: [trailOf, pullOf].map((cueOf) => cueOf(picture, pose, camera)),
    fades: fadesOf(picture, pose, camera),
    overview: overviewOf(picture, camera),
  };
}

/**
 * @param {Pen} pen
 * @param {Box} box
 * @param {Picture} picture
 * @param {Layout} layout
 */
function paint(pen, box, picture, layout) {
  const { palette, pixel } = picture;
  const { pose, camera, ringViews, handle } = layout;
  const cues = layout.cues.filter((cue) => overlap(box, cue.box));
  // Smooth joins are cheapest as mitres; the limit keeps a sharp one from growing a spike.
  pen.miterLimit = 1.1;
  for (const { shadow } of [layout, ...ringViews]) {
    if (overlap(box, shadow.box)) paintShadow(pen, shadow, palette.shadow);
  }
  if (overlap(box, layout.band)) paintBand(pen, palette, layout.band);
  // Seen from above, whatever is under the plate is behind all that is over it.
  const smears = ringViews.map(({ smear }) => smear).filter((smear) => overlap(box, smear.box));
  const sharp = ringViews.filter(({ look }) => look.blurred < 1);
  for (const smear of smears) smear.paintBelow(pen);
  for (const { belowPlate, knob, knobRadius, knobBox, look } of sharp) {
    pen.globalAlpha = opacityOf(look);
    if (overlap(box, belowPlate.box)) {
      paintArc(pen, { strand: belowPlate, from: 0, count: 1 }, pixel);
    }
    if (overlap(box, knobBox)) paintBall(pen, knob, knobRadius, palette.bar);
  }
  pen.globalAlpha = 1;
  if (overlap(box, plateBox(camera))) paintPlate(pen, box, camera, pose.rings, palette);
  for (const { bit, bitBox, look } of ringViews) {
    if (overlap(box, bitBox)) paintBit(pen, bit, look, palette);
  }
  const withHandle = overlap(box, handleBox(handle));
  if (withHandle && camera.sinYaw > 0) paintHandle(pen, handle, palette);
  for (const cue of cues) cue.paint(pen, false);
  if (overlap(box, layout.needs.box)) layout.needs.paint(pen);
  for (const smear of smears) smear.paintAbove(pen);

  const wires = [layout.bar];
  for (const { hoop, eye, abovePlate } of sharp) wires.push(hoop, eye, abovePlate);
  // At most one ring is on its way into the blur.
  const fading = sharp.find(({ look }) => look.blurred);
  const strands = wires.filter((wire) => overlap(box, wire.box));
  for (const arc of layer(strands, box)) {
    const fades = fading && [fading.hoop, fading.eye, fading.abovePlate].includes(arc.strand);
    pen.globalAlpha = fades ? opacityOf(fading.look) : 1;
    paintArc(pen, arc, pixel);
  }
  pen.globalAlpha = 1;

  if (withHandle && camera.sinYaw <= 0) paintHandle(pen, handle, palette);
  for (const cue of cues) cue.paint(pen, true);
  for (const view of ringViews) {
    if (overlap(box, view.labelBox)) paintLabel(pen, picture, view, camera.roll);
  }
}
