// The sentences that describe moves and positions, in the language of the translator passed in.

import { movesBetween } from "./path.js";
import { allOn, isOn, ringsOn } from "./rules.js";

/** @import { Phase } from "../toy/pose.js" */
/** @import { Move, Puzzle, Refusal } from "./rules.js" */
/** @import { Translator } from "./translator.js" */
/** @import { Walk } from "./walk.js" */

/** @param {Translator} translator @param {Move} move */
export function whatMoves({ t }, { ring, pair, on }) {
  if (pair) return on ? t("Rings 1 and 2 go on together") : t("Rings 1 and 2 come off together");
  return on ? t("Ring %(ring)s goes on", { ring }) : t("Ring %(ring)s comes off", { ring });
}

/** @param {Translator} translator @param {Move} move one that undoes another */
export function whatGoesBack({ t }, { ring, pair, on }) {
  if (pair) return on ? t("Rings 1 and 2 go back on") : t("Rings 1 and 2 come back off");
  return on
    ? t("Ring %(ring)s goes back on", { ring })
    : t("Ring %(ring)s comes back off", { ring });
}

/** What the hands do on a real toy. @param {Translator} translator @param {Move} move */
export function whatHandsDo({ t }, { ring, pair, on }) {
  const values = { ring, neighbour: ring - 1 };
  if (pair) {
    return on
      ? t("Put rings 1 and 2 on: push both up through the slot, and hang them over the tip.")
      : t("Take rings 1 and 2 off: lift both over the tip, and drop them through the slot.");
  }
  if (ring === 1) {
    return on
      ? t("Put ring 1 on: push it up through the slot, and hang it over the tip.")
      : t("Take ring 1 off: lift it over the tip, and drop it through the slot.");
  }
  return on
    ? t(
        "Put ring %(ring)s on: push it up through the slot, and hang it over the tip with ring %(neighbour)s.",
        values,
      )
    : t(
        "Take ring %(ring)s off: lift it over the tip with ring %(neighbour)s, and drop only ring %(ring)s through the slot.",
        values,
      );
}

/** @param {Translator} translator */
export const describeRule = ({ t }) =>
  t(
    "Ring 1 can always move. Any other ring can move only when the ring in front of it is the first one on the bar.",
  );

/** @param {Translator} translator @param {Move} move */
export function whyItMay({ t }, { ring, pair, on }) {
  if (pair) {
    return on
      ? t("Both are off, so they can go as one.")
      : t("Both are on, so they can go as one.");
  }
  if (ring === 1) return t("Ring 1 is at the tip, so it can always move.");
  if (ring === 2) return t("Ring 2 can move because ring 1 is on.");
  if (ring === 3) return t("Ring 3 can move because ring 2 is on, and ring 1 is off.");
  if (ring === 4) return t("Ring 4 can move because ring 3 is on, and rings 1 and 2 are off.");
  return t(
    "Ring %(ring)s can move because ring %(neighbour)s is on, and rings 1 to %(last)s are off.",
    { ring, neighbour: ring - 1, last: ring - 2 },
  );
}

/**
 * In a run of rings, only the ends are named.
 * @param {Translator} translator
 * @param {bigint} position
 */
function ringList({ t }, position) {
  const runs = ringsOn(position)
    .reverse()
    .filter((ring) => ring === 1 || !isOn(position, ring - 1))
    .flatMap((first) => {
      let last = first;
      while (isOn(position, last + 1)) last++;
      return last > first + 1
        ? t("%(first)s to %(last)s", { first, last })
        : [...new Set([`${first}`, `${last}`])];
    });
  const named = runs.length > 8 ? [...runs.slice(0, 6), "…", runs[runs.length - 1]] : runs;
  const [last, others] = [String(named.pop()), named.join(t(", "))];
  return others ? t("%(others)s and %(last)s", { others, last }) : last;
}

/** @param {Translator} translator @param {Refusal} refusal */
export function whyItMayNot(translator, { ring, pair, culprits, blockers }) {
  const { t, tn } = translator;
  if (pair) return t("They go together only when both are on or both are off.");
  const values = { neighbour: ring - 1, rings: ringList(translator, blockers) };
  const count = ringsOn(blockers).length;
  if (!blockers) return t("Ring %(neighbour)s, in front of it, has to be on first.", values);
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

/**
 * @param {Translator} translator
 * @param {bigint} position
 * @param {number} rings
 */
export function describePosition(translator, position, rings) {
  const { t, tn } = translator;
  if (position === 0n) return t("All the rings are off.");
  if (position === allOn(rings)) return t("All the rings are on.");
  const values = { rings: ringList(translator, position) };
  return tn("Ring %(rings)s is on.", "Rings %(rings)s are on.", ringsOn(position).length, values);
}

/** @param {Translator} translator @param {Puzzle} puzzle */
export function describeGoal(translator, { rings, goal }) {
  const { t, tn } = translator;
  if (goal === 0n) return t("Take every ring off the bar.");
  if (goal === allOn(rings)) return t("Put every ring on the bar.");
  return tn(
    "Leave only ring %(rings)s on the bar.",
    "Leave only rings %(rings)s on the bar.",
    ringsOn(goal).length,
    { rings: ringList(translator, goal) },
  );
}

/** @param {Translator} translator @param {bigint} count */
export const moveCount = ({ tn }, count) => tn("%(num)s move", "%(num)s moves", count);

/**
 * @param {Translator} translator
 * @param {Walk} walk
 * @param {bigint} made the moves that reached the goal
 */
export function againstShortest(translator, { puzzle, positions }, made) {
  const { t } = translator;
  const { start, goal, counting } = puzzle;
  const shortest = movesBetween(start, goal, counting);
  if (made === shortest) return t("That is the shortest solution.");
  const pairs = positions.filter(
    (each, step) => step < made && (each ^ positions[step + 1]) === 3n,
  );
  const values = { moves: moveCount(translator, shortest) };
  return made + BigInt(pairs.length) === movesBetween(start, goal, "single")
    ? t("It is the shortest way. Moving rings 1 and 2 together, it takes %(moves)s.", values)
    : t("The shortest solution takes %(moves)s.", values);
}

/** @param {Translator} translator @param {number | "story"} speed in moves a second */
export function describeSpeed({ t }, speed) {
  if (speed === "story") return t("The story");
  if (speed === 1) return t("1 move a second");
  return speed > 1
    ? t("%(count)s moves a second", { count: speed })
    : t("%(seconds)s seconds a move", { seconds: Math.round(10 / speed) / 10 });
}

/**
 * @param {Translator} translator
 * @param {Phase} phase
 * @param {Move} move
 */
export function describePhase({ t }, phase, move) {
  // Putting on is the same motion backwards, so its phases have other names.
  const [takingOff, puttingOn] = {
    back: [t("draw the bar back"), t("bar forward")],
    tip: [t("over the tip"), t("over the tip")],
    edge: [t("turn on edge"), t("turn flat")],
    forward: [t("bar forward"), t("draw the bar back")],
    slot: [t("through the slot"), t("up through the slot")],
    flat: [t("turn flat"), t("turn on edge")],
    settle: [t("settle"), t("lift the ring")],
    rest: [t("let the bar rest"), t("bring the bar to it")],
  }[phase];
  return move.on ? puttingOn : takingOff;
}

/** Such as ≈ 2.3 × 10³⁸. @param {Translator} translator @param {bigint} number */
export function roughly({ figure }, number) {
  const [digits, power] = Number(number).toExponential(1).split("e+");
  const raised = power.replace(/\d/g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(digit)]);
  return number < 10_000_000n ? figure(number) : `≈${digits}×10${raised}`;
}

/**
 * Phrases as sentences, so that a voice pauses between them. Empty ones are left out.
 * @param {Translator} translator
 * @param {(string | false | undefined)[]} phrases
 */
export const sentences = ({ t }, ...phrases) =>
  phrases
    .map((phrase) =>
      !phrase || /[.!?。！？]$/.test(phrase) ? phrase : t("%(phrase)s.", { phrase }),
    )
    .filter(Boolean)
    .join(" ");

/** A move that has been made, in the fewest words. @param {Translator} translator @param {Move} move */
export function whatMoved({ t }, { ring, pair, on }) {
  if (pair) return on ? t("Rings 1 and 2 on") : t("Rings 1 and 2 off");
  return on ? t("Ring %(ring)s on", { ring }) : t("Ring %(ring)s off", { ring });
}
