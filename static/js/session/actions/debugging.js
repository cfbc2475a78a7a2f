// Stepping into, over, out and back, as in a debugger.

import { debuggerAt, endOf, pausesAt } from "../../model/calls.js";
import { readingOf } from "../shown.js";
import { set } from "../state.js";
import { visit } from "./visits.js";

/** @import { Stack } from "../../model/calls.js" */
/** @import { Placed } from "../../model/solution.js" */
/** @import { Action, State } from "../state.js" */

/**
 * Where the debugger stands, unless there are no calls or the next move is held back.
 * @param {State} state
 */
function placeIn(state) {
  const { solution, step, horizon, settings } = readingOf(state);
  const { root } = solution;
  return horizon === root?.length ? { root, step, ...debuggerAt(root, step, settings) } : null;
}

/**
 * Run on to the first pause at a step whose stack is no higher than a limit.
 * @param {State} state
 * @param {(stack: Stack, depth: number) => {until: Placed | null, height: number}} aim the step is
 *   where `until` ends, or else the present one
 */
function runOn(state, aim) {
  const place = placeIn(state);
  if (!place?.stack.length) return state;
  const { root, step: now, stack, index, depth } = place;
  const { until, height } = aim(stack, depth);
  const step = until ? endOf(until) : now;
  const pause = pausesAt(root, step).findIndex(
    (each, at) => (step > now || at > index) && each.length <= height,
  );
  return set(visit(state, step), { pause });
}

/** @type {Action} */
export const stepInto = (state) =>
  runOn(state, (stack) => {
    const { line } = stack[stack.length - 1];
    return { until: line?.part.move ? line : null, height: Infinity };
  });

/** @type {Action} */
export const stepOver = (state) =>
  runOn(state, (stack, depth) => ({ until: stack[depth].line, height: depth + 1 }));

/** @type {Action} */
export const stepOut = (state) =>
  runOn(state, (stack, depth) => ({ until: stack[depth], height: depth }));

/** The inverse of `stepInto`: to the pause before this one, which may be before a move. @type {Action} */
export function stepBackOneLine(state) {
  const place = placeIn(state);
  if (!place || (!place.step && !place.index)) return state;
  const step = place.index ? place.step : place.step - 1n;
  const pause = (place.index || pausesAt(place.root, step).length) - 1;
  return set(visit(state, step), { pause });
}
