// The About page's pictures, drawn by the same code as the player's toy.

import { systemNow } from "./io/device.js";
import { pageData } from "./io/page.js";
import { createStore } from "./io/storage.js";
import { sharpCanvas } from "./shell/dom.js";
import { draw } from "./toy/draw.js";
import { paintNames } from "./toy/names.js";
import { PALETTES } from "./toy/palette.js";
import { repaint } from "./toy/repaint.js";

/** @import { Picture } from "./toy/draw.js" */

const SCENE = { rings: 5, step: 0n, hurried: false, refusal: null };
const MOVE = { ring: 4, pair: false, on: false };

const { dataset } = document.documentElement;
dataset.theme ??= createStore().recall().theme ?? (systemNow().dark ? "dark" : "light");
const theme = /** @type {keyof typeof PALETTES} */ (dataset.theme);

for (const canvas of document.querySelectorAll("canvas")) {
  const fraction = Number(canvas.dataset.fraction ?? 0);
  const prepare = sharpCanvas(canvas, () => {
    const { pen, size } = prepare();
    /** @type {Picture} */
    const picture = {
      ...size,
      style: "toy",
      scene: { ...SCENE, position: fraction ? 0b11100n : 0b11011n, move: MOVE, fraction },
      palette: PALETTES[theme],
      orbit: { yaw: 0, tilt: 0 },
      closeness: fraction ? 1 : 0,
      zoom: 1,
      whole: true,
      labels: true,
      bits: false,
      mirrored: false,
      next: 0n,
      marked: 0,
    };
    repaint(pen, null, draw(picture), size);
    if (!fraction) paintNames(pen, picture, pageData("parts"));
  });
}
