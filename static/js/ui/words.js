// The sentences that describe moves and positions.

import { figure, t, tn } from "../io/i18n.js";
import { hintFrom, movesBetween } from "../model/path.js";
import { allOn, changeOf, isOn, ringsOn } from "../model/rules.js";

/** @import { Refusal, Walk } from "../model/hand.js" */
/** @import { State } from "../model/player.js" */
/** @import { Move } from "../model/rules.js" */
/** @import { Scene } from "../model/scene.js" */
/** @import { Phase } from "../toy/pose.js" */

/** The rings whose move may be told before it is made. @param {State} state @param {Scene} scene */
export function pointedOut({ walk, hints, asking, motion, solution }, { move, position }) {
  if (motion || asking) return 0n;
  const hint = hints === "show" ? hintFrom(position, solution.puzzle) : null;
  const next = hint ?? (walk && !walk.written ? null : move);
  return next ? changeOf(next) : 0n;
}

/** @param {Move} move */
export function whatMoves({ ring, pair, on }) {
  if (pair) return on ? t("Rings 1 and 2 go on together") : t("Rings 1 and 2 come off together");
  return on ? t("Ring %(ring)s goes on", { ring }) : t("Ring %(ring)s comes off", { ring });
}

/** @param {Move} move */
export function whyItMay({ ring, pair, on }) {
  if (pair) {
    return on
      ? t("Both are off, so they can go as one.")
      : t("Both are on, so they can go as one.");
  }
  if (ring === 1) return t("It is at the tip, so it is always free.");
  if (ring === 2) return t("It is free because ring 1 is on.");
  if (ring === 3) return t("It is free because ring 2 is on and ring 1 is off.");
  return t("It is free because ring %(neighbour)s is on and all the rings before that are off.", {
    neighbour: ring - 1,
  });
}

/** In a run of rings, only the ends are named. @param {bigint} position */
function ringList(position) {
  const runs = ringsOn(position)
    .reverse()
    .filter((ring) => ring === 1 || !isOn(position, ring - 1))
    .flatMap((first) => {
      let last = first;
      while (isOn(position, last + 1)) last++;
      return last > first + 1 ? `${first}–${last}` : [...new Set([`${first}`, `${last}`])];
    });
  const named = runs.length > 8 ? [...runs.slice(0, 6), "…", runs[runs.length - 1]] : runs;
  const [last, others] = [String(named.pop()), named.join(t(", "))];
  return others ? t("%(others)s and %(last)s", { others, last }) : last;
}

/** @param {Refusal} refusal */
export function whyItMayNot({ ring, pair, culprits, blockers }) {
  if (pair) return t("They go together only when both are on or both are off.");
  const values = { neighbour: ring - 1, rings: ringList(blockers) };
  const count = ringsOn(blockers).length;
  if (!blockers) return t("Its neighbour, ring %(neighbour)s, has to be on first.", values);
  if (blockers === culprits) {
    return tn(
      "Ring %(rings)s is in the way: its post stops the bar.",
      "Rings %(rings)s are in the way: their posts stop the bar.",
      count,
      values,
    );
  }
  return tn(
    "Ring %(rings)s is in the way, and ring %(neighbour)s has to be on.",
    "Rings %(rings)s are in the way, and ring %(neighbour)s has to be on.",
    count,
    values,
  );
}

/** @param {bigint} position @param {number} rings */
export function describePosition(position, rings) {
  if (position === 0n) return t("All the rings are off.");
  if (position === allOn(rings)) return t("All the rings are on.");
  const values = { rings: ringList(position) };
  return tn("Ring %(rings)s is on.", "Rings %(rings)s are on.", ringsOn(position).length, values);
}

/** @param {bigint} count */
export const moveCount = (count) => tn("%(num)s move", "%(num)s moves", count);

/** @param {Walk} walk @param {bigint} made the moves that reached the goal */
export function againstShortest({ puzzle: { start, goal, counting }, positions }, made) {
  const shortest = movesBetween(start, goal, counting);
  if (made === shortest) return t("That is the shortest solution.");
  const pairs = positions.filter(
    (each, step) => step < made && (each ^ positions[step + 1]) === 3n,
  );
  const values = { moves: moveCount(shortest) };
  return made + BigInt(pairs.length) === movesBetween(start, goal, "single")
    ? t("It is the shortest way, and with every pair as one it takes %(moves)s.", values)
    : t("The shortest solution takes %(moves)s.", values);
}

/** @param {number} speed moves a second */
export const describeSpeed = (speed) =>
  speed > 1
    ? t("%(count)s moves a second", { count: speed })
    : t("%(seconds)s s a move", { seconds: figure(1 / speed) });

/** Each phase of taking off, and the same motion backwards. @type {Record<Phase, [string, string]>} */
const PHASES = {
  back: [t("draw the bar back"), t("bar forward")],
  tip: [t("over the tip"), t("over the tip")],
  edge: [t("turn on edge"), t("turn flat")],
  forward: [t("bar forward"), t("draw the bar back")],
  slot: [t("through the slot"), t("up through the slot")],
  flat: [t("turn flat"), t("turn on edge")],
  settle: [t("settle"), t("lift the ring")],
  rest: [t("rest the bar"), t("bring the bar")],
};

/** @param {Phase} phase @param {Move} move */
export const describePhase = (phase, move) => PHASES[phase][Number(move.on)];
