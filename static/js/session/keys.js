// The one table of keys. The help is made from it.

import { PAIR } from "../model/rules.js";
import { resetCamera, toggle, toggleShot, toggleStyle } from "./actions/looks.js";
import { showDialog } from "./actions/messages.js";
import { toggleAsking, toggleLessons } from "./actions/panels.js";
import {
  askForHint,
  changeSpeed,
  goOn,
  jumpByChapter,
  jumpToEnd,
  jumpToStart,
  pageBack,
  pageOn,
  playBackwards,
  redo,
  stepBack,
  stepForward,
  touchRing,
  undo,
} from "./actions/playback.js";
import {
  endOneThing,
  startPresenting,
  toggleBlank,
  togglePresenting,
} from "./actions/presenting.js";
import { drawBarOut, isBarWaiting } from "./task.js";

/** @import { Translator } from "../model/translator.js" */
/** @import { State } from "./state.js" */
/**
 * @typedef {object} Binding
 * @property {string[]} keys as `nameOfKey` gives them
 * @property {string} does
 * @property {(state: State, key: string) => State} action
 * @property {boolean} [repeats] while held
 * @property {(state: State) => boolean} [when] otherwise the key is the browser's
 * @property {string[]} [shown] in the help, if not the keys themselves
 */

/** @param {Translator} translator @returns {Binding[]} */
export const bindingsIn = ({ t }) => [
  { keys: ["Space"], shown: [t("Space")], does: t("Play or pause"), action: goOn },
  { keys: ["Shift+Space"], does: t("Play backwards"), action: playBackwards },
  { keys: ["→"], does: t("Forward one move"), action: stepForward, repeats: true },
  { keys: ["←"], does: t("Back one move"), action: stepBack, repeats: true },
  { keys: ["PageDown"], does: t("Go on, as a remote does"), action: pageOn, repeats: true },
  { keys: ["PageUp"], does: t("Go back"), action: pageBack, repeats: true },
  {
    keys: ["Shift+→", "Shift+←"],
    does: t("Forward or back one chapter"),
    action: (state, key) => jumpByChapter(state, key === "Shift+→" ? 1 : -1),
  },
  { keys: ["Home"], does: t("To the start"), action: jumpToStart },
  { keys: ["End"], does: t("To the end"), action: jumpToEnd },
  {
    keys: ["↑", "↓"],
    does: t("Faster, slower"),
    action: (state, key) => changeSpeed(state, key === "↑" ? 1 : -1),
    repeats: true,
  },
  {
    keys: [..."1234567890"],
    shown: ["1…9", "0"],
    does: t("Move a ring by hand; 0 is ring 10"),
    action: (state, key) => touchRing(state, { ring: Number(key) || 10, pair: false }),
  },
  {
    keys: ["T"],
    does: t("Move rings 1 and 2, if they count together"),
    action: (state) => touchRing(state, PAIR),
  },
  {
    keys: ["Enter"],
    does: t("Draw the bar out, at the end of the course"),
    action: drawBarOut,
    when: isBarWaiting,
  },
  { keys: ["H"], does: t("Hint"), action: askForHint },
  { keys: ["Ctrl+Z"], does: t("Undo"), action: undo, repeats: true },
  {
    keys: ["Ctrl+Y", "Ctrl+Shift+Z"],
    shown: ["Ctrl+Y"],
    does: t("Redo"),
    action: redo,
    repeats: true,
  },
  { keys: ["L"], does: t("Explain"), action: toggleLessons },
  { keys: ["A"], does: t("Ask the class"), action: toggleAsking },
  { keys: ["P"], does: t("Present"), action: togglePresenting },
  {
    // A remote's start button sends F5 on one press, and Escape on the next.
    keys: ["F5", "Shift+F5"],
    shown: ["F5"],
    does: t("Present a class lesson, or go on presenting"),
    action: startPresenting,
    when: ({ settings, escaped, tour }) => settings.present || escaped || tour?.alone === false,
  },
  {
    keys: ["B", "."],
    does: t("Blank the screen, while presenting"),
    action: toggleBlank,
    when: ({ settings }) => settings.present,
  },
  {
    keys: ["Escape"],
    shown: ["Esc"],
    does: t("Stop presenting, or back to the solution"),
    action: endOneThing,
  },
  { keys: ["C"], does: t("Close-up"), action: toggleShot },
  { keys: ["V"], does: t("Toy or diagram"), action: toggleStyle },
  {
    keys: ["M"],
    does: t("Mirror, for left-handers"),
    action: (state) => toggle(state, "mirror"),
  },
  { keys: ["R"], does: t("Reset the camera"), action: resetCamera },
  { keys: ["?"], does: t("Help"), action: (state) => showDialog(state, "help") },
];

/** @type {Record<string, string>} */
const NAMES = { " ": "Space", ArrowLeft: "←", ArrowRight: "→", ArrowUp: "↑", ArrowDown: "↓" };

/**
 * @param {Pick<KeyboardEvent, "key" | "code" | "shiftKey" | "ctrlKey" | "metaKey" | "altKey">}
 *   event
 */
export function nameOfKey({ key, code, shiftKey, ctrlKey, metaKey, altKey }) {
  const isCharacter = key.length === 1 && key !== " ";
  // Where a layout has no Latin letter or no plain digit on a key, the key's place decides.
  const digit = !shiftKey && code.match(/^Digit(\d)$/)?.[1];
  const latin = /[^ -~]/.test(key) && (code === "Period" ? "." : code.match(/^Key(\w)$/)?.[1]);
  const name = isCharacter ? digit || latin || key.toUpperCase() : (NAMES[key] ?? key);
  // Some keyboards need Shift for a digit or "?", so alone with a character it does not count.
  const control = ctrlKey || metaKey;
  const shift = shiftKey && (control || !isCharacter);
  return `${altKey ? "Alt+" : ""}${control ? "Ctrl+" : ""}${shift ? "Shift+" : ""}${name}`;
}
