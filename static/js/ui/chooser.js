// Choosing the puzzle: how many rings, which way, and how moves are counted.

import { allOn, isWholeChain, MAX_RINGS, resized, wholeChain } from "../model/rules.js";
import { byId, changeDetector, fieldById, onClick, setAttribute } from "./dom.js";
import { numberField } from "./numbers.js";

/** @import { Puzzle } from "../model/rules.js" */
/** @import { App } from "./app.js" */

/** @param {App} app */
export function mountChooser(app) {
  const { store, chosen } = app;
  const puttingOn = () => chosen().goal === allOn(chosen().rings);
  // While the editor is open, what it shows is kept.
  const current = () => (store.state.tool === "editor" ? app.edited() : chosen());
  /** @param {Puzzle} puzzle */
  const change = (puzzle) => (store.state.tool === "editor" ? app.edit : app.open)(puzzle);
  /** @param {number} rings */
  function resize(rings) {
    if (rings < 1 || rings > MAX_RINGS || rings === chosen().rings) return;
    change(resized(current(), rings));
  }
  const showRings = numberField(
    fieldById("rings"),
    () => [1n, BigInt(MAX_RINGS)],
    (rings) => resize(Number(rings)),
  );
  onClick("fewer", () => resize(chosen().rings - 1));
  onClick("more", () => resize(chosen().rings + 1));
  onClick("take-off", () => app.open(wholeChain(chosen().rings, false, chosen().counting)));
  onClick("put-on", () => app.open(wholeChain(chosen().rings, true, chosen().counting)));
  for (const counting of /** @type {const} */ (["single", "pair"])) {
    onClick(counting, () => {
      if (counting !== chosen().counting) change({ ...current(), counting });
    });
  }

  const changed = changeDetector();
  store.watch(() => {
    const puzzle = chosen();
    setAttribute(byId("player"), "aria-busy", store.state.awaited !== null);
    if (!changed(puzzle)) return;
    showRings(String(puzzle.rings));
    const pressed = {
      "take-off": isWholeChain(puzzle) && !puttingOn(),
      "put-on": isWholeChain(puzzle) && puttingOn(),
      "open-editor": !isWholeChain(puzzle),
      single: puzzle.counting === "single",
      pair: puzzle.counting === "pair",
    };
    for (const [id, value] of Object.entries(pressed))
      setAttribute(byId(id), "aria-pressed", value);
  });
}
