// Following along with a real toy in hand: one move, looping, until one is ready for the next.

import { whatHandsDo } from "../../model/words.js";
import { revisit } from "../address.js";
import { startMatchingToy } from "../editing.js";
import { isAnotherToyKept, keepToy } from "../memory.js";
import { begin, startFollowing, watchFromHere } from "../modes.js";
import { repeatMove, seek } from "../motion.js";
import { stepOf, trackOf } from "../state.js";
import { USUAL } from "./behaviour.js";
import { recountBetweenMoves, withRoute, writeRoute } from "./on-a-route.js";
import { offerTheWayBack, tellEnd } from "./playing.js";

/** @import { Action, State } from "../state.js" */
/** @import { Behaviour, Moment, Offer } from "./behaviour.js" */

/** @param {State} state @param {bigint} step */
const showMove = (state, step) => repeatMove(seek(state, step));

/** @param {State} state @param {bigint} step */
function jump(state, step) {
  const moved = showMove(state, step);
  return stepOf(moved) === stepOf(state) ? moved : keepToy(moved);
}

/** @param {State} state @param {1n | -1n} by */
const step = (state, by) => jump(state, stepOf(state) + by);

/** At a chosen pace, it goes on by itself. @type {Action} */
function keepPace(state) {
  const { activity, motion, settings } = state;
  const due = settings.wait > 0 && motion?.kind === "loop" && motion.seconds >= settings.wait;
  if (!due || state.dialog !== null || state.blank) return state;
  // A link that has only been opened must not take the place of the toy that the device keeps.
  const isOwn = ("chosen" in activity && activity.chosen) || !isAnotherToyKept(state);
  return (isOwn ? jump : showMove)(state, stepOf(state) + 1n);
}

/** The place that is kept changes its counting too, if it is this one. @type {Behaviour["recount"]} */
function recount(state, solution) {
  const recounted = repeatMove(recountBetweenMoves(state, solution));
  return state.memory.following && !isAnotherToyKept(state) ? keepToy(recounted) : recounted;
}

/** @param {Moment} moment @returns {Offer | false} */
export function offerKeptToy({ state, translator: { t } }) {
  const { following } = state.memory;
  return (
    following !== null && {
      name: "my-toy",
      label: t("Go on with my toy"),
      detail: t("From where you stopped"),
      action: (now) => revisit(now, now.memory.following ?? following),
    }
  );
}

/** @type {Behaviour} */
export const following = {
  ...USUAL,
  open: (state, view) =>
    withRoute(state, view, (now, route) => {
      const opened = begin(now, { mode: "follow", route }, view.step, view.fraction);
      return opened.playhead.fraction || view.tried ? opened : repeatMove(opened);
    }),
  write: writeRoute,
  traits: () => ({ realToy: true, holdable: false }),
  step,
  play: (state, way) => (way > 0n ? repeatMove(state) : step(state, way)),
  jump,
  leave: watchFromHere,
  tick: keepPace,
  recount,
  restart: startFollowing,
  scene: (_state, scene) => ({ ...scene, repeating: true }),
  // Hands are on the toy, so a touch anywhere means "go on".
  touch: (state) => step(state, 1n),
  caption(moment) {
    const { state, scene, translator } = moment;
    const { t } = translator;
    if (!scene.move) {
      const freed = scene.position === 0n && t("Every ring is off. Now draw the bar out!");
      return { ...tellEnd(moment), ...(freed && { why: freed }) };
    }
    const values = { number: scene.step + 1n, total: trackOf(state).total };
    const why = state.system.touch
      ? t("When you have done it, tap the picture.")
      : t("When you have done it, press Space or click the picture.");
    return {
      label: t("Move %(number)s of %(total)s", values),
      what: whatHandsDo(translator, scene.move),
      why: state.settings.wait ? "" : why,
      spoken: whatHandsDo(translator, scene.move),
    };
  },
  offers(moment) {
    const { state, scene, translator } = moment;
    const { t } = translator;
    const spoken = scene.move !== null && Boolean(state.system.voice) && !state.settings.mute;
    const kept = isAnotherToyKept(state) && offerKeptToy(moment);
    return [
      kept && { ...kept, primary: true },
      offerTheWayBack(moment),
      spoken && { name: "repeat", label: t("Say it again"), action: repeatMove },
      scene.move !== null && { name: "lost", label: t("I’m lost"), action: startMatchingToy },
      { name: "leave", label: t("Stop following"), action: watchFromHere },
    ];
  },
};
