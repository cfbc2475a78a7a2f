// In Share: what the link opens on. It is drawn from the link itself, so the two cannot differ.

import { t, translator } from "../io/i18n.js";
import { stateOnOpening } from "../session/sharing.js";
import { shownOf } from "../session/shown.js";
import { element, setText } from "../shell/dom.js";
import { pictureOf } from "../shell/picture.js";
import { draw } from "../toy/draw.js";
import { repaint } from "../toy/repaint.js";

/** @import { State } from "../session/state.js" */

/** The toy is drawn as for a small stage, and the style sheet shrinks it. */
const SURFACE = { width: 480, height: 270, pixel: 1 };

export function createPreview() {
  const { width, height } = SURFACE;
  const canvas = element("canvas", { width: `${width}`, height: `${height}` });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const [label, what] = [element("p"), element("b")];
  const title = element("p", { class: "small-print" }, t("They will get:"));
  return {
    root: element(
      "figure",
      { id: "share-preview" },
      canvas,
      element("figcaption", {}, title, label, what),
    ),
    /** @param {State} state @param {string} link */
    show(state, link) {
      const opened = stateOnOpening(state, link);
      const shown = shownOf(opened, translator);
      repaint(pen, null, draw(pictureOf(opened, shown, SURFACE)), SURFACE);
      setText(label, shown.caption.label);
      setText(what, shown.caption.what);
    },
  };
}
