import assert from "node:assert/strict";
import { test } from "node:test";
import { linkOf, revisit } from "../../static/js/session/address.js";
import { attemptLinkOf } from "../../static/js/session/attempt.js";
import { deservesEntry } from "../../static/js/session/entries.js";
import { entriesOfFile, linksIn } from "../../static/js/session/homework/finding.js";
import { compared, markOf } from "../../static/js/session/homework/marking.js";
import * as pile from "../../static/js/session/homework/pile.js";
import { spreadsheetOf } from "../../static/js/session/homework/spreadsheet.js";
import { writeLink } from "../../static/js/session/link.js";
import { signatureOf } from "../../static/js/session/state.js";
import CASES from "../data/attempts.json" with { type: "json" };
import { chanceFrom, english, open } from "./sessions.js";

const HEADER = "file,name,rings,start,goal,counting,solved,moves,shortest,helped,reply,remarks";

for (const [about, { files, rows }] of Object.entries(CASES)) {
  test(`the table is the one that the command prints: ${about}`, () => {
    const entries = Object.entries(files).flatMap(([name, text]) => entriesOfFile(name, text));
    const table = [HEADER, ...rows, ""].join("\r\n");
    const mark = /[^ -~\r\n]/.test(table) ? "\ufeff" : "";
    assert.equal(spreadsheetOf(english, compared(entries.map(markOf))), mark + table);
  });
}

test("whatever is handed in is marked as the pupil saw it, with their very words", () => {
  const chance = chanceFrom(7);
  const WORDS = [
    "Ann",
    "王芳。",
    "a.",
    "(5)",
    "x=1&y#2",
    "*_-",
    "it's!",
    "1\n2",
    "http://a.b/?mode=replay",
  ];
  const AROUND = [
    ["", ""],
    ["(", ")."],
    ["请看", "谢谢"],
    ["<", ">"],
    ["Hi,\r\n> ", "\r\nBye"],
  ];
  for (let round = 0; round < 200; round++) {
    const pupil = open(`${chance.pick(["rings=2", "start=110&counting=pair"])}&mode=challenge`);
    pupil.press(["1", ...Array.from({ length: 6 }, () => chance.pick([..."1123←"]))].join(" "));
    const signature = { by: chance.pick(WORDS), reply: chance.pick(WORDS) };
    const link = `https://school.example/?${attemptLinkOf(pupil.state)}#${writeLink(signature)}`;
    const marks = linksIn(chance.pick(AROUND).join(link)).map((link) => markOf({ file: "", link }));
    const { total, positionAt } = pupil.state.activity.walk;
    assert.deepEqual(
      marks.map(({ name, reply, moves, solved }) => [name, reply, moves, solved]),
      [[signature.by, signature.reply, total, positionAt(total) === 0n]],
    );
  }
});

const entryOf = (moves, words) => ({
  file: "",
  link: `rings=3&mode=replay&moves=1_0_${moves}${words}`,
});
const CLASS = [entryOf("u1d6", "&by=Cy"), entryOf("d5", "&by=Bo"), entryOf("d4u4d5", "&by=Ann")];
const { compare } = new Intl.Collator("en", { numeric: true });
const rowsIn = ({ state }) => pile.rowsOf(state.pile, compare);

test("the table sorts by any column either way, and counts sort as numbers", () => {
  const teacher = open().do(pile.addToPile, CLASS);
  const names = () =>
    rowsIn(teacher)
      .map(({ name }) => name)
      .join(" ");
  assert.equal(names(), "Ann Bo Cy");
  teacher.do(pile.sortPile, "moves");
  assert.equal(names(), "Bo Cy Ann");
  teacher.do(pile.sortPile, "moves");
  assert.equal(names(), "Ann Cy Bo");
});

test("what is given again is not added again, unless it may be another pupil's", () => {
  const nameless = entryOf("d5", "");
  const known = [CLASS[0], nameless];
  assert.deepEqual(pile.newAmong(known, [...CLASS, CLASS[0], nameless]), [
    ...CLASS.slice(1),
    CLASS[0],
    nameless,
  ]);
});

test("a row opens its replay in the teacher's language, and no link has the pupil's words", () => {
  const entry = entryOf("d5", "&lang=zh&note=Why&by=Ann&reply=Five");
  const teacher = open("rings=3&theme=dark").do(pile.addToPile, [entry]).do(pile.showPile);
  const before = teacher.state;
  teacher.do(pile.openReplay, rowsIn(teacher)[0]);
  assert(deservesEntry(before, teacher.state));
  assert.equal(teacher.link, "rings=3&mode=replay&moves=1_0_d5&theme=dark&note=Why");
  assert.deepEqual(signatureOf(teacher.state), { by: "Ann", reply: "Five" });
  assert.equal(teacher.take("homework").state.dialog, "homework");
  teacher.do(revisit, linkOf(before));
  assert.deepEqual([teacher.link, signatureOf(teacher.state).by], ["rings=3&theme=dark", null]);
});
