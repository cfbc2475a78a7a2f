import assert from "node:assert/strict";
import { test } from "node:test";
import { allOn, changeOf, only } from "../../static/js/model/rules.js";
import { overlap } from "../../static/js/toy/boxes.js";
import { cameraFor } from "../../static/js/toy/camera.js";
import { draw } from "../../static/js/toy/draw.js";
import { HANDLE_LENGTH } from "../../static/js/toy/handle.js";
import { PALETTES } from "../../static/js/toy/palette.js";
import { poseOf } from "../../static/js/toy/pose.js";
import { layoutOf } from "../../static/js/toy/toy.js";
import { distance } from "./geometry.js";
import { marksOf, picture } from "./pictures.js";
import { everyMove, SWEEP, scene } from "./scenes.js";

const STAGES = "1280×500 800×480 1024×600 550×450 390×460 390×190 844×220 320×130 1920×780"
  .split(" ")
  .map((size) => size.split("×").map(Number))
  .map(([width, height]) => ({ width, height }));
const TOYS = [1, 2, 3, 5, 9, 12, 20, 64, 128];
const everyToy = STAGES.flatMap((stage) => TOYS.map((rings) => ({ stage, rings })));

const cameraOf = (shown) => cameraFor(shown, poseOf(shown.scene));
const named = ({ scene, palette, ...rest }) =>
  JSON.stringify({ ...scene, ...rest }, (_, value) =>
    typeof value === "bigint" ? `${value}` : value,
  );

/**
 * The moves that reach farthest: the last ring's, the pair's, the longest journey and the ending.
 */
function farMoves(rings) {
  const off = (position, ring, pair = false) => ({ position, move: { ring, pair, on: false } });
  const others = [off(only(rings) | only(rings - 1), rings), off(allOn(rings), 2, true)];
  return [off(1n, 1), ...(rings > 1 ? [...others, off(only(rings) | 1n, 1)] : [])];
}

/** The edges that something crosses with no fade painted over it there. */
function hardCuts(shown) {
  const { width, height } = shown;
  const marks = marksOf(shown);
  const edges = {
    left: (m) => -m.left,
    top: (m) => -m.top,
    right: (m) => m.right - width,
    bottom: (m) => m.bottom - height,
  };
  return Object.keys(edges).filter((edge) => {
    const past = edges[edge];
    const upright = edge === "left" || edge === "right";
    const softens = (m) =>
      m.fade &&
      past(m) > -0.01 &&
      (upright ? m.right - m.left < width / 2 : m.bottom - m.top < height / 2) &&
      Math.min(m.right - m.left, m.bottom - m.top) >= 8;
    return marks.findLastIndex((m) => !m.fade && past(m) > 0) > marks.findLastIndex(softens);
  });
}

test("each part fits or fades, on any stage, in any shot", () => {
  let turn = 0;
  // Irrational steps spread a few samples evenly over all the settings.
  const share = (step) => (turn * Math.sqrt(step)) % 1;
  for (const { stage, rings } of everyToy.filter((_, index) => SWEEP || index % 5 === 0)) {
    for (const { position, move } of farMoves(rings)) {
      const refusal = { culprits: 1n, blockers: 1n, progress: 0.5 };
      const turned = () => ({
        orbit: { yaw: 180 * share(3) - 90, tilt: 90 * share(5) - 45 },
        closeness: share(7),
        zoom: 0.5 * 8 ** share(11),
      });
      for (const more of [{}, {}, { closeness: 1 }, turned(), { style: "diagram" }]) {
        turn++;
        const doing = share(13) < 0.1 ? { refusal } : { move, fraction: share(2) };
        const shown = picture(scene(rings, position, doing), {
          ...stage,
          ...more,
          palette: share(17) < 0.3 ? PALETTES.projector : PALETTES.light,
          mirrored: share(19) < 0.5,
          bits: true,
          marked: Math.ceil(share(23) * rings),
        });
        assert.deepEqual(hardCuts(shown), [], named(shown));
      }
    }
  }
});

test("on a wide stage up to nine rings are shown whole, at the first step and the last", () => {
  for (const { stage, rings } of everyToy.filter((toy) => toy.rings <= 9)) {
    for (const position of [allOn(rings), 0n]) {
      const shown = picture(scene(rings, position), stage);
      assert.deepEqual(hardCuts(shown), [], named(shown));
      assert(stage.width < 480 || !marksOf(shown).some((mark) => mark.fade), named(shown));
      assert.equal(draw(shown).targets.length, rings);
    }
  }
});

test("on a laptop the handle stays in view, however far the bar is drawn back", () => {
  for (const { position, move } of farMoves(9)) {
    for (const fraction of [0, 0.2, 0.5, 0.9]) {
      const { handle } = layoutOf(picture(scene(9, position, { move, fraction })));
      assert(handle.x - HANDLE_LENGTH * handle.run > 0, `${position} at ${fraction}`);
    }
  }
});

test("on an upright phone nine rings are spread over 260 pixels, and fewer are larger", () => {
  const pitches = [9, 7, 5, 3].map((rings) => {
    const { targets, bar } = draw(picture(scene(rings, allOn(rings)), STAGES[4]));
    assert(bar.targets().length > 0, "some of the bar is clear of the rings");
    return (targets[0].x - targets.at(-1).x) / (rings - 1);
  });
  assert(8 * pitches[0] >= 260);
  assert.deepEqual(
    pitches.toSorted((a, b) => a - b),
    pitches,
  );
});

test("close up, no fade touches the ring that moves or the neighbour that it lifts", () => {
  for (const stage of STAGES) {
    for (const ring of [2, 5, 9]) {
      for (const fraction of [0.25, 0.35, 0.45, 0.6, 0.75]) {
        const doing = { move: { ring, pair: false, on: false }, fraction };
        const shown = picture(scene(9, allOn(9) ^ allOn(ring - 2), doing), {
          ...stage,
          closeness: 1,
        });
        const { ringViews, fades } = layoutOf(shown);
        for (const { hoop } of ringViews.filter((view) => [ring, ring - 1].includes(view.ring))) {
          const { left, top, right, bottom } = hoop.box;
          assert(left > 0 && top > 0 && right < stage.width && bottom < stage.height, named(shown));
          assert(
            !fades.some(({ depth, box }) => depth > 1 && overlap(box, hoop.box)),
            named(shown),
          );
        }
      }
    }
  }
});

test("however the toy is turned, its posts hang the same way", () => {
  const slants = [
    [0, 0],
    [-60, 16],
    [-30, -18],
    [23, 0],
  ].map(([yaw, tilt]) => {
    const { camera, ringViews } = layoutOf(picture(scene(5, 31n), { orbit: { yaw, tilt } }));
    const [[x0, y0], [x1, y1]] = ringViews[0].belowPlate.points;
    return Math.atan2(y1 - y0, x1 - x0) + camera.roll;
  });
  assert(Math.max(...slants) - Math.min(...slants) < 1e-9);
});

test("under a hand the camera holds still", () => {
  for (const { position, move } of farMoves(9)) {
    const at = (doing, steadied) =>
      cameraOf(picture(scene(9, position, doing), { closeness: 1, steadied })).project([0, 0, 0]);
    assert(distance(at({ move, fraction: 0.5 }, { position, share: 1 }), at({})) < 1e-6);
  }
});

test("no angle in a link takes the camera level with the plate, or under it", () => {
  for (let tilt = -45; tilt <= 45; tilt++) {
    const { sinTilt, cosYaw } = cameraOf(picture(scene(3, 7n), { orbit: { yaw: 2 * tilt, tilt } }));
    assert(sinTilt > 0.05 && cosYaw > 0.05, `${tilt}`);
  }
});

test("the freed bar rests clear of the rings", () => {
  for (const { stage, rings } of everyToy) {
    const { bar, ringViews } = layoutOf(picture(scene(rings, 0n), stage));
    assert(ringViews.every((view) => view.eye.box.top > bar.box.bottom));
  }
});

test("rings are 40 pixels or more on a laptop, and larger close up", () => {
  for (const { stage, rings } of everyToy) {
    const [wide, close] = [0, 1].map(
      (closeness) => cameraOf(picture(scene(rings, 1n), { ...stage, closeness })).scale,
    );
    assert(close > 1.1 * wide, `${[stage.width, stage.height, rings, close / wide]}`);
    if (stage.width === 1280 && rings <= 9) assert(wide >= 40);
  }
});

test("the wide shot of nine rings stands still through all but the few longest journeys", () => {
  for (const stage of STAGES) {
    const { project } = cameraOf(picture(scene(9, allOn(9)), stage));
    for (const [index, { position, move, after }] of everyMove(9).entries()) {
      if (!(position & after & 7n)) continue;
      const shown = picture(scene(9, position, { move, fraction: (index % 37) / 37 }), stage);
      assert.deepEqual(cameraOf(shown).project([0, 0, 0]), project([0, 0, 0]));
    }
  }
});

test("a following camera glides from rest to rest, and keeps the ring in view", () => {
  const FRAMES = 150;
  for (const stage of [STAGES[0], STAGES[4]]) {
    for (const [rings, more] of [
      [64, {}],
      [1, { closeness: 1 }],
      [5, { closeness: 1 }],
      [5, { closeness: 1, zoom: 4 }],
      [9, { zoom: 2 }],
    ]) {
      for (const { position, move } of farMoves(rings)) {
        const at = (shown) => picture(shown, { ...stage, ...more });
        const film = Array.from({ length: FRAMES }, (_, frame) =>
          at(scene(rings, position, { move, fraction: frame / FRAMES })),
        );
        const [first, last] = [position, position ^ changeOf(move)].map((rest) =>
          at(scene(rings, rest)),
        );
        const frames = [first, ...film, last].map((shown) => {
          const { project, scale } = cameraOf(shown);
          return { place: project([0, 0, 0]).map((each) => each / scale), ...poseOf(shown.scene) };
        });
        for (const [i, now] of frames.slice(1).entries()) {
          // Only the bar's own long journeys may hurry the camera.
          const leap = distance(now.place, frames[i].place) - Math.abs(now.tip - frames[i].tip);
          assert(leap < 0.2, `${leap} at frame ${i} of ${named(film[0])}`);
        }
        for (const shown of film.filter((_, frame) => frame % 10 === 0 && !move.pair)) {
          if (poseOf(shown.scene).phase !== "slot") continue;
          assert(
            draw(shown).targets.some(({ ring }) => ring === move.ring),
            named(shown),
          );
        }
      }
    }
  }
});

test("at rest nothing gives the next move away", () => {
  for (const { position, move } of everyMove(4)) {
    for (const more of [{}, { closeness: 1, width: 390 }, { style: "diagram" }]) {
      const [secret, known] = [null, move].map((each) =>
        JSON.stringify(marksOf(picture(scene(4, position, { move: each }), more))),
      );
      assert.equal(known, secret);
    }
  }
});

test("a change in any of 128 rings shows", () => {
  const painted = (position) => JSON.stringify(marksOf(picture(scene(128, position), STAGES[4])));
  const pictures = Array.from({ length: 129 }, (_, ring) => painted(allOn(128) ^ only(ring)));
  assert.equal(new Set(pictures).size, 129);
});

test("each bit is in line with its own ring's post, from any side", () => {
  for (const [yaw, tilt] of [
    [0, 0],
    [-90, 45],
    [90, -45],
    [90, 45],
  ]) {
    const shown = picture(scene(5, 0b10110n), {
      orbit: { yaw, tilt },
      bits: true,
      labels: false,
    });
    const words = marksOf(shown).filter(({ text }) => text);
    assert.equal(words.map(({ text }) => text).join(""), "01101");
    for (const { belowPlate, bit } of layoutOf(shown).ringViews) {
      const [[x0, y0], [x1, y1]] = belowPlate.points;
      const { x: left, y: top } = bit;
      assert(Math.abs(x0 + ((top - y0) * (x1 - x0)) / (y1 - y0) - left) < 12);
    }
  }
});

test("without labels, the next ring and a ring in the way are still pointed out", () => {
  const refusal = { culprits: 2n, blockers: 0n, progress: 1 };
  for (const style of ["toy", "diagram"]) {
    const marks = marksOf(picture(scene(3, 5n, { refusal }), { style, labels: false, next: 1n }));
    assert.deepEqual(
      marks.flatMap(({ text }) => text ?? []),
      ["!"],
    );
    assert.equal(marks.filter(({ colour }) => colour === PALETTES.light.accent).length, 2);
  }
});
