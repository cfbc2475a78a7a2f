// The words of the story.

import { chapterAt, chaptersOf, runLengthOf } from "../model/chapters.js";
import { at } from "../model/playhead.js";
import { roughly, sentences, whatMoves, whyItMay } from "../model/words.js";
import { chapterInPlay } from "./hurrying.js";
import { trackOf } from "./state.js";

/** @import { Chapter } from "../model/chapters.js" */
/** @import { Caption, Moment } from "./activities/behaviour.js" */

/** A shorter run is too far from a power of two for "twice" to ring true. */
const FEWEST_COMPARED = 7n;

/** Their number would give the total away. @param {Moment} moment @param {number} number */
export function tellChapterNumber({ state, translator: { t }, reveals }, number) {
  return reveals("total")
    ? t("Chapter %(number)s of %(total)s", { number, total: chaptersOf(trackOf(state)).length })
    : t("Chapter %(number)s", { number });
}

/** @param {Moment} moment @param {bigint} moves */
function tellLength({ translator, reveals }, moves) {
  if (!reveals("total")) return "";
  return translator.tn("%(num)s move", "%(num)s moves", moves, { num: roughly(translator, moves) });
}

/** This is where a viewer sees each ring double the work. @param {Moment} moment @param {Chapter} chapter */
function compareWithLast({ state, translator: { t }, reveals }, chapter) {
  const { backwards } = state;
  const justBefore = at(chapter.from + (backwards ? 1n : -1n));
  const last = chapterAt(chaptersOf(trackOf(state)), justBefore, backwards);
  const [was, is] = [last, chapter].map((each) => runLengthOf(each) + 1n);
  const values = { ring: last.move.ring };
  if (!reveals("total") || was <= FEWEST_COMPARED) return "";
  const ratio = Math.round(Math.log2(Number(is) / Number(was)));
  if (ratio === -1) return t("About half as many as for ring %(ring)s.", values);
  if (ratio === -2) return t("About a quarter as many as for ring %(ring)s.", values);
  if (ratio === 1) return t("About twice as many as for ring %(ring)s.", values);
  return ratio === 2 ? t("About four times as many as for ring %(ring)s.", values) : "";
}

/** The headline stays for the whole chapter. @param {Moment} moment @returns {Caption | null} */
export function tellChapter(moment) {
  const { state, scene, translator } = moment;
  const { t } = translator;
  const chapter = chapterInPlay(state);
  if (!chapter) return null;
  const { number, move, joined, isKeyMove } = chapter;
  const way = state.backwards && t("Backwards");
  const label = [way, tellChapterNumber(moment, number)].filter(Boolean).join(" · ");
  if (joined?.rush) {
    const rings = joined.rush.chapters.map((each) => each.move.ring);
    if (state.backwards) rings.reverse();
    const what = t("The same for rings %(first)s to %(last)s", {
      first: rings[0],
      last: rings[rings.length - 1],
    });
    const count = tellLength(moment, joined.to - joined.from);
    return { label, what, count, why: "", spoken: sentences(translator, what, count) };
  }
  const length = runLengthOf(chapter);
  if (length === 0n) {
    const what = whatMoves(translator, move);
    return {
      label,
      what,
      why: moment.reveals("rule") ? whyItMay(translator, move) : "",
      spoken: sentences(translator, what),
    };
  }
  const what = move.pair
    ? t("Clearing the way for rings 1 and 2")
    : t("Clearing the way for ring %(ring)s", { ring: move.ring });
  const count = tellLength(moment, length);
  const acted = scene.move && sentences(translator, whatMoves(translator, scene.move));
  const clear = t("The way is clear. %(move)s.", { move: whatMoves(translator, move) });
  const atWork = t("Rings 1 to %(last)s do all the work.", { last: chapter.working });
  const why = isKeyMove ? clear : acted || compareWithLast(moment, chapter) || atWork;
  return { label, what, count, why, spoken: sentences(translator, what, count) };
}
