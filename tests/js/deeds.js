// Everything that a user can do, to pick from at random.

import { routeOf } from "../../static/js/model/path.js";
import { stepAtShare } from "../../static/js/model/playhead.js";
import { allOn } from "../../static/js/model/rules.js";
import { letGo, loseHold, pullTo, takeHold } from "../../static/js/session/actions/dragging.js";
import { toggleContrast, zoomTo } from "../../static/js/session/actions/looks.js";
import {
  closePanel,
  isHelpAllowed,
  openChecker,
  openEditor,
  openLesson,
  solveMyToy,
  takeChallenge,
} from "../../static/js/session/actions/panels.js";
import { jump, scrubMove, toggleLoop } from "../../static/js/session/actions/playback.js";
import { startDetour, startReplay, visit } from "../../static/js/session/actions/visits.js";
import { giveUp } from "../../static/js/session/activities/challenge.js";
import { changePuzzle } from "../../static/js/session/editing.js";
import * as puzzles from "../../static/js/session/puzzles.js";
import { set, trackOf } from "../../static/js/session/state.js";
import { goToStop, leaveTour, startTour } from "../../static/js/session/tour.js";
import { BINDINGS, INSTALLED } from "./sessions.js";

const KEYS = [...BINDINGS.flatMap(({ keys }) => keys), ..."→→→←←11122334"];
const SETTINGS = [
  { scale: "log" },
  { k: 5n },
  { more: 1 },
  { yaw: -12.25 },
  { wait: 4 },
  { mute: true },
];

function replayAnything(state, chance) {
  const route = routeOf(state.solution.puzzle);
  const length = Math.min(Number(route.total), chance.pick([0, 3, 30]));
  const positions = Array.from({ length: length + 1 }, (_, step) => route.positionAt(BigInt(step)));
  return startReplay(state, positions, chance.pick([null, "off99", "position"]));
}

/** Each is what some control dispatches, where that control is at hand. */
export function deeds(user, chance) {
  const { state } = user;
  const { rings } = state.solution.puzzle;
  const anyStep = () => stepAtShare(chance(), trackOf(state).total);
  const always = [
    ...new Array(12).fill(() => user.press(chance.pick(KEYS))),
    ...new Array(3).fill(() => user.wait(chance.pick([0.1, 0.5, 2]))),
    () => user.press(chance.pick(["→", "←", "Space", "Shift+Space"])).wait(0.3),
    ...user.shown.offers.map((offer) => () => user.do(offer.action)),
    () => user.shown.progress.total !== null && user.do(jump, anyStep()),
    () => user.do(scrubMove, chance.pick([0, 0.25, 0.5, 0.999])),
    () => user.do(set, chance.pick(SETTINGS)),
    () => user.do(zoomTo, 5 * chance()),
    () => user.do(chance.pick([toggleLoop, toggleContrast, closePanel])),
    () => user.do(openLesson, chance.pick(INSTALLED.lesson)),
    () => user.do(puzzles.chooseCounting, chance.pick(["single", "pair"])),
    () => user.do(chance.pick([solveMyToy, openEditor, openChecker])),
    () => chance() < 0.3 && user.do(takeChallenge),
    ...new Array(3).fill(() =>
      user.do(
        takeHold,
        chance.pick([0, 1, 1, 2, Math.min(3, rings), rings].filter((ring) => ring <= rings)),
      ),
    ),
    ...new Array(state.grip ? 8 : 0)
      .fill([
        () => user.do(pullTo, { aim: 3 * chance() - 1.5, finishes: chance() < 0.7 }).wait(0.2),
        () => user.do(chance() < 0.8 ? letGo : loseHold),
      ])
      .flat(),
  ];
  const outsideTours = [
    () => user.do(puzzles.chooseRings, chance.pick([1, 2, 3, 4, 5, 9, 64])),
    () => user.do(puzzles.chooseDirection, chance() < 0.5),
    () => chance() < 0.3 && isHelpAllowed(state) && user.do(startTour, chance.pick(INSTALLED.tour)),
  ];
  const inTours = [
    () => user.do(goToStop, 1 + Math.floor(chance() * state.tour.stops.length)),
    () => chance() < 0.5 && user.do(leaveTour),
  ];
  const { panel } = user.shown;
  const inLessons = [
    () => user.do(visit, stepAtShare(chance(), state.solution.total), { call: 1 }),
    () => user.do(puzzles.chooseMethod, chance.pick(["chain", "ring"])),
    () => user.do(startDetour),
  ];
  const anyPosition = () => stepAtShare(chance(), allOn(rings));
  const inEditor = [
    () => user.do(changePuzzle, { [chance.pick(["start", "goal"])]: anyPosition() }),
    () => user.do(changePuzzle, {}, chance.pick(["start", "goal"])),
  ];
  const inPanel = { editor: inEditor, checker: [() => user.do(replayAnything, chance)] };
  return [
    ...always,
    ...(state.tour ? inTours : outsideTours),
    ...(panel ? (inPanel[panel] ?? inLessons) : []),
    ...(user.shown.offers.some(({ name }) => name === "give-up") ? [() => user.do(giveUp)] : []),
  ];
}
