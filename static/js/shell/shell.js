// The shell: each component of the page reads the session's state and dispatches its actions.

import { createLoop } from "../io/loop.js";
import { changeDetector } from "../model/changes.js";
import { themeOf } from "../session/state.js";
import { mountCelebration } from "../tools/celebration.js";
import { mountClip } from "../tools/clip.js";
import { mountFollowing } from "../tools/follow.js";
import { mountHandIn } from "../tools/hand-in.js";
import { mountHomework } from "../tools/homework.js";
import { mountShare } from "../tools/share.js";
import { mountTour } from "../tools/tour.js";
import { mountBreakpoints } from "./breakpoints.js";
import { mountChooser } from "./chooser.js";
import { mountDialogs } from "./dialogs.js";
import { setAttribute } from "./dom.js";
import { mountKeyboard } from "./keyboard.js";
import { mountMenus } from "./menus.js";
import { mountAnnouncements, mountNarration } from "./narration.js";
import { mountNote } from "./note.js";
import { mountNotice } from "./notice.js";
import { mountPanel } from "./panel.js";
import { mountPresent } from "./present.js";
import { mountScripting } from "./scripting.js";
import { mountStage } from "./stage.js";
import { mountTaps } from "./taps.js";
import { mountTimeline } from "./timeline.js";
import { mountTransport } from "./transport.js";
import { mountWholePlayer } from "./whole-player.js";

/** @import { Loop } from "../io/loop.js" */
/** @import { Session } from "../session/session.js" */
/** @typedef {Loop & {session: Session}} Page What every component is handed. */

/** @param {Session} session */
export function mountShell(session) {
  /** @type {Page} */
  const page = { ...createLoop(session), session };
  const root = document.documentElement;
  const changed = changeDetector();
  // The style sheets lay the page out by these.
  page.watch((state, { panel, layout, progress, isTelling }) => {
    setAttribute(root, "data-theme", themeOf(state));
    const classes = {
      started: true,
      embedded: state.settings.embed,
      presenting: state.settings.present,
      "with-panel": panel !== null,
      "matching-toy": panel === "myToy",
      welcoming: layout.welcomes,
      "with-chapters": progress.hasChapters,
      telling: isTelling,
      playable: layout.playable,
      "by-hand": layout.byHand,
      "real-toy": layout.realToy,
      editing: layout.editing,
      touring: layout.touring,
      alone: layout.alone,
      decorated: layout.decorated,
      bare: layout.bare,
      earning: layout.earning,
      "bar-freed": layout.barFreed,
    };
    if (!changed(...Object.values(classes))) return;
    for (const [name, applies] of Object.entries(classes)) root.classList.toggle(name, applies);
  });
  mountTaps(page);
  mountBreakpoints();
  mountNotice(page);
  mountNote(page);
  mountChooser(page);
  mountPanel(page);
  const stage = mountStage(page);
  mountNarration(page);
  mountAnnouncements(page);
  mountTimeline(page);
  mountTransport(page);
  mountMenus(page);
  mountWholePlayer(page);
  mountDialogs(page);
  mountTour(page, stage);
  mountCelebration(page);
  mountFollowing(page);
  mountShare(page);
  mountHandIn(page);
  mountHomework(page);
  mountClip(page);
  mountPresent(page);
  mountKeyboard(page);
  mountScripting(page, stage);
  page.flush();
}
