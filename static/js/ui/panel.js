// The one panel beside the toy. It holds a lesson or a tool, which loads when it is opened.

import { importWhenReachable } from "../io/lazy.js";
import { isAstray, solutionStep } from "../model/hand.js";
import { positionOf, seek, stepOf } from "../model/player.js";
import { clampStep } from "../model/playhead.js";
import { byId, changeDetector, onClick, setAttribute, show } from "./dom.js";
import { notify } from "./notice.js";

/** @import { State } from "../model/player.js" */
/** @import { App } from "./app.js" */
/**
 * @typedef {object} Content
 * @property {HTMLElement} root
 * @property {(step: bigint) => void} update
 * @property {() => number} [span] marks rings 1 to this one on the toy
 */
/** @typedef {{create: (app: App) => Content}} Module */

/** @type {Record<string, () => Promise<Module>>} */
const CONTENTS = {
  recursion: () => import("../lessons/recursion.js"),
  gray: () => import("../lessons/gray.js"),
  alternate: () => import("../lessons/alternate.js"),
  counts: () => import("../lessons/counts.js"),
  moves: () => import("../lessons/moves.js"),
  editor: () => import("../tools/editor.js"),
  checker: () => import("../tools/checker.js"),
};
/** In fast play, figures that changed at every frame could not be read. */
const HURRIED_MILLISECONDS = 125;

/** @param {string | null | undefined} name */
const isTool = (name) => name === "editor" || name === "checker";

/** The step whose next move a lesson explains. @param {State} state */
function lessonStep(state) {
  if (state.walk) return solutionStep(state);
  return state.asking === "answer"
    ? clampStep(stepOf(state) - 1n, state.solution.total)
    : state.playhead.step;
}

/** A lesson would give the next move away. @param {State} state */
const isSecret = ({ tool, walk, hints, asking }) =>
  !tool && (walk ? hints === "hide" : asking === "question");

/** @param {App} app @returns {() => number} how many rings the panel marks on the toy */
export function mountPanel(app) {
  const { store } = app;
  const tabs = [...byId("lesson-tabs").querySelectorAll("button")];
  const linked = store.state.lesson;
  const [chosen, rebuilt, stepped] = [changeDetector(), changeDetector(), changeDetector()];
  /** @type {{name: string, module: Module} | null} */
  let ready = null;
  /** @type {Content | null} */
  let content = null;
  let updated = 0;
  let lastLesson = "recursion";
  /** The lesson that a tool would uncover. @type {string | null} */
  let lessonShown = null;

  /** @param {string} name @param {Partial<State>} wish */
  async function load(name, wish) {
    const wanted = () => (store.state.tool ?? store.state.lesson) === name;
    try {
      const module = await importWhenReachable(CONTENTS[name], app.offline || name === linked);
      if (!wanted()) return;
      if (ready?.name !== name) ready = { name, module };
      lessonShown = store.state.lesson;
      store.update();
    } catch (error) {
      if (!wanted()) return;
      // What was open before stays open.
      const before = ready?.name ?? null;
      store.update(
        isTool(before) ? { tool: before, lesson: lessonShown } : { tool: null, lesson: before },
      );
      notify(/** @type {Error} */ (error).message, () => store.update(wish));
    }
  }

  store.watch((state, scene) => {
    const { tool, lesson, solution } = state;
    const name = tool ?? lesson;
    if (chosen(name)) {
      lastLesson = lesson ?? lastLesson;
      // The toy was at the goal only to show it.
      if (tool !== "editor" && state.editing === "goal")
        store.update({ ...seek(0n)(state), editing: "start" });
      show(byId("panel"), name !== null);
      show(byId("lesson-tabs"), !tool);
      for (const each of ["editor", "checker"]) show(byId(`${each}-title`), tool === each);
      for (const tab of tabs) setAttribute(tab, "aria-pressed", tab.value === name);
      setAttribute(byId("open-lessons"), "aria-expanded", Boolean(lesson && !tool));
      if (!name) ready = null;
      else load(name, { tool, lesson });
    }
    // A lesson is made for one solution; a tool keeps what is typed into it.
    if (rebuilt(ready, !isTool(ready?.name) && solution)) {
      const focused = document.activeElement?.closest("#panel-body [id]")?.id;
      content = ready?.module.create(app) ?? null;
      byId("panel-body").replaceChildren(content?.root ?? "");
      byId("panel-body").scrollTop = 0;
      if (focused) byId(focused)?.focus();
    }
    show(byId("astray"), !tool && isAstray(state) && !isSecret(state));
    show(byId("secret"), isSecret(state));
    byId("panel-body").classList.toggle("secret", isSecret(state));
    if (!content || (scene.hurried && performance.now() - updated < HURRIED_MILLISECONDS)) return;
    const step = lessonStep(state);
    if (
      stepped(
        content,
        step,
        solution,
        tool && app.chosen(),
        tool && positionOf(state),
        state.editing,
      )
    ) {
      updated = performance.now();
      content.update(step);
    }
  });

  for (const tab of tabs) tab.addEventListener("click", () => store.update({ lesson: tab.value }));
  onClick("open-lessons", () => {
    const { lesson, tool } = store.state;
    store.update({ tool: null, lesson: lesson && !tool ? null : lastLesson });
    reveal();
  });
  onClick("close-panel", () => {
    const { tool } = store.state;
    store.update(tool ? { tool: null } : { lesson: null });
    byId(tool ? (tool === "editor" ? "open-editor" : "open-menu") : "open-lessons").focus();
  });
  for (const tool of /** @type {const} */ (["editor", "checker"])) {
    onClick(`open-${tool}`, () => {
      store.update({ tool });
      // The menu closes first, and hands the focus back to its button.
      setTimeout(reveal);
    });
  }

  /** On a phone the panel is under the toy, and its button may be far down the page. */
  function reveal() {
    store.render();
    byId("panel").focus({ preventScroll: true });
    if (byId("panel").offsetLeft === 0) scrollTo(0, 0);
  }
  return () => (isSecret(store.state) ? 0 : (content?.span?.() ?? 0));
}
