import assert from "node:assert/strict";
import { test } from "node:test";
import { hintFrom } from "../../static/js/model/path.js";
import { touchRing } from "../../static/js/session/actions/playback.js";
import { linkOf } from "../../static/js/session/address.js";
import { positionOf, stopOf } from "../../static/js/session/state.js";
import { forgetProgress, goToStop, leaveTour } from "../../static/js/session/tour.js";
import { open, TOURS } from "./sessions.js";

const { stops } = TOURS.find(({ name }) => name === "learn");
const at = (name, more = "") =>
  open(`tour=learn&stop=${stops.findIndex((stop) => stop.name === name) + 1}${more}`);

function solve(user) {
  for (;;) {
    const next = hintFrom(positionOf(user.state), user.state.solution.puzzle);
    if (!next) return user;
    user.do(touchRing, next);
  }
}

test("PageUp goes back through the very screens that PageDown showed", () => {
  for (const { name } of TOURS) {
    const user = open(`tour=${name}&present=1&theme=dark&lang=zh`);
    const screens = [];
    while (user.link !== screens.at(-1)) {
      screens.push(user.link);
      user.press("PageDown");
      while (user.state.motion && user.state.motion.kind !== "loop") user.wait(1);
    }
    assert.equal(user.state.tour.stopNumber, user.state.tour.stops.length);
    for (const screen of screens.toReversed()) {
      assert.equal(user.link, screen);
      assert.match(screen, /^tour=\w+(&stop=\d+)?(&answer=1)?&present=1&theme=dark&lang=zh$/);
      user.press("PageUp");
    }
  }
});

test("the stages of nine rings join up, and each ends as its big ring comes off", () => {
  const stages = ["nine", "eight", "seven", "six", "rest"].map((name) => solve(at(name)));
  const walks = stages.map(({ state }) => state.activity.walk);
  for (const [index, walk] of walks.slice(0, -1).entries()) {
    assert.equal(walk.positions.at(-1), walks[index + 1].positions[0]);
    assert.equal(walk.highestRing(walk.total - 1n, walk.total), 9 - index);
  }
  assert.equal(
    walks.reduce((sum, { total }) => sum + total, 0n),
    341n,
  );
});

test("a wrong turn gets a nudge that names no move", () => {
  const user = at("five").press("2");
  assert.match(user.caption, /away from the goal .* Which other ring could have moved\?$/);
  assert.equal(user.press("H").shown.next, 0n);
  assert.deepEqual(user.take("undo").shown.offers, []);
  assert.doesNotMatch(user.press("Escape Space").caption, /Hint/);
  assert.equal(user.state.activity.mode, "hand");
});

test("the rule is not stated before it is found", () => {
  for (const { name } of stops.slice(
    0,
    stops.findIndex((stop) => stop.name === "rule"),
  )) {
    const user = at(name);
    for (const key of "1 → 2 1 3 →".split(" ")) {
      if (!user.state.tour.answered)
        assert.doesNotMatch(user.press(key).wait(0.5).caption, /free because/, name);
    }
  }
  const early = at("stuck").press("1");
  assert.equal(early.state.tour.answered, false);
  assert.equal(early.take("undo").press("3").state.tour.answered, true);
});

test("the course is taken up where it was left, until progress is cleared", () => {
  const user = solve(at("three")).press("PageDown").do(leaveTour);
  const { memory } = user.state;
  assert.deepEqual(memory.courses.learn, { at: "four", done: ["three"] });
  const later = open("", { memory }).take("learn");
  assert.equal(stopOf(later.state).name, "four");
  assert.deepEqual(later.do(forgetProgress).state.memory.courses.learn.done, [stops[0].name]);
  assert.equal(linkOf(later.state), "tour=learn");
});

test("an exercise that is left half done is there to come back to, until it is begun again", () => {
  const user = at("nine").press("1 3 1 PageDown PageUp");
  assert.equal(user.step, 3);
  assert.equal(user.do(goToStop, user.state.tour.stopNumber).press("PageDown PageUp").step, 0);
});

test("touching the right ring answers a question", () => {
  const user = at("rule").press("4");
  assert.deepEqual(
    [user.state.tour.answered, user.position, user.state.activity.mode],
    [true, "110100", "watch"],
  );
});

test("after a wrong guess, the question stands and the right ring still answers it", () => {
  for (const [name, right] of Object.entries({ rule: "4", begin: "2" })) {
    for (const wrong of "123456".replace(right, "")) {
      const user = at(name);
      const asked = user.position;
      user.press(wrong);
      assert.deepEqual([user.position, user.state.tour.answered], [asked, false]);
      assert.match(user.caption, /cannot move|not the shortest way/);
      assert(user.press(right).state.tour.answered);
    }
  }
});

test("an answer that is being played survives a blank screen and a reload", () => {
  const user = at("one-two", "&present=1").press("PageDown").wait(2);
  assert.equal(user.reloaded().step, 21);
  assert.equal(user.press("B B").wait(20).step, 21);
});
