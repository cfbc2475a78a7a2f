// Dialogs open and close as the state says.

import { showDialog } from "../session/actions/messages.js";
import { giveUp } from "../session/activities/challenge.js";
import { showPile } from "../session/homework/pile.js";
import { startTour } from "../session/tour.js";
import { byId } from "./dom.js";
import { wire } from "./wiring.js";

/** @import { Dialog } from "../session/state.js" */
/** @import { Page } from "./shell.js" */

/**
 * @param {Page} page
 * @param {HTMLDialogElement} dialog
 * @param {Dialog[]} names
 * @param {() => void} [opened]
 */
export function showWhile({ session, watch }, dialog, names, opened) {
  const isWanted = () => names.some((name) => name === session.state.dialog);
  watch(() => {
    if (isWanted() === dialog.open) return;
    if (dialog.open) return dialog.close();
    dialog.showModal();
    opened?.();
  });
  const dismiss = () => isWanted() && session.dispatch(showDialog, null);
  dialog.addEventListener("cancel", dismiss);
  dialog.addEventListener("click", ({ target }) => {
    if (/** @type {Element} */ (target).closest("[data-closes]")) dismiss();
  });
}

/**
 * A dialog that is filled at its first opening, since most visits never open it.
 * @param {Page} page
 * @param {Dialog} name which is also its id
 * @param {(page: Page, dialog: HTMLDialogElement) => () => void} build gives what to do at each opening
 */
export function showBuiltWhile(page, name, build) {
  /** @type {HTMLDialogElement} */
  const dialog = byId(name);
  /** @type {(() => void) | undefined} */
  let opened;
  showWhile(page, dialog, [name], () => {
    opened ??= build(page, dialog);
    opened();
  });
}

/** @param {Page} page */
export function mountDialogs(page) {
  for (const name of /** @type {const} */ (["help", "give-up", "tours"])) {
    showWhile(page, byId(name), [name]);
  }
  wire(page, { "really-give-up": { action: giveUp }, "mark-homework": { action: showPile } });
  for (const start of byId("tours").querySelectorAll("button[value]")) {
    const name = String(start.getAttribute("value"));
    start.addEventListener("click", () => page.session.dispatch(startTour, name));
  }
}
