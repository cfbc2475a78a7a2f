import assert from "node:assert/strict";
import { test } from "node:test";
import { chooseSharing, sharedLinkOf, stateOnOpening } from "../../static/js/session/sharing.js";
import { shownOf } from "../../static/js/session/shown.js";
import { startTour } from "../../static/js/session/tour.js";
import { english, open } from "./sessions.js";

test("what Share shows is what its link opens on", () => {
  const views = [
    "",
    "rings=5&step=7&lesson=gray",
    "tour=binary&stop=3",
    "rings=4&mode=edit",
    "mode=follow",
  ];
  for (const teacher of [...views.map((view) => open(view)), open("rings=5").press("1 3 1")]) {
    for (const sharing of ["view", "challenge", "from-here"]) {
      const link = sharedLinkOf(teacher.do(chooseSharing, sharing).state);
      const { scene, caption } = shownOf(stateOnOpening(teacher.state, link), english);
      const { shown } = open(link);
      assert.deepEqual([scene, caption], [shown.scene, shown.caption], link);
    }
  }
});

test("a challenge begins at the start, or else at a position on the screen that leaves work to do", () => {
  const teacher = open("rings=3").press("1 3").do(chooseSharing, "challenge");
  assert.equal(sharedLinkOf(teacher.state), "rings=3&mode=challenge");
  teacher.do(chooseSharing, "from-here");
  assert.equal(sharedLinkOf(teacher.state), "rings=3&start=010&mode=challenge");
  assert.equal(sharedLinkOf(teacher.press("1 2 1").state), "rings=3&mode=challenge");
});

test("a note goes when a lesson is started, but stays in a lesson that it was sent with", () => {
  assert.equal(open("note=Why").do(startTour, "binary").link, "tour=binary");
  const lesson = open("tour=binary&note=Why").press("PageDown PageDown");
  assert.equal(lesson.link, "tour=binary&stop=2&note=Why");
});
