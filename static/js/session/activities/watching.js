// Watching the solution, and watching the wrong beginning.

import { routeOf, wrongBeginning } from "../../model/path.js";
import { describePosition } from "../../model/words.js";
import { revisit } from "../address.js";
import { offerAttempt } from "../attempt.js";
import { backToSolution, begin } from "../modes.js";
import { play, repeatNearest } from "../motion.js";
import { outOfTour, routeIn, trackOf } from "../state.js";
import { USUAL } from "./behaviour.js";
import { hand } from "./by-hand.js";
import { offerWaysOn } from "./exercise.js";
import { recountRoute, withRoute, writeRoute } from "./on-a-route.js";
import { isAtEnd, offerTheWayBack, tellPlay } from "./playing.js";
import { moveByHand, tellMove, tellNumber, tellPhase } from "./shared.js";
import { isUntouched, offerWaysIn, tellWelcome } from "./welcome.js";

/** @import { Behaviour, Moment, Offer } from "./behaviour.js" */

/** @param {Moment} moment @returns {Offer | false} */
const offerGivenMoves = ({ state: { givenReplay }, translator: { t } }) =>
  givenReplay !== null && {
    name: "given",
    label: t("Back to the given moves"),
    action: (state) => revisit(state, givenReplay),
  };

/** @type {Behaviour} */
export const watching = {
  ...USUAL,
  open(state, view) {
    if (view.moves) return hand.open(state, view);
    return withRoute(state, view, (now, route) =>
      begin(now, { mode: "watch", route }, view.step, view.fraction),
    );
  },
  write: writeRoute,
  traits: (state) => ({ repeats: true, welcomes: isUntouched(state) }),
  play: (state, way) => (state.settings.loop && way > 0n ? repeatNearest(state) : play(state, way)),
  touch: moveByHand,
  leave: (state) => (routeIn(state) && !state.tour ? backToSolution(state) : state),
  recount: (state, solution) =>
    recountRoute(state, solution, state.motion ? 0 : state.playhead.fraction),
  scene: (state, scene) => ({ ...scene, repeating: state.settings.loop }),
  caption: (moment) => (isUntouched(moment.state) ? tellWelcome(moment) : tellPlay(moment)),
  offers(moment) {
    const { state, translator } = moment;
    const { t } = translator;
    if (isUntouched(state)) return offerWaysIn(moment);
    if (state.tour?.course)
      return state.tour.stopNumber === state.tour.stops.length ? offerWaysOn(moment) : [];
    const leave = { name: "leave", label: t("See the solution"), action: backToSolution };
    return [
      offerAttempt(moment),
      offerTheWayBack(moment),
      routeIn(state) ? leave : offerGivenMoves(moment),
    ];
  },
};

/** @type {Behaviour} */
export const detour = {
  ...USUAL,
  open(state, { step, fraction }) {
    const route = routeOf(wrongBeginning(state.solution.puzzle));
    return begin(state, { mode: "detour", route }, step, fraction);
  },
  write: () => ({}),
  traits: () => ({ misleads: true }),
  touch: moveByHand,
  leave: watching.leave,
  // Its route is always counted in single moves.
  recount: (state, solution) => ({ ...outOfTour(state), solution, tried: null }),
  caption(moment) {
    const { state, scene, translator } = moment;
    const { t, tn } = translator;
    const label = t("The wrong beginning");
    if (scene.move)
      return tellMove(moment, scene.move, label, tellNumber(moment), tellPhase(moment));
    const position = describePosition(translator, scene.position, scene.rings);
    if (!isAtEnd(moment)) return { label, what: position, why: "" };
    const what = tn("Stuck after %(num)s move", "Stuck after %(num)s moves", trackOf(state).total);
    return { label, what, why: `${position} ${t("The only way on is back.")}` };
  },
  offers: (moment) => [
    {
      name: "leave",
      label: moment.translator.t("Back to the puzzle"),
      action: backToSolution,
      primary: isAtEnd(moment),
    },
  ],
};
