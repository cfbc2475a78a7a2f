// What someone did is a record, and only their doing may change it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { hintFrom } from "../../static/js/model/path.js";
import { solveMyToy } from "../../static/js/session/actions/panels.js";
import { jump, touchRing } from "../../static/js/session/actions/playback.js";
import { unchanged } from "../../static/js/session/activities/behaviour.js";
import { giveUp } from "../../static/js/session/activities/challenge.js";
import { linkOf, revisit } from "../../static/js/session/address.js";
import { attemptLinkOf, hasKeptAttempt } from "../../static/js/session/attempt.js";
import { followEdited } from "../../static/js/session/editing.js";
import { deservesEntry } from "../../static/js/session/entries.js";
import { chooseCounting } from "../../static/js/session/puzzles.js";
import { positionOf, stepOf, stopOf, walkIn } from "../../static/js/session/state.js";
import { leaveTour, startAgain } from "../../static/js/session/tour.js";
import { deeds } from "./deeds.js";
import { chanceFrom, newDevice, open } from "./sessions.js";

const offersOf = (user) => user.shown.offers.map(({ name }) => name);
const placesOn = (device) => {
  const { courses, exercises, following } = open("", { device }).state.memory;
  return { courses, exercises, following };
};

/** A browser's tab, with the history that the page keeps in it. */
function openTab(link, device) {
  const entries = [];
  let [at, travelling] = [0, false];
  const entryOf = (state) => ({ link: linkOf(state), drafts: state.drafts });
  const tab = {
    load(text, drafts = {}) {
      const user = open(text, { device, drafts });
      entries[at] = entryOf(user.state);
      user.session.on("changed", (before) => {
        if (!travelling && deservesEntry(before, user.state)) entries.length = ++at;
        entries[at] = entryOf(user.state);
      });
      tab.user = user;
    },
    reload: () => tab.load(entries[at].link, entries[at].drafts),
    go(by) {
      if (!entries[at + by]) return;
      at += by;
      const { link: text, drafts } = entries[at];
      travelling = true;
      tab.user.do((state) => revisit({ ...state, drafts }, text));
      travelling = false;
    },
  };
  tab.load(link);
  return tab;
}

function goOn(user, moves) {
  for (let move = 0; move < moves; move++) {
    const next = hintFrom(positionOf(user.state), user.state.solution.puzzle);
    if (next) user.do(touchRing, next);
  }
  return user;
}

const LINKS = [
  "",
  "tour=learn&stop=four",
  "tour=learn&stop=six-rings",
  "tour=learn&stop=four&mode=hand&moves=1_0_d3&step=3",
  "rings=4&mode=follow&step=2",
  "rings=3&mode=challenge",
  "rings=3&mode=challenge&moves=1_0_d3&step=1",
];
const isAttempt = ({ activity }) => ["challenge", "helped"].includes(activity.mode);

test("in two tabs with reloads and Back, only doing changes a place, and an attempt only grows", () => {
  const seen = { saves: 0, offers: 0, grown: 0, sealed: 0 };
  for (let seed = 1; seed <= Number(process.env.SEEDS ?? 12); seed++) {
    const [chance, device] = [chanceFrom(seed), newDevice()];
    const tabs = [0, 1].map(() => openTab(chance.pick(LINKS), device));
    for (let turn = 0; turn < 400; turn++) {
      const tab = chance.pick(tabs);
      const [before, places] = [tab.user.do(unchanged).state, placesOn(device)];
      const looks = chance() < 0.2;
      const ways = [
        tab.reload,
        () => tab.go(-1),
        () => tab.go(1),
        () => tab.load(chance.pick(LINKS)),
      ];
      const moves = new Array(8).fill(() => goOn(tab.user, 1));
      chance.pick(looks ? ways : [...deeds(tab.user, chance), ...moves])();
      const { user } = tab;
      const after = user.state;
      const where = `seed ${seed}, turn ${turn}: ?${linkOf(before)} became ?${user.link}`;

      const stayed = (read) => read(before) === read(after);
      const did = ![
        stepOf,
        walkIn,
        (state) => state.tour,
        (state) => state.activity,
        (state) => state.solution,
      ].every(stayed);
      if (looks || !did) assert.deepEqual(placesOn(device), places, where);
      else seen.saves += Number(JSON.stringify(placesOn(device)) !== JSON.stringify(places));
      seen.offers += Number(offersOf(user).includes("later"));

      if (!isAttempt(after)) {
        const isKept = !looks && hasKeptAttempt(before) && stayed((state) => state.solution);
        if (isKept && !isAttempt(before))
          assert.equal(attemptLinkOf(after), attemptLinkOf(before), where);
        continue;
      }
      const { positions, total } = walkIn(after);
      const sent = open(attemptLinkOf(after)).state;
      assert.equal(user.shown.progress.move, total, where);
      assert.deepEqual(walkIn(sent).positions, positions, where);
      assert.equal(sent.activity.helped, after.activity.mode === "helped", where);
      if (looks || !isAttempt(before) || !stayed((state) => state.solution) || !total) continue;
      const earlier = walkIn(before).positions;
      assert.deepEqual(positions.slice(0, earlier.length), earlier, where);
      seen.grown += Number(positions.length > earlier.length);
      if (earlier.length === 1 || earlier.at(-1) !== after.solution.puzzle.goal) continue;
      assert.equal(positions.length, earlier.length, where);
      seen.sealed++;
    }
  }
  for (const [what, count] of Object.entries(seen)) assert(count > 5, `${what}: ${count}`);
});

test("an old tab leaves the later place alone, and offers it", () => {
  const old = goOn(open("tour=learn&stop=eight-rings"), 5);
  const { device } = old;
  goOn(open("", { device }).take("learn"), 80);
  const reloaded = old.reloaded().press("8 H");
  assert.deepEqual([reloaded.step, open("", { device }).take("learn").step], [5, 85]);
  assert.deepEqual(
    [reloaded.take("later").step, offersOf(reloaded).includes("later")],
    [85, false],
  );
  assert.equal(stopOf(open("tour=learn", { device }).take("later").state).name, "eight-rings");
});

test("a move at an earlier stop leaves the later stop to go on from", () => {
  const old = open("tour=learn&stop=seven-rings");
  goOn(open("tour=learn&stop=eight-rings", { device: old.device }), 10);
  assert(offersOf(old.press("1")).includes("later"));
  assert.equal(open("", { device: old.device }).take("learn").step, 10);
});

test("an attempt that was given up can be handed in after watching the rest", () => {
  const user = goOn(open("rings=4&mode=challenge"), 6).do(giveUp).take("solve").wait(9);
  assert(offersOf(user).includes("attempt"));
  assert.equal(attemptLinkOf(user.state), "rings=4&mode=replay&moves=1_0_d6&helped=1");
});

test("a first screen that was left open goes on from another tab's work", () => {
  const waiting = open();
  goOn(open("tour=learn&stop=eight-rings", { device: waiting.device }), 60);
  assert.equal(waiting.take("learn").step, 60);
});

test("a remembered toy stays on offer until another toy makes a move", () => {
  const { device } = open("mode=follow").do(jump, 200n);
  const paced = open("rings=3&mode=follow&wait=4", { device }).wait(9);
  assert.deepEqual([paced.step, paced.take("my-toy").step], [2, 200]);
  const other = open("rings=4", { device }).do(solveMyToy);
  assert(offersOf(other).includes("my-toy") && offersOf(other.do(followEdited)).includes("my-toy"));
  assert.equal(other.press("Space").state.memory.following, "rings=4&mode=follow&step=1");
  assert(!offersOf(other).includes("my-toy"));
});

test("a pace keeps the place of the toy that is being followed", () => {
  const user = open("mode=follow&wait=4").press("Space").reloaded().wait(9);
  assert.equal(user.state.memory.following, "mode=follow&step=3&wait=4");
});

test("Start again can be undone, after a reload too", () => {
  const user = goOn(open("tour=learn&stop=eight-rings"), 40).do(startAgain).reloaded();
  assert.deepEqual([user.step, user.take("restore").step], [0, 40]);
  assert.equal(user.do(leaveTour).take("learn").step, 40);
});

test("Start again in an old tab keeps the later moves to bring back", () => {
  const old = open("tour=learn&stop=five");
  goOn(open("tour=learn&stop=five", { device: old.device }), 6);
  assert.equal(old.do(startAgain).take("restore").step, 6);
});

test("only going on from I'm lost saves its position, and closing it does not", () => {
  const { device } = open("mode=follow").do(jump, 25n);
  const lost = () => open("mode=edit&step=5&resume=1", { device });
  assert.equal(lost().press("Escape").state.memory.following, "mode=follow&step=25");
  assert.equal(lost().do(followEdited).state.memory.following, "mode=follow&step=5");
});

test("a device that saves nothing is told of once, and the page still remembers", () => {
  const device = { ...newDevice(), setItem: () => assert.fail("full") };
  const user = open("", { device }).take("learn");
  assert.deepEqual(user.state.notice, { unsaved: true });
  user.do((state) => ({ ...state, notice: null })).press("1 PageDown");
  assert.deepEqual(
    [user.state.notice, user.do(leaveTour).take("learn").state.tour.stopNumber],
    [null, 2],
  );
});

test("in a challenge, Undo adds the latest move that is not yet taken back", () => {
  const user = open("rings=6&mode=challenge").press("2 1 4 1 Ctrl+Z ← → Ctrl+Y Home Space");
  assert.equal(user.link, open("rings=6&mode=challenge").press("2 1 4 1 1 4").link);
  assert.deepEqual([user.step, user.shown.layout.playable], [6, false]);
  assert.equal(user.press("← ← ← ←").step, 8);
  const detoured = open("rings=3&mode=challenge").press("1 3 ← → 3 1 2 1");
  assert.match(detoured.caption, /Solved in 7 moves \| The shortest solution takes 5/);
});

test("a released challenge whose step is short of its moves opens on the same position", () => {
  const user = open("rings=6&mode=challenge&moves=1_0_d4&step=2");
  assert.deepEqual([user.position, user.step], [open("rings=6&step=2").position, 6]);
  const watched = open("rings=3&mode=challenge&moves=1_0_d5&step=2");
  assert.deepEqual(
    [watched.step, attemptLinkOf(watched.state)],
    [2, "rings=3&mode=replay&moves=1_0_d5"],
  );
});

test("a solved attempt can be handed in whatever is done next, and Back returns to it", () => {
  for (const next of [
    (user) => user.press("1 Ctrl+Z"),
    (user) => user.press("Space").wait(3).press("1"),
    (user) => user.take("solution"),
    (user) => user.press("← 1"),
    (user) => user.do(chooseCounting, "pair"),
  ]) {
    const tab = openTab("rings=6&mode=challenge", newDevice());
    const solved = goOn(tab.user, 42).link;
    next(tab.user);
    tab.reload();
    assert(offersOf(tab.user).includes("attempt"));
    assert.equal(attemptLinkOf(tab.user.state), "rings=6&mode=replay&moves=1_0_d42");
    tab.go(-1);
    assert.equal(tab.user.link, solved);
  }
});

test("an attempt says whether it had help", () => {
  const helped = open("rings=3&mode=challenge").press("2").do(giveUp).reloaded().press("Ctrl+Z H");
  assert.match(helped.caption, /^Hint \| Ring 1 comes off/);
  assert.match(goOn(helped, 5).caption, /^Goal reached, with help \| Solved in 7 moves/);
  assert.match(attemptLinkOf(helped.state), /moves=1_0_u1d6&helped=1$/);
  assert.match(attemptLinkOf(goOn(open("rings=3"), 5).state), /helped=1$/);
});
