// Finding the attempts in what pupils send: a saved file, or any text with their links in it.
// webapp/homework/finding.py does the same, and tests/data/attempts.json tests both.

/** @typedef {"large" | "unreadable" | "damaged" | "other"} Problem Why there is nothing to mark. */
/**
 * @typedef {object} Entry One thing that was handed in.
 * @property {string} file its name, or "" for a link that was pasted
 * @property {string} [link] the text of its link
 * @property {Problem} [problem]
 */

export const LARGEST_FILE = 5 * 2 ** 20;

/** The link that a copy of the one file opens on. It stands near the end of the file. */
export const SAVED_LINK = /(id="boot">\{[^<>]*?"link": ?")([^"]*)"/;
/** A mail in plain text may break a long line. The link then goes on in a word of its own, which is no sum. */
const BREAK =
  /\n(?<=.{59}\S\n)[> ]*(?=[\w.=-]*(&\w+=|#by=|%[\dA-F]{2}|[a-z]\+[a-z]{2})[^\s:/]*(?!\S))/g;
/** Outlook and Google put each link inside one of their own. */
const WRAPPED = /https:[^\s?]{1,99}\?(?:url|q)=(http[^\s&"<>]*)[^\s"<>)]*/g;
/** Markup gives a link twice: as its words, and as where it leads. */
const DOUBLED =
  /(https?:\/\/(?:(?!:\/)[^\s"<>[\]|]){1,9999})(?:\]\(| ?<|"[^<>]{0,999}>|\|)\1(?=[)<>])/g;
const LINK = /[?#]\w+=[^\s"<>[\]|,;\u2000-\u206f\u3000-\u303f\uff00-\uffff]*/g;
const ATTEMPT = /[?#&](mode=replay|moves=1_|mode=hand&origin=)/i;
/** Chinese leaves no space after a link, so a value that begins in Latin letters ends with them. */
const LAST_VALUE = /^[!-\u024f]+|.*/;
/** The page never ends a link with these. */
const PUNCTUATION = /[.:!?)}'»*_-]{1,20}$/;

/** @param {string} link from its ? or # */
function tidied(link) {
  const last = link.lastIndexOf("=") + 1;
  const head = link.slice(1, last).replace(/#|%23(?=by=)/g, "&");
  return head + String(link.slice(last).match(LAST_VALUE)).replace(PUNCTUATION, "");
}

/** The text of each attempt's link, in order. @param {string} text */
export function linksIn(text) {
  const lines = text
    .replace(/\r\n?/g, "\n")
    .replace(BREAK, "")
    .replace(/&(amp;)+/gi, "&")
    .replace(WRAPPED, (_, link) => `${new URLSearchParams(`=${link}`).get("")}`)
    .replace(DOUBLED, "$1 ")
    .replace(/(https?|file):\/\//gi, " ")
    .split("\n");
  const seen = new Set();
  return lines.flatMap((line) => {
    const links = (line.match(LINK) ?? []).filter((link) => ATTEMPT.test(link)).map(tidied);
    // Two pupils may send the very same link, so only a reply's quotation of one is left out.
    const fresh = links.filter((link) => !(line.startsWith(">") && seen.has(link)));
    for (const link of fresh) seen.add(link);
    return fresh;
  });
}

/**
 * A file gives at least one entry, so that none goes missing from the table.
 * @param {string} file its name
 * @param {string} text
 * @returns {Entry[]}
 */
export function entriesOfFile(file, text) {
  const saved = text.match(SAVED_LINK);
  if (saved) return [{ file, link: saved[2].replaceAll("\\u0026", "&") }];
  if (text.includes("<style data-packed")) return [{ file, problem: "damaged" }];
  const entries = linksIn(text).map((link) => ({ file, link }));
  return entries.length ? entries : [{ file, problem: "other" }];
}
