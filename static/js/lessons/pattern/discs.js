// Where the discs of the Tower of Hanoi are in a scene.

import { pegsAt, singleMoveIn } from "../../model/hanoi.js";
import { clamp } from "../../model/maths.js";
import { positionAtDistance } from "../../model/path.js";
import { isOn } from "../../model/rules.js";

/** @import { Scene } from "../../model/scene.js" */
/**
 * @typedef {object} Disc Lengths are shares of the picture, from its left and from its floor.
 * @property {number} number
 * @property {"on" | "off" | "moving" | "blurred"} look as its ring has on the toy
 * @property {number} middle
 * @property {number} bottom
 * @property {number} width
 * @property {number} height
 */

/** With more, the discs would be too thin for their numbers. */
export const MOST_DISCS = 12;
/** A low tower has discs no thicker than one of this many. */
const FEWEST_LEVELS = 4;
const WIDTHS = { smallest: 0.07, largest: 0.32 };

/** How many discs high the pegs are. One more level lets a disc pass over them. @param {number} rings */
export const pegHeightOf = (rings) => clamp(rings, FEWEST_LEVELS, MOST_DISCS) + 0.5;

/** @param {number} share of the way, which may be before its start or past its end */
const eased = (share) => (1 - Math.cos(Math.PI * clamp(share, 0, 1))) / 2;

/** @param {Scene} scene @returns {Disc[]} */
export function discsIn(scene) {
  const count = Math.min(scene.rings, MOST_DISCS);
  const { rings = 0, next = 0 } = scene.blur ?? {};
  const blurred = Math.min(rings + Math.round(next), count);
  const { from, to, fraction } = singleMoveIn(scene);
  const [before, after] = [from, to].map((distance) => pegsAt(scene.rings, distance, count));
  const top = pegHeightOf(scene.rings);
  /** @type {(number: number, look: Disc["look"], peg: number, level: number) => Disc} */
  const disc = (number, look, peg, level) => ({
    number,
    look,
    middle: (peg + 0.5) / 3,
    bottom: level / (top + 1),
    width: WIDTHS.smallest + ((WIDTHS.largest - WIDTHS.smallest) * number) / count,
    height: 1 / (top + 1),
  });

  return before.flatMap((pile, peg) => {
    const sharp = pile.filter((number) => number > blurred);
    const discs = sharp.map((number, level) => {
      const goal = after.findIndex((each) => each.includes(number));
      if (goal === peg)
        return disc(number, isOn(positionAtDistance(from), number) ? "on" : "off", peg, level);
      const [up, across, down] = [0, 1, 2].map((third) => eased(3 * fraction - third));
      const height = level + up * (top - level) - down * (top - before[goal].length);
      return disc(number, "moving", peg + across * (goal - peg), height);
    });
    // The eye sees a disc that is too fast to follow on every peg at once.
    for (let number = blurred; number >= 1; number--)
      discs.push(disc(number, "blurred", peg, discs.length));
    return discs;
  });
}
