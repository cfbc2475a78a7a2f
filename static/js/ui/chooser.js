// Choosing the puzzle: how many rings, which way, and how moves are counted.

import { allOn, isWholeChain, MAX_RINGS, resized, wholeChain } from "../model/rules.js";
import { byId, changeDetector, fieldById, onClick, setAttribute } from "./dom.js";
import { numberField } from "./transport.js";

/** @import { App } from "./app.js" */

/** @param {App} app */
export function mountChooser(app) {
  const { store, chosen } = app;
  const puttingOn = () => chosen().goal === allOn(chosen().rings);
  /** @param {number} rings */
  function resize(rings) {
    if (rings < 1 || rings > MAX_RINGS || rings === chosen().rings) return;
    app.open(resized(chosen(), rings));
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
  onClick("single", () => app.open({ ...chosen(), counting: "single" }));
  onClick("pair", () => app.open({ ...chosen(), counting: "pair" }));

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
