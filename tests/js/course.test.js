import assert from "node:assert/strict";
import { test } from "node:test";
import { hintFrom } from "../../static/js/model/path.js";
import { BAR } from "../../static/js/model/rules.js";
import { letGo, pullTo, takeHold } from "../../static/js/session/actions/dragging.js";
import { openEditor } from "../../static/js/session/actions/panels.js";
import { touchRing } from "../../static/js/session/actions/playback.js";
import { linkOf } from "../../static/js/session/address.js";
import { positionOf, stopOf } from "../../static/js/session/state.js";
import { forgetProgress, leaveTour, startAgain } from "../../static/js/session/tour.js";
import { open, TOURS } from "./sessions.js";

const { stops } = TOURS.find(({ name }) => name === "learn");
const at = (name, more = "", surroundings = {}) =>
  open(`tour=learn&stop=${name}${more}`, surroundings);
const earnedOf = (user) => user.shown.offers.flatMap(({ earned }) => earned ?? []);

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
      assert.match(screen, /^tour=\w+(&stop=[\w-]+)?(&answer=1)?&present=1&theme=dark&lang=zh$/);
      user.press("PageUp");
    }
  }
});

/** By the recursion: four choices. */
const byEarnedMoves = (user, rings) =>
  user
    .take(`earned-${rings - 2}`)
    .press(`${rings}`)
    .take(`earned-${rings - 2}`)
    .take(`earned-${rings - 1}`);

test("the whole course takes no more than 110 moves, an earned one counting as one", () => {
  let moves = 0;
  for (const { name, task, earned, then } of stops) {
    const user = at(name);
    const { rings } = user.state.solution.puzzle;
    if (earned) byEarnedMoves(user, rings).press("Enter");
    else if (task === "goal") solve(user);
    else if (task) user.press(`${rings}`);
    assert.equal(user.state.tour.answered, Boolean(task), name);
    if (task)
      assert.equal(user.step, task === "refusal" ? 0 : Number(user.state.solution.total), name);
    moves += earned ? 4 : user.step + Number(task === "refusal" || Boolean(then));
  }
  assert(moves <= 110, `${moves}`);
  assert(stops[0].task && stops[0].showing);
});

test("a showing makes no move, and gives the toy back as it was", () => {
  const user = at("behind-off").wait(3);
  assert(user.shown.scene.fraction > 0.3);
  assert.deepEqual([user.step, user.link], [0, "tour=learn&stop=behind-off"]);
  assert.deepEqual([user.wait(5).state.grip, user.shown.invitation.ring], [null, 3]);
  assert.equal(at("behind-off", "", { system: { calm: true } }).state.grip, null);
});

test("an earned move is offered only when it has been earned and can be made", () => {
  const user = at("six-rings");
  assert.deepEqual(earnedOf(user), [3, 4, 5]);
  assert.deepEqual(earnedOf(user.press("2")), []);
  assert.deepEqual(earnedOf(user.press("←").take("earned-4")), [3, 4]);
  assert.deepEqual([user.shown.marked, user.shown.caption.what], [4, "First 4 off"]);
  assert.deepEqual([user.wait(3).shown.bracketed, user.position], [[3, 4], "110000"]);
  assert.deepEqual(earnedOf(at("five")), []);
});

test("one Undo takes back one move or one earned move, after a reload too", () => {
  const user = at("seven-rings")
    .press("1 3 1 2 1 1 2 1 3 1")
    .take("earned-5")
    .press("7")
    .take("earned-5")
    .reloaded();
  const steps = [0, 1, 2, 3].map(() => user.take("undo").step);
  assert.deepEqual(steps, [32, 31, 10, 9]);
  assert.equal(user.press("Ctrl+Y Ctrl+Y").step, 31);
});

test("the bar of nine rings waits to be drawn out, by a pull or Enter, and only there", () => {
  const pull = (finishes) => (user) =>
    user.do(takeHold, BAR).do(pullTo, { aim: 0.3, finishes }).do(letGo);
  for (const drawOut of [pull(true), (user) => user.press("Enter")]) {
    const user = byEarnedMoves(at("nine-rings"), 9).wait(4);
    assert.deepEqual([user.state.tour.answered, user.shown.scene.barDrawn], [false, 0]);
    assert.equal(pull(false)(user).wait(1).state.tour.answered, false);
    assert.match(drawOut(user).wait(2).caption, /Your own moves \| Solved in 341 moves/);
    assert.equal(user.shown.scene.barDrawn, undefined);
    assert.match(user.take("challenge").link, /^rings=6&start=[01]+&mode=challenge$/);
  }
  assert.equal(byEarnedMoves(at("eight-rings"), 8).shown.scene.barDrawn, undefined);
});

test("released links and stored progress open the same stop, or the one that took its place", () => {
  const nameAt = (link) => stopOf(open(link).state).name;
  const kept = {
    6: "stuck",
    8: "free",
    11: "rule",
    13: "three",
    15: "five",
    19: "back",
    25: "recap",
  };
  const replaced = {
    1: "take-off",
    5: "take-off",
    9: "behind-off",
    20: "six-rings",
    24: "nine-rings",
  };
  for (const [number, name] of Object.entries({ ...kept, ...replaced })) {
    assert.equal(nameAt(`tour=learn&stop=${number}`), name);
  }
  const moves = "mode=hand&moves=1_0_d3&step=3&theme=dark";
  assert.equal(open(`tour=learn&stop=15&${moves}`).step, 3);
  assert.equal(open(`tour=learn&stop=21&${moves}`).link, "tour=learn&stop=seven-rings&theme=dark");
  for (const [stored, name] of [
    ["three", "three"],
    ["deep-on", "behind-on"],
    ["rest", "nine-rings"],
  ]) {
    const memory = { ...open().state.memory, courses: { learn: { at: stored, done: ["parts"] } } };
    assert.equal(stopOf(open("", { memory }).take("learn").state).name, name);
  }
});

test("an exercise's goal does not outlast the course", () => {
  assert.equal(at("free").do(leaveTour).link, "");
  assert.equal(at("free").do(openEditor).state.solution.puzzle.goal, 0n);
});

test("a wrong turn gets a nudge that names no move", () => {
  const user = at("five").press("2");
  assert.match(user.caption, /away from the goal .* Which other ring could have moved\?$/);
  assert.equal(user.press("H").shown.next, 0n);
  assert.deepEqual(
    user.take("undo").shown.offers.map(({ name }) => name),
    ["undo"],
  );
  assert.doesNotMatch(user.press("Escape Space").caption, /Hint/);
  assert.equal(user.state.activity.mode, "exercise");
});

test("the rule is not stated before it is found", () => {
  for (const { name } of stops.slice(
    0,
    stops.findIndex((stop) => stop.name === "rule"),
  )) {
    const user = at(name);
    for (const key of "1 → 2 1 3 →".split(" ")) {
      if (!user.state.tour.answered)
        assert.doesNotMatch(
          user.press(key).wait(0.5).caption,
          /can move because|can always move/,
          name,
        );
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
  assert.deepEqual(later.do(forgetProgress).state.memory.courses.learn.done, []);
  assert.equal(linkOf(later.state), "tour=learn");
});

test("an exercise that is left half done is there to come back to, until it is begun again", () => {
  const user = at("nine-rings").press("1 1").take("earned-7").press("PageDown PageUp");
  assert.equal(user.step, 87);
  const { memory } = user.do(leaveTour).state;
  for (const later of [open("", { memory }).take("learn"), at("nine-rings", "", { memory })]) {
    assert.deepEqual([later.step, later.take("undo").step], [87, 2]);
    assert.equal(later.do(startAgain).press("PageDown PageUp").step, 0);
  }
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
      assert.match(user.caption, /cannot move|not the shortest way|always can/);
      assert(user.press(right).state.tour.answered);
    }
  }
});

test("an answer that is being played survives a blank screen and a reload", () => {
  const user = at("one-two", "&present=1").press("PageDown").wait(2);
  assert.equal(user.reloaded().step, 21);
  assert.equal(user.press("B B").wait(20).step, 21);
});

test("no key for playing loses the moves of an exercise", () => {
  const user = at("seven-rings").take("earned-5").press("7 Space Home Shift+Space").wait(3);
  assert.deepEqual([user.step, user.state.motion], [22, null]);
});

test("after the answer, a further move can still be undone", () => {
  assert.equal(at("two").press("2 1 1").take("undo").position, "00");
});

test("a question is ticked only once it is answered", () => {
  const done = (user) => user.state.memory.courses.learn.done;
  assert.deepEqual(
    [done(at("free").press("PageDown")), done(at("rule").press("4"))],
    [[], ["rule"]],
  );
});

test("where one learns to count, each move is called one or two", () => {
  const user = at("one-two").press("PageDown");
  const told = [0.5, 1, 1].map((seconds) => user.wait(seconds).shown.caption.what);
  assert.deepEqual(
    told.map((what) => what.split(":")[0]),
    ["“One”", "“Two”", "“One”"],
  );
});

test("going back to a question that was skipped asks it", () => {
  assert.equal(at("two").press("PageUp").state.tour.answered, false);
  assert.equal(at("rule").press("4 PageDown PageUp").state.tour.answered, true);
});

test("a stop's nudge is for the move that left the way, and not for those after it", () => {
  const user = at("take-off").press("2");
  assert.match(user.caption, /That was another ring/);
  assert.match(user.press("1").caption, /Ring 1 comes off \| That leads further away/);
});

test("the first screen remembers the nine rings, and leads on to one short challenge after another", () => {
  const { device } = byEarnedMoves(at("nine-rings"), 9).press("Enter");
  const user = open("", { device });
  assert.match(user.caption, /^You have solved the nine rings!/);
  assert.equal(user.shown.invitation, null);
  const lengths = [user.take("challenge").state.solution.total];
  while (lengths.length < 60) lengths.push(solve(user).take("another").state.solution.total);
  assert(
    lengths.every((moves, index) => moves >= 10 && moves <= 40 && moves !== lengths[index - 1]),
  );
  assert(new Set(lengths).size > 20);
});

test("beside a lesson's question, no next move is told", () => {
  const { scene, next } = open("tour=binary&stop=disc").shown;
  assert.deepEqual([scene.move, next], [null, 0n]);
});
