// The Tower of Hanoi on the page, in step with the toy, and what is said about it.

import { t } from "../../io/i18n.js";
import { changeDetector } from "../../model/changes.js";
import { pegsAt } from "../../model/hanoi.js";
import { distanceOf } from "../../model/path.js";
import { only } from "../../model/rules.js";
import { touchRing } from "../../session/actions/playback.js";
import { openPuzzle } from "../../session/puzzles.js";
import { button, element, setAttribute } from "../../shell/dom.js";
import { heldBlock, holdsBack } from "../shared/held-back.js";
import { discsIn, MOST_DISCS, pegHeightOf } from "./discs.js";

/** @import { Puzzle } from "../../model/rules.js" */
/** @import { Content } from "../../shell/panel-table.js" */
/** @import { Session } from "../../session/session.js" */
/** @import { Reading } from "../../session/shown.js" */
/** @import { Piece } from "../shared/frame.js" */
/** @import { Disc } from "./discs.js" */

/** @param {Session} session @param {Reading} reading @returns {Piece[]} */
export function towerOf(session, reading) {
  // Whoever knows the tower can count from it the moves that are left.
  if (holdsBack(reading, "total")) return [heldBlock(8)];
  const { rings, start, goal } = reading.solution.puzzle;
  /** @type {Puzzle} */
  const wholeGame = { rings, start: only(rings), goal: 0n, counting: "single" };
  const isWhole = start === wholeGame.start && goal === wholeGame.goal;
  const open = () => session.dispatch(openPuzzle, wholeGame);
  const matching =
    rings > MOST_DISCS
      ? t("Each disc moves with its ring. Only the %(most)s smallest discs can be drawn.", {
          most: MOST_DISCS,
        })
      : t("When a ring moves, so does the disc with its number.");
  const game =
    isWhole || rings === 1
      ? t("A game starts from the whole tower, with only ring %(rings)s on, and ends at all off.", {
          rings,
        })
      : t(
          "A game starts from the whole tower, with only ring %(rings)s on, so all on is a game that has already begun.",
          { rings },
        );
  return [
    createTower(session, rings),
    element("p", {}, matching),
    element("p", {}, game),
    !isWhole && button(t("Start from the whole tower"), open, { class: "try" }),
  ];
}

/** @param {Disc} disc */
function elementOf({ number, look, ...lengths }) {
  const made = element("div", { class: look }, look !== "blurred" && `${number}`);
  for (const [name, share] of Object.entries(lengths))
    made.style.setProperty(`--${name}`, `${share}`);
  return made;
}

/** @param {Session} session @param {number} rings @returns {Content} */
function createTower(session, rings) {
  const root = element("div", { class: "tower", role: "img" });
  root.style.setProperty("--peg-height", `${pegHeightOf(rings)}`);
  /** @type {number[][]} */
  let pegs = [];
  // A disc is too thin for a finger, so a press anywhere on a peg takes its top disc.
  root.addEventListener("click", ({ offsetX }) => {
    const ring = pegs[Math.floor((3 * offsetX) / root.offsetWidth)]?.at(-1);
    if (ring) session.dispatch(touchRing, { ring, pair: false });
  });
  const moved = changeDetector();
  return {
    root,
    update({ position }) {
      pegs = pegsAt(rings, distanceOf(position), Math.min(rings, MOST_DISCS));
      const [left, middle, right] = pegs.map((discs) => discs.join(", ") || t("empty"));
      const label = t(
        "The Tower of Hanoi. Left peg: %(left)s. Middle peg: %(middle)s. Right peg: %(right)s.",
        { left, middle, right },
      );
      setAttribute(root, "aria-label", label);
    },
    animate(scene) {
      const discs = discsIn(scene);
      if (moved(JSON.stringify(discs))) root.replaceChildren(...discs.map(elementOf));
    },
  };
}
