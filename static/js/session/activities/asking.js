// Asking the class: each move is a question, and one press forward is its answer.

import { moveAfter } from "../../model/track.js";
import { begin, startAsking, watchFromHere } from "../modes.js";
import { glide, seek } from "../motion.js";
import { isRightGuess, stepOf, trackOf } from "../state.js";
import { USUAL } from "./behaviour.js";
import { recountBetweenMoves, withRoute, writeRoute } from "./on-a-route.js";
import { offerTheWayBack, tellPlay } from "./playing.js";
import { tellMove, tryInVain } from "./shared.js";

/** @import { State } from "../state.js" */
/** @import { Behaviour } from "./behaviour.js" */

/** @param {State} state */
export const isAnswered = ({ activity }) => "answered" in activity && activity.answered;

/** @param {State} state @returns {State} */
function answer(state) {
  const moving = glide(state, 1n);
  if (!("answered" in moving.activity) || stepOf(moving) === stepOf(state)) return moving;
  return { ...moving, activity: { ...moving.activity, answered: true } };
}

/** @param {State} state @param {1n | -1n} by */
function step(state, by) {
  if (by < 0n) return glide(state, by);
  // An answer stays up until the next question is asked for.
  return isAnswered(state) ? seek(state, stepOf(state)) : answer(state);
}

/** @type {Behaviour} */
export const asking = {
  ...USUAL,
  open: (state, view) =>
    withRoute(state, view, (now, route) => {
      const asked = begin(now, { mode: "ask", route, answered: false }, view.step, view.fraction);
      const answered = view.answer && !now.tour && asked.playhead.step > 0n;
      return { ...asked, activity: { mode: "ask", route, answered } };
    }),
  write: (state) => ({ ...writeRoute(state), answer: state.tour?.answered ?? isAnswered(state) }),
  traits: () => ({ asks: true }),
  secrets: () => ["next"],
  step,
  play: step,
  recount: recountBetweenMoves,
  restart: startAsking,
  touch: (state, touch) =>
    isRightGuess(state, touch) ? answer(seek(state, stepOf(state))) : tryInVain(state, touch),
  caption(moment) {
    const { state, scene, translator } = moment;
    const { t } = translator;
    const track = trackOf(state);
    if (isAnswered(state)) {
      return tellMove(moment, moveAfter(track, stepOf(state) - 1n), t("The answer"));
    }
    if (scene.move || scene.step === track.total) return tellPlay(moment);
    const why = t("Press forward to see the answer.");
    return { label: t("Ask the class"), what: t("Which ring moves next?"), why };
  },
  offers: (moment) => [
    offerTheWayBack(moment),
    { name: "leave", label: moment.translator.t("Stop asking"), action: watchFromHere },
  ],
};
