// Replaying moves that were made before: an attempt, or a list that the checker has read.

import { hasMove, isOn, PAIR, refusalOf } from "../../model/rules.js";
import { describePosition, whatMoves, whyItMayNot } from "../../model/words.js";
import { offerAttempt } from "../attempt.js";
import { offerPile } from "../homework/pile.js";
import { writeLink } from "../link.js";
import { begin } from "../modes.js";
import { glide, play } from "../motion.js";
import { wasHelped } from "../state.js";
import { unchanged } from "./behaviour.js";
import { hand, offerWaysOut } from "./by-hand.js";
import { ownWalk, tellMoveOfWalk, withWalk, writeOwnMoves } from "./own-moves.js";
import { tellArrival, tellNumber, tellPhase } from "./shared.js";

/** @import { Move, Puzzle } from "../../model/rules.js" */
/** @import { Translator } from "../../model/translator.js" */
/** @import { State } from "../state.js" */
/** @import { Behaviour, Caption, Moment } from "./behaviour.js" */

/** The illegal move that the list ends on, as a link holds it. @param {State} state */
const faultIn = ({ activity }) => ("fault" in activity ? activity.fault : null);

/**
 * The move that a link's `fault` names, unless it is a position.
 * @param {string} fault
 * @returns {Move | null}
 */
function moveOfFault(fault) {
  const [, way, ring] = fault.match(/^(on|off)(.+)/) ?? [];
  if (!way) return null;
  return { ...(ring === "pair" ? PAIR : { ring: Number(ring), pair: false }), on: way === "on" };
}

/**
 * @param {Translator} translator
 * @param {Move} move
 * @param {bigint} position
 * @param {Puzzle} puzzle
 */
function whyIllegal(translator, move, position, { rings }) {
  const { t } = translator;
  const { ring, pair, on } = move;
  if (ring < 1 || ring > rings) {
    return t("There is no ring %(ring)s: the last one is ring %(rings)s.", { ring, rings });
  }
  const refusal = refusalOf(position, move);
  if (refusal && (pair || isOn(position, ring) !== on)) return whyItMayNot(translator, refusal);
  return on
    ? t("Ring %(ring)s is already on.", { ring })
    : t("Ring %(ring)s is already off.", { ring });
}

/** @param {Moment} moment @returns {Caption} */
function tellEndOfList(moment) {
  const { state, translator } = moment;
  const { t } = translator;
  const walk = ownWalk(state);
  const [position, { rings }] = [walk.positionAt(walk.total), walk.puzzle];
  const label = t("End of the list");
  const fault = faultIn(state);
  if (fault) {
    const move = moveOfFault(fault);
    const why = move
      ? whyIllegal(translator, move, position, walk.puzzle)
      : t("The next position in the list is not one move from this one.");
    const what = t("Move %(number)s is illegal", { number: walk.total + 1n });
    return { label: move ? `${label} · ${whatMoves(translator, move)}` : label, what, why };
  }
  if (position === walk.puzzle.goal) return tellArrival(moment, walk, walk.total);
  return { label, what: t("Not solved yet"), why: describePosition(translator, position, rings) };
}

/** @type {Behaviour} */
export const replay = {
  ...hand,
  open(state, view) {
    const { fault, helped, by, reply, fraction, embed } = view;
    const given = { ...state, givenReplay: embed ? writeLink(view) : null };
    return withWalk(given, view, (now, walk, step) =>
      begin(now, { mode: "replay", walk, fault, helped, signature: { by, reply } }, step, fraction),
    );
  },
  write(state) {
    const own = writeOwnMoves(state);
    // With only a position left in the link, there is nothing to replay.
    if (!own.moves && ownWalk(state).total > 0n) return { ...own, mode: "hand" };
    return { ...own, fault: faultIn(state), helped: wasHelped(state) };
  },
  traits: () => ({}),
  step: glide,
  play,
  hint: unchanged,
  attempt: () => null,
  scene(state, scene) {
    const move = moveOfFault(faultIn(state) ?? "");
    const atEnd = state.playhead.step === ownWalk(state).total && !state.motion;
    const exists = move && hasMove({ ...state.solution.puzzle, counting: "pair" }, move);
    if (!exists || !atEnd || state.tried || state.grip) return scene;
    return { ...scene, refusal: refusalOf(scene.position, move) };
  },
  caption(moment) {
    const { state, scene, translator } = moment;
    const { t } = translator;
    if (scene.step === ownWalk(state).total) return tellEndOfList(moment);
    if (scene.step === 0n && !scene.fraction && !state.motion) {
      // Whoever is sent a list wants first to know how it ends.
      return { ...tellEndOfList(moment), label: t("Play it, to see how this came about") };
    }
    if (!scene.move) {
      const what = describePosition(translator, scene.position, scene.rings);
      return { label: t("Replay"), what, why: "" };
    }
    return tellMoveOfWalk(moment, scene.step, t("Replay"), tellNumber(moment), tellPhase(moment));
  },
  offers: (moment) => [offerPile(moment) || offerAttempt(moment), ...offerWaysOut(moment)],
};
