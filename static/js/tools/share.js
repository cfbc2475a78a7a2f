// The Share dialog. It sends a view, a challenge or an attempt: as a link where others can open
// one, and otherwise as the one file.

import { describeSaving, fileName } from "../export/files.js";
import { oneFileOf } from "../export/one-file.js";
import { t } from "../io/i18n.js";
import { hasAddress, maySave, opensOnlyHere } from "../io/surroundings.js";
import { notifyOfFailure } from "../session/actions/messages.js";
import { attemptLinkOf } from "../session/attempt.js";
import { LONGEST_NOTE } from "../session/link.js";
import { challengeLinkOf, isTooLongForLink, viewLinkOf } from "../session/sharing.js";
import { set } from "../session/state.js";
import { showWhile } from "../shell/dialogs.js";
import { button, byId, download, element, setText, show } from "../shell/dom.js";
import { choice } from "../shell/widgets.js";
import { createLinkFields } from "./share-link.js";
import { createTakeaways } from "./share-takeaways.js";

/** @import { Session } from "../session/session.js" */
/** @import { Page } from "../shell/shell.js" */

const KINDS = {
  view: { linkOf: viewLinkOf, ending: ".html" },
  challenge: { linkOf: challengeLinkOf, ending: "challenge.html" },
  attempt: { linkOf: attemptLinkOf, ending: "attempt.html" },
};
/** A QR code costs the server some work, so it waits for a pause in the typing. */
const TYPING_MILLISECONDS = 300;

/** @param {Session} session @param {() => void} typed */
function createNoteField(session, typed) {
  const field = element("textarea", {
    id: "share-note",
    rows: "2",
    maxlength: `${LONGEST_NOTE}`,
    dir: "auto",
    placeholder: t("It will stand above the toy."),
  });
  const count = element("span", { class: "small-print", "aria-hidden": "true" });
  const showCount = () =>
    setText(count, field.value && `${[...field.value].length} / ${LONGEST_NOTE}`);
  field.addEventListener("input", () => {
    session.dispatch(set, { note: field.value.trim() ? field.value : null });
    showCount();
    typed();
  });
  const label = element("label", {}, t("Your own question or note"), field);
  return {
    root: element("div", { class: "own-note" }, label, count),
    fill() {
      field.value = session.state.settings.note ?? "";
      showCount();
    },
  };
}

/** @param {boolean} isAttempt @param {boolean} linkTravels */
function adviceOnSending(isAttempt, linkTravels) {
  if (linkTravels)
    return isAttempt ? t("This link replays your moves. Send it to your teacher.") : "";
  const cause = hasAddress
    ? t("This link opens only on this computer.")
    : t("This page has no link that other people can open.");
  if (!maySave) return cause;
  const cure = isAttempt
    ? t("Send your teacher the file instead. It replays your moves.")
    : t("Send a file instead. It holds the whole player, and opens just as you left it.");
  return t("%(cause)s %(cure)s", { cause, cure });
}

/** @param {Page} page */
export function mountShare(page) {
  const { session } = page;
  const { offline } = session.state.site;
  /** @type {keyof typeof KINDS} */
  let kind = "view";
  let typing = 0;

  const status = element("p", { id: "share-status", role: "status" });
  const kinds = choice(
    t("What to share"),
    { view: t("This view"), challenge: t("As a challenge") },
    (chosen) => choose(chosen),
  );
  const note = createNoteField(session, () => showLink(TYPING_MILLISECONDS));
  const fields = createLinkFields(offline, status);
  const takeaways = createTakeaways(page);
  const tooLong = element(
    "p",
    { id: "share-too-long", class: "callout" },
    t("You have made too many moves to share, so it holds only the position."),
  );
  const advice = element("p");
  const saveFile = button(t("Save as one file"), save, { id: "save-file", class: "saves" });
  const forTheClass = element(
    "p",
    { class: "small-print" },
    t("For a link that the class can open, start Nine Rings again with:"),
    element("code", {}, "--host 0.0.0.0"),
  );
  const sending = element("div", { id: "share-sending" }, advice, forTheClass);

  async function save() {
    const { state } = session;
    const name = fileName(state, KINDS[kind].ending);
    saveFile.disabled = true;
    setText(status, t("Making the file…"));
    try {
      download(await oneFileOf(KINDS[kind].linkOf(state), offline), name);
      setText(status, describeSaving(name));
    } catch (/** @type {any} */ failure) {
      session.dispatch(notifyOfFailure, failure);
    }
    saveFile.disabled = false;
    saveFile.focus();
  }

  /** Wherever nobody else could open the link, advise sending the one file. */
  function advise() {
    const linkTravels = hasAddress && !opensOnlyHere(fields.link.field.value);
    setText(advice, adviceOnSending(kind === "attempt", linkTravels));
    show(sending, Boolean(advice.textContent));
    show(forTheClass, !linkTravels && !offline && kind !== "attempt");
    sending.classList.toggle("callout", hasAddress && !linkTravels);
    // An attempt has been saved already, by the button that opened the dialog.
    saveFile.classList.toggle("primary", !hasAddress && kind !== "attempt");
    // The one button stands among the takeaways, or else right under the advice to use it.
    const before = linkTravels ? takeaways.root.firstElementChild : forTheClass;
    if (before !== saveFile && before?.previousSibling !== saveFile) before?.before(saveFile);
  }

  /** @param {number} delay before the server is asked, in milliseconds */
  function showLink(delay) {
    setText(status, "");
    if (hasAddress) fields.show(KINDS[kind].linkOf(session.state));
    advise();
    clearTimeout(typing);
    if (!offline) typing = setTimeout(() => fields.complete().then(advise), delay);
  }

  /** @param {keyof typeof KINDS} chosen */
  function choose(chosen) {
    kind = chosen;
    if (chosen !== "attempt") kinds.show(chosen);
    for (const each of [kinds, note, fields.snippet, takeaways])
      show(each.root, kind !== "attempt");
    show(tooLong, kind !== "challenge" && isTooLongForLink(session.state));
    showLink(0);
  }

  function open() {
    note.fill();
    takeaways.update(session.state);
    if (session.state.dialog !== "attempt") return choose("view");
    choose("attempt");
    if (hasAddress) fields.link.copy();
    else save();
  }

  const column = element(
    "div",
    { class: "fields" },
    kinds.root,
    note.root,
    hasAddress && fields.link.root,
    tooLong,
    sending,
    hasAddress && fields.snippet.root,
    status,
  );
  /** @type {HTMLDialogElement} */
  const dialog = byId("share");
  dialog.append(element("div", { class: "share" }, !offline && fields.qr, column, takeaways.root));
  showWhile(page, dialog, ["share", "attempt"], open);
  // iOS lets a page copy only inside the tap that asks for it, so this cannot wait for a frame.
  session.on("changed", (before) => {
    if (session.state.dialog === "attempt" && before.dialog !== "attempt") page.flush();
  });
}
