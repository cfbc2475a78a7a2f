// What the toy is told to draw: on the stage, in a saved picture and in a clip.

import { t } from "../io/i18n.js";
import { readingOf } from "../session/shown.js";
import { styleOf, themeOf } from "../session/state.js";
import { PALETTES } from "../toy/palette.js";
import { PANELS } from "./panel-table.js";

/** @import { Shown } from "../session/shown.js" */
/** @import { State } from "../session/state.js" */
/** @import { Picture } from "../toy/draw.js" */

const NEEDS = { on: t("must be on"), off: t("must be off") };

/**
 * @param {State} state
 * @param {Shown} shown
 * @param {{width: number, height: number, pixel: number}} surface
 * @returns {Picture}
 */
export function pictureOf(state, { scene, next, panel, marked, keyRing, layout }, surface) {
  const { yaw, tilt, zoom, mirror, labels } = state.settings;
  return {
    ...surface,
    scene,
    style: styleOf(state),
    palette: PALETTES[themeOf(state)],
    orbit: { yaw, tilt },
    closeness: state.closeness,
    steadied: state.steadied,
    overview: layout.realToy,
    whole: layout.namesParts,
    zoom,
    mirrored: mirror,
    labels,
    bits: panel !== null && Boolean(PANELS[panel].bits),
    next,
    keyRing: keyRing && { ring: keyRing.ring, needs: keyRing.isWaiting ? NEEDS : null },
    marked: (panel && PANELS[panel].marked?.(readingOf(state))) || marked,
  };
}
