// Recursion: a puzzle is made of smaller ones. The call tree, its sum, and the code that runs.

import { t } from "../io/i18n.js";
import { isWholeChain, wholeChain } from "../model/rules.js";
import { visit } from "../session/actions/visits.js";
import { chooseMethod } from "../session/puzzles.js";
import { choice } from "../shell/widgets.js";
import { createSum, createTree, deepestZoom } from "./recursion/call-tree.js";
import { createCodeControls, debuggerOf } from "./recursion/debugger.js";
import { callsOf } from "./recursion/place.js";
import { createZoom } from "./shared/controls.js";
import { group, lesson } from "./shared/frame.js";
import { holdsBack } from "./shared/held-back.js";
import { aside, offerPuzzle } from "./shared/prose.js";

/** @import { Content } from "../shell/panel-table.js" */
/** @import { Session } from "../session/session.js" */
/** @import { Reading } from "../session/shown.js" */
/** @import { Nested } from "./recursion/call-tree.js" */
/** @import { Idea } from "./shared/frame.js" */

/** The one file has this puzzle's tree, whatever it was saved with. */
const IN_EVERY_FILE = wholeChain(9, false, "single");
/** A longer sum would push the code out of sight. "Count the moves" always has it. */
const MOST_RINGS_WITH_SUM = 16;
/** The plan in words, by the outermost call. @type {Record<string, string>} */
const PLANS = {
  take_off: t(
    "To take off n rings: take off the first n − 2, then ring n, and put the n − 2 back. That leaves the same puzzle, with one ring fewer.",
  ),
  put_on: t(
    "To put on n rings: put on the first n − 1, take off the first n − 2, put ring n on, and put the n − 2 back.",
  ),
  reach: t(
    "Of the rings that must change, find the one nearest the handle. Clear the way for it, and move it. That leaves the same puzzle, with fewer rings.",
  ),
};
const FUNCTIONS_IN_WORDS = {
  chain: t("These two functions take rings 1 to n all off, or put them all on."),
  ring: t(
    "Dn, or down(n), takes ring n off. Un, or up(n), puts it on. The rings in front start and end off.",
  ),
};

/** @param {Reading} reading */
export function marked(reading) {
  const { root } = reading.solution;
  if (!root) return 0;
  const { stack, depth } = callsOf(root, reading);
  const part = stack.at(depth)?.part;
  return part?.length ? part.ring : 0;
}

/**
 * @param {Session} session
 * @param {Reading} reading
 * @returns {Content}
 */
export function create(session, reading) {
  const { root, total, method } = reading.solution;
  const title = t("Puzzles in a puzzle");
  if (!root || total === 0n) {
    const why = total
      ? t("There is no call tree here: it takes the server to work one out for this puzzle.")
      : t("The start is already the goal, so no call is made.");
    const offer = offerPuzzle(session, why, total ? IN_EVERY_FILE : undefined);
    return lesson("recursion", session, { title, build: () => [offer] });
  }
  /** A move is made by the call above it. @param {Nested} call */
  const choose = ({ part, from, depth }) =>
    session.dispatch(visit, from, { call: part.move ? depth - 1 : depth });
  /** @param {boolean} withSum */
  const overTree = (withSum) =>
    group(
      "over-tree",
      withSum && createSum(root, choose),
      createZoom(session, () => deepestZoom(root)),
    );
  const controls = () => createCodeControls(session, root, reading);
  const running = () => [createTree(root, choose), debuggerOf(session, root, reading)];
  const otherRecursion = () => [
    aside(FUNCTIONS_IN_WORDS[method]),
    group("over-tree", chooserOfMethod(session, reading), controls()),
    ...running(),
  ];
  const counting = () => [
    !holdsBack(reading, "formula") && aside(PLANS[String(root.call)]),
    overTree(true),
    createTree(root, choose),
    aside(t("Each band is a puzzle, made of those under it. A circle is one move of that ring.")),
  ];
  // Dn and Un have twice as much code, which leaves no room for the sum and the zoom.
  const main = () => [
    method === "chain" && overTree(root.ring <= MOST_RINGS_WITH_SUM),
    ...running(),
  ];
  return lesson(
    "recursion",
    session,
    { title, control: controls(), build: main },
    // No fold is number 1: saved links use it for the debugger, which the main idea shows.
    false,
    { ...foldOfOtherRecursion(reading), build: otherRecursion },
    { title: t("Count the moves"), build: counting },
  );
}

/**
 * It opens on the recursion that was not being shown, and closes on the usual one.
 * @param {Reading} reading
 * @returns {Omit<Idea, "build">}
 */
function foldOfOtherRecursion({ solution: { puzzle, method } }) {
  if (!isWholeChain(puzzle)) return { title: t("Dn and Un") };
  const other = method === "chain" ? "ring" : "chain";
  return {
    title: t("Another recursion"),
    toggled: (state, open) => chooseMethod(state, open ? other : null),
  };
}

/** Only Dn and Un can go between any two positions. @param {Session} session @param {Reading} reading */
function chooserOfMethod(session, { solution }) {
  const names = { chain: t("Whole chain"), ring: t("Dn and Un") };
  const methods = choice(t("Recursion"), names, (name) => session.dispatch(chooseMethod, name));
  methods.show(solution.method);
  return isWholeChain(solution.puzzle) && methods.root;
}
