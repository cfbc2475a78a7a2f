import { changeOf, isOn, refusalOf } from "../../static/js/model/rules.js";

export const scene = (rings, position, more = {}) => ({
  rings,
  position,
  step: 0n,
  move: null,
  fraction: 0,
  hurried: false,
  refusal: null,
  ...more,
});

export const positions = (rings) => Array.from({ length: 2 ** rings }, (_, each) => BigInt(each));

export const attempts = (rings) => [
  ...Array.from({ length: rings }, (_, index) => ({ ring: index + 1, pair: false })),
  ...(rings > 1 ? [{ ring: 2, pair: true }] : []),
];

/** Every legal move of a toy, pairs included. */
export const everyMove = (rings) =>
  positions(rings).flatMap((position) =>
    attempts(rings)
      .filter((attempt) => !refusalOf(position, attempt))
      .map((attempt) => ({
        position,
        move: { ...attempt, on: !isOn(position, attempt.ring) },
        after: position ^ changeOf(attempt),
      })),
  );

/** Set by `scripts/test.py --sweep`. Without it, the longest tests take a sample. */
export const SWEEP = process.env.SWEEP === "1";
