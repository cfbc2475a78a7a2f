import assert from "node:assert/strict";
import { test } from "node:test";
import { routeOf } from "../../static/js/model/path.js";
import { at, stepAtShare } from "../../static/js/model/playhead.js";
import { seek } from "../../static/js/session/motion.js";
import { chanceFrom, chinese, open, SOLUTIONS } from "./sessions.js";

const times = (count, key) => new Array(count).fill(key).join(" ");

test("the server's folded solutions read as the stretch of the path between their ends", () => {
  const chance = chanceFrom(1);
  for (const solution of SOLUTIONS) {
    const route = routeOf(solution.puzzle);
    assert.equal(route.total, solution.total);
    for (const share of [0, 1, ...Array.from({ length: 40 }, chance)]) {
      const step = stepAtShare(share, route.total);
      assert.equal(solution.positionAt(step), route.positionAt(step));
    }
  }
});

test("every press counts at once, and the picture is never long behind", () => {
  const user = open().press(`${times(30, "→")} ← ←`);
  assert.equal(user.step, 28);
  assert.equal(user.wait(0.7).state.playhead.step, 27n);
  assert.deepEqual(user.wait(1.7).state.playhead, at(28n));
});

test("stepping back in mid-move runs the same move backwards", () => {
  for (const key of ["→", "Space"]) {
    const user = open("step=5&speed=0.67").press(key).wait(0.7);
    const midway = user.state.playhead.fraction;
    const turned = user.press("←").wait(1 / 60).state.playhead;
    assert.equal(turned.step, 5n);
    assert(Math.abs(midway - turned.fraction - 0.67 / 60) < 1e-9);
    assert.deepEqual(user.wait(1).state.playhead, at(5n));
  }
});

test("going backwards, the caption and the phases say what the toy is doing", () => {
  for (const key of ["←", "Shift+Space"]) {
    const user = open("rings=5&step=6").press(`↓ ↓ ${key}`);
    const labels = new Set();
    for (let moment = 0; moment < 39; moment++) {
      const { caption, scene } = user.wait(0.1).shown;
      assert.deepEqual([caption.what, scene.move.on], ["Ring 5 goes back on", true]);
      labels.add(caption.label.replace("Undoing move 6 · ", ""));
    }
    const inOrder = ["lift the ring", "turn on edge", "up through the slot", "over the tip"];
    assert.deepEqual(
      [...labels].filter((label) => inOrder.includes(label)),
      inOrder,
    );
  }
});

test("slow motion names the phases, and comes close unless a shot is chosen", () => {
  const user = open().press("↓ ↓ ↓ Space");
  const labels = Array.from({ length: 32 }, () => user.wait(0.24).shown.caption.label);
  const phases = [...new Set(labels)].map((label) => label.replace("Move 1 of 341 · ", ""));
  assert.deepEqual(phases.slice(0, 4), [
    "over the tip",
    "turn on edge",
    "bar forward",
    "through the slot",
  ]);
  assert.equal(user.state.closeness, 1);
  assert.equal(open("speed=0.125&shot=wide").state.closeness, 0);
});

test("a change of shot glides, except under reduced motion", () => {
  const gliding = open().press("C").wait(0.2).state.closeness;
  assert(gliding > 0 && gliding < 0.5);
  const calm = open("", { system: { calm: true } });
  assert.equal(calm.press("C").wait(1 / 60).state.closeness, 1);
});

test("play goes on from the last press, wherever the picture has got to", () => {
  assert.deepEqual(open().press(`${times(20, "→")} Space Space`).state.playhead, at(20n));
});

test("play resumes the solution when no move was made by hand", () => {
  const user = open("step=9&mode=hand&speed=0.67").press("Space").wait(1.6);
  assert.deepEqual([user.state.activity.mode, user.step], ["watch", 10]);
});

test("steps stop at the ends", () => {
  assert.equal(open().press("← ← →").step, 1);
  assert.equal(open().press("End → ←").step, 340);
  assert.deepEqual(open().do(seek, 999n, 0.5).state.playhead, at(341n));
  assert.deepEqual(open().do(seek, 3n, 1).state.playhead, at(4n));
});

test("the top speed plays nine rings in three seconds, as plain positions", () => {
  const user = open("speed=114").press("Space").wait(2.8);
  assert.deepEqual([user.shown.scene.move, user.shown.scene.fraction], [null, 0]);
  assert.equal(user.wait(0.25).caption, "Done | Solved in 341 moves | All the rings are off.");
  assert.equal(user.take("way-back").wait(3.1).position, "111111111");
});

test("a pause holds in mid-move, and play at the end starts over", () => {
  assert.equal(
    open("speed=0.67").press("Space").wait(0.5).press("Space").wait(1).state.playhead.fraction,
    0.335,
  );
  assert.deepEqual(open().press("End Space").state.playhead, at(0n));
});

test("a loop shows its one move again and again", () => {
  const user = open("step=5&loop=1&speed=1").press("Space");
  const fractions = Array.from({ length: 60 }, () => user.wait(0.1).state.playhead.fraction);
  assert.equal(fractions.filter((each, index) => each < fractions[index - 1]).length, 2);
  assert.equal(user.link, "step=5&speed=1&loop=1");
});

test("the first screen says the goal and the rule, in either language", () => {
  assert.match(open().caption, /pull every ring off the bar\? \| Ring 1 can always move/);
  assert.match(open("start=0110&goal=1001").caption, /Leave only rings 1 and 4 on the bar\./);
  assert.doesNotMatch(open("", { translator: chinese }).caption, /[a-z]/);
});

test("with 64 rings, clicks along the timeline change the rings near the tip", () => {
  const { solution } = open("rings=64").state;
  const lowRings = Array.from({ length: 1200 }, (_, pixel) => {
    const step = stepAtShare(pixel / 1200, solution.total);
    assert(Math.abs(Number(step) / Number(solution.total) - pixel / 1200) < 1e-4);
    return solution.positionAt(step) & 0xfffn;
  });
  assert(lowRings.filter((each, pixel) => each === lowRings[pixel - 1]).length < 6);
});

test("a session tells of another puzzle, with the state before", () => {
  const user = open("rings=2");
  const starts = [];
  user.session.on("puzzle", (before) => starts.push(before.solution.puzzle.start));
  user.press("→ ← Space").wait(4).take("way-back");
  assert.deepEqual(starts, [0b11n]);
});
