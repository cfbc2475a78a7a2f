// The proof of the formula. All its steps are listed, and one at a time is argued.

import { t, translator } from "../../io/i18n.js";
import {
  CLOSED_FORMS,
  closedFormAt,
  FEWEST_RINGS_IN_RECURRENCE,
  movesOfChain,
  RECURRENCE,
  termsOf,
} from "../../model/proof.js";
import { isSamePuzzle, isWholeChain, wholeChain } from "../../model/rules.js";
import { whatMoved } from "../../model/words.js";
import { playTerm } from "../../session/actions/proving.js";
import { set } from "../../session/state.js";
import { button, element, setAttribute } from "../../shell/dom.js";
import { scrollPanelTo } from "../../shell/widgets.js";
import { group, rebuilt } from "../shared/frame.js";
import { figureOrHeld, heldBlock, holdsBack } from "../shared/held-back.js";
import { displayed, inline, prose } from "../shared/mathematics.js";
import { countFor } from "./table.js";

/** @import { Term } from "../../model/proof.js" */
/** @import { Counting, Puzzle } from "../../model/rules.js" */
/** @import { Content } from "../../shell/panel-table.js" */
/** @import { Session } from "../../session/session.js" */
/** @import { Reading } from "../../session/shown.js" */
/** @import { Piece } from "../shared/frame.js" */

const COUNTS_LISTED = 9;
/** With more rings, the sum of the four parts would not fit a line. */
const MOST_RINGS_WITH_FIGURES = 14;
const RECURRENCE_STEP = 2;

/** Any step of the proof would give one of these away. @param {Reading} reading */
const isProofHeld = (reading) => holdsBack(reading, "formula", "term", "total");

/** @param {Session} session @param {Reading} reading @returns {Piece[]} */
export function proofOf(session, reading) {
  const { rings, counting } = reading.solution.puzzle;
  if (isProofHeld(reading)) {
    const counts = Array.from({ length: Math.min(rings, COUNTS_LISTED) }, (_, index) =>
      figureOrHeld(countFor(reading, index + 1, counting)),
    );
    return [element("p", { class: "counts-so-far" }, `${counts.join(", ")}, …`), heldBlock(6)];
  }
  const steps = [
    { title: t("1. No solution is shorter"), argue: () => whyShortest(reading) },
    {
      title: t("2. The recurrence"),
      claim: RECURRENCE,
      argue: () => whyRecurrence(session, reading),
    },
    {
      title: t("3. The formula, by induction"),
      claim: CLOSED_FORMS[counting].claim,
      argue: () => whyClosedForm(rings, counting),
    },
    { title: t("With rings 1 and 2 together"), argue: () => whatPairsChange(rings) },
  ];
  return steps.map(({ title, claim, argue }, index) => {
    const proof = index + 1;
    /** @param {Reading} now */
    const isOpen = ({ settings }) => settings.proof === proof;
    const handle = button(title, () => session.dispatch(set, { proof }), { id: `proof-${proof}` });
    /** @param {Reading} now */
    function argument(now) {
      setAttribute(handle, "aria-expanded", isOpen(now));
      if (isOpen(now) && proof > 1) scrollPanelTo(step.root);
      return isOpen(now) ? argue() : [];
    }
    const heading = element("h3", {}, handle);
    const step = group(
      "step",
      heading,
      claim ? displayed(claim, "claim") : null,
      rebuilt(isOpen, argument),
    );
    return step;
  });
}

/** @param {Reading} reading @returns {Piece[]} */
function whyShortest(reading) {
  if (holdsBack(reading, "rule")) return [heldBlock(6)];
  const { rings, counting } = reading.solution.puzzle;
  const stops = [t("all off"), t("all on"), t("only ring %(ring)s on", { ring: rings })];
  return [
    prose(
      t(
        "Only ring 1 and the ring behind the first one on the bar can move. So a position has at most two neighbours, and all off has just one. From it runs a path with no forks, through all $2^{%(rings)s}$ positions.",
        { rings },
      ),
    ),
    rings > 1 &&
      element(
        "ol",
        { class: "ends" },
        ...stops.map((stop) => element("li", {}, element("span", {}, stop))),
      ),
    prose(
      t(
        "A solution that never undoes a move goes straight along it, so none is shorter. For $n$ rings, from all on to all off, call its length $a(n)$.",
      ),
    ),
    displayed(`a(${rings}) = ${movesOfChain(rings, counting)}`),
  ];
}

/** The toy's own puzzle, or else the nearest that has the four parts. @param {Reading} reading */
function exampleOf({ solution: { puzzle } }) {
  const rings = Math.max(puzzle.rings, FEWEST_RINGS_IN_RECURRENCE);
  return wholeChain(rings, isWholeChain(puzzle) && !puzzle.start, puzzle.counting);
}

/** The part that holds the next move, while the parts are shown. @param {Reading} reading */
export function termUnderWay(reading) {
  const { solution, settings, step, astray } = reading;
  const isShown =
    settings.proof === RECURRENCE_STEP && !isProofHeld(reading) && !holdsBack(reading, "next");
  if (!isShown || astray || !isSamePuzzle(exampleOf(reading), solution.puzzle)) return undefined;
  return termsOf(solution.puzzle).find(({ from, moves }) => step < from + moves);
}

/** @param {Session} session @param {Reading} reading @returns {Piece[]} */
function whyRecurrence(session, reading) {
  if (holdsBack(reading, "next")) return [heldBlock(6)];
  const puzzle = exampleOf(reading);
  const { rings, counting } = puzzle;
  const terms = termsOf(puzzle);
  const sum = terms.map(({ moves }) => moves).join(" + ");
  return [
    rings > reading.solution.puzzle.rings && prose(t("It holds from three rings on.")),
    prose(
      t(
        "Ring %(ring)s can move only when ring %(neighbour)s is the first one on the bar. That gives four parts. Press one to play it.",
        { ring: rings, neighbour: rings - 1 },
      ),
    ),
    group("terms", ...terms.map((term) => createTerm(session, puzzle, term))),
    rings <= MOST_RINGS_WITH_FIGURES &&
      displayed(`a(${rings}) = ${sum} = ${movesOfChain(rings, counting)}`),
    prose(
      t(
        "Putting on is taking off backwards, so it takes as long. No part starts by undoing a move, so by step 1 the whole is the shortest.",
      ),
    ),
    prose(
      t(
        "Where two parts meet, different rings move: an odd chain starts to come off with ring 1, and an even one with ring 2.",
      ),
      "aside",
    ),
  ];
}

/** @param {Term} term */
function nameOf({ rings, alone, on }) {
  if (alone || rings === 1) return whatMoved(translator, { ring: rings, pair: false, on });
  return on ? t("First %(rings)s on", { rings }) : t("First %(rings)s off", { rings });
}

/** @param {Session} session @param {Puzzle} puzzle @param {Term} term @returns {Content} */
function createTerm(session, puzzle, term) {
  const play = () => session.dispatch(playTerm, puzzle, term);
  const root = button(nameOf(term), play, { id: `term-${term.from}` });
  root.append(" ", inline(term.alone ? "1" : `a(${term.rings})`));
  return {
    root,
    update: (now) => setAttribute(root, "aria-current", termUnderWay(now)?.from === term.from),
  };
}

/** @param {number} rings @param {Counting} counting @returns {Piece[]} */
function whyClosedForm(rings, counting) {
  const { induction, r } = CLOSED_FORMS[counting];
  const [even, odd] = r;
  const second = movesOfChain(2, counting);
  return [
    prose(
      t(
        "Here $r$ is %(odd)s for odd $n$, and %(even)s for even $n$. The formula fits $a(1) = 1$ and $a(2) = %(second)s$.",
        { odd, even, second },
      ),
    ),
    prose(
      t(
        "Suppose that it fits $n − 2$, which has the same $r$ as $n$, and $n − 1$, which has $%(both)s − r$. Then by step 2 it fits $n$:",
        { both: odd + even },
      ),
    ),
    displayed(induction, "chain"),
    displayed(closedFormAt(rings, counting), "result"),
  ];
}

/** @param {number} rings @returns {Piece[]} */
const whatPairsChange = (rings) => [
  prose(
    t(
      "The path and the four parts stay the same, and so does the recurrence. Only its start changes: $a(2)$ is 1, and not 2. The same induction then gives",
    ),
  ),
  displayed(CLOSED_FORMS.pair.claim),
  prose(t("where $r$ is 0 for odd $n$, and 1 for even $n$.")),
  displayed(closedFormAt(rings, "pair"), "result"),
];
