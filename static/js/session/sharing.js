// What Share sends: the view, the story that has just ended, or its puzzle as a challenge.

import { routeOf } from "../model/path.js";
import { isSamePuzzle } from "../model/rules.js";
import { solutionOf } from "../model/solution.js";
import { keepDraft } from "./actions/messages.js";
import { linkOf, openLink } from "./address.js";
import { editedPuzzle } from "./editing.js";
import { writeLink } from "./link.js";
import { closenessWanted } from "./motion.js";
import { mayTellStory } from "./pace.js";
import { positionOf, stepOf, styleOf, trackOf, traitsOf } from "./state.js";
import { viewOf } from "./view.js";

/** @import { State } from "./state.js" */
/** @typedef {"view" | "story" | "challenge" | "from-here"} Sharing The last is a challenge too. */

/** Whether the position on the screen would make another challenge. @param {State} state */
export function mayBeginHere(state) {
  const { start, goal } = state.solution.puzzle;
  return !traitsOf(state).editing && ![start, goal].includes(positionOf(state));
}

/** At its end, the view would show the story with nothing left to watch. @param {State} state */
export const mayShareStory = (state) =>
  mayTellStory(state) && !state.tour && stepOf(state) === trackOf(state).total;

/** The choice outlasts the dialog, and a reload. @param {State} state @param {Sharing} sharing */
export const chooseSharing = (state, sharing) => keepDraft(state, "sharing", sharing);

/** @param {State} state @returns {Sharing} */
export function sharingOf(state) {
  const { sharing = "view" } = state.drafts;
  if (sharing === "from-here" && mayBeginHere(state)) return sharing;
  if (sharing === "story") return mayShareStory(state) ? sharing : "view";
  return sharing === "view" ? sharing : "challenge";
}

/** A diagram that the system chose is still what was on the screen. @param {State} state */
function viewLinkOf(state) {
  const style = styleOf(state) === "diagram" ? "diagram" : state.settings.style;
  return linkOf(state, { style, embed: false });
}

/** What a pupil is sent: the puzzle alone, with nothing given away. @param {State} state */
export function challengeLinkOf(state) {
  const { lang, style, mirror, note } = state.settings;
  const puzzle = traitsOf(state).editing ? editedPuzzle(state) : state.solution.puzzle;
  const start = sharingOf(state) === "from-here" ? positionOf(state) : puzzle.start;
  return writeLink({ puzzle: { ...puzzle, start }, mode: "challenge", lang, style, mirror, note });
}

/** From its beginning, and with none of the sender's settings but the language. @param {State} state */
function storyLinkOf(state) {
  const { puzzle, origin, lang, note } = viewOf(state);
  return writeLink({ puzzle, origin, lang, note });
}

/** @type {Record<Sharing, (state: State) => string>} */
const LINKS = {
  view: viewLinkOf,
  story: storyLinkOf,
  challenge: challengeLinkOf,
  "from-here": challengeLinkOf,
};

/** @param {State} state */
export const sharedLinkOf = (state) => LINKS[sharingOf(state)](state);

/** What whoever opens a link that Share made will see. @param {State} state @param {string} link */
export function stateOnOpening(state, link) {
  const { solution, tour } = state;
  let opened = openLink(state, link);
  while (opened.awaited) {
    const { awaited } = opened;
    const arrived = { ...opened, awaited: null };
    if ("tour" in awaited) opened = tour ? awaited.arrive(arrived, tour) : arrived;
    else if (isSamePuzzle(awaited.puzzle, solution.puzzle))
      opened = awaited.arrive(arrived, solution);
    else opened = awaited.arrive(arrived, solutionOf(routeOf(awaited.puzzle), "ring", null));
  }
  return { ...opened, closeness: closenessWanted(opened) };
}

/** Whether one's own moves are too many for the link. @param {State} state */
export const isTooLongForLink = (state) =>
  "walk" in state.activity && state.activity.walk.total > 0n && viewOf(state).moves === null;
