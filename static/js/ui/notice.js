// One message at a time, for what could not be done.

import { byId, onClick, setText, show } from "./dom.js";

/** @type {(() => void) | undefined} */
let retry;

/** @param {string} message @param {() => void} [tryAgain] */
export function notify(message, tryAgain) {
  retry = tryAgain;
  // A dialog would cover the message.
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  setText(byId("notice-text"), message);
  show(byId("notice-retry"), Boolean(tryAgain));
  show(byId("notice"), true);
}

export const dismissNotice = () => show(byId("notice"), false);

export function mountNotice() {
  onClick("notice-close", dismissNotice);
  onClick("notice-retry", () => {
    dismissNotice();
    retry?.();
  });
}
