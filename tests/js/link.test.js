import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { hintFrom } from "../../static/js/model/path.js";
import { bits } from "../../static/js/model/rules.js";
import { readRuns, writeRuns } from "../../static/js/model/runs.js";
import { touchRing } from "../../static/js/session/actions/playback.js";
import { nameOfKey } from "../../static/js/session/keys.js";
import { readLink, writeLink } from "../../static/js/session/link.js";
import TABLE from "../../static/js/session/parameters.json" with { type: "json" };
import { isTooLongForLink } from "../../static/js/session/sharing.js";
import { positionOf } from "../../static/js/session/state.js";
import { chanceFrom, INSTALLED, open } from "./sessions.js";

const WALKS = JSON.parse(readFileSync(new URL("../data/walks.json", import.meta.url)));
const LINKS = JSON.parse(readFileSync(new URL("../data/links.json", import.meta.url)));

test("links are read as the server reads them", () => {
  for (const [clean, spellings] of Object.entries(LINKS.same)) {
    const meant = { ...readLink(clean, INSTALLED), unread: [] };
    for (const link of spellings) assert.deepEqual(readLink(link, INSTALLED), meant, link);
  }
  for (const [name, links] of Object.entries(LINKS.unread)) {
    for (const link of links) assert.deepEqual(readLink(link, INSTALLED).unread, [name], link);
  }
});

test("walks are read and written as the server reads them", () => {
  for (const { puzzle: query, moves, positions } of WALKS) {
    const { puzzle } = readLink(query, INSTALLED);
    const read = readRuns(puzzle, moves);
    assert.equal(read?.map((each) => bits(each, puzzle.rings)).join(" ") ?? null, positions, moves);
    if (read) assert.equal(writeRuns(puzzle, read), moves);
  }
});

test("a whole game with a few wrong turns makes a short link", () => {
  for (const counting of ["single", "pair"]) {
    const user = open(`counting=${counting}&mode=challenge`);
    for (let move = 1; user.position !== "000000000"; move++) {
      const next = hintFrom(positionOf(user.state), user.state.solution.puzzle);
      for (const _ of move % 60 ? [1] : [1, 2, 3]) user.do(touchRing, next);
    }
    assert(user.link.length < 90, user.link);
    assert.deepEqual(
      user.reloaded().state.activity.walk.positions,
      user.state.activity.walk.positions,
    );
  }
});

test("past its length, the link holds only the position", () => {
  const user = open("mode=challenge").press(`1 3 ${"1 ".repeat(1000)}1`);
  assert(isTooLongForLink(user.state));
  assert.equal(user.link, "mode=challenge&origin=111111011");
  assert.equal(user.reloaded().position, user.position);
});

test("defaults are left out, and what is left means the same", () => {
  for (const [released, short] of [
    ["rings=9&start=on&goal=off&counting=single&step=0", ""],
    ["rings=7&start=off&goal=on&counting=pair&step=3", "rings=7&start=off&counting=pair&step=3"],
    ["rings=3&start=on&goal=on", "rings=3&start=on&goal=on"],
    ["rings=3&start=off&goal=off", "rings=3&start=off&goal=off"],
    ["goal=101", "rings=3&goal=101"],
    ["RINGS=5&amp;View=Diagram", "rings=5&view=diagram"],
  ]) {
    assert.equal(open(released).link, short);
    assert.deepEqual(open(short).state.solution.puzzle, open(released).state.solution.puzzle);
  }
});

test("moves that break the rule are left out, and a notice says so", () => {
  const { state, position } = open("rings=3&mode=hand&moves=1_0_u3&step=3");
  assert.deepEqual([state.notice.unread, position], [["moves"], "111"]);
});

test("odd values after the one file's # give a view that holds, and are named if left out", () => {
  const odd = ["", " ", "0", "1", "-1", "2", "101", "1e9", "٣", "nan", "%", "9".repeat(500), "<b>"];
  const fitting = [
    "pair",
    "off3",
    "1_0_d2",
    "1_9_u1",
    "0.5",
    "learn",
    "gray",
    "goal",
    ...TABLE.mode.values,
  ];
  const chance = chanceFrom(7);
  for (let round = 0; round < 3000; round++) {
    const names = Array.from({ length: 5 }, (_, index) =>
      index ? chance.pick(Object.keys(TABLE)) : "mode",
    );
    const link = names
      .map((name) => `${name}=${chance.pick(chance() < 0.5 ? odd : fitting)}`)
      .join("&");
    const user = open(link).press("→ ←").wait(0.05);
    assert.doesNotMatch(user.caption, /undefined|NaN|null/, link);
    assert.equal(user.reloaded().state.notice, null, `${link} became ${user.link}`);
  }
});

test("keys are found on any layout", () => {
  for (const [event, name] of [
    [{ key: "з", code: "KeyP" }, "P"],
    [{ key: "я", code: "KeyZ", ctrlKey: true }, "Ctrl+Z"],
    [{ key: "ю", code: "Period" }, "."],
    [{ key: "é", code: "Digit2" }, "2"],
    [{ key: "2", code: "Digit2", shiftKey: true }, "2"],
    [{ key: "?", code: "Digit7", shiftKey: true }, "?"],
    [{ key: "a", code: "KeyQ" }, "A"],
    [{ key: "F5", code: "F5", shiftKey: true }, "Shift+F5"],
  ]) {
    assert.equal(nameOfKey(event), name);
  }
});

test("a note is read back exactly as it was typed, and its link ends in no punctuation", () => {
  for (const note of [
    "Why?",
    " Two  Spaces. ",
    "A &amp; B\n= 100%.",
    "ＡＢ为什么？",
    "🙂".repeat(300),
  ]) {
    const link = writeLink({ note });
    assert.match(link, /[\w+]$/);
    assert.equal(readLink(`RINGS=3&AMP;${link}`, INSTALLED).given.note, note);
  }
  assert.deepEqual(readLink(`note=${"x".repeat(301)}`, INSTALLED).unread, ["note"]);
  assert.equal(readLink("note=+", INSTALLED).given.note, null);
});
