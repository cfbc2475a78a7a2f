import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import {
  distanceOf,
  hintFrom,
  movesBetween,
  positionAtDistance,
} from "../../static/js/model/path.js";
import { allOn, bits, changeOf, fromBits, parseMove } from "../../static/js/model/rules.js";
import { everyMove, positions } from "./scenes.js";

const PUBLISHED = JSON.parse(readFileSync(new URL("../data/published.json", import.meta.url)));

function hints({ start, goal, counting }) {
  const walk = [{ position: fromBits(start) }];
  for (;;) {
    const { position } = walk.at(-1);
    const move = hintFrom(position, { goal: fromBits(goal), counting });
    if (!move) return walk;
    walk.push({ position: position ^ changeOf(move), move });
  }
}

for (const each of PUBLISHED) {
  test(`${each.source}: ${each.kind}`, () => {
    const { answer, counting, rings, kind } = each;
    const found = {
      count_by_rings: () => answer.map((_, n) => Number(movesBetween(allOn(n + 1), 0n, counting))),
      distance: () => String(movesBetween(fromBits(each.start), fromBits(each.goal), counting)),
      state_at_step: () => bits(hints(each)[each.step].position, rings),
      states: () => hints(each).map(({ position }) => bits(position, rings)),
      moves: () => hints(each).flatMap(({ move }) => move ?? []),
      sequence: () =>
        answer[0] === 0
          ? answer.map((_, k) => Number(positionAtDistance(BigInt(k))))
          : hints(each)
              .slice(1, answer.length + 1)
              .map(({ move }) => move.ring),
    }[kind]();
    assert.deepEqual(found, kind === "moves" ? answer.map(parseMove) : answer);
  });
}

for (const counting of ["single", "pair"]) {
  test(`distances and hints agree with a search of the legal moves, counting ${counting}`, () => {
    const moves = everyMove(6).filter(({ move }) => counting === "pair" || !move.pair);
    for (const goal of positions(6)) {
      const needed = new Map([[goal, 0n]]);
      for (const [from, count] of needed) {
        for (const { after } of moves.filter(({ position }) => position === from)) {
          if (!needed.has(after)) needed.set(after, count + 1n);
        }
      }
      assert.equal(needed.size, 64);
      for (const [position, count] of needed) {
        assert.equal(movesBetween(position, goal, counting), count);
        const hint = hintFrom(position, { goal, counting });
        if (count) assert.equal(needed.get(position ^ changeOf(hint)), count - 1n);
      }
    }
  });
}

test("Gray code goes there and back at every width", () => {
  for (let rings = 1; rings <= 128; rings++) {
    assert.equal(distanceOf(allOn(rings)), 2n ** BigInt(rings + 1) / 3n);
    assert.equal(positionAtDistance(distanceOf(allOn(rings) / 7n)), allOn(rings) / 7n);
  }
});
