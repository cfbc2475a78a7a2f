import assert from "node:assert/strict";
import { test } from "node:test";
import { hintFrom } from "../../static/js/model/path.js";
import { wrongTurnsOf } from "../../static/js/model/walk.js";
import { chooseTheme, toggleContrast } from "../../static/js/session/actions/looks.js";
import { showDialog } from "../../static/js/session/actions/messages.js";
import {
  closePanel,
  openChecker,
  openEditor,
  solveMyToy,
  takeChallenge,
  toggleAsking,
} from "../../static/js/session/actions/panels.js";
import { startDetour, startReplay } from "../../static/js/session/actions/visits.js";
import { giveUp } from "../../static/js/session/activities/challenge.js";
import { attemptLinkOf } from "../../static/js/session/attempt.js";
import { changePuzzle } from "../../static/js/session/editing.js";
import { chooseCounting, chooseDirection, chooseRings } from "../../static/js/session/puzzles.js";
import { challengeLinkOf } from "../../static/js/session/sharing.js";
import { readingOf } from "../../static/js/session/shown.js";
import { positionOf, themeOf } from "../../static/js/session/state.js";
import { open } from "./sessions.js";

const modeOf = (user) => user.state.activity.mode;
const offersOf = (user) => user.shown.offers.map(({ name }) => name);

test("a game goes on across a reload, and is counted whole", () => {
  const user = open("rings=4").press("1 1 2 1 4").reloaded().press("1 2 1 3 1 2 1");
  assert.match(user.caption, /Solved in 12 moves \| The shortest solution takes 10 moves\./);
});

test("a move by hand finishes the one before, and drops what was undone", () => {
  const user = open().press("1 3 1");
  assert.deepEqual([user.state.playhead.step, user.position], [2n, "111111011"]);
  assert.deepEqual(user.press("← ← ← 2").state.activity.walk.positions, [511n, 509n]);
});

test("undo, redo, a hint and a pair", () => {
  const user = open("rings=3&counting=pair").press("T");
  assert.match(user.caption, /away from the goal/);
  assert.equal(user.press("Ctrl+Z").position, "111");
  assert.equal(user.press("Ctrl+Y").position, "100");
  assert.match(user.take("hint").caption, /^Hint \| Rings 1 and 2 go on together/);
  assert.equal(user.shown.next, 3n);
  user.take("pair").press("1 3 1 T");
  assert.match(user.caption, /Solved in 6 moves \| The shortest solution takes 4 moves\./);
  assert.match(open("rings=2&counting=pair").press("2 1").caption, /together, it takes 1 move/);
});

test("a forbidden move says what forbids it", () => {
  const user = open("start=10110");
  assert.match(user.press("4").caption, /Ring 2 is in the way: its post stops the bar\./);
  assert.match(user.press("3 1 2 1 5").caption, /Ring 4, in front of it, has to be on first\./);
});

test("solving from off the solution leaves the puzzle as it was chosen", () => {
  const user = open("rings=5").press("2").take("solve");
  assert.equal(user.state.solution.puzzle.start, 31n);
  assert.match(user.wait(40).reloaded().caption, /Solved in 22 moves/);
  assert.equal(open("step=10").press("1").take("leave").link, "step=11");
});

test("the wrong beginning stays stuck after a reload", () => {
  const user = open("rings=5&lesson=alternate").do(startDetour).press("End").reloaded();
  assert.match(user.caption, /Stuck after 10 moves/);
  assert.equal(user.take("leave").link, "rings=5&lesson=alternate");
});

test("a change of counting keeps the position, and changing back keeps the step", () => {
  for (let step = 0; step <= 42; step++) {
    const user = open(`rings=6&step=${step}`);
    const { position } = user;
    user.do(chooseCounting, "pair");
    // Between the two rings of a pair there is no step, so the toy stands halfway through it.
    if (position.endsWith("01") && step > 0) assert.equal(user.state.playhead.fraction, 0.5);
    else assert.equal(user.position, position);
    assert.equal(user.do(chooseCounting, "single").link, open(`rings=6&step=${step}`).link);
    for (const mode of ["hand", "challenge", "ask", "follow"]) {
      assert.equal(
        open(`rings=6&step=${step}&mode=${mode}`).do(chooseCounting, "pair").position,
        position,
      );
    }
  }
  const game = open("rings=4&counting=pair").press("T 4 T").do(chooseCounting, "single");
  assert.deepEqual([game.step, game.position], [5, "0111"]);
});

test("choosing what is already chosen changes nothing", () => {
  const user = open("step=200").press("1");
  assert.equal(user.do(chooseDirection, false).link, open("step=200").press("1").link);
});

test("a list that begins with an illegal move stays put, with the rings in the way marked", () => {
  const user = open("rings=5")
    .do(startReplay, [31n], "off5")
    .wait(5)
    .press("Space → End")
    .reloaded();
  assert.deepEqual([user.position, user.shown.scene.refusal.culprits], ["11111", 7n]);
  assert.match(user.caption, /Move 1 is illegal \| Rings 1 to 3 are in the way/);
});

test("a replay names each kind of illegal move", () => {
  for (const [fault, reason] of [
    ["on1", "Ring 1 is already on."],
    ["off9", "There is no ring 9"],
    ["position", "is not one move from this one"],
  ]) {
    assert(open(`rings=5&mode=replay&fault=${fault}`).caption.includes(reason), fault);
  }
});

test("closing the editor keeps the position that was entered", () => {
  const user = open().do(openEditor).do(changePuzzle, { start: 0b110100100n }).do(closePanel);
  assert.match(user.press("9").caption, /Ring 9 cannot move/);
  assert.deepEqual([user.position, user.shown.panel], ["110100100", null]);
});

test("the editor shows the goal while that is set, and the start again when it closes", () => {
  const user = open("step=85").do(openEditor).press("3");
  assert.deepEqual([user.position, user.step], ["110000100", 0]);
  assert.equal(user.do(changePuzzle, {}, "goal").press("9").position, "100000000");
  assert.equal(user.do(closePanel).link, "start=110000100&goal=100000000");
});

test("asking goes question, answer, question, however the class answers", () => {
  const user = open("step=85&lesson=moves").press("A");
  assert.match(user.caption, /Which ring moves next\?/);
  assert.match(user.press("5").caption, /Ring 5 cannot move/);
  assert.match(user.press("1").caption, /Ring 1 can move, but that is not the shortest way/);
  assert.match(user.press("9").caption, /^The answer \| Ring 9 comes off/);
  assert.deepEqual([readingOf(user.state).step, readingOf(user.state).horizon], [86n, 86n]);
  assert.match(user.press("PageDown").caption, /Which ring moves next\?/);
  assert.equal(user.press("PageDown").step, 87);
});

test("a remote's Escape and F5 leave the question standing", () => {
  const user = open().press("P A F5 Escape");
  assert.deepEqual([user.state.settings.present, modeOf(user)], [false, "ask"]);
  assert.deepEqual([user.press("Shift+F5").state.settings.present, modeOf(user)], [true, "ask"]);
  assert.equal(user.press("B").state.blank, true);
  assert.equal(user.press(".").state.blank, false);
  assert.equal(open().press("F5 B").link, "");
});

test("a remote's F5 starts presenting a whole lesson, but not the course", () => {
  assert.equal(open("tour=binary").press("F5").state.settings.present, true);
  assert.equal(open("tour=learn").press("F5").state.settings.present, false);
});

test("in Present, a ring moved by hand does not strand the remote", () => {
  const user = open("step=86&present=1").press("1 PageDown PageDown");
  assert.deepEqual([modeOf(user), user.step], ["watch", 88]);
});

test("high contrast comes and goes over the chosen theme", () => {
  const user = open().do(chooseTheme, "dark").do(toggleContrast).reloaded();
  assert.equal(themeOf(user.state), "projector");
  assert.equal(themeOf(user.do(toggleContrast).state), "dark");
  assert.equal(themeOf(open("theme=projector").do(toggleContrast).state), "light");
});

test("nothing but giving up ends a challenge", () => {
  const user = open(challengeLinkOf(open("rings=4&step=3&lesson=gray").state));
  assert.equal(user.link, "rings=4&mode=challenge");
  user.press("→ Space H L A Escape End P PageDown Escape").do(chooseRings, 5).press("2 →");
  for (const action of [solveMyToy, openEditor, openChecker]) user.do(action);
  assert.deepEqual(
    [modeOf(user), user.shown.panel, offersOf(user)],
    ["challenge", null, ["undo", "attempt", "give-up"]],
  );
  assert.match(user.press("5").caption, /Ring 5 cannot move/);
  assert.equal(modeOf(user.take("give-up")), "challenge");
  assert.deepEqual([modeOf(user.do(giveUp)), user.position], ["helped", "11101"]);
});

test("an attempt replays those very moves, with its wrong turns marked", () => {
  const user = open("rings=3&mode=challenge").press("2 2 1 3 1 1 1 2 1");
  assert.match(user.caption, /Solved in 9 moves \| The shortest solution takes 5 moves\./);
  const { state, shown } = open(attemptLinkOf(user.state));
  assert.deepEqual(state.activity.walk.positions, user.state.activity.walk.positions);
  assert.deepEqual([state.activity.mode, shown.progress.marksWrongTurns], ["replay", true]);
  assert.deepEqual(wrongTurnsOf(state.activity.walk), [0n, 5n]);
});

test("following along waits, or goes on at the chosen pace", () => {
  const user = open("start=10110&mode=follow").wait(30);
  assert.deepEqual([user.step, user.state.closeness, user.state.motion.kind], [0, 1, "loop"]);
  assert.equal(user.press("Space PageDown → ←").step, 2);
  assert.equal(open("mode=follow&wait=4").wait(12.5).step, 3);
});

test("someone who is lost enters a position, and goes on from it", () => {
  const user = open("rings=5&step=7&mode=follow");
  const { position } = user;
  assert.deepEqual([modeOf(user.take("lost")), user.position], ["edit", position]);
  const found = user.press("5").reloaded().press("Space");
  assert.deepEqual([modeOf(found), found.position], ["follow", `1${position.slice(1)}`]);
  assert.deepEqual(
    found.shown.scene.move,
    hintFrom(positionOf(found.state), found.state.solution.puzzle),
  );
});

test("Escape and a button lead back from a way that left the solution", () => {
  const solving = () => open("rings=4").press("1").take("solve").press("Home");
  assert.deepEqual(offersOf(solving()), ["leave"]);
  assert.equal(solving().press("Escape").link, "rings=4");
});

test("every mode begins from the start that the editor shows", () => {
  for (const begin of [solveMyToy, toggleAsking, takeChallenge]) {
    const settingTheGoal = open("rings=4").do(openEditor).press("2").do(changePuzzle, {}, "goal");
    assert.equal(settingTheGoal.do(begin).position, "1101");
    assert.equal(open("rings=4&step=1").do(openEditor).do(begin).position, "1101");
  }
  assert.equal(open("rings=4&step=1").do(openEditor).do(chooseCounting, "pair").position, "1101");
});

test("however a tour is left, its slow motion and its loop go with it", () => {
  for (const leave of [solveMyToy, openEditor, takeChallenge, (state) => chooseRings(state, 9)]) {
    const { tour, settings } = open("tour=learn&stop=2").do(leave).state;
    assert(tour || (!settings.loop && settings.speed === "story"));
  }
});

test("no key goes round to the end while the total is held back", () => {
  const user = open("tour=learn&stop=17").press("Shift+Space End");
  assert.equal(user.step, 0);
});

test("following along waits behind a dialog, and goes on after it", () => {
  const user = open("mode=follow&wait=4").press("?").wait(9);
  assert.equal(user.step, 0);
  assert.equal(user.do(showDialog, null).wait(1).step, 1);
  assert.equal(modeOf(user.take("lost").press("Space")), "follow");
});

test("an embedded replay, which has no Back, can be returned to however it was left", () => {
  const link = "rings=4&mode=replay&moves=1_0_u2d1&fault=off4&embed=1";
  for (const keys of ["Escape", "1 Escape"]) {
    const user = open(link).press(keys);
    assert.equal(modeOf(user), "watch");
    assert.equal(user.take("given").link, link);
  }
});

test("a challenge counts the moves that were taken back, and so does its attempt", () => {
  const user = open("rings=3&mode=challenge").press("2 1 ← ← 1 3 1 2 1");
  const sent = open(attemptLinkOf(user.state));
  for (const { caption } of [user, sent]) {
    assert.match(caption, /Solved in 9 moves \| The shortest solution takes 5 moves/);
  }
});

test("moves that began part of the way along are not called a solution", () => {
  const user = open("rings=6").press("End ← 1");
  for (const { caption } of [user, open(attemptLinkOf(user.state))]) {
    assert.match(caption, /Finished with 1 move by hand .* The whole solution takes 42 moves/);
  }
});

test("Solve my toy follows from the position that was set, and the device keeps the place", () => {
  const user = open().take("my-toy").do(chooseRings, 4).press("1 Space Space");
  assert.deepEqual([modeOf(user), user.position], ["follow", "1111"]);
  assert.match(user.caption, /^Move 2 of 11 \| Take ring 2 off: lift it over the tip with ring 1/);
  const later = open("theme=dark", { memory: user.state.memory }).take("my-toy");
  assert.equal(later.link, `${user.link}&theme=dark`);
  assert.equal(later.press("End").state.memory.following, null);
});

test("with no voice, nothing offers speech", () => {
  assert(!offersOf(open("mode=follow")).includes("repeat"));
  assert(offersOf(open("mode=follow", { system: { voice: true } })).includes("repeat"));
});

test("Repeat says what it is doing, opens paused, and ends with its puzzle", () => {
  const user = open("step=5&loop=1");
  assert.equal(user.state.motion, null);
  assert.match(user.press("Space").wait(1).caption, /^Repeating move 6/);
  assert.equal(user.do(chooseRings, 10).press("Space").wait(2).step, 1);
});

test("at the end, Repeat repeats the last move", () => {
  assert.match(open("step=341&loop=1").press("Space").wait(1).caption, /^Repeating move 341/);
});

test("the way back is offered only at the end", () => {
  const user = open("rings=2&step=2");
  assert.deepEqual([offersOf(user), offersOf(user.press("←"))], [["why", "share", "way-back"], []]);
});
