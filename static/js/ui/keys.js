// The one table of keys. The help is made from it.

import { t } from "../io/i18n.js";
import { askForHint, leaveWalk, moveByHand, redo, stepOnward, undo } from "../model/hand.js";
import * as player from "../model/player.js";
import { byId, element, fieldById, onClick, openDialog } from "./dom.js";
import { stopPresenting, toggleAsking } from "./present.js";
import { resetView, toggleMirror, toggleView } from "./stage.js";

/** @import { Command } from "../model/player.js" */
/** @import { App } from "./app.js" */
/**
 * @typedef {object} Binding
 * @property {string[]} keys as `nameOf` gives them
 * @property {string} does
 * @property {Command | string} [act] a command, or a button's id; a digit needs none
 * @property {boolean} [repeats] while held
 * @property {string[]} [shown] in the help, if not the keys themselves
 */

/** @type {Binding[]} */
const BINDINGS = [
  { keys: ["Space"], shown: [t("Space")], does: t("Play or pause"), act: player.playOrPause },
  { keys: ["Shift+Space"], does: t("Play backwards"), act: player.togglePlay(-1) },
  { keys: ["→", "PageDown"], does: t("Step forward"), act: stepOnward, repeats: true },
  { keys: ["←", "PageUp"], does: t("Step back"), act: player.stepBy(-1n), repeats: true },
  { keys: ["Shift+→"], does: t("To the next ring’s last move"), act: player.seekMilestone(1) },
  { keys: ["Shift+←"], does: t("To the one before"), act: player.seekMilestone(-1) },
  { keys: ["Home"], does: t("First step"), act: player.seek(0n) },
  { keys: ["End"], does: t("Last step"), act: player.seekEnd },
  { keys: ["↑"], does: t("Faster"), act: player.changeSpeed(1), repeats: true },
  { keys: ["↓"], does: t("Slower"), act: player.changeSpeed(-1), repeats: true },
  { keys: [..."1234567890"], shown: ["1…9", "0"], does: t("Move a ring by hand; 0 is ring 10") },
  { keys: ["T"], does: t("Move rings 1 and 2, when pairs count as one"), act: moveByHand(2, true) },
  { keys: ["H"], does: t("Hint"), act: askForHint },
  { keys: ["Ctrl+Z"], does: t("Undo"), act: undo, repeats: true },
  {
    keys: ["Ctrl+Y", "Ctrl+Shift+Z"],
    shown: ["Ctrl+Y"],
    does: t("Redo"),
    act: redo,
    repeats: true,
  },
  { keys: ["L"], does: t("Lessons"), act: "open-lessons" },
  { keys: ["P"], does: t("Present"), act: "present" },
  { keys: ["A"], does: t("Ask the class"), act: toggleAsking },
  {
    keys: ["Escape"],
    shown: ["Esc"],
    does: t("Back to the solution, or stop presenting"),
    act: (state) => (state.walk ? leaveWalk : stopPresenting)(state),
  },
  { keys: ["V"], does: t("Toy or diagram"), act: toggleView },
  { keys: ["M"], does: t("Mirror, for left-handers"), act: toggleMirror },
  { keys: ["R"], does: t("Reset the view"), act: resetView },
  { keys: ["?"], does: t("Help"), act: "open-help" },
];

/** @type {Record<string, string>} */
const NAMES = { " ": "Space", ArrowLeft: "←", ArrowRight: "→", ArrowUp: "↑", ArrowDown: "↓" };

/** @param {KeyboardEvent} event */
function nameOf({ key, shiftKey, ctrlKey, metaKey, altKey }) {
  const character = key.length === 1 && key !== " ";
  const name = NAMES[key] ?? (character ? key.toUpperCase() : key);
  // Some keyboards need Shift for a digit or "?", so alone with a character it does not count.
  const control = ctrlKey || metaKey;
  const shift = shiftKey && (control || !character);
  return `${altKey ? "Alt+" : ""}${control ? "Ctrl+" : ""}${shift ? "Shift+" : ""}${name}`;
}

/** Whether a focused control has its own use for a key. @param {Element} control @param {string} name */
function belongsTo(control, name) {
  if (name === "Space") return control.matches("button, summary, [type=checkbox]");
  return control.matches("[type=range], [data-scrolls]") && /^([←→↑↓]|Home|End)$/.test(name);
}

/** @param {App} app */
export function mountKeys({ store, touchRing }) {
  // A control that was only clicked does not keep the keys: Space still means play.
  /** @type {EventTarget | null} */
  let clicked = null;
  let pointing = false;
  addEventListener(
    "pointerdown",
    () => {
      [pointing, clicked] = [true, document.activeElement];
    },
    true,
  );
  addEventListener("focusin", ({ target }) => {
    clicked = pointing ? target : null;
  });

  addEventListener("keydown", (event) => {
    const target = /** @type {HTMLElement} */ (event.target);
    if (event.key === "Tab") pointing = false;
    if (!event.key || event.defaultPrevented || document.querySelector("dialog[open]")) return;
    let name = nameOf(event);
    // A remote's keys step from anywhere but a box of many lines.
    if (name.startsWith("Page") && target.matches("[type=text], select")) target.blur();
    else if (target.matches("[type=text], textarea, select")) return;
    if (target !== clicked && belongsTo(target, name)) return;
    if (/^[\w?]$/.test(name) && !fieldById("shortcuts").checked) return;
    if (target.id === "timeline" && target !== clicked) name = { "↑": "→", "↓": "←" }[name] ?? name;
    const binding = BINDINGS.find(({ keys }) => keys.includes(name));
    if (!binding) return;
    event.preventDefault();
    if (event.repeat && !binding.repeats) return;
    const { act } = binding;
    if (typeof act === "string") byId(act).click();
    else if (act) store.update(act);
    else touchRing(Number(name) || 10);
  });

  byId("key-table").append(
    ...BINDINGS.map(({ keys, shown, does }) => {
      const caps = (shown ?? keys).map((key) => element("kbd", {}, key));
      return element("div", {}, element("dt", {}, ...caps), element("dd", {}, does));
    }),
  );
  onClick("open-help", () => openDialog("help"));
}
