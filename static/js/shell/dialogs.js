// Dialogs open and close as the state says.

import { showDialog } from "../session/actions/messages.js";
import { giveUp } from "../session/activities/challenge.js";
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

/** @param {Page} page */
export function mountDialogs(page) {
  for (const name of /** @type {const} */ (["help", "give-up", "tours"])) {
    showWhile(page, byId(name), [name]);
  }
  wire(page, { "really-give-up": { action: giveUp } });
  for (const start of byId("tours").querySelectorAll("button[value]")) {
    const name = String(start.getAttribute("value"));
    start.addEventListener("click", () => page.session.dispatch(startTour, name));
  }
}
