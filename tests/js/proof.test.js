import assert from "node:assert/strict";
import { test } from "node:test";
import {
  CLOSED_FORMS,
  closedFormAt,
  movesOfChain,
  RECURRENCE,
  termsOf,
} from "../../static/js/model/proof.js";
import { isWholeChain, MAX_RINGS, wholeChain } from "../../static/js/model/rules.js";
import { placed } from "../../static/js/model/solution.js";
import { playTerm } from "../../static/js/session/actions/proving.js";
import { open, SOLUTIONS } from "./sessions.js";

const CHAINS = SOLUTIONS.filter(({ puzzle, method }) => isWholeChain(puzzle) && method === "chain");

/** Works out each side of a formula exactly, as it is shown. */
function assertTrue(formula, n, counting) {
  const names = {
    n: BigInt(n),
    r: BigInt(CLOSED_FORMS[counting].r[n % 2]),
    a: (rings) => movesOfChain(Number(rings), counting),
    third(number) {
      assert.equal(number % 3n, 0n);
      return number / 3n;
    },
  };
  const sides = formula
    .replaceAll("−", "-")
    .replace(/\[(.*)\]\/3/, "third($1)")
    .replace(/\^\{(.*?)\}/g, "**($1)")
    .replace(/(\d)(?=[a(])/g, "$1*")
    .replace(/\d+/g, "$&n")
    .split("=");
  const values = new Function(...Object.keys(names), `return [${sides}]`)(...Object.values(names));
  assert.ok(values.length > 1 && new Set(values).size === 1, `${formula}, n = ${n}: ${values}`);
}

test("every line of the proof is true, for any number of rings and in both countings", () => {
  for (const [counting, { claim, induction }] of Object.entries(CLOSED_FORMS)) {
    for (let n = 1; n <= MAX_RINGS; n++) {
      const formulas = [
        claim,
        closedFormAt(n, counting),
        ...(n > 2 ? [RECURRENCE, induction] : []),
      ];
      for (const formula of formulas) assertTrue(formula, n, counting);
    }
  }
  assert.equal(closedFormAt(9, "single"), "a(9) = [2^{10} − 1]/3 = 341");
});

test("the counts and the four parts are those of the server's solution", () => {
  for (const { puzzle, total, root } of CHAINS) {
    assert.equal(movesOfChain(puzzle.rings, puzzle.counting), total);
    if (puzzle.rings < 3) continue;
    const parts = placed(root, 0n).map(({ part, from }) => ({
      rings: part.ring,
      alone: Boolean(part.move),
      on: part.move?.on ?? part.call === "put_on",
      moves: part.length,
      from,
    }));
    assert.deepEqual(termsOf(puzzle), parts);
  }
});

test("an odd chain starts to come off with ring 1, and an even one with ring 2", () => {
  for (const { puzzle, positionAt } of CHAINS.filter(({ puzzle }) => puzzle.start)) {
    assert.equal((positionAt(1n) ^ puzzle.start) >> 1n, puzzle.rings % 2 ? 0n : 1n);
  }
});

test("a long term takes only seconds, is told as no chapter, and stops at its end", () => {
  const puzzle = wholeChain(9, false, "single");
  for (const term of termsOf(puzzle)) {
    const user = open("").do(playTerm, puzzle, term).wait(1);
    assert.equal(user.shown.count, "");
    user.wait(5.1);
    assert.deepEqual([BigInt(user.step), user.state.motion], [term.from + term.moves, null]);
  }
});

test("a term plays from its start to its end, whatever the toy was doing", () => {
  const puzzle = wholeChain(5, false, "single");
  for (const link of ["rings=5&step=20", "rings=5&mode=hand&moves=1_0_u2", "start=011&goal=110"]) {
    for (const term of termsOf(puzzle)) {
      const user = open(`${link}&lesson=counts&more=1&proof=2`).do(playTerm, puzzle, term);
      assert.equal(BigInt(user.step), term.from);
      assert.equal(BigInt(user.wait(16).step), term.from + term.moves);
      assert.deepEqual([user.state.motion, user.state.settings.proof], [null, 2]);
    }
  }
});
