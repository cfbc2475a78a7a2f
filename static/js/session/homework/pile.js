// The pile of homework that a teacher is marking, and the order of its table.

import { showDialog } from "../actions/messages.js";
import { revisit } from "../address.js";
import { LONGEST_NAME, readLink, writeLink } from "../link.js";
import { compared, markOf } from "./marking.js";

/** @import { Moment, Offer } from "../activities/behaviour.js" */
/** @import { Action, State } from "../state.js" */
/** @import { Entry } from "./finding.js" */
/** @import { Mark } from "./marking.js" */
/** @typedef {"name" | "puzzle" | "solved" | "moves" | "helped" | "reply"} Column */
/**
 * @typedef {object} Pile It holds what was handed in, and no verdict.
 * @property {Entry[]} entries in the order that they came
 * @property {Column} column that the table is sorted by
 * @property {boolean} descending
 * @property {number | null} opened the entry whose replay was opened last
 */
/** @typedef {Mark & {index: number}} Row `index` is its entry's place in the pile. */

export const MOST_ENTRIES = 1000;
/** @type {Pile} */
export const EMPTY_PILE = { entries: [], column: "name", descending: false, opened: null };

/** @param {State} state @param {Partial<Pile>} change @returns {State} */
const changePile = (state, change) => ({ ...state, pile: { ...state.pile, ...change } });

/**
 * A teacher may give the whole folder or chat again once the late ones are in. A pasted link
 * with no name is always new, since two pupils' can be the same.
 * @param {Entry[]} entries
 * @param {Entry[]} given
 */
export function newAmong(entries, given) {
  const known = entries.map((entry) => JSON.stringify(entry));
  return given.filter((entry) => {
    const isNamed = entry.file || entry.link?.includes("&by=");
    const twin = isNamed ? known.indexOf(JSON.stringify(entry)) : -1;
    // Each entry in the pile stands for one of those given.
    if (twin >= 0) known.splice(twin, 1);
    return twin < 0;
  });
}

/** @param {State} state @param {Entry[]} entries */
export const addToPile = (state, entries) =>
  changePile(state, { entries: [...state.pile.entries, ...entries] });

/** Opening a view closes any dialog, so this waits for one that is on its way. @type {Action} */
export function showPile(state) {
  const { awaited } = state;
  if (!awaited) return showDialog(state, "homework");
  /** @param {State} now @param {any} found */
  const arrive = (now, found) => showPile(awaited.arrive(now, found));
  return { ...state, awaited: { ...awaited, arrive } };
}

/** Only a replay that came from a link has a signature, so one's own has no way to the table. @param {Moment} moment @returns {Offer | false} */
export const offerPile = ({ state, translator: { t } }) =>
  state.pile.opened !== null &&
  "signature" in state.activity && {
    name: "homework",
    label: t("Back to the table"),
    action: showPile,
    primary: true,
  };

/** @type {Action} */
export const clearPile = (state) => changePile(state, EMPTY_PILE);

/** The same column again turns the order round. @param {State} state @param {Column} column */
export const sortPile = (state, column) =>
  changePile(state, { column, descending: column === state.pile.column && !state.pile.descending });

/** The teacher keeps their own language and theme. @param {State} state @param {Row} row */
export function openReplay(state, { index, name, moves }) {
  const { puzzle, given } = readLink(`${state.pile.entries[index].link}`, {});
  const mode = moves === undefined ? "hand" : "replay";
  const by = [...name].slice(0, LONGEST_NAME).join("");
  const link = writeLink({ ...given, puzzle: puzzle ?? undefined, mode, step: 0n, by });
  return revisit(changePile(state, { opened: index }), link);
}

/** An entry never changes, and following its moves takes time. @type {WeakMap<Entry, Mark>} */
const marked = new WeakMap();

/**
 * @param {Pile} pile
 * @param {(one: string, other: string) => number} alphabet how texts compare
 * @returns {Row[]}
 */
export function rowsOf({ entries, column, descending }, alphabet) {
  const marks = entries.map((entry) => {
    const mark = marked.get(entry) ?? markOf(entry);
    marked.set(entry, mark);
    return mark;
  });
  /** @param {Row} row */
  const keyOf = (row) => `${(column === "puzzle" ? row.puzzle?.rings : row[column]) || ""}`;
  const way = descending ? -1 : 1;
  return compared(marks)
    .map((mark, index) => ({ ...mark, index }))
    .sort((a, b) => way * alphabet(keyOf(a), keyOf(b)) || alphabet(a.name, b.name));
}
