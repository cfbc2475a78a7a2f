// A class's marks as CSV. webapp/homework/spreadsheet.py writes the same bytes.

import { nameOfEnd } from "../../model/rules.js";
import { describeRemarks } from "./marking.js";

/** @import { Translator } from "../../model/translator.js" */
/** @import { Mark } from "./marking.js" */

const HEADER = "file,name,rings,start,goal,counting,solved,moves,shortest,helped,reply,remarks";
/** What a spreadsheet would run as a formula, or turn into a date or another number. */
const NOT_KEPT = /^\s*([=+@＝＋＠－-]|(0\d+|\d{12,}|\d+e\d+|\d+([-/:]\d+){1,2})\s*$)/i;

/** @param {string} text */
function textCell(text) {
  const kept = NOT_KEPT.test(text) ? `'${text}` : text;
  return /[",\r\n]/.test(kept) ? `"${kept.replaceAll('"', '""')}"` : kept;
}

/** A spreadsheet keeps 15 digits of a number. @param {bigint | undefined} count */
const countCell = (count) =>
  count && count >= 10n ** 15n ? `${count}`.replace(/\B(?=(\d{3})+$)/g, "_") : count;

/** @param {Translator} translator @param {Mark[]} marks */
export function spreadsheetOf(translator, marks) {
  const rows = marks.map((mark) => {
    const { file, name, puzzle, solved, moves, shortest, helped, reply = "" } = mark;
    const ends = [puzzle?.start, puzzle?.goal].map(
      (end = 0n) => puzzle && nameOfEnd(end, puzzle.rings).replace(/^(?=\d)/, "0b"),
    );
    return [
      ...[file, name].map(textCell),
      ...[puzzle?.rings, ...ends, puzzle?.counting],
      ...[solved ? "yes" : "no", moves, countCell(shortest), helped ? "yes" : ""],
      ...[reply, describeRemarks(translator, mark)].map(textCell),
    ].join();
  });
  const table = `${[HEADER, ...rows].join("\r\n")}\r\n`;
  // Without this mark at its start, Excel reads anything but ASCII wrongly.
  return /[\x80-\uffff]/.test(table) ? `\ufeff${table}` : table;
}
