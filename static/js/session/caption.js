// The caption. What is going on at this moment comes before what the activity has to say.

import { sentences, whatGoesBack, whyItMayNot } from "../model/words.js";
import { stopperOf } from "../toy/pose.js";
import { tellEarned } from "./activities/exercise.js";
import { tellMove, tellNumber, tellPhase } from "./activities/shared.js";
import { sceneOf } from "./scene.js";
import { hintIn } from "./secrets.js";
import { behaviourOf, isUndoing, stopOf } from "./state.js";
import { tellChapter } from "./storytelling.js";

/** @import { Caption, Moment } from "./activities/behaviour.js" */
/** @import { Grip } from "./grip.js" */

/**
 * @param {Moment} moment
 * @param {Grip} grip of the bar, or of a ring that can move
 * @returns {Caption}
 */
function tellGrip(moment, grip) {
  const { scene, translator, reveals } = moment;
  const { t } = translator;
  if (grip.kind === "showing")
    return tellMove(moment, grip.touch, t("Watch first"), tellPhase(moment));
  if ("touch" in grip) {
    return tellMove(moment, grip.touch, grip.finishes ? t("You can let go") : t("Keep pulling"));
  }
  const label = t("The bar");
  if (!scene.position) return { label, what: t("Nothing holds the bar"), why: "" };
  const ring = stopperOf(scene);
  const why = t("The bar goes back only as far as the first ring that is on.");
  return {
    label,
    what: ring ? t("The post of ring %(ring)s stops the bar", { ring }) : t("Draw the bar back"),
    why: reveals("rule") ? why : "",
  };
}

/** Where there is no chapter to name. @param {Moment} moment */
function tellHurry({ state: { motion, backwards }, translator: { t } }) {
  if (motion?.kind !== "play") return motion?.speed ? t("Undo") : t("Catching up");
  return backwards ? t("Hurrying back through the moves") : t("Hurrying through the moves");
}

/** @param {Moment} moment @returns {Caption} */
export function captionOf(moment) {
  const { state, scene, translator } = moment;
  const { t } = translator;
  const { refusal, move } = scene;
  if (refusal && (state.tried || state.grip)) {
    const what = refusal.pair
      ? t("Rings 1 and 2 cannot move together")
      : t("Ring %(ring)s cannot move", { ring: refusal.ring });
    return { label: t("Stuck"), what, why: whyItMayNot(translator, refusal) };
  }
  const { grip } = state;
  if (grip && (!grip.released || grip.kind === "showing")) return tellGrip(moment, grip);
  const earned = scene.hurried && state.motion?.kind === "step" && tellEarned(moment);
  if (earned) return earned;
  const chapter = tellChapter(moment);
  if (chapter) return chapter;
  if (scene.hurried) {
    const label = state.motion?.kind === "play" ? tellNumber(moment) : "";
    return { label, what: tellHurry(moment), why: "", spoken: "" };
  }
  if (isUndoing(state) && move) {
    const label = t("Undoing move %(number)s", { number: scene.step });
    return {
      ...tellMove(moment, move, label, tellPhase(moment)),
      what: whatGoesBack(translator, move),
    };
  }
  const hint = state.hinted && hintIn(state);
  if (hint) {
    const hinted = tellMove(moment, hint, t("Hint"));
    return { ...hinted, spoken: sentences(translator, hinted.label, hinted.what, hinted.why) };
  }
  // What settles back into place is no move, so it is not told.
  const told = state.grip ? { ...moment, scene: sceneOf({ ...state, grip: null }) } : moment;
  const caption = behaviourOf(state).caption(told);
  if (!state.tried) return caption;
  const { ring } = state.tried;
  const why = t("Ring %(ring)s can move, but that is not the shortest way.", { ring });
  return { ...caption, why: stopOf(state)?.nudge ?? why, nudges: true };
}
