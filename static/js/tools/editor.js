// Setting any start and goal: by tapping, as bits, as a list of rings, or at random.

import { t } from "../io/i18n.js";
import { choice } from "../lessons/kit.js";
import { hintFrom, movesBetween } from "../model/path.js";
import { pause } from "../model/player.js";
import { allOn, bits, fromBits, MAX_RINGS, resized, ringsOn } from "../model/rules.js";
import { readBits, readRingList } from "../model/typed.js";
import { button, element, setAttribute, setText } from "../ui/dom.js";
import { ringButtons } from "../ui/rings.js";
import { moveCount, whatMoves } from "../ui/words.js";

/** @import { App } from "../ui/app.js" */
/** @import { Content } from "../ui/panel.js" */

/** @param {number} rings */
const randomPosition = (rings) =>
  fromBits(Array.from({ length: rings }, () => (Math.random() < 0.5 ? 0 : 1)).join(""));

/** @param {App} app @returns {Content} */
export function create(app) {
  const { store, chosen, edited } = app;
  store.update(pause);
  const current = () => edited()[store.state.editing];
  const set = (/** @type {bigint} */ position) => app.edit({ [store.state.editing]: position });
  let ringOneOnLeft = false;
  let typedLast = false;
  const oriented = (/** @type {string} */ text) =>
    ringOneOnLeft ? [...text].reverse().join("") : text;

  const rings = element("div", { class: "rings", role: "group", "aria-label": t("Rings") });
  const showRings = ringButtons(rings, app.touchRing);
  const [bitsField, listField] = ["bits", "list"].map((name) =>
    element("input", {
      id: `edit-${name}`,
      type: "text",
      autocomplete: "off",
      "aria-describedby": "edit-problem",
    }),
  );
  const problem = element("p", { id: "edit-problem", class: "problem", role: "alert" });
  const outcome = element("p", { class: "reading" });
  const goals = [() => 0n, () => allOn(chosen().rings)].map((goal) => ({
    goal,
    root: button(null, () => app.edit({ goal: goal() })),
  }));

  /** @param {boolean} resize whether a different number of bits may change the toy */
  function takeBits(resize) {
    const typed = readBits(bitsField.value);
    if (typed === null) return setText(problem, t("Bits are 1 for on and 0 for off."));
    const values = { count: typed.length, rings: chosen().rings, most: MAX_RINGS };
    if (typed.length < 1 || typed.length > MAX_RINGS) {
      return setText(problem, t("Type one bit for each ring, up to %(most)s.", values));
    }
    const fits = typed.length === chosen().rings;
    const misfit = t(
      "Bits typed: %(count)s. Rings: %(rings)s. Press Enter to make the toy that size.",
      values,
    );
    setText(problem, fits || resize ? "" : misfit);
    const position = fromBits(oriented(typed));
    if (fits) return set(position);
    if (resize) app.edit({ ...resized(edited(), typed.length), [store.state.editing]: position });
  }
  bitsField.addEventListener("input", () => takeBits(false));
  bitsField.addEventListener("keydown", ({ key }) => key === "Enter" && takeBits(true));
  listField.addEventListener("input", () => {
    const read = readRingList(listField.value, chosen().rings);
    if ("position" in read) {
      setText(problem, "");
      return set(read.position);
    }
    const values = { word: read.unread.slice(0, 30), rings: chosen().rings };
    setText(
      problem,
      t("“%(word)s” is not a ring from 1 to %(rings)s. Put spaces between the rings.", values),
    );
  });

  const ends = { start: t("Start"), goal: t("Goal") };
  const sides = { right: t("Ring 1 on the right"), left: t("Ring 1 on the left") };
  const root = element(
    "div",
    { class: "lesson editor" },
    choice(t("Position to set"), ends, "start", (editing) => {
      const puzzle = edited();
      store.update({ editing });
      app.edit(puzzle);
    }),
    element("p", {}, t("Tap the rings, here or on the toy, until they match yours.")),
    rings,
    element(
      "div",
      { class: "row" },
      button(t("All on"), () => set(allOn(chosen().rings))),
      button(t("All off"), () => set(0n)),
      button(t("Random"), () => set(randomPosition(chosen().rings))),
    ),
    element("label", {}, t("As bits, 1 for on"), bitsField),
    // What was typed stays as it is, and is read from the other end.
    choice(t("Order of the bits"), sides, "right", (side) => {
      ringOneOnLeft = side === "left";
      if (typedLast) takeBits(false);
      else bitsField.value = oriented(bits(current(), chosen().rings));
    }),
    element("label", {}, t("As the rings that are on"), listField),
    problem,
    outcome,
    element("div", { class: "row" }, ...goals.map(({ root }) => root)),
  );
  root.addEventListener("input", ({ target }) => {
    typedLast = target === bitsField;
  });

  return {
    root,
    update() {
      const puzzle = edited();
      const { start, counting } = puzzle;
      showRings(puzzle.rings, current());
      const written = oriented(bits(current(), puzzle.rings));
      if (readBits(bitsField.value) !== written) [bitsField.value, typedLast] = [written, false];
      if (document.activeElement !== listField) listField.value = ringsOn(current()).join(" ");
      if (!(document.activeElement instanceof HTMLInputElement)) setText(problem, "");
      const next = hintFrom(start, puzzle);
      const movesTo = (/** @type {bigint} */ goal) => ({
        moves: moveCount(movesBetween(start, goal, counting)),
      });
      const values = next && { move: whatMoves(next), ...movesTo(puzzle.goal) };
      setText(
        outcome,
        values ? t("Next: %(move)s. %(moves)s to go.", values) : t("The start is already the goal"),
      );
      setText(goals[0].root, t("To all off: %(moves)s", movesTo(goals[0].goal())));
      setText(goals[1].root, t("To all on: %(moves)s", movesTo(goals[1].goal())));
      for (const { goal, root } of goals)
        setAttribute(root, "aria-pressed", goal() === puzzle.goal);
    },
  };
}
