// The Share dialog. It sends a view or a challenge: as a link where others can open one, and
// otherwise as the one file.

import { fileName, fileNameOf } from "../export/files.js";
import { t } from "../io/i18n.js";
import { hasAddress, maySave, opensOnlyHere } from "../io/surroundings.js";
import { LONGEST_NOTE, readLink } from "../session/link.js";
import {
  chooseSharing,
  isTooLongForLink,
  mayBeginHere,
  mayShareStory,
  sharedLinkOf,
  sharingOf,
} from "../session/sharing.js";
import { set } from "../session/state.js";
import { showBuiltWhile } from "../shell/dialogs.js";
import { button, byId, element, setText, show } from "../shell/dom.js";
import { choice } from "../shell/widgets.js";
import { saveOneFile } from "./sending.js";
import { createLinkFields } from "./share-link.js";
import { createPreview } from "./share-preview.js";
import { createTakeaways } from "./share-takeaways.js";

/** @import { Session } from "../session/session.js" */
/** @import { Sharing } from "../session/sharing.js" */
/** @import { Page } from "../shell/shell.js" */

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

/** @param {Sharing} sharing */
const isChallenge = (sharing) => sharing === "challenge" || sharing === "from-here";

/** For wherever nobody else could open the link. */
function adviceOnSending() {
  const cause = hasAddress
    ? t("This link opens only on this computer.")
    : t("This page has no link that other people can open.");
  const cure = t("Send a file instead. It holds the whole player, and opens just as you left it.");
  return maySave ? t("%(cause)s %(cure)s", { cause, cure }) : cause;
}

/** @param {Page} page @param {HTMLDialogElement} dialog */
function build(page, dialog) {
  const { session } = page;
  const { offline } = session.state.site;
  let typing = 0;

  const status = element("p", { id: "share-status", role: "status" });
  const kinds = choice(
    t("What to share"),
    { story: t("The story"), view: t("This view"), challenge: t("As a challenge") },
    (chosen) => choose(chosen),
  );
  const preview = createPreview();
  const here = element("input", { id: "share-from-here", type: "checkbox" });
  here.addEventListener("change", () => choose(here.checked ? "from-here" : "challenge"));
  const beginning = element(
    "div",
    {},
    element("label", { class: "tick row" }, here, t("Begin at the position on my screen")),
  );
  const note = createNoteField(session, () => showLink(TYPING_MILLISECONDS));
  const fields = createLinkFields(offline, status);
  const takeaways = createTakeaways(page);
  const tooLong = element(
    "p",
    { id: "share-too-long", class: "callout" },
    t("You have made too many moves to share, so it holds only the position."),
  );
  const saveFile = button(t("Save as one file"), save, { id: "save-file", class: "saves" });
  const advice = element("p", {}, adviceOnSending());
  const forTheClass = element(
    "p",
    { class: "small-print" },
    t("For a link that the class can open, start Nine Rings again with:"),
    element("code", {}, "--host 0.0.0.0"),
  );
  const sending = element(
    "div",
    { id: "share-sending", class: "callout" },
    advice,
    !offline && forTheClass,
  );

  function save() {
    const { state } = session;
    const link = sharedLinkOf(state);
    const puzzle = readLink(link, {}).puzzle;
    const file =
      !isChallenge(sharingOf(state)) || !puzzle
        ? fileName(state, ".html")
        : fileNameOf(puzzle, "challenge.html");
    saveOneFile(session, { link, file, status });
  }

  /** Offer what works: a link and its code where others can open it, and otherwise the file. */
  function advise() {
    const linkTravels = hasAddress && !opensOnlyHere(fields.link.field.value);
    show(sending, !linkTravels);
    show(fields.snippet.root, linkTravels);
    show(fields.qr, linkTravels && !offline);
    fields.link.control.classList.toggle("primary", linkTravels || !maySave);
    saveFile.classList.toggle("primary", !linkTravels);
    // The one button stands among the takeaways, or else right under the advice to use it.
    const home = linkTravels ? takeaways.root : sending;
    if (saveFile.parentNode === home) return;
    if (linkTravels) home.prepend(saveFile);
    else advice.after(saveFile);
  }

  /** @param {number} delay before the server is asked, in milliseconds */
  function showLink(delay) {
    setText(status, "");
    if (hasAddress) fields.show(sharedLinkOf(session.state));
    advise();
    clearTimeout(typing);
    if (!offline) typing = setTimeout(() => fields.complete().then(advise), delay);
  }

  function showChoice() {
    const { state } = session;
    const sharing = sharingOf(state);
    kinds.show(sharing === "from-here" ? "challenge" : sharing);
    show(byId("choose-story"), mayShareStory(state));
    here.checked = sharing === "from-here";
    show(beginning, isChallenge(sharing) && mayBeginHere(state));
    show(tooLong, sharing === "view" && isTooLongForLink(state));
    preview.show(state, sharedLinkOf(state));
    showLink(0);
  }

  /** @param {Sharing} chosen */
  function choose(chosen) {
    session.dispatch(chooseSharing, chosen);
    showChoice();
  }

  const column = element(
    "div",
    { class: "fields" },
    ...[kinds.root, preview.root, beginning, note.root, tooLong],
    hasAddress && fields.link.root,
    sending,
    hasAddress && fields.snippet.root,
    status,
  );
  dialog.append(element("div", { class: "share" }, fields.qr, column, takeaways.root));
  return () => {
    note.fill();
    takeaways.update(session.state);
    showChoice();
  };
}

/** @param {Page} page */
export const mountShare = (page) => showBuiltWhile(page, "share", build);
