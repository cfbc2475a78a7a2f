// The recursion as a debugger shows it: its buttons, the code with the running line lit, and the
// call stack.

import { t, translator } from "../../io/i18n.js";
import { functionOf } from "../../model/calls.js";
import { changeDetector } from "../../model/changes.js";
import { isWholeChain } from "../../model/rules.js";
import { stepBackOneLine, stepInto, stepOut, stepOver } from "../../session/actions/debugging.js";
import { button, copyField, element, setAttribute, setText } from "../../shell/dom.js";
import { keepInView, scroller, scrollPanelTo } from "../../shell/widgets.js";
import { codeBlock } from "../shared/code.js";
import { createChoice } from "../shared/controls.js";
import { group, paragraph, redrawn } from "../shared/frame.js";
import { heldBlock, holdsBack } from "../shared/held-back.js";
import { callsOf, describePlace, isChosenPlace, momentOf } from "./place.js";
import { FUNCTIONS, programOf, sourceOf } from "./program.js";
import { createStack } from "./stack.js";

/** @import { Frame } from "../../model/calls.js" */
/** @import { Part } from "../../model/solution.js" */
/** @import { Content } from "../../shell/panel-table.js" */
/** @import { Session } from "../../session/session.js" */
/** @import { Reading } from "../../session/shown.js" */
/** @import { Piece } from "../shared/frame.js" */

/** In Present, a function longer than this shows only the lines around the one that runs. */
const MOST_LINES = 8;
/** These two functions are short forms of `reach`. They have only its lines of these slots. */
const KEPT_SLOTS = { down_all: [0, 2, 3], up_all: [1, 4, 5] };
const CALL_OR_MOVE = /^ +\w+\(/;
const COPIED_MILLISECONDS = 2000;

/** No integer of C holds a position of 128 rings, so `reach` is only in Python. @param {Reading} reading */
const languageOf = ({ solution, settings }) =>
  isWholeChain(solution.puzzle) ? settings.code : "python";

/**
 * @param {Session} session
 * @param {Part} root
 * @param {Reading} reading
 * @returns {Piece}
 */
export function debuggerOf(session, root, reading) {
  if (holdsBack(reading, "formula")) return heldBlock(MOST_LINES);
  /** @param {Reading} now */
  const describe = (now) => describePlace(translator, root, now);
  /** During play it would never stop talking, so it speaks only after a step. @param {Reading} now */
  function speak(now) {
    if (!isChosenPlace(now)) return [];
    scrollPanelTo(whole.root);
    return [describe(now)];
  }
  const whole = group(
    "debugger",
    createSteppers(session, root),
    createCode(root),
    paragraph(describe, "status"),
    createStack(session, root),
    redrawn(element("div", { class: "unseen", role: "status" }), momentOf, speak),
  );
  return whole;
}

/**
 * The choice of language, and Copy.
 * @param {Session} session
 * @param {Part} root
 * @param {Reading} reading
 */
export function createCodeControls(session, root, reading) {
  if (holdsBack(reading, "formula")) return null;
  const { puzzle } = reading.solution;
  // Copying needs a field that can be selected, so this one is there for just that moment.
  const field = element("textarea", { class: "unseen", readonly: "", "aria-label": t("Code") });
  field.hidden = true;
  async function copyProgram() {
    field.value = programOf(languageOf({ ...reading, ...session.state }), root, puzzle);
    field.hidden = false;
    const copied = await copyField(field);
    setText(copy, copied ? t("Copied.") : t("It is selected: copy it with Ctrl+C."));
    if (copied) copy.focus();
  }
  const attributes = {
    class: "copy-code",
    title: t("Copy the whole program"),
    "aria-live": "polite",
  };
  const copy = button(t("Copy"), copyProgram, attributes);
  field.addEventListener("blur", () => {
    field.hidden = true;
    setTimeout(() => setText(copy, t("Copy")), COPIED_MILLISECONDS);
  });
  const languages = createChoice(session, "code", t("Code"), { python: "Python", c: "C" });
  return group("row", isWholeChain(puzzle) && languages, copy, field);
}

/** @param {Session} session @param {Part} root @returns {Content} */
function createSteppers(session, root) {
  const back = button(t("Step back"), () => session.dispatch(stepBackOneLine));
  const onward = [
    button(t("Step into"), () => session.dispatch(stepInto)),
    button(t("Step over"), () => session.dispatch(stepOver)),
    button(t("Step out"), () => session.dispatch(stepOut)),
  ];
  return {
    root: element("div", { class: "steppers" }, back, ...onward),
    update(reading) {
      const { stack, index, told } = callsOf(root, reading);
      setAttribute(back, "aria-disabled", !told || (!reading.step && !index));
      for (const each of onward) setAttribute(each, "aria-disabled", !told || !stack.length);
    },
  };
}

/**
 * The line of its function that a call has come to. A base case gets no further than its test.
 * @param {Frame} frame
 * @param {string} name
 * @param {HTMLElement[]} lines
 */
function runningLine({ part, line }, name, lines) {
  if (!part.length) return lines[1];
  if (!line || line.slot === null) return lines[0];
  const kept = /** @type {Record<string, number[]>} */ (KEPT_SLOTS)[name];
  const slotted = lines.filter(({ textContent }) => CALL_OR_MOVE.test(`${textContent}`));
  return slotted[kept ? kept.indexOf(line.slot) : line.slot];
}

/** @param {Part} root @returns {Content} */
function createCode(root) {
  const box = scroller(t("Code"), "code");
  /** @type {Record<string, HTMLElement>} */
  const blocks = {};
  const [moved, languageChanged] = [changeDetector(), changeDetector()];
  /** @param {Reading} reading */
  function lay(reading) {
    const rows = FUNCTIONS[functionOf(root, reading.solution.puzzle)];
    for (const name of rows.flat()) blocks[name] = codeBlock(sourceOf(languageOf(reading), name));
    box.dataset.language = languageOf(reading);
    box.replaceChildren(...rows.map((row) => element("div", {}, ...row.map((f) => blocks[f]))));
  }
  return {
    root: box,
    update(reading) {
      if (!moved(...momentOf(reading), languageOf(reading))) return;
      if (languageChanged(languageOf(reading))) lay(reading);
      const { stack, depth, told } = callsOf(root, reading);
      const frame = stack.at(depth);
      const name = functionOf(frame?.part ?? root, reading.solution.puzzle);
      const lines = /** @type {HTMLElement[]} */ ([...blocks[name].children]);
      const lit = told && frame ? runningLine(frame, name, lines) : null;
      box.querySelector("[aria-current]")?.removeAttribute("aria-current");
      lit?.setAttribute("aria-current", "true");
      for (const row of box.children) row.classList.toggle("far", !row.contains(blocks[name]));
      for (const [each, block] of Object.entries(blocks))
        block.classList.toggle("idle", each !== name);
      const at = lit ? lines.indexOf(lit) : 0;
      for (const [index, line] of lines.entries()) {
        const isFar = lines.length > MOST_LINES && index > 0 && Math.abs(index - at) > 2;
        line.classList.toggle("far", isFar);
      }
      keepInView(box, lit ?? lines[0]);
    },
  };
}
