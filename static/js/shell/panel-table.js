// Everything that can stand in the panel beside the toy.

import { t } from "../io/i18n.js";
import * as alternate from "../lessons/alternate.js";
import * as counts from "../lessons/counts.js";
import * as gray from "../lessons/gray.js";
import * as moves from "../lessons/moves.js";
import * as pattern from "../lessons/pattern.js";
import * as recursion from "../lessons/recursion.js";
import * as checker from "../tools/checker.js";
import * as editor from "../tools/editor.js";
import * as myToy from "../tools/my-toy.js";

/** @import { Sheet } from "../lessons/shared/canvas.js" */
/** @import { Scene } from "../model/scene.js" */
/** @import { Session } from "../session/session.js" */
/** @import { Reading } from "../session/shown.js" */
/**
 * @typedef {object} Content
 * @property {HTMLElement} root
 * @property {(reading: Reading) => void} update only reads; a control dispatches an action
 * @property {(scene: Scene) => void} [animate] at every frame, for what must keep step with the toy
 */
/**
 * @typedef {object} Chart A lesson's picture, to be saved.
 * @property {string} title
 * @property {(sheet: Sheet) => void} paint
 */
/**
 * @typedef {object} Panel
 * @property {string} title
 * @property {(session: Session, reading: Reading) => Content} create a lesson is made anew when
 *   the solution, the detour or what is held back changes
 * @property {(reading: Reading) => number} [marked] rings 1 to this one get a band on the toy
 * @property {(reading: Reading) => Chart | null} [chartOf]
 * @property {boolean} [tool] a tool has the panel to itself, where lessons share it as tabs
 * @property {boolean} [bits] whether the toy shows its bits
 */

/** The lessons run from easiest to hardest. @type {Record<string, Panel>} */
export const PANELS = {
  alternate: { ...alternate, title: t("One, two") },
  moves: { ...moves, title: t("Moves"), bits: true },
  counts: { ...counts, title: t("Counts") },
  pattern: { ...pattern, title: t("Pattern") },
  recursion: { ...recursion, title: t("Recursion") },
  gray: { ...gray, title: t("Gray code"), bits: true },
  editor: { ...editor, title: t("Any position"), tool: true, bits: true },
  myToy: { ...myToy, title: t("Solve my toy"), tool: true },
  checker: { ...checker, title: t("Check a written solution"), tool: true },
};
