// The note: the words of whoever sent the link, above the toy. In a pupil's attempt it also has
// their name and their answer.

import { t } from "../io/i18n.js";
import { changeDetector } from "../model/changes.js";
import { showDialog } from "../session/actions/messages.js";
import { signatureOf } from "../session/state.js";
import { showWhile } from "./dialogs.js";
import { byId, onClick, setText, show } from "./dom.js";

/** @import { Page } from "./shell.js" */

/** A note of more characters than this is set smaller on a projector. */
const LONGEST_IN_LARGE_TYPE = 140;

/** @param {Page} page */
export function mountNote(page) {
  const [slip, text, answer] = ["note", "note-text", "note-reply"].map(byId);
  // A note that is hidden stays in the link, so that a pupil's attempt still has its question.
  onClick("note-close", () => {
    show(slip, false);
    page.redraw();
  });

  /** The style sheet cuts long words short, to leave the toy its room. */
  const offerTheRest = () =>
    show(
      byId("note-more"),
      [text, answer].some((each) => each.scrollHeight > each.clientHeight + 2),
    );
  const sizes = new ResizeObserver(() => requestAnimationFrame(offerTheRest));
  for (const each of [text, answer]) sizes.observe(each);
  onClick("note-more", () => page.session.dispatch(showDialog, "whole-note"));
  showWhile(page, byId("whole-note"), ["whole-note"], () => {
    setText(byId("whole-note-title"), `${byId("note-label").textContent}`);
    setText(byId("whole-note-text"), `${text.textContent}\n\n${answer.textContent}`.trim());
  });

  const changed = changeDetector();
  page.watch((state) => {
    const [{ note }, { by, reply }] = [state.settings, signatureOf(state)];
    if (!changed(note, by, reply)) return;
    setText(
      byId("note-label"),
      by ? t("Handed in by %(name)s", { name: by }) : t("From the sender"),
    );
    setText(text, note ?? "");
    setText(answer, reply ? t("Answer: %(reply)s", { reply }) : "");
    slip.classList.toggle("long", `${note}${reply}`.length > LONGEST_IN_LARGE_TYPE);
    show(slip, Boolean(note ?? by ?? reply));
    if (!slip.hidden) requestAnimationFrame(offerTheRest);
  });
}
