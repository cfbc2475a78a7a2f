// In Share: the link, a snippet to embed it, and its QR code.

import { addressOf } from "../io/history.js";
import { t } from "../io/i18n.js";
import { ask } from "../io/server.js";
import { button, element, setText, show } from "../shell/dom.js";
import { copyAndSay } from "./sending.js";

/** The server's limit for one parameter. A longer link would make too fine a code anyway. */
const LONGEST_FOR_QR = 600;

/** @param {string} link */
function snippetFor(link) {
  const frame = element("iframe", {
    src: `${link}${/[?#]/.test(link) ? "&" : "?"}embed=1`,
    title: document.title,
    width: "100%",
    height: "480",
    allow: "fullscreen",
  });
  return frame.outerHTML;
}

/**
 * A field to read, and a button that copies it.
 * @param {string} name
 * @param {string} label
 * @param {string} action
 * @param {HTMLElement} status
 */
function copyable(name, label, action, status) {
  const field = element("input", { id: `share-${name}`, type: "text", readonly: "" });
  const control = button(action, () => copyAndSay(field, status));
  return {
    field,
    control,
    root: element("div", { class: "copy" }, element("label", {}, label, field), control),
  };
}

/**
 * @param {boolean} offline whether there is no server to make a QR code
 * @param {HTMLElement} status
 */
export function createLinkFields(offline, status) {
  const link = copyable("link", t("Link"), t("Copy link"), status);
  const snippet = copyable("snippet", t("To embed it in a page"), t("Copy code"), status);
  const code = element("img", { id: "share-qr", alt: t("QR code of the link"), hidden: "" });
  const noCode = element("p", { id: "share-no-qr", role: "status" });
  /**
   * The address for the class, which on the teacher's own laptop only the server knows.
   * @type {string | null}
   */
  let home = null;
  let query = "";

  function showAddress() {
    const address = home ? home + (query && `?${query}`) : addressOf(query, offline);
    if (address === link.field.value) return;
    link.field.value = address;
    snippet.field.value = snippetFor(address);
    // Whatever was copied is no longer this link.
    setText(status, "");
  }

  return {
    link,
    snippet,
    qr: element("div", { class: "qr" }, code, noCode),
    /** @param {string} text a link's */
    show(text) {
      query = text;
      showAddress();
      show(code, false);
      const isTooLong = query.length > LONGEST_FOR_QR;
      setText(noCode, isTooLong ? t("This link is too long for a QR code.") : "");
    },
    /** Ask the server for the link's QR code, and for the address that the class can reach. */
    async complete() {
      const asked = query;
      const fits = asked.length <= LONGEST_FOR_QR;
      const request = new URLSearchParams({ query: fits ? asked : "" });
      const answer = await ask("api/share", request).catch((error) => error);
      if (asked !== query) return;
      if (answer instanceof Error) return setText(noCode, answer.message);
      [home] = answer.link.split("?");
      showAddress();
      code.src = answer.qr;
      show(code, fits);
    },
  };
}
