// The caption: what moves, and why it may.

import { t, tn } from "../io/i18n.js";
import { hintFrom, movesBetween } from "../model/path.js";
import { heading, play, positionOf, stepOf, trackOf } from "../model/player.js";
import { allOn, moveBetween, reversed } from "../model/rules.js";
import { moveAfter } from "../model/solution.js";
import { poseOf } from "../toy/pose.js";
import { byId, onClick, setText, show } from "./dom.js";
import * as words from "./words.js";

/** @import { Walk } from "../model/hand.js" */
/** @import { State } from "../model/player.js" */
/** @import { Scene } from "../model/scene.js" */
/** @import { App } from "./app.js" */
/** @typedef {{label: string, what: string, why: string}} Caption */

/** Any faster, and the phases' names could not be read. */
const FASTEST_WITH_PHASES = 1 / 2.5;
const ANNOUNCE_MILLISECONDS = 250;

/** @param {State} state @param {Scene} scene @returns {Caption} */
export function captionOf(state, scene) {
  const { walk, refusal, speed } = state;
  const { move, step, fraction, position, rings } = scene;
  const { puzzle } = trackOf(state);
  if (refusal) {
    const what = refusal.pair
      ? t("Rings 1 and 2 cannot move together")
      : t("Ring %(ring)s cannot move", { ring: refusal.ring });
    return { label: t("Not allowed"), what, why: words.whyItMayNot(refusal) };
  }
  if (scene.hurried) {
    const what = heading(state) ? words.describeSpeed(speed) : t("Catching up");
    return { label: t("Fast"), what, why: t("Pause or slow down to see each move.") };
  }
  const hint = state.hints === "show" && hintFrom(positionOf(state), puzzle);
  if (hint) return { label: t("Hint"), what: words.whatMoves(hint), why: words.whyItMay(hint) };
  if (state.tool === "editor" && !move && !walk) {
    const label = state.editing === "goal" || step > 0n ? t("Goal") : t("Start");
    return { label, what: words.describePosition(position, rings), why: "" };
  }
  if (walk && !walk.written) return handCaption(state, walk);
  if (!walk && state.asking === "answer" && stepOf(state) > 0n) {
    const answer = moveAfter(state.solution, stepOf(state) - 1n);
    return { label: t("The answer"), what: words.whatMoves(answer), why: words.whyItMay(answer) };
  }
  if (!move) return walk ? endOfWritten(walk) : endOfSolution(state);
  if (state.asking && fraction === 0) {
    const why = t("Press forward to see the answer.");
    return { label: t("Ask the class"), what: t("Which ring moves next?"), why };
  }
  const number = step + 1n;
  const { phase } = poseOf(scene);
  const details = [
    fraction || heading(state)
      ? t("Move %(number)s", { number })
      : t("Next: move %(number)s", { number }),
    walk?.written && t("line %(line)s", { line: walk.written.lines[Number(step)] }),
    walk && verdict(position, walk.positionAt(number), puzzle.goal),
    phase && (!state.motion || speed <= FASTEST_WITH_PHASES) && words.describePhase(phase, move),
  ];
  const label = details.filter(Boolean).join(" · ");
  return { label, what: words.whatMoves(move), why: words.whyItMay(move) };
}

/** @param {State} state @returns {Caption} */
function endOfSolution({ solution: { total, puzzle }, detour }) {
  const why = words.describePosition(puzzle.goal, puzzle.rings);
  if (detour) {
    const what = tn("Stuck after %(num)s move", "Stuck after %(num)s moves", total);
    return {
      label: t("The wrong beginning"),
      what,
      why: `${why} ${t("The only way on is back.")}`,
    };
  }
  const solved = tn("Solved in %(num)s move", "Solved in %(num)s moves", total);
  return { label: t("Done"), what: total ? solved : t("The start is already the goal"), why };
}

/** @param {bigint} before @param {bigint} after @param {bigint} goal */
function verdict(before, after, goal) {
  const [was, is] = [before, after].map((each) => movesBetween(each, goal, "single"));
  if (is === was) return t("past the goal");
  return is < was ? t("toward the goal") : t("away from the goal");
}

/** @param {Walk} walk @param {bigint} made @returns {Caption} */
function arrival(walk, made) {
  const what = tn("Solved in %(num)s move", "Solved in %(num)s moves", made);
  return { label: t("Goal reached"), what, why: words.againstShortest(walk, made) };
}

/** @param {Walk} walk @returns {Caption} */
function endOfWritten(walk) {
  const { puzzle, total, written } = walk;
  const label = t("End of the list");
  if (written?.fault) return { label, what: t("The next move is illegal"), why: written.fault };
  const position = walk.positionAt(total);
  if (position === puzzle.goal) return arrival(walk, total);
  return { label, what: t("Not solved yet"), why: words.describePosition(position, puzzle.rings) };
}

/** One's own moves are told as they are made, and the next only as a hint. @param {State} state @param {Walk} walk @returns {Caption} */
function handCaption(state, walk) {
  const { puzzle } = walk;
  const underWay = state.playhead.fraction > 0 && state.motion?.playing !== false;
  const made = stepOf(state) + (underWay ? 1n : 0n);
  const position = walk.positionAt(made);
  if (made === 0n) {
    return {
      label: t("By hand"),
      what: t("Your turn"),
      why: t("Click a ring, or press its number."),
    };
  }
  if (position === puzzle.goal) return arrival(walk, made);
  const before = walk.positionAt(made - 1n);
  const move = moveBetween(before, position);
  const way = state.hints === "hide" ? "" : ` · ${verdict(before, position, puzzle.goal)}`;
  const label = t("Your move %(number)s", { number: made }) + way;
  return { label, what: words.whatMoves(move), why: words.whyItMay(move) };
}

/** @param {App} app */
export function mountCaption(app) {
  const { store } = app;
  let announcing = 0;
  store.watch((state, scene) => {
    const caption = captionOf(state, scene);
    for (const [part, text] of Object.entries(caption)) setText(byId(`caption-${part}`), text);
    const { puzzle, total } = state.solution;
    const finished = !state.walk && !state.tool && total > 0n && scene.step === total;
    show(byId("go-back"), finished && app.canOpen(state.detour ?? reversed(puzzle)));
    byId("caption").classList.toggle("finished", finished);
    if (finished)
      setText(
        byId("go-back"),
        state.detour ? t("Back to the puzzle") : wayBack(puzzle.start, puzzle.rings),
      );

    // A screen reader hears where things came to rest, and nothing during play.
    clearTimeout(announcing);
    if (!state.motion) announcing = setTimeout(announce, ANNOUNCE_MILLISECONDS, state, caption);
  });
  onClick("go-back", () => {
    const { detour, solution } = store.state;
    byId("play").focus();
    if (detour) app.open(detour);
    else app.open(reversed(solution.puzzle), play(1));
  });
}

/** @param {bigint} start @param {number} rings */
function wayBack(start, rings) {
  if (start === 0n) return t("Take the rings off again");
  return start === allOn(rings) ? t("Put the rings back") : t("Go back to the start");
}

/** @param {State} state @param {Caption} caption */
function announce(state, { label, what, why }) {
  const { total, puzzle } = trackOf(state);
  const step = stepOf(state);
  const position = words.describePosition(positionOf(state), puzzle.rings);
  const last = step > 0n && !state.walk && moveAfter(state.solution, step - 1n);
  const sentences = [
    t("Step %(step)s of %(total)s", { step, total }),
    last && words.whatMoves(last),
    position,
    label,
    what,
    why,
  ];
  setText(byId("announcement"), sentences.filter(Boolean).join("\n"));
  setText(byId("position-text"), position);
}
