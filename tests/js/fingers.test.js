import assert from "node:assert/strict";
import { test } from "node:test";
import { createFingers } from "../../static/js/shell/fingers.js";

/** Each step is a finger's name and then `+x,y` to land, `x,y` to move, `-` to lift or `!` to be lost. */
function meaningOf(steps, { exact = false, gap = 500 } = {}) {
  const meant = [];
  const fingers = createFingers({
    tap: (part) => meant.push(`tap ${part ?? "space"}`),
    pull: (part) => ({
      move() {},
      end: (wasTap) => !wasTap && meant.push(`pull ${part}`),
      cancel: () => meant.push("dropped"),
    }),
    turn: () => ({ move: () => meant.includes("turn") || meant.push("turn") }),
    pinch: () => () => meant.includes("pinch") || meant.push("pinch"),
  });
  let milliseconds = 0;
  for (const step of steps.split(" ")) {
    const [id, sign] = step;
    const [x, y] = step.slice(1).split(",").map(Number);
    // The rings stand between 100 and 299.
    const part = x >= 100 && x < 300 ? Math.floor(x / 100) : undefined;
    if (sign === "+") fingers.down({ id, at: { x, y }, milliseconds, exact, part });
    else if (sign === "-") fingers.up(id);
    else if (sign === "!") fingers.lose(id);
    else fingers.move(id, { x, y });
    milliseconds += gap;
  }
  return meant.join(", ");
}

test("a hand is read as the person meant it", () => {
  for (const [what, steps, meant, how] of [
    ["a tap that slides", "a+100,0 a100,14 a-", "tap 1"],
    ["the same on empty space", "a+0,0 a10,10 a-", "tap space"],
    ["a short drag of the mouse", "a+100,0 a100,14 a-", "pull 1", { exact: true }],
    ["a pull that comes back", "a+100,0 a100,60 a100,2 a-", "pull 1"],
    ["a palm during a pull", "a+100,0 a100,30 b+200,0 b220,20 a100,60 b- a-", "pull 1"],
    ["a palm that the browser drops", "a+100,0 a100,30 b+0,0 b! a-", "pull 1"],
    ["a palm before a pull", "b+0,0 a+100,0 b3,3 a100,30 b40,0 a- b-", "pull 1"],
    ["a palm that shifts beside a held ring", "b+0,0 a+100,0 b30,0 a100,30 a- b-", "pull 1"],
    ["a thumb that creeps the other way", "b+0,9 a+100,0 b0,2 a100,8 a100,60 a- b-", "pull 1"],
    ["a palm under a tap", "b+0,0 a+400,0 a- b-", "tap space"],
    ["two fingers that roll over two rings", "a+100,0 b+200,0 a- b-", "tap 1, tap 2"],
    ["a pinch on empty space", "a+50,0 b+400,0 a20,0 b430,0 a- b460,0 b-", "pinch"],
    ["a pinch that ends on a ring", "a+50,0 b+200,0 a20,0 b230,0 a- b-", "pinch", { gap: 20 }],
    [
      "a pinch on two rings",
      "a+150,0 b+200,0 a145,0 b205,0 a140,0 b210,0 a- b-",
      "pinch",
      { gap: 20 },
    ],
    ["a drag on empty space", "a+0,0 a40,0 a-", "turn"],
    ["a pull that the browser takes away", "a+100,0 a100,60 a!", "dropped"],
  ]) {
    assert.equal(meaningOf(steps, how), meant, what);
  }
});
