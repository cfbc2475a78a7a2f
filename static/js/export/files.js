// Naming and saving the files that the page makes.

import { t } from "../io/i18n.js";
import { nameOfEnd } from "../model/rules.js";
import { download } from "../shell/dom.js";

/** @import { Puzzle } from "../model/rules.js" */
/** @import { State } from "../session/state.js" */
/** @import { Pen } from "../toy/pen.js" */

/**
 * As webapp/formats/file_names.py names its files.
 * @param {Puzzle} puzzle
 * @param {string} ending such as "step-5.png", or only an extension, such as ".txt"
 */
export function fileNameOf({ rings, start, goal, counting }, ending) {
  const ends = [start, goal].map((end) => {
    const name = nameOfEnd(end, rings);
    return name.length > 32 ? `0x${end.toString(16)}` : name;
  });
  const route = `-${ends.join("-to-")}`.replace("-on-to-off", "").replace("off-to-on", "put-on");
  const puzzle = `${rings}-rings${route}${counting === "pair" ? "-pairs" : ""}`;
  return ending.startsWith(".") ? puzzle + ending : `${puzzle}-${ending}`;
}

/** @param {State} state @param {string} ending */
export const fileName = (state, ending) => fileNameOf(state.solution.puzzle, ending);

/**
 * The stops of a tour may share a puzzle and a step, so each is named by its place as well.
 * @param {State} state
 * @param {(string | null)[]} details
 */
export function pictureName(state, ...details) {
  const { tour } = state;
  const stop = tour && `${tour.name}-stop-${tour.stopNumber}${tour.answered ? "-answer" : ""}`;
  return fileName(state, `${[stop, ...details].filter(Boolean).join("-")}.png`);
}

/**
 * It begins with the pupil's name, so that a folder of them is in the register's order. Only the
 * name's letters and digits are kept, and no more than any system's longest file name has room for.
 * @param {State} state
 * @param {string} pupil
 */
export function attemptFileName(state, pupil) {
  const words =
    [...pupil]
      .slice(0, 40)
      .join("")
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return [...words, fileName(state, "attempt.html")].join("-");
}

/**
 * A frame may block a download without a sign, so only a page of its own says that it has saved.
 * @param {string} name
 */
export const describeSaving = (name) =>
  top === self
    ? t("Saved as %(name)s", { name })
    : t("Look for %(name)s among your downloads.", { name });

/** @param {Pen} pen @param {string} name */
export const saveSlide = (pen, name) => pen.canvas.toBlob((blob) => blob && download(blob, name));
