// What a screen reader is told: the news first, briefly, and each thing once.

import { changeOf, moveBetween, refusalOf } from "../model/rules.js";
import { describePosition, sentences, whatMoved } from "../model/words.js";
import { speedOf } from "./pace.js";
import { describeProgress } from "./shown.js";
import { positionOf } from "./state.js";

/** @import { Translator } from "../model/translator.js" */
/** @import { Shown } from "./shown.js" */
/** @import { State } from "./state.js" */

/** In moves a second. In faster play, one move could not be said before the next. */
const FASTEST_SPOKEN = 1;

/**
 * What has become of the position since it was last told.
 * @param {State} state
 * @param {bigint} heard
 * @param {Translator} translator
 */
function newsSince(state, heard, translator) {
  const position = positionOf(state);
  const move = moveBetween(heard, position);
  const isOneMove = changeOf(move) === (heard ^ position) && !refusalOf(heard, move);
  return isOneMove
    ? whatMoved(translator, move)
    : describePosition(translator, position, state.solution.puzzle.rings);
}

/**
 * It gives the words for each state in turn, or "" where there is nothing new to say.
 * @param {Translator} translator
 * @returns {(state: State, shown: Shown) => string}
 */
export function createAnnouncer(translator) {
  /** @type {{position: bigint | null, words: string}} */
  let heard = { position: null, words: "" };
  return (state, { spoken, isTelling, progress, layout, scene }) => {
    const isPlay = state.motion?.kind === "play";
    const isTooFast = isPlay && !isTelling && speedOf(state) > FASTEST_SPOKEN;
    if (isTooFast || (state.grip && !state.tried) || (scene.hurried && !isTelling)) return "";
    const before = heard;
    const position = isTelling ? before.position : positionOf(state);
    heard = { position, words: spoken };
    const words = spoken === before.words ? "" : spoken;
    if (before.position === null || position === before.position) return words;
    // On a real toy the news is the move to make, and nothing in the picture has moved.
    if (layout.realToy) return spoken;
    const news = newsSince(state, before.position, translator);
    const isCounted = !isPlay && !progress.byHand && !spoken;
    const count = isCounted && describeProgress(translator, { ...progress, move: progress.step });
    return sentences(translator, news, spoken.replace(news, "").trim(), count);
  };
}
