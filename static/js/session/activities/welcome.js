// The first screen: the puzzle, its rule, and the ways in.

import { describeGoal, describeRule } from "../../model/words.js";
import { showDialog } from "../actions/messages.js";
import { startMatchingToy } from "../editing.js";
import { hasFinishedCourse, isCourseUnderWay } from "../memory.js";
import { startShortChallenge } from "../short-challenge.js";
import { routeIn } from "../state.js";
import { startCourse } from "../tour.js";
import { offerKeptToy } from "./following.js";

/** @import { State } from "../state.js" */
/** @import { Caption, Moment, Offer } from "./behaviour.js" */

/** Whether nothing has happened yet to someone who is watching. @param {State} state */
export function isUntouched(state) {
  const { playhead, settings } = state;
  const atStart = playhead.step === 0n && !playhead.fraction && !state.motion && !state.tried;
  const alone = !state.tour && !settings.lesson && !settings.checker && !settings.present;
  const isWhole = !routeIn(state) && state.solution.total > 0n;
  return atStart && alone && isWhole && !settings.embed && !state.grip;
}

/** @param {Moment} moment @returns {Caption} */
export function tellWelcome({ state, translator }) {
  const { t } = translator;
  const { puzzle } = state.solution;
  const goal = describeGoal(translator, puzzle);
  let what = t("This is the Chinese rings puzzle. %(goal)s", { goal });
  if (puzzle.goal === 0n)
    what = t("This is the Chinese rings puzzle: can you pull every ring off the bar?");
  if (hasFinishedCourse(state) && puzzle.goal === 0n)
    what = t("You have solved the nine rings! What next?");
  return { label: "", what, why: describeRule(translator), spoken: "" };
}

/** @param {Moment} moment @returns {Offer[]} */
export function offerWaysIn(moment) {
  const { state, translator } = moment;
  const { t } = translator;
  const begun = isCourseUnderWay(state);
  const learn = {
    name: "learn",
    label: begun ? t("Go on learning") : t("Learn to solve it"),
    detail: t("From one ring to nine"),
    action: startCourse,
  };
  const challenge = {
    name: "challenge",
    label: t("A short challenge"),
    detail: t("A new position each time"),
    action: startShortChallenge,
  };
  return [
    hasFinishedCourse(state) && !begun ? challenge : learn,
    offerKeptToy(moment) || {
      name: "my-toy",
      label: t("Solve my toy"),
      detail: t("Help with a real one"),
      action: startMatchingToy,
    },
    {
      name: "teach",
      label: t("Teach with it"),
      detail: t("Lessons for a class"),
      action: (now) => showDialog(now, "tours"),
    },
  ];
}
