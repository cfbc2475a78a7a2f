import assert from "node:assert/strict";
import { test } from "node:test";
import { blurOfRing, heightOfRing } from "../../static/js/model/blur.js";
import { chaptersOf, runLengthOf } from "../../static/js/model/chapters.js";
import { routeOf } from "../../static/js/model/path.js";
import { stepAtShare } from "../../static/js/model/playhead.js";
import { allOn, wholeChain } from "../../static/js/model/rules.js";
import { storyAt, storyOf, timeOf } from "../../static/js/model/story.js";
import { moveAfter } from "../../static/js/model/track.js";
import { tick } from "../../static/js/session/actions/playback.js";
import { createAnnouncer } from "../../static/js/session/announcing.js";
import { sceneOf } from "../../static/js/session/scene.js";
import { sharedLinkOf } from "../../static/js/session/sharing.js";
import { set } from "../../static/js/session/state.js";
import { chanceFrom, english, open } from "./sessions.js";

const COUNTINGS = ["single", "pair"];

/** Plays to the end, and gives what `read` finds in each frame. */
function film(user, read, framesASecond = 20) {
  const frames = [];
  while (user.state.motion) frames.push(read(user.do(tick, 1 / framesASecond)));
  return frames;
}
const distinct = (list) => list.filter((each, index) => each !== list[index - 1]);
const secondsOf = (user) => film(user, () => 0, 10).length / 10;

test("nine rings have thirteen chapters", () => {
  const chapters = chaptersOf(open().state.solution);
  assert.deepEqual(
    chapters
      .map((chapter) => `${chapter.key + 1n}:${chapter.move.ring}:${runLengthOf(chapter)}`)
      .join(" "),
    "1:1:0 2:3:0 6:5:3 22:7:15 86:9:63 214:8:127 278:7:63 310:6:31 326:5:15 334:4:7 338:3:3 340:2:1 341:1:0",
  );
});

test("between any two positions, a key move's ring is higher than all before it or all after", () => {
  for (const counting of COUNTINGS) {
    for (let ends = 0n; ends < 1024n; ends++) {
      const route = routeOf({ rings: 5, start: ends / 32n, goal: ends % 32n, counting });
      const rings = Array.from(
        { length: Number(route.total) },
        (_, step) => moveAfter(route, BigInt(step)).ring,
      );
      const keys = rings.flatMap((ring, step) =>
        [rings.slice(0, step), rings.slice(step + 1)].some((others) =>
          others.every((other) => other < ring),
        )
          ? BigInt(step)
          : [],
      );
      assert.deepEqual(
        chaptersOf(route).map(({ key }) => key),
        keys,
      );
    }
  }
});

test("any story goes only forward, from its start to its end, and fits in a clip", () => {
  const chance = chanceFrom(1);
  for (const rings of [1, 2, 3, 6, 9, 10, 11, 12, 13, 14, 15, 16, 20, 21, 22, 40, 64, 128]) {
    const anywhere = () => stepAtShare(chance(), allOn(rings));
    const puzzles = COUNTINGS.flatMap((counting) => [
      wholeChain(rings, chance() < 0.5, counting),
      { rings, start: anywhere(), goal: anywhere(), counting },
    ]);
    for (const route of puzzles.map(routeOf).filter(({ total }) => total > 0n)) {
      const story = storyOf(route);
      const where = `${Object.values(route.puzzle)}: ${story.seconds} s`;
      assert(story.seconds < 110, where);
      if (route.total <= 32n) assert.equal(story.beats.length, Number(route.total), where);
      const times = Array.from({ length: 201 }, (_, index) => (story.seconds * index) / 200);
      const steps = [...times, Infinity].map((time) => storyAt(story, time).playhead.step);
      assert.deepEqual([steps[0], steps.at(-1)], [0n, route.total], where);
      assert(
        steps.every((step, index) => index === 0 || step >= steps[index - 1]),
        where,
      );
      const time = chance() * story.seconds;
      assert(Math.abs(timeOf(story, storyAt(story, time).playhead) - time) < 1e-6, where);
    }
  }
});

test("nine rings take 40 to 60 seconds, either way, in either counting and backwards", () => {
  for (const [link, key] of [
    ["", "Space"],
    ["counting=pair", "Space"],
    ["start=off", "Space"],
    ["step=341", "Shift+Space"],
  ]) {
    const user = open(link).press(key);
    const seconds = secondsOf(user);
    assert(seconds > 40 && seconds < 60, `${link}: ${seconds}`);
    assert.equal(user.step, key === "Space" ? Number(user.state.solution.total) : 0);
  }
});

test("a headline stays for its whole chapter, and every key move is acted out", () => {
  const frames = film(open("step=22").press("Space"), ({ shown }) => shown);
  const told = distinct(frames.map(({ caption, count }) => `${caption.what} ${count}`));
  assert.deepEqual(told.slice(0, 3), [
    "Clearing the way for ring 9 63 moves",
    "Clearing the way for ring 8 127 moves",
    "Clearing the way for ring 7 63 moves",
  ]);
  const acted = frames.filter(({ scene }) => scene.move && scene.fraction > 0);
  assert.deepEqual(
    distinct(acted.map(({ scene }) => Number(scene.step) + 1)),
    [86, 214, 278, 310, 326, 334, 335, 336, 337, 338, 339, 340, 341],
  );
  const [backwards] = film(open("step=200").press("Shift+Space"), ({ shown }) => shown);
  assert.deepEqual(
    [backwards.caption.what, backwards.count],
    ["Clearing the way for ring 9", "127 moves"],
  );
});

test("no ring that can be seen changes place more than three times a second, or jumps", () => {
  const toAndFro = `rings=4&mode=replay&moves=1_0_${"d1u1".repeat(30)}&speed=12`;
  for (const link of [
    "",
    "counting=pair",
    "rings=14&start=off",
    "rings=40",
    toAndFro,
    ...[5, 12, 40, 114].map((speed) => `rings=7&speed=${speed}`),
  ]) {
    const scenes = film(open(link).press("Space"), ({ state }) => sceneOf(state), 60);
    for (let ring = 1; ring <= scenes[0].rings; ring++) {
      const seen = scenes
        .map(({ blur, position }, frame) => ({
          frame,
          blur,
          height: heightOfRing(blur, position, ring),
        }))
        .filter(({ blur }) => blurOfRing(blur, ring) < 1);
      const changes = seen.filter(
        ({ height }, index) => index && height > 0.5 !== seen[index - 1].height > 0.5,
      );
      const crowded = changes.find(({ frame }, index) => changes[index + 3]?.frame - frame < 60);
      assert.equal(crowded, undefined, `${link}, ring ${ring}`);
    }
  }
});

test("in a run the rings at work are marked, and the rest stand still", () => {
  const frames = film(open("step=86").press("Space"), ({ shown }) => shown).filter(
    ({ scene }) => scene.step < 213n,
  );
  assert(frames.some(({ scene }) => scene.blur.rings >= 3));
  for (const { scene, marked, keyRing } of frames) {
    const heights = [8, 9].map((ring) => heightOfRing(scene.blur, scene.position, ring));
    assert.deepEqual([marked, keyRing.ring, heights], [7, 8, [1, 0]]);
  }
});

test("a pause in a run shows one true position, and play goes on from it", () => {
  const user = open("step=86").press("Space").wait(2).press("Space");
  const { step } = user;
  assert(step > 90 && step < 210);
  assert.deepEqual([user.shown.scene.blur, user.link], [undefined, `step=${step}`]);
  assert(Math.abs(user.press("Space").wait(1 / 60).step - step) <= 2);
});

test("with reduced motion it goes from key position to key position", () => {
  const user = open("step=22", { system: { calm: true } }).press("Space");
  const scenes = film(user, ({ shown }) => shown.scene);
  const back = open("step=2", { system: { calm: true } }).press("Shift+Space");
  assert.deepEqual(distinct(film(back, ({ shown }) => shown.scene.move.ring)), [3, 1]);
  assert(scenes.every(({ fraction, blur }) => !fraction && !blur));
  assert.deepEqual(distinct(scenes.map(({ step }) => step)).slice(0, 6), [
    22n,
    85n,
    86n,
    213n,
    214n,
    277n,
  ]);
});

test("only Play on a shortest solution tells the story", () => {
  const inThreeSeconds = (user) => -user.step + user.wait(3.1).step;
  for (const link of [
    "step=100&speed=0.67",
    "mode=detour",
    "mode=replay&moves=1_0_d99",
    "tour=binary&stop=nine",
  ]) {
    assert.equal(inThreeSeconds(open(link).press("Space")), 2, link);
  }
  assert(inThreeSeconds(open("step=100").press("1 1").take("solve")) > 50);
  const changed = open("step=100").press("Space").wait(0.5).do(set, { speed: 0.67 });
  assert([2, 3].includes(inThreeSeconds(changed)));
  assert.deepEqual(
    ["↓", "↑"].map((key) => open().press(key).link),
    ["speed=0.67", "speed=2"],
  );
});

test("a chapter's keys stop before every key move, and at the two ends", () => {
  const user = open();
  const stops = [0, 1, 5, 21, 85, 213, 277, 309, 325, 333, 337, 339, 340, 341];
  for (const step of stops.slice(1)) assert.equal(user.press("Shift+→").step, step);
  for (const step of stops.toReversed().slice(1)) assert.equal(user.press("Shift+←").step, step);
  assert.match(user.press("Shift+→ Shift+→").caption, /^Next: move 6 · Chapter 3 of 13/);
});

test("while the total is held back, no chapter gives a length or a place", () => {
  const user = open("step=86");
  const stops = [{ name: "asked", view: "", secrets: ["total"] }];
  user.do((state) => ({ ...state, tour: { name: "binary", stops, stopNumber: 1 } }));
  assert.equal(user.press("Shift+→").step, 86);
  const { count, caption, progress } = user.press("Space").wait(1).shown;
  assert.deepEqual([count, caption.label, progress.hasChapters], ["", "Chapter 6", false]);
});

/** What a screen reader hears after each deed, and then until things come to rest. */
function heard(link, ...deeds) {
  const [user, announcer] = [open(link), createAnnouncer(english)];
  const listen = () => announcer(user.state, user.shown);
  listen();
  return deeds.flatMap((keys) =>
    (user.press(keys) && [listen(), ...film(user, listen, 5)]).filter(Boolean),
  );
}

test("a screen reader hears each chapter once, and then the end", () => {
  assert.deepEqual(heard("step=278", "Space"), [
    "Clearing the way for ring 6. 31 moves.",
    "Clearing the way for ring 5. 15 moves.",
    "Clearing the way for ring 4. 7 moves.",
    "Clearing the way for ring 3. 3 moves.",
    "Clearing the way for ring 2. 1 move.",
    "Ring 1 comes off.",
    "All the rings are off. Solved in 341 moves.",
  ]);
});

test("a screen reader hears a move briefly, with the news first", () => {
  assert.deepEqual(heard("rings=4&mode=challenge", "2", "1", "3", "4"), [
    "Ring 2 off.",
    "Ring 1 off.",
    "Ring 3 cannot move. Ring 2, in front of it, has to be on first.",
    "Ring 4 off.",
  ]);
  assert.deepEqual(heard("rings=4", "→", "←", "Shift+→ Shift+→ Shift+→"), [
    "Ring 2 off. Move 1 of 10.",
    "Ring 2 on. Move 0 of 10.",
    "Rings 1 and 2 are on. Move 8 of 10.",
  ]);
  assert.deepEqual(heard("rings=3&step=2&speed=1", "Space").slice(0, 2), [
    "Ring 1 on.",
    "Ring 2 off.",
  ]);
});

test("Why 341 moves? is offered at the end, acts out its sum, and leads to the course", () => {
  const user = open("step=341").take("why");
  const acted = [];
  while (user.state.tour.stopNumber < user.state.tour.stops.length) {
    const from = user.step;
    film(user.press("PageDown"), () => 0, 2);
    acted.push(user.step - from);
    user.press("PageDown");
  }
  assert.deepEqual(acted.slice(1, 5), [85, 1, 85, 170]);
  assert.deepEqual(user.state.memory.courses, {});
  assert.equal(user.take("learn").link, "tour=learn");
});

test("an answer that is being acted out ends where its words say, however it is interrupted", () => {
  for (const key of ["Space", "→", "←", "1", "PageDown"]) {
    const user = open("tour=why&stop=clear").press("PageDown").wait(2).press(key).wait(6);
    assert.deepEqual([user.step, user.state.tour.stopNumber], [85, 2], key);
  }
});

test("the story is sent on from its beginning, whatever speed it was watched at", () => {
  const user = open("rings=5&origin=10000&step=31&speed=114").take("share");
  assert.deepEqual([sharedLinkOf(user.state), user.step], ["rings=5&origin=10000", 31]);
});
