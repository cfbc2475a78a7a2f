// The way in: a picture is plain data, and the same picture always gives the same drawing.

import { drawDiagram } from "./diagram.js";
import { drawToy } from "./toy.js";

/** @import { Scene } from "../model/scene.js" */
/** @import { Orbit } from "./camera.js" */
/** @import { Palette } from "./palette.js" */
/** @import { Drawing } from "./repaint.js" */
/**
 * @typedef {object} Picture
 * @property {Scene} scene
 * @property {"toy" | "diagram"} style the diagram has no camera, so no orbit, closeness or zoom
 * @property {Palette} palette its paper must be the colour behind the canvas
 * @property {Orbit} orbit
 * @property {number} closeness from 0, the wide shot, to 1, the close one
 * @property {number} zoom a factor on top of either shot
 * @property {{position: bigint, share: number} | null} [steadied] by this share, the camera stands
 *   as it would for that position at rest
 * @property {boolean} [overview] whether a short chain too has all its rings in small underneath
 * @property {boolean} [whole] whether the handle is in view even on a narrow stage
 * @property {boolean} mirrored
 * @property {boolean} labels whether the rings show their numbers
 * @property {boolean} bits whether the plate shows a bit for each ring
 * @property {bigint} next the rings to point out as the next to move
 * @property {{ring: number, needs: {on: string, off: string} | null} | null} [keyRing] the ring that
 *   the way is being cleared for, and until it moves, the words for what that takes
 * @property {number} marked a band marks rings 1 to this one
 * @property {number} width
 * @property {number} height
 * @property {number} pixel the size of a device pixel
 */

/** @param {Picture} picture @returns {Drawing} */
export const draw = (picture) => (picture.style === "toy" ? drawToy : drawDiagram)(picture);
