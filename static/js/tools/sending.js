// The two ways in which a link leaves the page: copied, or saved in the one file.

import { describeSaving } from "../export/files.js";
import { oneFileOf } from "../export/one-file.js";
import { t } from "../io/i18n.js";
import { notifyOfFailure } from "../session/actions/messages.js";
import { copyField, download, setText } from "../shell/dom.js";

/** @import { Session } from "../session/session.js" */

/** @param {HTMLInputElement} field @param {HTMLElement} status */
export async function copyAndSay(field, status, done = t("Copied.")) {
  setText(status, (await copyField(field)) ? done : t("It is selected, ready for you to copy."));
}

/**
 * Gives whether the file was made. A second press does nothing while the first is being served.
 * @param {Session} session
 * @param {{link: string, signed?: string, file: string, status: HTMLElement, advice?: string}} order
 */
export async function saveOneFile(session, { link, signed, file, status, advice }) {
  if (status.ariaBusy) return false;
  status.ariaBusy = "true";
  setText(status, t("Making the file…"));
  try {
    download(await oneFileOf(link, session.state.site.offline, signed), file);
    const saved = describeSaving(file);
    setText(status, advice ? `${saved}\n${advice}` : saved);
    return true;
  } catch (/** @type {any} */ failure) {
    session.dispatch(notifyOfFailure, failure);
    return false;
  } finally {
    status.ariaBusy = null;
  }
}
