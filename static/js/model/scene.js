// What the toy is doing at one moment. Every picture starts from here.

import { changeOf } from "./rules.js";

/** @import { Blur } from "./blur.js" */
/** @import { Move, Refusal } from "./rules.js" */
/**
 * @typedef {object} Scene Going backwards, it holds the opposite move from the later position.
 * @property {number} rings
 * @property {bigint} step
 * @property {bigint} position at `step`, before the move
 * @property {Move | null} move none at the end, in a hurry, or while it is held back
 * @property {number} fraction of that move
 * @property {boolean} hurried
 * @property {Blur} [blur] how the rings look in a hurry; `position` is still the true one
 * @property {boolean} [repeating] whether that move is being shown again and again
 * @property {Refusal | null} refusal
 * @property {boolean} [inHand] whether a hand is making the move
 * @property {number} [strain] how hard the refused ring is pulled, from -1, down, to 1, up
 * @property {number} [barDrawn] where the bar waits to be drawn out of rings that are all off,
 *   how far it has been, from 0 to 1
 * @property {number} [barShift] ring radii by which a hand has moved the bar; below 0 is back
 */

/** The rings that are on their way on or off. @param {Scene} scene */
export const movingRings = ({ move, fraction }) => (move && fraction > 0 ? changeOf(move) : 0n);
