// Moves: the whole solution written out, to read or to download.

import { figure, t } from "../io/i18n.js";
import { puzzleQuery } from "../io/link.js";
import { isWholeChain, wholeChain } from "../model/rules.js";
import { readWholeNumber } from "../model/typed.js";
import { element, setText, show } from "../ui/dom.js";
import { choice, goTo, lesson, offer } from "./kit.js";
import { createList, createOutline } from "./listings.js";

/** @import { Solution } from "../model/solution.js" */
/** @import { App } from "../ui/app.js" */
/** @import { Content } from "../ui/panel.js" */

const MOST_RINGS_IN_OUTLINE = 12;
/** The stream's limit, as in docs/api.md. */
const MOST_MOVES = 2n ** 24n;
const FORMATS = [
  { format: "text", extension: "txt", label: t("Text") },
  { format: "csv", extension: "csv", label: "CSV" },
  { format: "ndjson", extension: "ndjson", label: "NDJSON" },
];

/** @param {App} app @returns {Content} */
export function create(app) {
  const { solution } = app.store.state;
  const { puzzle } = solution;
  const opening = t(
    "Here is every move: + is on (上) and − is off (下). The outline, learnt by heart in China, ends each row at a checkpoint named by the rings that are on.",
  );
  if (solution.total === 0n) {
    const note = offer(app, t("The start is already the goal, so there are no moves to list."));
    return { root: lesson("moves", opening, note), update() {} };
  }
  const fits = isWholeChain(puzzle) && puzzle.rings <= MOST_RINGS_IN_OUTLINE;
  const go = (/** @type {bigint} */ step) => goTo(app, step);
  /** @param {"outline" | "list"} form @returns {Content} */
  function listing(form) {
    if (form === "list") return createList(solution, go);
    if (fits) return createOutline(solution, go);
    const text = t("The outline is for up to %(most)s rings, between all on and all off.", {
      most: MOST_RINGS_IN_OUTLINE,
    });
    const rings = puzzle.rings > MOST_RINGS_IN_OUTLINE ? 9 : puzzle.rings;
    return { root: offer(app, text, wholeChain(rings, false, "pair")), update() {} };
  }
  const initial = fits && puzzle.counting === "pair" ? "outline" : "list";
  let shown = listing(initial);
  let step = 0n;
  const forms = choice(t("Form"), { outline: t("Outline"), list: t("List") }, initial, (form) => {
    const old = shown.root;
    shown = listing(form);
    old.replaceWith(shown.root);
    shown.update(step);
  });
  return {
    root: lesson(
      "moves",
      opening,
      element("div", {}, forms),
      shown.root,
      !app.offline && downloads(solution),
    ),
    update(now) {
      step = now;
      shown.update(step);
    },
  };
}

/** @param {Solution} solution */
function downloads({ puzzle, total }) {
  const links = FORMATS.map(({ label }) => element("a", { class: "button" }, label));
  const offered = element("div", { class: "row" }, t("Download"), ...links);
  /** @param {Record<string, string>} range @param {string} suffix */
  function point(range, suffix) {
    for (const [index, { format, extension }] of FORMATS.entries()) {
      links[index].href = `api/moves?${puzzleQuery(puzzle, { format, ...range })}`;
      links[index].download = `${puzzle.rings}-rings${suffix}.${extension}`;
    }
  }
  if (total <= MOST_MOVES) {
    point({}, "");
    return offered;
  }

  const fields = [1n, 10_000n].map((value) =>
    element("input", { type: "text", inputmode: "numeric", value: figure(value) }),
  );
  const note = element("p", { role: "status" });
  function choose() {
    const [first, count] = fields.map(({ value }) => readWholeNumber(value) ?? 0n);
    const valid = first >= 1n && first <= total && count >= 1n && count <= MOST_MOVES;
    const values = { most: MOST_MOVES, total };
    const limits = valid
      ? t("One download holds up to %(most)s moves, so choose a range.", values)
      : t("The first move takes 1 to %(total)s, and the count 1 to %(most)s.", values);
    setText(note, limits);
    note.className = valid ? "note" : "problem";
    show(offered, valid);
    if (valid) point({ offset: `${first - 1n}`, limit: `${count}` }, `-from-${first}`);
  }
  for (const field of fields) field.addEventListener("input", choose);
  choose();
  const labels = [t("First move"), t("How many")].map((text, index) =>
    element("label", {}, text, fields[index]),
  );
  return element("div", { class: "range" }, note, ...labels, offered);
}
