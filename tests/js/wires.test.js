import assert from "node:assert/strict";
import { test } from "node:test";
import { isOn, refusalOf } from "../../static/js/model/rules.js";
import { KNOB, PLATE_Y } from "../../static/js/toy/plate.js";
import { barTravelOf, poseOf } from "../../static/js/toy/pose.js";
import { wiresOf } from "../../static/js/toy/wires.js";
import { distance, gap, passes } from "./geometry.js";
import { everyMove, positions, SWEEP, scene } from "./scenes.js";

const wiresAt = (...args) => wiresOf(poseOf(scene(...args)));
const partsOf = (wires, ring) => wires.filter((wire) => wire.ring === ring);

// Most wires are at rest in most poses, so each pair of shapes is measured once.
const measured = new Set();
const shapeNumbers = new Map();

function shapeOf({ points }) {
  const shape = `${points[0]} ${points[1]} ${points[12]}`;
  if (!shapeNumbers.has(shape)) shapeNumbers.set(shape, shapeNumbers.size);
  return shapeNumbers.get(shape);
}

function assertSound(wires, where) {
  const shapes = wires.map(shapeOf);
  for (const [i, one] of wires.entries()) {
    for (const [j, other] of wires.slice(0, i).entries()) {
      const welded = one.part === other.part && one.ring === other.ring;
      const pair = shapes[i] * 2 ** 24 + shapes[j];
      if (welded || measured.has(pair)) continue;
      measured.add(pair);
      const air = gap(one, other);
      assert(air > 0.005, `${where}: ${one.part} ${one.ring}, ${other.part} ${other.ring}: ${air}`);
    }
  }
  for (let ring = 1; ring <= wires.at(-1).ring; ring++) {
    const [hoop, eye, stem] = partsOf(wires, ring);
    assert.equal(passes(hoop, eye), 1, `${where}: ring ${ring} is held by its eye`);
    if (ring > 1) {
      const [, ...post] = partsOf(wires, ring - 1);
      const threaded = passes(post[0], hoop) + passes(post[1], hoop);
      assert(threaded > 0, `${where}: ring ${ring} is around its neighbour's post`);
    }
    assert(
      hoop.points.every(([, y]) => y - hoop.radius > PLATE_Y),
      `${where}: ring in the plate`,
    );
    assert(stem.points[1][1] + KNOB < PLATE_Y - 0.1, `${where}: knob in the plate`);
  }
}

test("no wire touches another or comes unthreaded in any move", () => {
  for (const rings of [1, 2, SWEEP ? 6 : 4]) {
    for (const { position, move } of everyMove(rings)) {
      // Putting on is sampled between the moments at which taking off is.
      for (let sample = move.on ? 0.5 : 0; sample < 300; sample++) {
        const fraction = sample / 300;
        const where = `${position.toString(2)} ${JSON.stringify(move)} at ${fraction}`;
        assertSound(wiresAt(rings, position, { move, fraction }), where);
      }
    }
  }
});

test("at rest, both rails pass through just the rings that are on", () => {
  for (const position of positions(6)) {
    for (const hurried of [false, true]) {
      const wires = wiresAt(6, position, { hurried });
      assertSound(wires, position.toString(2));
      for (let ring = 1; ring <= 6; ring++) {
        assert.equal(passes(wires[0], partsOf(wires, ring)[0]), isOn(position, ring) ? 2 : 0);
      }
    }
  }
});

test("a forbidden move draws the bar back to the first post, and no further", () => {
  for (const position of positions(5).filter((each) => each & 7n)) {
    const refusal = refusalOf(position, { ring: 5, pair: false });
    const at = (progress) => wiresAt(5, position, { refusal: { ...refusal, progress } });
    for (let sample = 0; sample <= 20; sample++) assertSound(at(sample / 40), "refusal");
    const [bar, ...rest] = at(0.5);
    assert(
      Math.min(...rest.filter(({ part }) => part === "post").map((post) => gap(bar, post))) < 0.03,
    );
    assert.deepEqual(at(1), wiresAt(5, position));
  }
});

test("no wire touches another, however a hand pulls a stuck ring or the bar", () => {
  for (const position of positions(5)) {
    for (const ring of [2, 3, 4, 5]) {
      const refusal = refusalOf(position, { ring, pair: false });
      for (const strain of refusal ? [-1, -0.5, -0.1, 0.1, 0.5, 1] : []) {
        assertSound(
          wiresAt(5, position, { refusal, strain }),
          `${position} ring ${ring} ${strain}`,
        );
      }
    }
    const [least, most] = barTravelOf(position);
    for (let share = 0; share <= 1; share += 1 / 16) {
      const barShift = least + share * (most - least);
      assertSound(wiresAt(5, position, { barShift }), `${position} bar ${barShift}`);
    }
  }
});

test("a move runs from rest to rest without a jump", () => {
  for (const { position, move, after } of everyMove(SWEEP ? 4 : 3)) {
    const film = Array.from({ length: 400 }, (_, frame) =>
      wiresAt(4, position, { move, fraction: frame / 400 }),
    );
    const frames = [...film, wiresAt(4, after)].map((wires) =>
      wires.flatMap(({ points }) => points),
    );
    for (let frame = 1; frame < frames.length; frame++) {
      const leap = Math.max(
        ...frames[frame].map((point, i) => distance(point, frames[frame - 1][i])),
      );
      assert(leap < 0.25, `${JSON.stringify(move)} leaps ${leap} at frame ${frame}`);
    }
  }
});
