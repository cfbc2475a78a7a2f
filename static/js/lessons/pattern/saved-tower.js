// The Tower of Hanoi as a picture to save.

import { emOf, paintText } from "../shared/canvas.js";
import { discsIn, middleOfPeg } from "./discs.js";

/** @import { Scene } from "../../model/scene.js" */
/** @import { Sheet } from "../shared/canvas.js" */

/** @param {Sheet} sheet @param {Scene} scene */
export function paintTower(sheet, scene) {
  const { pen, size, palette } = sheet;
  const wire = emOf(sheet) / 2;
  const floor = size.height - wire;
  const discs = discsIn(scene);
  const top = discs[0].height * floor;
  pen.fillStyle = palette.post[1];
  pen.fillRect(0, floor, size.width, wire);
  for (const peg of [0, 1, 2])
    pen.fillRect(middleOfPeg(peg) * size.width - wire / 2, top, wire, floor - top);
  for (const { number, look, middle, bottom, width, height } of discs) {
    if (look === "blurred") continue;
    const [x, y] = [middle * size.width, (1 - bottom - height / 2) * floor];
    const [across, down] = [width * size.width, height * floor - 2];
    pen.fillStyle = palette[look][1];
    pen.beginPath();
    pen.roundRect(x - across / 2, y - down / 2, across, down, down);
    pen.fill();
    paintText(sheet, `${number}`, { x, y, colour: look === "off" ? palette.ink : palette.paper });
  }
}
