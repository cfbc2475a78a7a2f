// The dialog in which a pupil hands in an attempt. Their name and answer are kept in its fields
// alone, so that neither reaches a server, or the next pupil on this device.

import { attemptFileName } from "../export/files.js";
import { addressOf } from "../io/history.js";
import { t, tn } from "../io/i18n.js";
import { hasAddress, maySave, opensOnlyHere } from "../io/surroundings.js";
import { attemptLinkOf } from "../session/attempt.js";
import { markOf } from "../session/homework/marking.js";
import { LONGEST_NAME, LONGEST_REPLY, readLink, writeLink } from "../session/link.js";
import { walkIn } from "../session/state.js";
import { showBuiltWhile } from "../shell/dialogs.js";
import { button, element, PRIVATE_FIELD, setText, show } from "../shell/dom.js";
import { copyAndSay, saveOneFile } from "./sending.js";

/** @import { Page } from "../shell/shell.js" */

/** @param {Page} page @param {HTMLDialogElement} dialog */
function build({ session }, dialog) {
  const { offline } = session.state.site;
  const name = element("input", {
    id: "attempt-name",
    type: "text",
    maxlength: `${LONGEST_NAME}`,
    required: "",
    ...PRIVATE_FIELD,
  });
  const reply = element("textarea", {
    id: "attempt-reply",
    rows: "3",
    maxlength: `${LONGEST_REPLY}`,
    ...PRIVATE_FIELD,
  });
  const question = element("blockquote", { dir: "auto" });
  const asking = element("label", {}, t("Your answer"), reply);
  const address = element("input", { id: "attempt-link", type: "text", readonly: "" });
  const copied = element("label", {}, t("Link"), address);
  const verdict = element("p", { id: "attempt-verdict", class: "reading" });
  const caution = element("p", { class: "small-print" });
  const status = element("p", { id: "attempt-status", role: "status" });
  let link = "";
  let isHandedIn = false;

  /** Null, with a word beside the field, while there is no name. */
  function signature() {
    name.value = name.value.trim();
    if (!name.reportValidity()) return null;
    return writeLink({ by: name.value, reply: (!asking.hidden && reply.value.trim()) || null });
  }
  async function copy() {
    const signed = signature();
    if (!signed) return;
    address.value = addressOf(link, offline, signed);
    show(copied, true);
    isHandedIn = true;
    await copyAndSay(address, status, t("Copied. Send this link to your teacher."));
  }
  async function save() {
    const signed = signature();
    if (!signed) return;
    const file = attemptFileName(session.state, name.value);
    const advice = t("Send this file to your teacher.");
    isHandedIn = await saveOneFile(session, { link, signed, file, status, advice });
  }
  const ways = [
    hasAddress && button(t("Copy my attempt"), copy, { id: "attempt-copy" }),
    maySave && button(t("Save my attempt"), save, { id: "attempt-save" }),
  ].filter((way) => way !== false);
  // A link that opens only on this computer comes second.
  if (hasAddress && opensOnlyHere(location.href)) ways.reverse();
  ways[0]?.classList.add("primary");
  // There is no form, because a sandboxed frame may forbid those.
  name.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    if (asking.hidden) ways[0].click();
    else reply.focus();
  });

  /** What was copied or saved no longer has these words. */
  function outdate() {
    address.value = "";
    show(copied, false);
    setText(status, "");
  }
  function forget() {
    [name.value, reply.value, isHandedIn] = ["", "", false];
    outdate();
  }
  dialog.addEventListener("input", outdate);
  // A pupil may close the dialog to look at the toy, so half an answer stays until a new game.
  session.on("changed", (before) => {
    const { state } = session;
    const isNewGame = walkIn(state)?.total === 0n || state.solution !== before.solution;
    const isDone = isHandedIn && state.dialog !== "attempt";
    if ((name.value || reply.value) && (isNewGame || isDone)) forget();
  });

  const naming = element("label", {}, t("Your name"), name);
  const row = element("div", { class: "row" }, ...ways);
  dialog.append(
    element(
      "div",
      { class: "fields" },
      verdict,
      naming,
      question,
      asking,
      caution,
      row,
      copied,
      status,
    ),
  );
  return () => {
    link = attemptLinkOf(session.state);
    const { note } = readLink(link, {}).given;
    const { moves, helped, solved } = markOf({ file: "", link });
    const made = moves ?? 0n;
    const unsolved = tn(
      "Not solved yet, after %(num)s move",
      "Not solved yet, after %(num)s moves",
      made,
    );
    setText(
      verdict,
      solved ? tn("Solved in %(num)s move", "Solved in %(num)s moves", made) : unsolved,
    );
    show(verdict, Boolean(moves));
    setText(question, note ?? "");
    for (const each of [question, asking]) show(each, Boolean(note));
    const help = helped ? t("Your teacher will see that you had help.") : "";
    const tooLong = t("You have made too many moves to share, so it holds only the position.");
    setText(caution, moves ? help : tooLong);
    outdate();
    name.focus();
  };
}

/** @param {Page} page */
export const mountHandIn = (page) => showBuiltWhile(page, "attempt", build);
