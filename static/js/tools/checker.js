// Checking a written solution. The server reads the text; this shows how, and replays it.

import { t, tn } from "../io/i18n.js";
import { puzzleQuery } from "../io/link.js";
import { ask } from "../io/server.js";
import { callout, heading, scroller } from "../lessons/kit.js";
import { refusalOf, walkOf } from "../model/hand.js";
import { begin, play, seek } from "../model/player.js";
import { allOn, bits, changeOf, parseMove } from "../model/rules.js";
import { button, changeDetector, element, setText } from "../ui/dom.js";
import { againstShortest, moveCount } from "../ui/words.js";

/** @import { Walk } from "../model/hand.js" */
/** @import { Puzzle } from "../model/rules.js" */
/** @import { App } from "../ui/app.js" */
/** @import { Content } from "../ui/panel.js" */
/** @typedef {{number: number, line: number}} Place */
/**
 * @typedef {object} Report As in docs/written-solutions.md.
 * @property {string[]} moves
 * @property {number[]} lines
 * @property {boolean} solved
 * @property {string} shortest
 * @property {(Place & {move: string | null, reason: string}) | null} first_illegal
 * @property {Place | null} first_away
 * @property {{line: number, text: string}[]} passed_over
 * @property {number} passed_over_count
 * @property {string} read_as
 */

const MOST_BYTES = 2 * 1024 * 1024;
const MOST_MOVES_SHOWN = 700;

/** One for the life of the page, so that closing the panel loses nothing. @type {Content | undefined} */
let checker;

/** @param {App} app */
export function create(app) {
  checker ??= build(app);
  return checker;
}

/** @param {App} app @returns {Content} */
function build(app) {
  const { store } = app;
  const box = element("textarea", {
    id: "written",
    rows: "6",
    spellcheck: "false",
    placeholder: "-1 -3 +1 -2 -1",
  });
  const about = element("p");
  const result = element("div", { class: "lesson", role: "status" });
  const detail = element("div", { class: "lesson" });
  const changed = changeDetector();
  let requests = 0;
  /** An answer about another text or puzzle, here or on its way, no longer holds. */
  function forget() {
    requests++;
    result.replaceChildren();
    detail.replaceChildren();
    if (store.state.walk?.written) store.update(begin(store.state.solution));
  }
  box.addEventListener("input", forget);
  /** @param {string} text */
  const refuse = (text) => result.replaceChildren(element("p", { class: "problem" }, text));

  async function check() {
    const { puzzle } = store.state.solution;
    forget();
    const request = requests;
    if (new Blob([box.value]).size > MOST_BYTES)
      return refuse(t("The text is over the limit of 2 MB."));
    result.replaceChildren(t("Checking…"));
    const body = { ...Object.fromEntries(puzzleQuery(puzzle)), text: box.value };
    /** @type {Report | Error} */
    const report = await ask("api/check", new URLSearchParams(), body).catch((error) => error);
    if (request !== requests) return;
    if (store.state.tool !== "checker" || store.state.solution.puzzle !== puzzle) return forget();
    if (report instanceof Error) return refuse(report.message);
    const walk = walkFrom(report, puzzle);
    /** @param {number} step */
    function go(step) {
      store.update({ walk });
      store.update(seek(BigInt(step)));
    }
    result.replaceChildren(...verdictOf(report, walk, go));
    detail.replaceChildren(...readingOf(report, go));
    go(0);
    store.update(play(1));
  }

  const root = element(
    "div",
    { class: "lesson checker" },
    about,
    element("label", {}, t("Paste the moves, in English or Chinese, up to 2 MB"), box),
    element("div", {}, button(t("Check and replay"), check, { class: "primary" })),
    result,
    detail,
  );
  return {
    root,
    update() {
      const { rings, start, goal, counting } = store.state.solution.puzzle;
      if (!changed(rings, start, goal, counting)) return;
      forget();
      const name = (/** @type {bigint} */ end) =>
        end === 0n ? t("all off") : end === allOn(rings) ? t("all on") : bits(end, rings);
      const values = { start: name(start), goal: name(goal) };
      setText(
        about,
        tn(
          "For %(num)s ring, from %(start)s to %(goal)s.",
          "For %(num)s rings, from %(start)s to %(goal)s.",
          rings,
          values,
        ),
      );
    },
  };
}

/** @param {Report} report @param {Puzzle} puzzle @returns {Walk} */
function walkFrom({ moves, lines, first_illegal: illegal }, puzzle) {
  let position = puzzle.start;
  const positions = [position];
  for (const move of moves) {
    position ^= changeOf(parseMove(move));
    positions.push(position);
  }
  const tried = illegal?.move ? parseMove(illegal.move) : null;
  const refusal = tried && tried.ring <= puzzle.rings ? refusalOf(position, tried) : null;
  return {
    ...walkOf(puzzle, positions),
    written: { lines, fault: illegal?.reason ?? null, refusal },
  };
}

/** @param {Report} report @param {Walk} walk @param {(step: number) => void} go */
function verdictOf({ solved, shortest, first_illegal: illegal, first_away: away }, walk, go) {
  const verdict = solved
    ? `${t("Solved in %(moves)s.", { moves: moveCount(walk.total) })} ${againstShortest(walk, walk.total)}`
    : `${tn("Not solved after %(num)s legal move.", "Not solved after %(num)s legal moves.", walk.total)} ${t("The shortest solution takes %(moves)s.", { moves: moveCount(BigInt(shortest)) })}`;
  /** @param {Place} place @param {string} text */
  const finding = ({ number }, text) =>
    callout(
      text,
      button(t("Show it on the toy"), () => go(number - 1)),
    );
  const findings = [
    illegal &&
      finding(
        illegal,
        t("Move %(number)s, on line %(line)s, is illegal. %(reason)s", { ...illegal, move: "" }),
      ),
    away &&
      finding(
        away,
        t("Move %(number)s, on line %(line)s, is the first to turn away from the goal.", away),
      ),
  ];
  return [element("p", { class: "reading" }, verdict), ...findings.filter((each) => each !== null)];
}

/** @param {Report} report @param {(step: number) => void} go */
function readingOf(
  { moves, lines, read_as, passed_over, passed_over_count, first_illegal: illegal },
  go,
) {
  /** @type {Map<number, (Node | string)[]>} */
  const byLine = new Map(passed_over.map(({ line, text }) => [line, [element("del", {}, text)]]));
  for (const [step, move] of moves.slice(0, MOST_MOVES_SHOWN).entries()) {
    const shown = element("span", {}, move);
    shown.addEventListener("click", () => go(step));
    byLine.set(lines[step], [...(byLine.get(lines[step]) ?? []), shown, " "]);
  }
  if (illegal) {
    const shown = element("b", { class: "problem" }, `${illegal.move ?? ""} ✗`);
    byLine.set(illegal.line, [...(byLine.get(illegal.line) ?? []), shown]);
  }
  const rows = [...byLine]
    .sort(([a], [b]) => a - b)
    .map(([line, read]) =>
      element(
        "div",
        {},
        element("small", {}, t("line %(line)s", { line })),
        element("p", {}, ...read),
      ),
    );
  const notes = [
    read_as,
    illegal?.move === null &&
      t("If your list has ring 1 on the left, as many books do, turn each position round."),
    passed_over_count > 0 &&
      tn(
        "%(num)s line, struck out below, was passed over.",
        "%(num)s lines, struck out below, were passed over.",
        passed_over_count,
      ),
    moves.length > MOST_MOVES_SHOWN &&
      t("The first %(count)s moves are listed.", { count: MOST_MOVES_SHOWN }),
  ];
  const title = t("How it was read");
  return [
    heading(title),
    element("p", {}, notes.filter(Boolean).join(" ")),
    scroller(title, "listing outline", ...rows),
  ];
}
