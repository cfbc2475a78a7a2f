// Where the debugger stands in a reading, and that place in words.

import { codeOf, debuggerAt, runsWhole, stackAt } from "../../model/calls.js";
import { moveCount } from "../../model/words.js";

/** @import { Part } from "../../model/solution.js" */
/** @import { Translator } from "../../model/translator.js" */
/** @import { Reading } from "../../session/shown.js" */

/**
 * How many moves a call makes, or null if that would tell a total that is held back.
 * @param {Reading} reading
 * @param {Part} part
 */
export const lengthOf = ({ solution, held }, { length }) =>
  length === solution.total && held.includes("total") ? null : length;

/**
 * The stack at a step, without the inner calls that begin in what is held back.
 * @param {Part} root
 * @param {bigint} step
 * @param {bigint} horizon
 */
export const toldStackAt = (root, step, horizon) =>
  stackAt(root, step).filter(({ from }, depth) => depth === 0 || from < horizon);

/**
 * Where the debugger stands. While the next move is held back, so are the line that is running
 * and the calls that have yet to make a move.
 * @param {Part} root
 * @param {Reading} reading
 */
export function callsOf(root, { step, horizon, settings }) {
  if (horizon === root.length) return { ...debuggerAt(root, step, settings), told: true };
  const stack = toldStackAt(root, step, horizon);
  const depth = Math.min(settings.call ?? Infinity, stack.length - 1);
  return { stack, depth, index: null, told: false };
}

/** All that the debugger's place depends on. @param {Reading} reading */
export const momentOf = ({ step, horizon, settings }) => [
  step,
  horizon,
  settings.call,
  settings.pause,
];

/** Whether someone stepped to this place or chose it, and it did not just follow the toy. @param {Reading} reading */
export const isChosenPlace = ({ settings }) => settings.call !== null || settings.pause !== null;

/**
 * The current call, and what its lit line does.
 * @param {Translator} translator
 * @param {Part} root
 * @param {Reading} reading
 */
export function describePlace(translator, root, reading) {
  const { t } = translator;
  const { puzzle } = reading.solution;
  const { stack, depth, told } = callsOf(root, reading);
  if (!stack.length) return t("Every call has returned.");
  const { part, line } = stack[depth];
  const call = codeOf(part, puzzle);
  if (!part.length) return t("%(call)s is a base case, and returns.", { call });
  if (!told || !line) {
    const length = lengthOf(reading, part);
    if (length === null) return t("In %(call)s.", { call });
    return t("In %(call)s, which makes %(moves)s.", { call, moves: moveCount(translator, length) });
  }
  if (runsWhole(part)) return t("%(call)s is done in one go.", { call });
  const { move, ring } = line.part;
  if (move) {
    return move.on
      ? t("%(call)s puts ring %(ring)s on next.", { call, ring })
      : t("%(call)s takes ring %(ring)s off next.", { call, ring });
  }
  const inner = codeOf(line.part, puzzle);
  return depth < stack.length - 1
    ? t("%(call)s is waiting for %(inner)s.", { call, inner })
    : t("%(call)s calls %(inner)s next.", { call, inner });
}
