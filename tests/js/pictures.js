import { draw } from "../../static/js/toy/draw.js";
import { PALETTES } from "../../static/js/toy/palette.js";

/** A scene as the player first shows it on a laptop. */
export const picture = (scene, more = {}) => ({
  scene,
  style: "toy",
  palette: PALETTES.light,
  orbit: { yaw: 0, tilt: 0 },
  closeness: 0,
  zoom: 1,
  mirrored: false,
  labels: true,
  bits: false,
  next: 0n,
  marked: 0,
  width: 1280,
  height: 500,
  pixel: 1,
  ...more,
});

const PLAIN = [1, 0, 0, 1, 0, 0];

/** What painting a picture marks, in order: boxes, of which some are fades and some are words. */
export function marksOf(shown) {
  const [marks, saved] = [[], []];
  let [points, matrix] = [[], PLAIN];
  /** Each spot is a point with the half-axes of an ellipse around it. */
  function mark(spots, margin, more) {
    const [a, b, c, d, e, f] = matrix;
    const [xs, ys] = [
      [a, c, e],
      [b, d, f],
    ].map(([perX, perY, shift]) =>
      spots.flatMap(([x, y, across = 0, down = across]) => {
        const reach = Math.hypot(perX * (across + margin), perY * (down + margin));
        return [-reach, reach].map((side) => perX * x + perY * y + shift + side);
      }),
    );
    const [left, top] = [xs, ys].map((each) => Math.min(...each));
    const [right, bottom] = [xs, ys].map((each) => Math.max(...each));
    if (spots.length) marks.push({ left, top, right, bottom, ...more });
  }
  const gradient = () => ({ addColorStop() {} });
  const pen = {
    createLinearGradient: gradient,
    createRadialGradient: gradient,
    save: () => saved.push(matrix),
    restore: () => (matrix = saved.pop()),
    transform(g, h, i, j, k, l) {
      const [a, b, c, d, e, f] = matrix;
      const place = (x, y) => [a * x + c * y, b * x + d * y];
      matrix = [...place(g, h), ...place(i, j), place(k, l)[0] + e, place(k, l)[1] + f];
    },
    beginPath: () => (points = []),
    lineTo: (x, y) => points.push([x, y]),
    quadraticCurveTo: (_x, _y, x, y) => points.push([x, y]),
    arc: (x, y, radius) => points.push([x, y, radius]),
    ellipse: (x, y, across, down) => points.push([x, y, across, down]),
    roundRect: (x, y, width, height) => points.push([x, y], [x + width, y + height]),
    fill: () => mark(points, 0, { colour: pen.fillStyle }),
    stroke: () => mark(points, pen.lineWidth / 2, { colour: pen.strokeStyle }),
    fillText: (text, x, y) => mark([[x, y]], 0, { text }),
    fillRect(x, y, width, height) {
      const fade = pen.globalCompositeOperation === "source-atop";
      // Any other rectangle holds a shadow, whose outer quarter is too faint to be seen cut.
      const shadow = [[x + width / 2, y + height / 2, 0.375 * width, 0.375 * height]];
      mark(
        fade
          ? [
              [x, y],
              [x + width, y + height],
            ]
          : shadow,
        0,
        { fade },
      );
    },
  };
  const { width, height } = shown;
  draw(shown).paint(pen, { left: -50, top: -50, right: width + 50, bottom: height + 50 });
  return marks;
}
