// The controls for playing by hand.

import { figure } from "../io/i18n.js";
import {
  askForHint,
  isAstray,
  leaveWalk,
  moveByHand,
  redo,
  takeOver,
  undo,
} from "../model/hand.js";
import { movesBetween } from "../model/path.js";
import { play, positionOf, stepOf } from "../model/player.js";
import { byId, changeDetector, fieldById, onClick, setAttribute, setText, show } from "./dom.js";
import { ringButtons } from "./rings.js";

/** @import { App } from "./app.js" */

/** @param {App} app */
export function mountHandBar(app) {
  const { store } = app;
  const showRings = ringButtons(byId("ring-buttons"), app.touchRing);
  const remaining = () => ({ ...store.state.solution.puzzle, start: positionOf(store.state) });

  const changed = changeDetector();
  store.watch((state, scene) => {
    const { walk, hints, solution } = state;
    if (!changed(stepOf(state), walk, hints, solution, scene.hurried)) return;
    const { rings, start, goal, counting } = remaining();
    if (!scene.hurried) showRings(rings, start);
    show(byId("move-pair"), counting === "pair" && rings > 1);
    show(byId("hand"), walk !== null);
    if (!walk) return;
    const helping = hints !== "hide";
    setText(byId("made"), figure(stepOf(state)));
    setText(byId("needed"), helping ? figure(movesBetween(start, goal, counting)) : "?");
    byId("hand").classList.toggle("won", start === goal && stepOf(state) > 0n);
    setAttribute(byId("undo"), "aria-disabled", stepOf(state) === 0n);
    setAttribute(byId("redo"), "aria-disabled", stepOf(state) === walk.total);
    setAttribute(byId("hint"), "aria-disabled", !helping || start === goal);
    show(byId("solve"), start !== goal && (!app.offline || !isAstray(state)));
  });

  onClick("by-hand", () => store.update(takeOver));
  onClick("move-pair", () => store.update(moveByHand(2, true)));
  onClick("undo", () => store.update(undo));
  onClick("redo", () => store.update(redo));
  onClick("hint", () => store.update(askForHint));
  onClick("hide-hints", () =>
    store.update({ hints: fieldById("hide-hints").checked ? "hide" : "ask" }),
  );
  onClick("leave", () => {
    store.update(leaveWalk);
    byId("play").focus();
  });
  onClick("solve", () => {
    byId("play").focus();
    // With no server, the solution at hand serves wherever it passes through the position.
    if (app.offline) for (const command of [leaveWalk, play(1)]) store.update(command);
    else app.open(remaining(), play(1));
  });
}
