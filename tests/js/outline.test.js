import assert from "node:assert/strict";
import { test } from "node:test";
import { outlineOf } from "../../static/js/model/outline.js";
import { hintFrom } from "../../static/js/model/path.js";
import { changeOf, ringsOn, wholeChain } from "../../static/js/model/rules.js";

const rowsOf = (puzzle) => outlineOf(puzzle).flatMap(({ rows }) => rows);
const names = (on) =>
  rowsOf(wholeChain(9, on, "pair")).map((row) => ringsOn(row.checkpoint).join(""));

test("nine rings have the traditional checkpoints", () => {
  const off = `98765432 987654 9876 98 8 82 83 84 85 86 87 7 72 73 74 75 76 6
    62 63 64 65 5 52 53 54 4 42 43 3 32 2`;
  assert.deepEqual(names(false), [...off.split(/\s+/), ""]);
  const on = `2 3 4 5 6 7 8 98 982 983 984 985 986 9876
    98762 98763 98764 987654 9876542 98765432 987654321`;
  assert.deepEqual(names(true), on.split(/\s+/));
  assert.deepEqual([names(false).length, names(true).length], [33, 21]);
});

test("the rows join up to the solution", () => {
  for (let rings = 1; rings <= 14; rings++) {
    for (const on of [false, true]) {
      for (const counting of ["single", "pair"]) {
        const puzzle = wholeChain(rings, on, counting);
        let [position, step] = [puzzle.start, 0n];
        for (const { from, to, checkpoint } of rowsOf(puzzle)) {
          assert(from === step && to > from);
          for (; step < to; step++) position ^= changeOf(hintFrom(position, puzzle));
          assert.equal(position, checkpoint);
        }
        assert.equal(position, puzzle.goal);
      }
    }
  }
});
