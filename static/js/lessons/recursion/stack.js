// The call stack: a button for each call, from the outermost.

import { t } from "../../io/i18n.js";
import { codeOf } from "../../model/calls.js";
import { changeDetector } from "../../model/changes.js";
import { set } from "../../session/state.js";
import { button, element } from "../../shell/dom.js";
import { keepInView } from "../../shell/widgets.js";
import { HELD } from "../shared/held-back.js";
import { kindOf } from "./call-tree.js";
import { callsOf, momentOf } from "./place.js";

/** @import { Part } from "../../model/solution.js" */
/** @import { Content } from "../../shell/panel-table.js" */
/** @import { Session } from "../../session/session.js" */
/** @import { Reading } from "../../session/shown.js" */

/** @param {Session} session @param {Part} root @returns {Content} */
export function createStack(session, root) {
  const box = element("div", { class: "stack", role: "group", "aria-label": t("Call stack") });

  /** @param {Reading} reading */
  function draw(reading) {
    const { stack, depth, index: pause, told } = callsOf(root, reading);
    const calls = stack.map(({ part }, call) => {
      const code = codeOf(part, reading.solution.puzzle);
      const [name, rings] = code.split(/(?<=\()|(?=\))/);
      const made = button(null, () => session.dispatch(set, { call, pause }), {
        class: kindOf(reading, part),
        title: code,
        "aria-label": code,
        "aria-pressed": String(call === depth),
        translate: "no",
      });
      made.append(element("span", {}, name), rings, element("span", {}, ")"));
      return made;
    });
    const title = element("span", { class: "aside", "aria-hidden": "true" }, t("Call stack"));
    box.replaceChildren(title, ...calls, told ? "" : HELD);
    return calls.at(depth);
  }

  /** Where the names do not all fit, the waiting calls show only their numbers. */
  function fit() {
    box.classList.remove("brief");
    box.classList.toggle("brief", box.scrollHeight > box.clientHeight + 1);
  }

  const moved = changeDetector();
  return {
    root: box,
    update(reading) {
      if (!moved(...momentOf(reading), reading.settings.present)) return;
      // Drawing replaces the buttons, and the keyboard must not lose its place.
      const focused = box.contains(document.activeElement);
      const current = draw(reading);
      queueMicrotask(fit);
      if (current) keepInView(box, current);
      if (focused) current?.focus();
    },
  };
}
