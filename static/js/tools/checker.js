// Checking a written solution. The server reads the text; this shows how, and replays it.

import { t, tn } from "../io/i18n.js";
import { ask } from "../io/server.js";
import { changeOf, fromBits, nameOfEnd, parseMove } from "../model/rules.js";
import { walkOf } from "../model/walk.js";
import { keepDraft } from "../session/actions/messages.js";
import { startReplay } from "../session/actions/visits.js";
import { puzzleQuery } from "../session/link.js";
import { isToyLent, lendToy, puzzleSet } from "../session/loan.js";
import { backToSolution } from "../session/modes.js";
import { seek } from "../session/motion.js";
import { choosePuzzle, openPuzzle } from "../session/puzzles.js";
import { chosenPuzzle, traitsOf, walkIn } from "../session/state.js";
import { button, element, setText, show } from "../shell/dom.js";
import { howItWasRead, verdictOf } from "./checker-report.js";

/** @import { Puzzle } from "../model/rules.js" */
/** @import { Content } from "../shell/panel-table.js" */
/** @import { Session } from "../session/session.js" */
/** @import { State } from "../session/state.js" */
/** @import { OtherReading, Report } from "./checker-report.js" */

const MOST_BYTES = 2 * 1024 * 1024;
/** @type {Record<string, string>} */
const ENDS = { on: t("all on"), off: t("all off") };

/**
 * One for the life of the page, so that closing the panel loses nothing.
 * @type {Content | undefined}
 */
let checker;

/** @param {Session} session */
export function create(session) {
  checker ??= build(session);
  return checker;
}

/** @param {State} state */
const isReplaying = (state) => walkIn(state) !== null && !traitsOf(state).byHand;

/** Nothing that was shown for another text holds any longer. @param {State} state */
function clearToy(state) {
  const left = isReplaying(state) ? backToSolution(state) : state;
  return isToyLent(state) ? choosePuzzle(left, puzzleSet(state)) : left;
}

/** What a verdict is about, besides the text. @param {State} state */
const puzzlesIn = (state) => [puzzleSet(state), chosenPuzzle(state)].map(puzzleQuery).join();

/** @param {Session} session @returns {Content} */
function build(session) {
  const { dispatch } = session;
  const box = element("textarea", {
    id: "written",
    rows: "6",
    spellcheck: "false",
    placeholder: "-1 -3 +1 -2 -1",
  });
  const about = element("p");
  const result = element("div", { class: "fields", role: "status" });
  const detail = element("div", { class: "fields" });
  /** What the answer, here or on its way, is about. @type {{puzzles: string} | null} */
  let judged = null;
  const isCurrent = () => judged?.puzzles === puzzlesIn(session.state);
  /** A text past the limit is not kept, as the history would not take it. */
  const textToKeep = () => (box.value.length > MOST_BYTES ? "" : box.value);

  box.addEventListener("input", () => {
    judged = null;
    dispatch((state) => keepDraft(clearToy(state), "written", textToKeep()));
  });

  /** Ask for the verdict on the text. There is none if it is refused, or no longer wanted. */
  async function fetchReport() {
    const puzzle = puzzleSet(session.state);
    const asked = { puzzles: puzzlesIn(session.state) };
    judged = asked;
    detail.replaceChildren();
    for (const each of [result, detail]) show(each, true);
    result.replaceChildren(t("Checking…"));
    const body = { ...Object.fromEntries(puzzleQuery(puzzle)), text: box.value };
    /** @type {Report | Error} */
    const report =
      new Blob([box.value]).size > MOST_BYTES
        ? new Error(t("The text is over the limit of 2 MB."))
        : await ask("api/check", new URLSearchParams(), body).catch((error) => error);
    if (judged !== asked || !isCurrent()) return null;
    if (!(report instanceof Error)) return report;
    result.replaceChildren(element("p", { class: "problem" }, report.message));
    return null;
  }

  async function checkAndReplay() {
    if (isToyLent(session.state)) dispatch(clearToy);
    const report = await fetchReport();
    const start = report && showReport(report, chosenPuzzle(session.state));
    if (!session.state.settings.checker) return;
    if (start) dispatch(start);
    // On a phone the answer is below the edge, once the replay's buttons have taken their room.
    requestAnimationFrame(() => result.scrollIntoView({ block: "nearest" }));
  }

  /** A reload, Back or a change of counting has left a replay with no verdict beside it. */
  async function restore() {
    const report = await fetchReport();
    if (!report) return;
    if (isToyLent(session.state) && report.other_reading) showOther(report, report.other_reading);
    else showReport(report, puzzleSet(session.state));
  }

  /**
   * Show a report, and give the action that replays it.
   * @param {Report} report
   * @param {Puzzle} puzzle
   */
  function showReport(report, puzzle) {
    const [positions, fault] = [positionsIn(report, puzzle), faultIn(report)];
    /** @param {State} state */
    const start = (state) => startReplay(state, positions, fault);
    /** @param {number} step */
    const go = (step) => dispatch((state) => seek(start(state), BigInt(step)));
    /** @param {OtherReading} other */
    function replayOther(other) {
      const shown = showOther(report, other);
      /** @param {State} state */
      const lend = (state) => openPuzzle(lendToy(state, shown.puzzle), shown.puzzle, shown.start);
      judged = { puzzles: puzzlesIn(lend(session.state)) };
      dispatch(lend);
      checkButton.focus({ preventScroll: true });
    }
    result.replaceChildren(...verdictOf(report, walkOf(puzzle, positions), go, replayOther));
    detail.replaceChildren(...howItWasRead(report, go));
    return start;
  }

  /** @param {Report} report @param {OtherReading} other */
  function showOther(report, { sentence, rings, start, goal, counting, ...read }) {
    const puzzle = { rings, start: fromBits(start), goal: fromBits(goal), counting };
    const faultless = { first_illegal: null, first_away: null, reached_goal: null, left_out: [] };
    const solved = { ...report, ...read, ...faultless, solved: true, other_reading: null };
    const replay = showReport(solved, puzzle);
    // The verdict holds only on that condition, so the two stay together.
    result.prepend(element("p", { class: "callout" }, sentence));
    return { puzzle, start: replay };
  }

  const checkButton = button(t("Check and replay"), checkAndReplay, { class: "primary" });
  const root = element(
    "div",
    { class: "fields checker" },
    about,
    element("label", {}, t("Paste the moves, in English or Chinese, up to 2 MB"), box),
    element("div", {}, checkButton),
    result,
    detail,
  );
  return {
    root,
    update() {
      const { drafts, awaited } = session.state;
      const { written = "" } = drafts;
      if (written !== textToKeep()) [box.value, judged] = [written, null];
      if (written && isReplaying(session.state) && !awaited && !isCurrent()) restore();
      for (const each of [result, detail]) show(each, isCurrent());
      setText(about, describePuzzle(puzzleSet(session.state)));
    },
  };
}

/** @param {Puzzle} puzzle */
function describePuzzle(puzzle) {
  const [start, goal] = [puzzle.start, puzzle.goal]
    .map((end) => nameOfEnd(end, puzzle.rings))
    .map((name) => ENDS[name] ?? name);
  return tn(
    "For %(num)s ring, from %(start)s to %(goal)s.",
    "For %(num)s rings, from %(start)s to %(goal)s.",
    puzzle.rings,
    { start, goal },
  );
}

/** @param {Report} report @param {Puzzle} puzzle */
function positionsIn({ moves }, { start }) {
  const positions = [start];
  for (const move of moves)
    positions.push(positions[positions.length - 1] ^ changeOf(parseMove(move)));
  return positions;
}

/** The illegal move, as a link holds it. @param {Report} report */
function faultIn({ first_illegal: illegal }) {
  if (!illegal) return null;
  if (!illegal.move) return "position";
  const { ring, pair, on } = parseMove(illegal.move);
  return (on ? "on" : "off") + (pair ? "pair" : Math.min(ring, 999_999_999));
}
