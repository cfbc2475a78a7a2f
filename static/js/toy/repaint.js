// In most moves only two or three rings stir, so only their part of the canvas is painted again.

/** @import { Pen } from "./pen.js" */
/** @import { Target } from "./signs.js" */
/** @typedef {{left: number, top: number, right: number, bottom: number}} Box */
/** @typedef {{look: string, box: Box}} Thing It needs repainting when its `look` changes. */
/**
 * @typedef {object} Drawing A view of one picture, ready to paint.
 * @property {string} setting while this stays the same, so do the things' number and order
 * @property {Thing[]} things all that can change
 * @property {(pen: Pen, box: Box) => void} paint at least everything that touches the box
 * @property {Target[]} targets
 */

/** Past this, one large patch is cheaper than the many small ones. */
const MOST_PATCHES = 8;

/**
 * Around no points, it touches nothing.
 * @param {number[][]} points
 * @param {number} margin
 * @returns {Box}
 */
export function boxAround(points, margin) {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const point of points) {
    left = Math.min(left, point[0]);
    top = Math.min(top, point[1]);
    right = Math.max(right, point[0]);
    bottom = Math.max(bottom, point[1]);
  }
  return { left: left - margin, top: top - margin, right: right + margin, bottom: bottom + margin };
}

/** @param {number[]} corners the x and y of one, then of its opposite */
export const boxBetween = (...corners) => boxAround([corners.slice(0, 2), corners.slice(2)], 0);

export const NOWHERE = boxAround([], 0);

/** @param {Box} a @param {Box} b */
export const touch = (a, b) =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

/**
 * @param {Box} a
 * @param {Box} b
 * @returns {Box}
 */
export const union = (a, b) => ({
  left: Math.min(a.left, b.left),
  top: Math.min(a.top, b.top),
  right: Math.max(a.right, b.right),
  bottom: Math.max(a.bottom, b.bottom),
});

/** @param {Box} box */
const areaOf = ({ left, top, right, bottom }) => (right - left) * (bottom - top);

/** Each patch has its own cost, so one may be a little larger than two. @param {Box} a @param {Box} b */
const areWorthJoining = (a, b) => areaOf(union(a, b)) < 1.3 * (areaOf(a) + areaOf(b)) + 1500;

/**
 * Each changed thing's way from where it was to where it is.
 * @param {Drawing} before
 * @param {Drawing} after
 */
function damage(before, after) {
  /** @type {Box[]} */
  let boxes = [];
  for (const [index, now] of after.things.entries()) {
    const was = before.things[index];
    if (was.look === now.look) continue;
    const box = union(was.box, now.box);
    if (box.left > box.right) continue;
    const near = boxes.filter((other) => areWorthJoining(box, other));
    boxes = [...boxes.filter((other) => !near.includes(other)), near.reduce(union, box)];
  }
  return boxes.length > MOST_PATCHES ? [boxes.reduce(union)] : boxes;
}

/**
 * @param {Pen} pen
 * @param {Drawing | null} before what the canvas holds, if anything
 * @param {Drawing} drawing
 * @param {{width: number, height: number, pixel: number}} size
 */
export function repaint(pen, before, drawing, { width, height, pixel }) {
  const whole = { left: 0, top: 0, right: width, bottom: height };
  for (const box of before?.setting === drawing.setting ? damage(before, drawing) : [whole]) {
    if (!touch(box, whole)) continue;
    // An edge inside a pixel would leave a faint line.
    const [left, top] = [Math.max(0, box.left), Math.max(0, box.top)].map(
      (edge) => Math.floor(edge / pixel) * pixel,
    );
    const [right, bottom] = [Math.min(width, box.right), Math.min(height, box.bottom)].map(
      (edge) => Math.ceil(edge / pixel) * pixel,
    );
    pen.save();
    pen.beginPath();
    pen.rect(left, top, right - left, bottom - top);
    pen.clip();
    pen.clearRect(left, top, right - left, bottom - top);
    drawing.paint(pen, { left, top, right, bottom });
    pen.restore();
  }
}
