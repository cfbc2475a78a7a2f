// The panel beside the toy: its head, and whichever lesson or tool it holds.

import { changeDetector } from "../model/changes.js";
import { closePanel, isHelpAllowed, openLesson, toggleLessons } from "../session/actions/panels.js";
import { readingOf } from "../session/shown.js";
import { button, byId, element, setAttribute, setText, show } from "./dom.js";
import { PANELS } from "./panel-table.js";
import { wire } from "./wiring.js";

/** @import { Content } from "./panel-table.js" */
/** @import { Page } from "./shell.js" */

/** @param {Page} page */
export function mountPanel(page) {
  mountHead(page);
  mountBody(page);
  wire(page, {
    "open-lessons": { action: toggleLessons, shown: isHelpAllowed },
    "close-panel": { action: closePanel },
  });
}

/** Tabs where there is room for them, and otherwise a list to choose from. @param {Page} page */
function mountHead({ session, watch }) {
  const lessons = Object.entries(PANELS).filter(([, { tool }]) => !tool);
  const tabs = lessons.map(([value, { title }]) =>
    button(title, () => session.dispatch(openLesson, value), { class: "quiet", value }),
  );
  /** @type {HTMLSelectElement} */
  const list = byId("lesson-list");
  byId("lesson-tabs").append(...tabs);
  list.append(...lessons.map(([value, { title }]) => element("option", { value }, title)));
  list.addEventListener("change", () => session.dispatch(openLesson, list.value));

  const changed = changeDetector();
  // The panel takes the focus when someone opens it, but not when the page loads with it.
  let loaded = false;
  watch((_state, { panel, layout }) => {
    if (!changed(panel)) return;
    const tool = panel !== null && Boolean(PANELS[panel].tool);
    const hadFocus = byId("panel").contains(document.activeElement);
    show(byId("panel"), panel !== null);
    byId("panel").classList.toggle("tool", tool);
    setText(byId("panel-title"), panel ? PANELS[panel].title : "");
    setAttribute(byId("open-lessons"), "aria-expanded", panel !== null && !tool);
    for (const tab of tabs) setAttribute(tab, "aria-pressed", tab.value === panel);
    list.value = panel ?? "";
    if (!panel && hadFocus) byId("open-lessons").focus();
    else if (panel && loaded && !hadFocus && !layout.touring)
      byId("panel").focus({ preventScroll: true });
    loaded = true;
  });
}

/** @param {Page} page */
function mountBody({ session, watch }) {
  const body = byId("panel-body");
  const isOtherPanel = changeDetector();
  const mustBeRemade = changeDetector();
  const mustBeUpdated = changeDetector();
  /** @type {Content | null} */
  let content = null;
  watch((state, { panel }) => {
    if (!panel && !content) return;
    const shown = panel ? PANELS[panel] : null;
    const reading = readingOf(state);
    const { solution, detour, held, position, horizon, settings } = reading;
    const tool = Boolean(shown?.tool);
    if (mustBeRemade(panel, ...(tool ? [] : [solution, detour, `${held}`]))) {
      const hadFocus = body.contains(document.activeElement);
      const focused = document.activeElement?.closest("#panel-body [id]")?.id ?? "";
      content = shown?.create(session, reading) ?? null;
      body.replaceChildren(content?.root ?? "");
      if (isOtherPanel(panel)) body.scrollTop = 0;
      if (hadFocus) (byId(focused) ?? body).focus({ preventScroll: true });
    }
    show(byId("astray"), !tool && reading.astray && !detour);
    const forTool = tool ? [state.activity, state.awaited, state.playhead.step, solution] : [];
    if (mustBeUpdated(content, position, horizon, settings, state.drafts, ...forTool)) {
      content?.update(reading);
    }
  });
  watch((_state, { scene }) => content?.animate?.(scene), { everyFrame: true });
}
