import assert from "node:assert/strict";
import { test } from "node:test";
import { discsIn, MOST_DISCS } from "../../static/js/lessons/pattern/discs.js";
import { pegsAt } from "../../static/js/model/hanoi.js";
import { positionAtDistance, routeOf } from "../../static/js/model/path.js";
import { allOn, changeOf, isOn, lastOn, wholeChain } from "../../static/js/model/rules.js";
import { moveAfter } from "../../static/js/model/track.js";

/** The textbook's solution. */
function* hanoi(discs, from, spare, to) {
  if (!discs) return;
  yield* hanoi(discs - 1, from, to, spare);
  yield [from, to];
  yield* hanoi(discs - 1, spare, from, to);
}

const sceneAt = (track, step, fraction) => ({
  rings: track.puzzle.rings,
  position: track.positionAt(step),
  move: fraction ? moveAfter(track, step) : null,
  fraction,
});
const inOrder = (discs) => discs.toSorted((a, b) => a.number - b.number);

test("the path is the textbook's game, and each disc moves with its ring", () => {
  for (let rings = 1; rings <= 9; rings++) {
    const pegs = [Array.from({ length: rings }, (_, level) => rings - level), [], []];
    let distance = allOn(rings);
    assert.deepEqual(pegsAt(rings, distance), pegs);
    for (const [from, to] of hanoi(rings, 0, 1, 2)) {
      const ring = lastOn(positionAtDistance(distance) ^ positionAtDistance(--distance));
      assert.equal(pegs[from].pop(), ring);
      pegs[to].push(ring);
      assert.deepEqual(pegsAt(rings, distance), pegs);
    }
    assert.equal(distance, 0n);
  }
});

test("a disc travels without a jump or a collision, either way and in either counting", () => {
  const [instants, slack] = [60, 1e-9];
  const overlap = (one, other) =>
    Math.abs(one.middle - other.middle) < (one.width + other.width) / 2 - slack &&
    Math.abs(one.bottom - other.bottom) < one.height - slack;
  for (const [on, counting] of [
    [false, "single"],
    [false, "pair"],
    [true, "pair"],
  ]) {
    const track = routeOf(wholeChain(5, on, counting));
    let last = inOrder(discsIn(sceneAt(track, 0n, 0)));
    for (let instant = 1; instant <= instants * Number(track.total); instant++) {
      const step = BigInt(Math.floor(instant / instants));
      const scene = sceneAt(track, step, (instant % instants) / instants);
      const discs = inOrder(discsIn(scene));
      const moving = discs.filter(({ look }) => look === "moving");
      assert.ok(moving.length <= 1 && moving.every((d) => isOn(changeOf(scene.move), d.number)));
      for (const [index, disc] of discs.entries()) {
        const { middle, bottom } = last[index];
        assert.ok(Math.hypot(disc.middle - middle, disc.bottom - bottom) < 0.15);
        assert.ok(!discs.slice(0, index).some((other) => overlap(disc, other)));
      }
      last = discs;
    }
  }
});

test("of a tower that is too high, the smallest discs are drawn on their true pegs", () => {
  const distance = allOn(128) / 7n;
  const discs = discsIn({ rings: 128, position: positionAtDistance(distance), fraction: 0 });
  const pegs = pegsAt(128, distance);
  assert.equal(discs.length, MOST_DISCS);
  assert.ok(discs.every(({ number, middle }) => pegs[Math.floor(3 * middle)].includes(number)));
});

test("discs that are too fast to follow hold still as a blur, while the others stay true", () => {
  const at = (distance, blur) =>
    discsIn({ rings: 9, position: positionAtDistance(distance), fraction: 0, blur });
  const slow = (discs) => discs.filter(({ number }) => number > 4);
  for (let distance = 0n; distance < 512n; distance++) {
    const discs = at(distance, { rings: 4 });
    assert.deepEqual(discs, at(distance - (distance % 16n), { rings: 4 }));
    assert.deepEqual(slow(discs), slow(at(distance)));
  }
});
