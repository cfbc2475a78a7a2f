// Python and C, set in type with an element for each line.

import { t } from "../../io/i18n.js";
import { element } from "../../shell/dom.js";
import { scroller } from "../../shell/widgets.js";
// @ts-expect-error There is no such file: webapp/web/assets.py makes it.
import LISTINGS from "./listings.json" with { type: "json" };

/** @import { Idea } from "./frame.js" */

/** @type {Record<string, string>} */
export const SOURCES = LISTINGS;
const MARKED = /(^ +|""".*"""|\b(?:def|void|if|elif|else|while|yield|return|not)\b)/;

/** @param {string} piece a docstring, a keyword or an indent */
function mark(piece) {
  if (piece.startsWith(" ")) return element("span", { class: "indent" }, piece);
  return element(piece.startsWith('"') ? "i" : "b", {}, piece);
}

/** @param {string} line */
function lineOf(line) {
  const pieces = line.split(MARKED).map((piece, index) => (index % 2 ? mark(piece) : piece));
  const kind = line.includes('"""') ? "aside" : "";
  return element("span", { class: kind }, ...pieces, "\n");
}

/** @param {string} source */
export const codeBlock = (source) =>
  element("pre", { lang: "en", translate: "no" }, ...source.trimEnd().split("\n").map(lineOf));

/** @param {string} name of a method of the library @returns {Idea} */
export const pythonFold = (name) => ({
  title: t("In Python"),
  build: () => [scroller(t("Code"), "code", codeBlock(SOURCES[name]))],
});
