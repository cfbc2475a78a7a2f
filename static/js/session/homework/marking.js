// The verdict on an attempt, which is worked out from its moves, and the remarks on a class's.
// webapp/homework/marking.py does the same, and tests/data/attempts.json tests both.

import { movesBetween } from "../../model/path.js";
import { fromBits } from "../../model/rules.js";
import { readRuns } from "../../model/runs.js";
import { plain } from "../../model/user-text.js";
import { LONGEST_MOVES, puzzleQuery, readLink } from "../link.js";

/** @import { Puzzle } from "../../model/rules.js" */
/** @import { Translator } from "../../model/translator.js" */
/** @import { Entry, Problem } from "./finding.js" */
/** @typedef {Problem | "position" | "elsewhere" | "illegal" | "twice" | "odd"} Remark */
/**
 * @typedef {object} Mark What is not known is left out, as it is for a file that is no attempt.
 * @property {string} file
 * @property {string} name
 * @property {boolean} solved
 * @property {Remark[]} remarks
 * @property {string} [reply]
 * @property {Puzzle} [puzzle]
 * @property {bigint} [moves]
 * @property {bigint} [shortest]
 * @property {boolean} [helped] false also stands for "cannot tell"
 */

/** The parameters that a verdict rests on, beside the puzzle's. */
const NEEDED = /^(rings|mode|origin|moves|fault|helped|by|reply)$/;

/** @param {Entry} entry @returns {Mark} */
export function markOf({ file, link = "", problem }) {
  const { puzzle, given, unread } = readLink(link, {});
  const { mode, origin, moves, fault, step } = given;
  const name = given.by?.trim() ?? file.replace(/(?<=.)\.\w+$/, "");
  /** @param {Problem} cause @returns {Mark} */
  const unmarked = (cause) => ({ file, name, solved: false, remarks: [cause] });
  if (problem || /(^|&)tour=/.test(link)) return unmarked(problem ?? "other");
  const fits = puzzle && (!origin || origin.length === puzzle.rings);
  if (!fits || unread.some((each) => NEEDED.test(each))) return unmarked("damaged");

  const { start, goal, counting } = puzzle;
  const shortest = movesBetween(start, goal, counting);
  const known = { file, name, reply: given.reply ?? "", puzzle, shortest, helped: given.helped };
  if (!moves) {
    if (mode === "hand" && origin) return { ...known, solved: false, remarks: ["position"] };
    return unmarked(mode === "replay" ? "damaged" : "other");
  }
  const way = origin ? { ...puzzle, start: fromBits(origin) } : puzzle;
  const positions = moves.length <= LONGEST_MOVES && readRuns(way, moves);
  if (!positions) return unmarked("damaged");
  const made = BigInt(positions.length - 1);
  // A pupil may send the address of their game, which will do if it stands at its last move.
  const isGame = (mode === "hand" || mode === "challenge") && step === made;
  if (mode !== "replay" && !isGame) return unmarked("other");
  /** @type {Remark[]} */
  const remarks = positions[0] === start ? [] : ["elsewhere"];
  if (fault) remarks.push("illegal");
  const solved = !remarks.length && positions.at(-1) === goal;
  return { ...known, moves: made, solved, helped: given.helped || mode === "hand", remarks };
}

/** How often each key comes. @param {string[]} keys "" is no key */
function tally(keys) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const key of keys) if (key) counts.set(key, (counts.get(key) ?? 0) + 1);
  return counts;
}

/** The marks, with what only shows beside the others. @param {Mark[]} marks @returns {Mark[]} */
export function compared(marks) {
  const names = marks.map(({ name }) => plain(name).replace(/\s/g, ""));
  const puzzles = marks.map(({ puzzle }) => (puzzle ? `${puzzleQuery(puzzle)}` : ""));
  const namesakes = tally(names);
  // In a class set each pupil has a puzzle of their own, so a puzzle is usual only if half have it.
  const half = puzzles.filter(Boolean).length / 2;
  const [usual] = [...tally(puzzles)].find(([, count]) => count >= half) ?? [];
  return marks.map((mark, index) => {
    const remarks = [...mark.remarks];
    if (Number(namesakes.get(names[index])) > 1) remarks.push("twice");
    if (usual && mark.puzzle && puzzles[index] !== usual) remarks.push("odd");
    return { ...mark, remarks };
  });
}

/** @param {Translator} translator @param {Mark} mark */
export function describeRemarks({ t }, { remarks }) {
  /** @type {Record<Remark, string>} */
  const sentences = {
    large: t("It is over 5 MB, so it is no attempt."),
    unreadable: t("It cannot be read. If it is a folder, give the files in it."),
    damaged: t("It is damaged or cut short. Ask for it again."),
    other: t("It is not an attempt that was handed in."),
    position: t("It holds only a position, because its moves were too many."),
    elsewhere: t("It did not begin at the puzzle’s start."),
    illegal: t("It ends with an illegal move."),
    twice: t("This name comes more than once."),
    odd: t("It is for another puzzle than the rest."),
  };
  return remarks.map((remark) => sentences[remark]).join(" ");
}
