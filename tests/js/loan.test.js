import assert from "node:assert/strict";
import { test } from "node:test";
import { wholeChain } from "../../static/js/model/rules.js";
import { openLink } from "../../static/js/session/address.js";
import { lendToy, puzzleSet } from "../../static/js/session/loan.js";
import {
  addRings,
  chooseCounting,
  chooseRings,
  openPuzzle,
} from "../../static/js/session/puzzles.js";
import { open } from "./sessions.js";

const FOUR = wholeChain(4, false, "single");
const lent = () => open("rings=5").do((state) => openPuzzle(lendToy(state, FOUR), FOUR));

test("the puzzle that was set outlasts a loan, a reload and a change of counting", () => {
  const user = lent().reloaded().do(chooseCounting, "pair");
  assert.equal(user.position, "1111");
  assert.deepEqual(puzzleSet(user.state), wholeChain(5, false, "pair"));
});

test("any puzzle that is chosen becomes the one that is set, even the borrowed one", () => {
  for (const user of [
    lent().do(chooseRings, 4),
    lent().do(addRings, -1).do(addRings, 1),
    lent().do(openLink, "rings=6"),
  ]) {
    assert.deepEqual(puzzleSet(user.state), user.state.solution.puzzle);
  }
});
