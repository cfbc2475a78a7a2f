// The one file, made to open on a link: from the server, or else as a copy of this very page.

import { language } from "../io/i18n.js";
import { requestFile } from "../io/server.js";
import { SAVED_LINK } from "../session/homework/finding.js";

/** All else was added since the file was opened, by the player or by a browser's extension. */
const ORIGINAL = "meta, title, link[rel=icon], noscript, #boot, [data-packed]";

function copyOfPage() {
  const root = document.createElement("html");
  root.lang = document.documentElement.lang;
  for (const part of [document.head, document.body]) {
    const originals = Array.from(part.children).filter((each) => each.matches(ORIGINAL));
    const twin = root.appendChild(/** @type {Element} */ (part.cloneNode()));
    twin.append(...originals.map((each) => each.cloneNode(true)));
  }
  return `<!doctype html>\n${root.outerHTML}`;
}

/**
 * Rejects with a sentence fit to show.
 * @param {string} link
 * @param {boolean} offline whether this page is itself the one file
 * @param {string} [signed] a pupil's name and answer, which the server is not told
 */
export async function oneFileOf(link, offline, signed) {
  const query = new URLSearchParams(link);
  query.set("lang", language);
  const page = offline ? copyOfPage() : await (await requestFile(`offline?${query}`)).text();
  // A link's text has no quote and no "<", so no words in it can end the element that holds it.
  const whole = signed ? `${query}&${signed}` : query;
  const copy = page.replace(SAVED_LINK, (_, before) => `${before}${whole}"`);
  return new Blob([copy], { type: "text/html" });
}
