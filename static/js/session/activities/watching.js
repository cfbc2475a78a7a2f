// Watching the solution, and watching the wrong beginning.

import { routeOf, wrongBeginning } from "../../model/path.js";
import { describePosition } from "../../model/words.js";
import { showDialog } from "../actions/messages.js";
import { revisit } from "../address.js";
import { offerAttempt } from "../attempt.js";
import { backToSolution, begin } from "../modes.js";
import { play, repeatNearest } from "../motion.js";
import { chooseSharing } from "../sharing.js";
import { offerAnother } from "../short-challenge.js";
import { isUndoing, outOfTour, routeIn, trackOf } from "../state.js";
import { mayOfferWhy, startCourse, startWhy } from "../tour.js";
import { USUAL } from "./behaviour.js";
import { hand } from "./by-hand.js";
import { offerWaysOn } from "./exercise.js";
import { recountRoute, withRoute, writeRoute } from "./on-a-route.js";
import { isAtEnd, offerTheWayBack, tellPlay } from "./playing.js";
import { moveByHand, tellMove, tellNumber, tellPhase } from "./shared.js";
import { isUntouched, offerWaysIn, tellWelcome } from "./welcome.js";

/** @import { State } from "../state.js" */
/** @import { Behaviour, Moment, Offer } from "./behaviour.js" */

/** @param {Moment} moment @returns {Offer | false} */
const offerGivenMoves = ({ state: { givenReplay }, translator: { t } }) =>
  givenReplay !== null && {
    name: "given",
    label: t("Back to the given moves"),
    action: (state) => revisit(state, givenReplay),
  };

/** @param {Moment} moment @returns {Offer[]} */
function offerAtEndOfTour(moment) {
  const { tour } = moment.state;
  if (!tour || tour.stopNumber < tour.stops.length) return [];
  const label = moment.translator.t("Learn to solve it");
  return tour.course
    ? offerWaysOn(moment)
    : [{ name: "learn", label, action: startCourse, primary: true }];
}

/** @param {Moment} moment @returns {(Offer | false)[]} */
function offerAfterStory(moment) {
  const { state, translator } = moment;
  const { t } = translator;
  const { total } = trackOf(state);
  if (!isAtEnd(moment) || isUndoing(state) || !total || !mayOfferWhy(state)) return [];
  const label = total === 341n ? t("Why 341 moves?") : t("Why so many moves?");
  const share = (/** @type {State} */ now) => showDialog(chooseSharing(now, "story"), "share");
  const { embed, present } = state.settings;
  return [
    !embed && { name: "why", label, action: startWhy, primary: true },
    !embed && !present && { name: "share", label: t("Send it on"), action: share },
  ];
}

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
  traits: (state) => ({ repeats: true, tells: !state.tour?.course, welcomes: isUntouched(state) }),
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
    if (state.tour?.alone) return offerAtEndOfTour(moment);
    const handIn = offerAttempt(moment);
    // A pupil with a question to answer is not led away from their puzzle.
    if (handIn && state.settings.note) return [{ ...handIn, primary: true }];
    const another = handIn && offerAnother(moment);
    if (another) return [another, handIn];
    if (isUntouched(state)) return [...offerWaysIn(moment), handIn];
    const leave = { name: "leave", label: t("See the solution"), action: backToSolution };
    return [
      ...offerAfterStory(moment),
      handIn || offerTheWayBack(moment),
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
