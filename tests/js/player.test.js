import assert from "node:assert/strict";
import { test } from "node:test";
import { moveByHand, takeOver, walkOf } from "../../static/js/model/hand.js";
import { positionAtDistance } from "../../static/js/model/path.js";
import * as player from "../../static/js/model/player.js";
import { at, DEFAULT_SPEED, SPEEDS } from "../../static/js/model/playhead.js";
import { wholeChain } from "../../static/js/model/rules.js";
import { sceneOf } from "../../static/js/model/scene.js";

const solution = walkOf(
  wholeChain(9, false, "single"),
  Array.from({ length: 342 }, (_, step) => positionAtDistance(BigInt(341 - step))),
);
const START = { solution, walk: null, playhead: at(0n), motion: null, speed: DEFAULT_SPEED };
const run = (state, ...commands) =>
  commands.reduce((now, next) => Object.assign(now, next(now)), { ...state });
const frames = (count) => new Array(count).fill(player.tick(1 / 60));
const [forward, back] = [player.stepBy(1n), player.stepBy(-1n)];

test("every press counts at once, and the picture is never long behind", () => {
  const state = run(START, ...new Array(30).fill(forward), back, back);
  assert.equal(player.stepOf(state), 28n);
  assert.equal(run(state, ...frames(40)).playhead.step, 27n);
  assert.deepEqual(run(state, ...frames(140)).playhead, at(28n));
});

test("stepping back in mid-move runs the same move backwards", () => {
  for (const begin of [forward, player.play(1)]) {
    const midway = run(START, player.seek(5n), begin, ...frames(40));
    const turned = run(midway, back, ...frames(1));
    assert.equal(turned.playhead.step, 5n);
    assert(Math.abs(midway.playhead.fraction - turned.playhead.fraction - 1 / 90) < 1e-9);
    assert.deepEqual(run(turned, ...frames(60)).playhead, at(5n));
  }
});

test("play goes on from the last press, wherever the picture has got to", () => {
  const state = run(START, ...new Array(20).fill(forward), player.play(1), player.pause);
  assert.deepEqual(state.playhead, at(20n));
});

test("play resumes the solution when no move was made by hand", () => {
  const state = run(START, player.seek(9n), takeOver, player.play(1));
  assert.deepEqual([state.walk, state.playhead, player.heading(state)], [null, at(9n), 1]);
});

test("steps stop at the ends", () => {
  assert.equal(player.stepOf(run(START, back, back, forward)), 1n);
  assert.equal(player.stepOf(run(START, player.seekEnd, forward, back)), 340n);
  assert.deepEqual(run(START, player.seek(999n, 0.5)).playhead, at(341n));
  assert.deepEqual(run(START, player.seek(3n, 1)).playhead, at(4n));
});

test("the top speed plays nine rings in three seconds, as plain positions", () => {
  const playing = run({ ...START, speed: SPEEDS.at(-1) }, player.play(1), ...frames(170));
  assert.deepEqual([sceneOf(playing).move, sceneOf(playing).fraction], [null, 0]);
  assert.equal(run(playing, player.pause).playhead.fraction, 0);
  const done = run(playing, ...frames(10));
  assert.deepEqual([done.playhead, done.motion], [at(341n), null]);
});

test("a pause holds in mid-move, and play at the end starts over", () => {
  assert(run(START, player.play(1), ...frames(45), player.pause).playhead.fraction > 0.49);
  assert.deepEqual(run(START, player.seekEnd, player.play(1)).playhead, at(0n));
});

test("a move by hand finishes the one before, and drops what was undone", () => {
  const quick = run(START, moveByHand(1), moveByHand(3), moveByHand(1));
  assert.deepEqual([quick.playhead, player.positionOf(quick)], [at(2n), 0b111111011n]);
  const changed = run(quick, back, back, back, moveByHand(2));
  assert.deepEqual(changed.walk.positions, [0b111111111n, 0b111111101n]);
});
