// A finger's way, turned into the place of a ring.

import assert from "node:assert/strict";
import { test } from "node:test";
import { BAR } from "../../static/js/model/rules.js";
import { letGo, pullTo, takeHold } from "../../static/js/session/actions/dragging.js";
import { draw } from "../../static/js/toy/draw.js";
import { ringPuller } from "../../static/js/toy/pulling.js";
import { picture } from "./pictures.js";
import { everyMove, scene } from "./scenes.js";
import { open } from "./sessions.js";

const VIEWS = [
  {},
  { width: 390, height: 480, mirrored: true },
  { closeness: 1, zoom: 1.5 },
  { orbit: { yaw: -60, tilt: 16 } },
  { style: "diagram" },
];

/** `way` is how far down the ring's middle is from where it began, at a fraction of its move. */
function* everyDrag() {
  for (const view of VIEWS) {
    for (const { position, move } of everyMove(4)) {
      const still = scene(4, position);
      const drawing = draw(picture(still, view));
      const heightAt = (fraction) => drawing.heightOf({ ...still, move, fraction }, move.ring);
      const puller = ringPuller(drawing, still, move);
      const way = (fraction) => heightAt(fraction) - heightAt(0);
      yield { move, way, pull: (down) => puller(0, down), where: JSON.stringify([view, move]) };
    }
  }
}

const SHARES = Array.from({ length: 101 }, (_, index) => index / 100);

test("a finger that traces the ring's true way has the ring under it, there and back", () => {
  for (const { way, pull, where } of everyDrag()) {
    const slack = 0.2 * Math.abs(way(1));
    for (const fraction of [...SHARES, ...SHARES.toReversed()]) {
      const { aim, finishes } = pull(way(fraction));
      assert(Math.abs(way(aim) - way(fraction)) < slack, `${where} at ${fraction}: ${aim}`);
      if (fraction % 1 === 0) assert.equal(finishes, fraction === 1, where);
    }
  }
});

test("a plain pull only ever goes forward, finishes from halfway, and can be taken back", () => {
  for (const { way, pull, where } of everyDrag()) {
    const pulls = SHARES.map((share) => pull(share * way(1)));
    const aims = pulls.map(({ aim }) => aim);
    assert.deepEqual(
      aims,
      aims.toSorted((a, b) => a - b),
      where,
    );
    assert.deepEqual([pulls[45].finishes, pulls[55].finishes], [false, true], where);
    assert(pull(8 * way(1)).finishes, where);
    const back = [...SHARES.toReversed()].map((share) => pull(8 * share * way(1))).at(-1);
    assert(back.aim < 0.01 && !back.finishes, where);
  }
});

const dragged = (link, ring, pull) => open(link).do(takeHold, ring).do(pullTo, pull).wait(1);

test("letting go makes the move that a tap makes, and the ring glides on from where it is", () => {
  for (const link of ["", "mode=challenge", "mode=ask", "step=2", "tour=learn&stop=three"]) {
    const user = dragged(link, 1, { aim: 0.6, finishes: true }).do(letGo);
    assert.equal(user.shown.scene.fraction, 0.6, link);
    assert.equal(user.wait(2).link, open(link).press("1").wait(2).link);
  }
});

test("before the point of no return, the ring settles back and nothing is counted", () => {
  const user = dragged("step=1", 3, { aim: 0.3, finishes: false }).do(letGo).wait(0.05);
  assert(user.shown.scene.fraction > 0 && user.shown.scene.fraction < 0.3);
  assert.deepEqual([user.wait(1).link, user.shown.scene.fraction], ["step=1", 0]);
});

test("a stuck ring is explained while it is pulled, as it is after a tap", () => {
  const user = dragged("", 5, { aim: -0.5, finishes: false });
  const tapped = open().press("5");
  assert.deepEqual([user.caption, user.shown.scene.strain], [tapped.caption, -0.5]);
  assert.equal(user.do(letGo).wait(1).link, tapped.link);
});

test("the bar goes back to the first post, which is named, and then returns", () => {
  const user = dragged("step=1", BAR, { aim: -9, finishes: false });
  assert.match(user.caption, /The post of ring 2 stops the bar/);
  assert.equal(user.do(letGo).wait(1).caption, open("step=1").caption);
});

test("where rings 1 and 2 count together, ring 2 takes ring 1 along, off and on", () => {
  for (const [link, position] of [
    ["rings=4", "1100"],
    ["rings=4&start=off", "0011"],
  ]) {
    const user = dragged(`${link}&counting=pair`, 2, { aim: 0.9, finishes: true }).do(letGo);
    assert.deepEqual([user.position, user.step], [position, 1]);
  }
});

test("a drag that comes to nothing leaves an answer or a hint as it was", () => {
  for (const link of ["mode=ask&step=1&answer=1", "mode=hand&hint=1"]) {
    assert.equal(dragged(link, BAR, { aim: -1, finishes: false }).do(letGo).wait(1).link, link);
  }
});
