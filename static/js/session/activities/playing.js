// The words and the offer that go with any play along a route.

import { chapterAt, chaptersOf } from "../../model/chapters.js";
import { allOn } from "../../model/rules.js";
import { describePosition } from "../../model/words.js";
import { mayTellStory } from "../pace.js";
import { playTheWayBack } from "../puzzles.js";
import { isUndoing, trackOf } from "../state.js";
import { tellChapterNumber } from "../storytelling.js";
import { tellMove, tellNumber, tellPhase } from "./shared.js";

/** @import { Caption, Moment, Offer } from "./behaviour.js" */

/** @param {Pick<Moment, "state" | "scene">} moment */
export const isAtEnd = ({ state, scene }) => scene.step === trackOf(state).total;

/** @param {Moment} moment @returns {Caption} */
export function tellEnd({ state, translator, reveals }) {
  const { t, tn } = translator;
  const { total, puzzle } = trackOf(state);
  const why = describePosition(translator, puzzle.goal, puzzle.rings);
  if (!reveals("total")) return { label: t("Done"), what: why, why: "" };
  const solved = tn("Solved in %(num)s move", "Solved in %(num)s moves", total);
  return { label: t("Done"), what: total ? solved : t("The start is already the goal"), why };
}

/** @param {Moment} moment @returns {Caption} */
export function tellPlay(moment) {
  const { state, scene, translator } = moment;
  const atRest = !state.motion && !scene.fraction && mayTellStory(state);
  const chapter = atRest && chapterAt(chaptersOf(trackOf(state)), state.playhead, false);
  const detail = chapter ? tellChapterNumber(moment, chapter.number) : tellPhase(moment);
  if (scene.move) return tellMove(moment, scene.move, tellNumber(moment), detail);
  if (isAtEnd(moment)) return tellEnd(moment);
  // A lone reader has the stop's words, and the toy right under them.
  if (state.tour?.alone) return { label: "", what: "", why: "" };
  const what = describePosition(translator, scene.position, scene.rings);
  return { label: translator.t("The position"), what, why: "", spoken: "" };
}

/** @param {Moment} moment @returns {Offer | false} */
export function offerTheWayBack(moment) {
  const { state, translator } = moment;
  const { t } = translator;
  const { puzzle, total } = state.solution;
  if (!isAtEnd(moment) || isUndoing(state) || !total || state.tour) return false;
  const back =
    puzzle.start === allOn(puzzle.rings) ? t("Put the rings back") : t("Go back to the start");
  const label = puzzle.start === 0n ? t("Take the rings off again") : back;
  return { name: "way-back", label, action: playTheWayBack };
}
