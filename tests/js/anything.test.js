// A user who does anything at all, and what must be true after each thing that they do.

import assert from "node:assert/strict";
import { test } from "node:test";
import { hintFrom, movesBetween } from "../../static/js/model/path.js";
import { at } from "../../static/js/model/playhead.js";
import { changeOf, isOn, refusalOf } from "../../static/js/model/rules.js";
import { whatGoesBack, whatMoves } from "../../static/js/model/words.js";
import { loseHold } from "../../static/js/session/actions/dragging.js";
import { tick } from "../../static/js/session/actions/playback.js";
import { isAnswered } from "../../static/js/session/activities/asking.js";
import { BEHAVIOURS } from "../../static/js/session/activities.js";
import { pause } from "../../static/js/session/motion.js";
import { heldBack } from "../../static/js/session/secrets.js";
import { describeProgress, readingOf } from "../../static/js/session/shown.js";
import { positionOf, stepOf, walkIn } from "../../static/js/session/state.js";
import { viewOf } from "../../static/js/session/view.js";
import { poseOf } from "../../static/js/toy/pose.js";
import { deeds } from "./deeds.js";
import { chanceFrom, english, open } from "./sessions.js";

const TURNS = 600;

function* wander(seed) {
  const chance = chanceFrom(seed);
  const user = open(chance.pick(["", "rings=3", "rings=4&counting=pair", "start=0110&goal=1001"]));
  for (let turn = 0; turn < TURNS; turn++) {
    const before = user.link;
    chance.pick(deeds(user, chance))();
    yield [user, `seed ${seed}, turn ${turn}: ?${before} became ?${user.link}`];
  }
}

/** A link holds no motion and no hand, so both sides are compared where they would come to rest. */
function atRest(held) {
  const state = { ...held, grip: null };
  if (state.motion?.kind === "loop") return { ...state, motion: null, playhead: at(stepOf(state)) };
  if (state.motion?.kind === "play") return pause(state);
  let rested = { ...state, tried: state.tried && { ...state.tried, progress: 1 } };
  while (rested.motion) rested = tick(rested, 1);
  return rested;
}

function screenOf(user) {
  const { scene, next, caption, offers, progress, panel } = user.shown;
  const { solution, detour, ...reading } = readingOf(user.state);
  return {
    view: viewOf(user.state),
    scene,
    next,
    caption,
    offers: offers.map(({ name }) => name),
    progress,
    panel,
    reading: { ...reading, method: solution.method, detour: detour?.puzzle },
  };
}

const SEEDS = Array.from({ length: Number(process.env.SEEDS ?? 10) }, (_, index) => index + 1);

test("the address, opened in a fresh session, gives the same view, caption and lesson", () => {
  const modesSeen = new Set();
  for (const seed of SEEDS) {
    for (const [user, where] of wander(seed)) {
      const here = open("", { device: user.device }).do(() => atRest(user.state));
      const there = here.reloaded().do(atRest);
      assert.equal(there.state.notice, null, where);
      assert.equal(there.link, here.link, where);
      assert.deepEqual(screenOf(there), screenOf(here), where);
      modesSeen.add(user.state.activity.mode);
    }
  }
  assert.equal(modesSeen.size, Object.keys(BEHAVIOURS).length);
});

test("while an answer is held back, no output of the session contains it", () => {
  const checked = { next: 0, total: 0, way: 0, lessons: 0 };
  for (const seed of SEEDS) {
    for (const [user, where] of wander(seed)) {
      const { state, shown } = user;
      const held = heldBack(state);
      const said = [
        shown.spoken,
        shown.count,
        describeProgress(english, shown.progress),
        ...Object.values(shown.caption),
        ...shown.offers.map(({ label }) => label),
      ].join("\n");
      const { puzzle, total } = state.solution;
      const position = positionOf(state);
      const next = hintFrom(position, puzzle);
      const resting = !state.motion && !state.grip && !state.playhead.fraction;
      assert.equal(shown.nearer, shown.caption.label.includes("toward the goal"), where);
      for (const secret of held) if (secret in checked) checked[secret]++;
      // One's own last move may be the very one that was undone to get here.
      if (held.includes("next") && next && resting && !isAnswered(state)) {
        const undone = { ...next, on: !next.on };
        assert(!said.includes(whatMoves(english, next)), `${where}\n${said}`);
        assert(!said.includes(whatGoesBack(english, undone)), `${where}\n${said}`);
        assert.deepEqual([shown.next, shown.scene.move], [0n, null], where);
        assert(!shown.offers.some(({ name }) => name === "hint" || name === "solve"), where);
        assert.equal(readingOf(state).horizon, readingOf(state).step, where);
        assert(!shown.progress.hasChapters && !/Chapter/.test(said), where);
        if (!walkIn(state)) assert.equal(shown.progress.charted, stepOf(state), where);
      }
      if (held.includes("total")) {
        assert.equal(shown.progress.left, null, where);
        assert(!shown.progress.hasChapters && !shown.count && !/341/.test(said), where);
        if (!walkIn(state)) assert.equal(shown.progress.total, null, where);
        // A smaller number may just as well be a ring's, or a step's.
        const largestInnocent = Math.max(puzzle.rings, Number(stepOf(state)) + 1);
        const counts = [total, movesBetween(position, puzzle.goal, puzzle.counting)];
        const telling = counts.filter((count) => count > largestInnocent);
        for (const count of telling)
          assert(!new RegExp(`\\b${count}\\b`).test(said), `${where}\n${said}`);
      }
      if (held.includes("way")) {
        assert(!/the goal/.test(said) && !shown.progress.marksWrongTurns, `${where}\n${said}`);
      }
      if (held.includes("lessons")) assert.equal(shown.panel, null, where);
    }
  }
  for (const [secret, count] of Object.entries(checked)) assert(count > 100, secret);
});

test("a hand on the toy changes no position, count or link until it lets go", () => {
  const kinds = new Set();
  for (const seed of SEEDS) {
    for (const [user, where] of wander(seed)) {
      const { state } = user;
      if (!state.grip) continue;
      kinds.add(state.grip.kind);
      if (state.grip.released) continue;
      assert(!state.motion && !state.playhead.fraction, where);
      assert.equal(user.shown.scene.position, positionOf(state), where);
      const left = open()
        .do(() => loseHold(state))
        .wait(2);
      assert.deepEqual(
        [left.link, left.state.grip, left.state.steadied],
        [user.link, null, null],
        where,
      );
    }
  }
  assert(["move", "stuck", "bar"].every((kind) => kinds.has(kind)));
});

test("the scene holds a legal move, and the caption tells which way its ring is really going", () => {
  let backwards = 0;
  for (const seed of SEEDS) {
    for (const [user, where] of wander(seed)) {
      const { scene, caption } = user.shown;
      const { move, position, fraction } = scene;
      if (!move) continue;
      assert.equal(refusalOf(position, move), null, where);
      assert.equal(isOn(position, move.ring), !move.on, where);
      const { motion } = user.state;
      if (
        !motion ||
        motion.kind === "loop" ||
        fraction < 1e-9 ||
        user.state.activity.mode !== "watch"
      )
        continue;
      // Time, let run, takes the toy further into this very move.
      const later = open().do(() => tick(user.state, 1e-4)).shown.scene;
      if (later.step === scene.step) assert(later.fraction > fraction, where);
      if (!user.shown.isTelling)
        assert.match(caption.what, move.on ? / on( together)?$/ : / off( together)?$/, where);
      const undone = {
        ...scene,
        position: position ^ changeOf(move),
        move: { ...move, on: !move.on },
      };
      assert.equal(poseOf({ ...undone, fraction: 1 - fraction }).phase, poseOf(scene).phase, where);
      backwards += Number(user.state.backwards);
    }
  }
  assert(backwards > 20);
});
