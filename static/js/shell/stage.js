// The picture, and the ring buttons that stand on it.

import { touchRing } from "../session/actions/playback.js";
import { isAnimating } from "../session/motion.js";
import { positionOf, styleOf } from "../session/state.js";
import { draw } from "../toy/draw.js";
import { repaint } from "../toy/repaint.js";
import { createDensity } from "./density.js";
import { byId, setAttribute, sharpCanvas } from "./dom.js";
import { mountGestures } from "./gestures.js";
import { invite, MOST_RINGS_SHOWN_WHOLE } from "./invitation.js";
import { pictureOf } from "./picture.js";
import { ringButtons } from "./rings.js";

/** @import { Painter } from "../io/loop.js" */
/** @import { Picture } from "../toy/draw.js" */
/** @import { Drawing } from "../toy/repaint.js" */
/** @import { Target } from "../toy/signs.js" */
/** @import { Page } from "./shell.js" */

/**
 * @typedef {object} Stage What is on the screen, for pointers and scripts.
 * @property {HTMLCanvasElement} canvas
 * @property {() => Drawing | null} drawing with any change drawn first; none before it has a size
 * @property {() => Target[]} ringTargets
 * @property {() => Target[]} barTargets
 */

/** Restyling more buttons than this would cost a quarter of each seek, so they wait for a pause. */
const MOST_BUTTONS_AT_ONCE = 20;
const PAUSE_MILLISECONDS = 150;

/** @param {Page} page @returns {Stage} */
export function mountStage(page) {
  const { session } = page;
  /** @type {HTMLCanvasElement} */
  const canvas = byId("picture");
  /** @type {Picture | null} */
  let picture = null;
  /** @type {Drawing | null} */
  let drawn = null;
  // Resizing clears a canvas, so it is drawn again before the browser paints.
  const prepare = sharpCanvas(canvas, () => {
    drawn = null;
    page.redraw();
    page.flush();
  });
  const rings = ringButtons(byId("ring-buttons"), (ring) =>
    session.dispatch(touchRing, { ring, pair: false }),
  );
  const densityWhile = createDensity();
  /** @type {Painter} */
  function paintPicture(state, shown) {
    setAttribute(canvas, "data-view", styleOf(state));
    const { pen, size } = prepare(densityWhile(isAnimating(state) || state.grip !== null));
    if (!size.width || !size.height) return;
    picture = pictureOf(state, shown, size);
    const drawing = draw(picture);
    repaint(pen, drawn, drawing, size);
    drawn = drawing;
  }

  let placing = 0;
  /** @type {Painter} */
  function paintButtons(state, { scene, layout }) {
    const isLong = scene.rings > MOST_RINGS_SHOWN_WHOLE;
    document.documentElement.classList.toggle("long-chain", isLong);
    function updateButtons() {
      // In a hurry the buttons would flicker, so they wait for the rings to slow down.
      if (scene.hurried) return;
      rings.show(scene.rings, layout.editing ? scene.position : positionOf(state));
      // While the rings move, a pointer finds them by the picture.
      if (drawn && !state.motion && !state.grip) rings.standOn(drawn.targets);
    }
    clearTimeout(placing);
    if (state.motion || scene.rings <= MOST_BUTTONS_AT_ONCE) updateButtons();
    else placing = setTimeout(updateButtons, PAUSE_MILLISECONDS);
  }
  for (const painter of [paintPicture, paintButtons]) page.watch(painter, { everyFrame: true });

  /** A quick hand goes to where a ring will come to rest, and a slow one to where it is. */
  function ringTargets() {
    if (!picture || !drawn) return [];
    if (!picture.scene.fraction) return drawn.targets;
    const scene = {
      ...picture.scene,
      position: positionOf(session.state),
      move: null,
      fraction: 0,
    };
    return [...drawn.targets, ...draw({ ...picture, scene }).targets];
  }
  /** @type {Stage} */
  const stage = {
    canvas,
    drawing() {
      page.flush();
      return drawn;
    },
    ringTargets,
    barTargets: () => drawn?.bar?.targets() ?? [],
  };
  mountGestures(session, byId("stage"), stage);
  page.watch((state, shown) => invite(state, shown, drawn, picture?.width ?? 0));
  return stage;
}
