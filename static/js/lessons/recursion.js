// Recursion: the call tree, the call stack, and the line of Python that is running.

import { figure, t } from "../io/i18n.js";
import { endOf, stackAt, waitingDepth } from "../model/calls.js";
import { isWholeChain } from "../model/rules.js";
import { placed } from "../model/solution.js";
import { button, changeDetector, element, setAttribute, setText } from "../ui/dom.js";
import { moveCount } from "../ui/words.js";
import { createBands, nameOf } from "./bands.js";
import { choice, goTo, keepInView, lesson, offer, sourceOf } from "./kit.js";

/** @import { Call } from "../model/calls.js" */
/** @import { Frame } from "../model/solution.js" */
/** @import { App } from "../ui/app.js" */
/** @import { Content } from "../ui/panel.js" */

const CALLS_SHOWN = 9;

/** By the outermost call. @type {Record<string, string>} */
const OPENINGS = {
  take_off: t(
    "To take off n rings, take off the first n − 2, which frees ring n. Drop it, put the n − 2 back, and the same puzzle is left with one ring fewer.",
  ),
  put_on: t(
    "To put on n rings, first solve the same puzzle with one ring fewer. Take off the first n − 2, which frees ring n, put it on, and put the n − 2 back.",
  ),
  reach: t(
    "Dn takes ring n off and Un puts it on, each by bringing ring n − 1 on and off again. Two neighbours have a shortcut, D(n, n+1). The function reach strings these together for any start and goal.",
  ),
};

/** @param {App} app @returns {Content} */
export function create(app) {
  const { solution, method: wanted } = app.store.state;
  const { root: whole, method, puzzle } = solution;
  const opening = OPENINGS[String(whole.call)];
  if (whole.length === 0n) {
    const note = offer(app, t("The start is already the goal, so no call is made."));
    return { root: lesson("recursion", opening, note), update() {} };
  }
  const go = (/** @type {bigint} */ step) => goTo(app, step);
  const bands = createBands(go);
  const sum = element("p", { class: "sum" });
  const zoom = element("input", {
    id: "zoom",
    type: "range",
    max: `${Math.max(whole.ring - 3, 0)}`,
    value: "0",
  });
  const calls = element("div", { class: "stack", role: "group", "aria-label": t("Call stack") });
  const about = element("p", { class: "current" });
  const code = element("div");
  const [zoomed, called] = [changeDetector(), changeDetector()];
  let step = 0n;
  /** @type {Call[]} */
  let stack = [];
  let depth = 0;
  /** @type {HTMLElement[]} */
  let lines = [];

  /** @param {number} chosen */
  function select(chosen) {
    if (chosen >= stack.length) return stack.length ? go(step + 1n) : undefined;
    depth = chosen;
    showCall();
    app.store.update();
  }
  const steppers = [
    button(t("Step into"), () => select(depth + 1)),
    button(t("Step over"), () => stack.length && go(endOf(stack[depth].next))),
    button(t("Step out"), () => stack.length && go(endOf(stack[depth]))),
  ];

  function showTree() {
    const level = whole.ring - zoom.valueAsNumber;
    const within = stack.length ? stack : stackAt(whole, step - 1n);
    const frame = within.find(({ part }) => part.ring <= level) ?? within[within.length - 1];
    bands.update(frame, step);
    if (zoomed(frame.part, frame.from)) sum.replaceChildren(...sumOf(frame, go));
  }

  function showCall() {
    const current = stack[depth];
    const focused = calls.contains(document.activeElement);
    calls.replaceChildren(...chipsOf(stack, depth, select));
    if (focused) /** @type {HTMLElement} */ (calls.querySelector("[aria-pressed=true]"))?.focus();
    for (const each of steppers) setAttribute(each, "aria-disabled", !current);
    const { call, name, ring, length } = current?.part ?? whole;
    if (called(call)) {
      const source = sourceOf(String(call));
      lines = source.lines;
      code.replaceChildren(source.root);
    }
    // With pairs counted, a two-ring call runs as a whole, and its first line stands for it.
    const slot = current?.next.slot ?? -1;
    const lit = lines.filter((line) => /yield/.test(`${line.textContent}`))[slot] ?? lines[0];
    for (const line of lines) setAttribute(line, "aria-current", Boolean(current) && line === lit);
    keepInView(/** @type {HTMLElement} */ (code.firstChild), lit);
    const values = { call: name, ring, moves: moveCount(length) };
    const text = t("%(call)s works on the rings up to %(ring)s, in %(moves)s.", values);
    setText(about, current ? text : t("Every call has returned."));
  }

  zoom.addEventListener("input", showTree);
  const methods = { chain: t("Whole chain"), ring: t("Dn and Un") };
  const misfit = t(
    "Whole-chain recursion goes only between all on and all off, so this is Dn and Un.",
  );
  const root = lesson(
    "recursion",
    opening,
    !isWholeChain(puzzle) && wanted !== "ring" && offer(app, misfit),
    element(
      "div",
      { class: "row spread" },
      isWholeChain(puzzle) && choice(t("Recursion"), methods, method, app.refold),
      whole.ring > 3 && element("label", { class: "row" }, t("Zoom"), zoom),
    ),
    sum,
    bands.root,
    element("div", { class: "row" }, ...steppers),
    code,
    calls,
    about,
  );
  return {
    root,
    update(now) {
      step = now;
      stack = stackAt(whole, step);
      depth = waitingDepth(stack, step);
      showTree();
      showCall();
    },
    span: () => stack[depth]?.part.ring ?? 0,
  };
}

/** Such as 1365 = 341 + 1 + 341 + 682. @param {Frame} frame @param {(step: bigint) => void} go */
function sumOf({ part: whole, from }, go) {
  const terms = placed(whole, from).flatMap(({ part, from }) => [
    " + ",
    button(figure(part.length), () => go(from), { class: "quiet", title: nameOf(part) }),
  ]);
  return [element("b", {}, nameOf(whole)), `: ${figure(whole.length)} = `, ...terms.slice(1)];
}

/** The stack around the current call; a deep one is cut, with the count. @param {Call[]} stack @param {number} depth @param {(depth: number) => void} select */
function chipsOf(stack, depth, select) {
  const first = Math.max(0, Math.min(depth - 4, stack.length - CALLS_SHOWN));
  const chips = stack.slice(first, first + CALLS_SHOWN).map(({ part }, index) =>
    button(nameOf(part), () => select(first + index), {
      "aria-pressed": String(first + index === depth),
      class: first + index > depth ? "quiet" : "",
    }),
  );
  /** @param {number} count */
  const more = (count) =>
    count > 0 ? [element("span", {}, t("(%(count)s more)", { count }))] : [];
  return [
    element("span", {}, t("Call stack")),
    ...more(first),
    ...chips,
    ...more(stack.length - first - CALLS_SHOWN),
  ];
}
