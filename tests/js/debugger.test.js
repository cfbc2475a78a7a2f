import assert from "node:assert/strict";
import { test } from "node:test";
import { describePlace } from "../../static/js/lessons/recursion/place.js";
import { debuggerAt, endOf, pausesAt, stackAt } from "../../static/js/model/calls.js";
import { moveAfter } from "../../static/js/model/track.js";
import {
  stepBackOneLine,
  stepInto,
  stepOut,
  stepOver,
} from "../../static/js/session/actions/debugging.js";
import { readingOf } from "../../static/js/session/shown.js";
import { set } from "../../static/js/session/state.js";
import { english, open, SOLUTIONS } from "./sessions.js";

const SMALL = SOLUTIONS.filter(({ puzzle }) => puzzle.rings <= 6);

function* movesOf({ total }) {
  for (let step = 0n; step < total; step++) yield step;
}

function whereIs({ state, step }) {
  const { stack, index } = debuggerAt(state.solution.root, BigInt(step), state.settings);
  return { at: `${step} ${index}`, height: stack.length };
}

test("each call of the stack holds the next, and the last one makes the move", () => {
  for (const solution of SMALL) {
    for (const step of movesOf(solution)) {
      const stack = stackAt(solution.root, step);
      assert.ok(stack.every((call) => call.from <= step && step < endOf(call)));
      assert.ok(stack.slice(1).every(({ part }, depth) => part === stack[depth].line.part));
      assert.deepEqual(stack.at(-1).line.part.move, moveAfter(solution, step));
    }
    assert.deepEqual(pausesAt(solution.root, solution.total).at(-1), []);
  }
});

test("a depth in a link names that call of those that hold the next move", () => {
  for (const { root, total } of SMALL) {
    for (const step of movesOf({ total })) {
      for (const [call, { part, from }] of stackAt(root, step).entries()) {
        const { stack, depth } = debuggerAt(root, step, { pause: null, call });
        assert.deepEqual([depth, stack[depth].part, stack[depth].from], [call, part, from]);
      }
    }
  }
});

test("stepping over or out ends where stepping into would first come back up", () => {
  for (const link of ["rings=4", "rings=4&start=off&method=ring", "rings=5&counting=pair"]) {
    const user = open(link);
    const run = [];
    do run.push({ link: user.link, ...whereIs(user) });
    while (whereIs(user).height && user.do(stepInto));
    assert.equal(BigInt(user.step), user.state.solution.total);
    for (const [index, { link, at, height }] of run.slice(0, -1).entries()) {
      const firstAt = (most) => run.slice(index + 1).find((later) => later.height <= most).at;
      assert.equal(whereIs(open(link)).at, at);
      assert.equal(whereIs(open(link).do(stepOver)).at, firstAt(height));
      assert.equal(whereIs(open(link).do(stepOut)).at, firstAt(height - 1));
    }
  }
});

test("stepping back undoes stepping into, from the last pause to the first", () => {
  for (const link of ["rings=5", "rings=4&start=off&method=ring", "rings=5&counting=pair"]) {
    const user = open(`${link}&pause=0`);
    const links = [user.link];
    while (whereIs(user).height) links.push(user.do(stepInto).link);
    for (const earlier of links.slice(0, -1).reverse())
      assert.equal(user.do(stepBackOneLine).link, earlier);
    assert.equal(user.do(stepBackOneLine).link, links[0]);
  }
});

test("wherever the toy was left, a step back and a step into return to that pause", () => {
  for (let step = 1; step <= 21; step++) {
    const user = open(`rings=5&step=${step}`);
    const { at } = whereIs(user);
    assert.notEqual(whereIs(user.do(stepBackOneLine)).at, at);
    assert.equal(whereIs(user.do(stepInto)).at, at);
  }
});

const said = ({ state }) => describePlace(english, state.solution.root, readingOf(state));

test("each pause is said in order, by its call and what its line does", () => {
  const user = open("rings=1&start=off");
  const sentences = [said(user)];
  while (whereIs(user).height) sentences.push(said(user.do(stepInto)));
  assert.deepEqual(sentences, [
    "In put_on(1), which makes 1 move.",
    "put_on(1) calls put_on(0) next.",
    "put_on(0) is a base case, and returns.",
    "put_on(1) calls take_off(-1) next.",
    "take_off(-1) is a base case, and returns.",
    "put_on(1) puts ring 1 on next.",
    "put_on(1) calls put_on(-1) next.",
    "put_on(-1) is a base case, and returns.",
    "Every call has returned.",
  ]);
  const outer = open("rings=5&pause=3").do(set, { call: 0 });
  assert.equal(said(outer), "take_off(5) is waiting for take_off(3).");
});

test("the line that makes a move which is held back is not said", () => {
  assert.match(said(open("rings=5&step=5")), /ring 5 off/);
  assert.equal(said(open("rings=5&step=5&mode=ask")), "In take_off(5), which makes 21 moves.");
});

test("a question about the next move cannot be answered by stepping", () => {
  for (const action of [stepInto, stepOver, stepOut, stepBackOneLine]) {
    assert.equal(open("mode=ask&step=3").do(action).link, open("mode=ask&step=3").link);
  }
});
