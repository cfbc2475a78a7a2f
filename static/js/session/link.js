// A view as the text of a link. parameters.json names each parameter, for the server too.

import { allOn, fromBits, MAX_RINGS, nameOfEnd } from "../model/rules.js";
import { plain, readWholeNumber } from "../model/user-text.js";
import TABLE from "./parameters.json" with { type: "json" };

/** @import { Counting, Puzzle } from "../model/rules.js" */
/** @import { Method } from "../model/solution.js" */
/**
 * @typedef {"watch" | "hand" | "challenge" | "ask" | "follow" | "replay" | "edit" | "detour"} Mode
 */
/**
 * @typedef {object} Progress How far someone has come with a puzzle, and in what way.
 * @property {string | null} tour
 * @property {string | null} stop its name or its number; null for the first
 * @property {Mode} mode
 * @property {string | null} origin the position that play starts from, if it is off the solution
 * @property {string | null} moves one's own, as model/runs.js writes them
 * @property {string | null} earned which stretches of those were earned moves
 * @property {string | null} fault the illegal move that ends a replayed list
 * @property {boolean} helped whether those moves were made with help at hand
 * @property {bigint} step
 * @property {number} fraction
 * @property {boolean} backwards whether the move under way is being undone
 * @property {string | null} tried a move that was tried and not made
 * @property {boolean} hint
 * @property {boolean} answer whether an answer that was held back is shown
 * @property {"start" | "goal"} end the position that the editor sets
 * @property {boolean} resume whether the editor goes back to following along
 * @property {boolean} mine whether the editor is setting up one's own toy, to follow along
 * @property {string | null} by the name of the pupil who handed in the attempt that is replayed
 * @property {string | null} reply their answer to the note
 */
/**
 * @typedef {object} Settings What stays as it is when the puzzle changes. Null follows a default.
 * @property {Speed} speed
 * @property {boolean} loop whether play repeats one move
 * @property {number} wait seconds that following along gives each move; 0 waits to be told
 * @property {"toy" | "diagram" | null} style
 * @property {"wide" | "close" | null} shot
 * @property {number} zoom
 * @property {number} yaw
 * @property {number} tilt
 * @property {boolean} labels
 * @property {boolean} checker takes the panel from the lesson while it is open
 * @property {"right" | "left"} order where ring 1 is among the editor's bits
 * @property {string | null} lesson
 * @property {number} more which of the lesson's folded parts is open, from 1
 * @property {Method | null} method
 * @property {"python" | "c"} code the language of the recursion's listing
 * @property {number | null} call the depth of the call chosen at this step
 * @property {number | null} pause how many times the debugger has stepped since the last move
 * @property {number} depth how far the call tree or the pattern is zoomed in
 * @property {bigint | null} k
 * @property {"linear" | "log"} scale
 * @property {"slow" | "steady" | "quick" | "million" | "billion"} pace
 * @property {"outline" | "list" | null} listing
 * @property {number} proof the step of it that is open, from 1
 * @property {"rings" | "binary" | "disc" | "hanoi"} picture
 * @property {boolean} mirror
 * @property {boolean} mute
 * @property {boolean} present
 * @property {"light" | "dark" | "projector" | null} theme
 * @property {boolean} contrast lays the projector's theme over the chosen one
 * @property {string | null} lang
 * @property {boolean} embed
 * @property {string | null} note the words of whoever sent the link, exactly as they were typed
 */
/** @typedef {number | "story"} Speed A number is an even speed, in moves a second. */
/** @typedef {{puzzle: Puzzle} & Progress & Settings} View All that is set up on the screen. */
/** @typedef {Record<string, string[]>} Installed The lessons, tours and languages, by parameter. */
/**
 * @typedef {object} Parameter
 * @property {string} kind
 * @property {unknown} [default]
 * @property {(string | number)[]} [values]
 * @property {number} [least]
 * @property {number} [most]
 * @property {string} [pattern]
 * @property {number} [longest] in characters
 * @property {string} [field] its name in a view, if that differs
 * @property {boolean} [strict] whether the server refuses a bad value; otherwise it is left out
 * @property {boolean} [progress] whether it belongs to one puzzle; all others are settings
 * @property {boolean} [personal] whether it goes along from one view to the next
 */

const PARAMETERS = Object.entries(/** @type {Record<string, Parameter>} */ (TABLE))
  .filter(([, { kind }]) => kind !== "puzzle")
  .map(([name, about]) => ({ name, field: name, default: null, ...about }));

/** The even speeds that the page offers, in moves a second. A link can name others between them. */
export const SPEEDS = [0.25, 0.67, 2, 12, 114];
/** @param {number} speed */
export const speedsWith = (speed) => [...new Set([...SPEEDS, speed])].sort((a, b) => a - b);
export const WAITS = TABLE.wait.values;
export const ZOOMS = TABLE.zoom;
export const LONGEST_MOVES = TABLE.moves.longest;
export const LONGEST_NOTE = TABLE.note.longest;
export const LONGEST_NAME = TABLE.by.longest;
export const LONGEST_REPLY = TABLE.reply.longest;

export const DEFAULTS = /** @type {Progress & Settings} */ ({
  ...Object.fromEntries(PARAMETERS.map((each) => [each.field, each.default])),
  step: 0n,
});

/** @param {object} values @param {(parameter: Parameter) => unknown} isWanted */
function pick(values, isWanted) {
  const fields = PARAMETERS.filter(isWanted).map(({ field }) => field);
  return Object.fromEntries(Object.entries(values).filter(([field]) => fields.includes(field)));
}

/** @param {Settings} view */
export const settingsOf = (view) => /** @type {Settings} */ (pick(view, (each) => !each.progress));

/** @param {Partial<Settings>} settings @returns {Partial<Settings>} */
export const personalOf = (settings) => pick(settings, (each) => each.personal);

/** Every one of a puzzle's parameters, as the API takes them. @param {Puzzle} puzzle */
export function puzzleQuery({ rings, start, goal, counting }) {
  const ends = { start: nameOfEnd(start, rings), goal: nameOfEnd(goal, rings) };
  return new URLSearchParams({ rings: `${rings}`, ...ends, counting });
}

/**
 * Defaults are left out, which keeps a QR code coarse.
 * @param {Partial<View>} view
 * @param {Partial<Record<keyof View, unknown>>} defaults
 */
export function writeLink(view, defaults = DEFAULTS) {
  const query = view.puzzle ? puzzleQuery(view.puzzle) : new URLSearchParams();
  const usual = {
    rings: `${TABLE.rings.default}`,
    // A start of all on is implied, except by a goal of all on.
    start: query.get("goal") === "on" ? null : "on",
    goal: query.get("start") === "off" ? "on" : "off",
    counting: TABLE.counting.default,
  };
  for (const [name, text] of Object.entries(usual)) {
    if (query.get(name) === text) query.delete(name);
  }
  for (const parameter of PARAMETERS) {
    const field = /** @type {keyof View} */ (parameter.field);
    const value = view[field] ?? null;
    if (value === null || value === defaults[field]) continue;
    query.set(parameter.name, String(typeof value === "boolean" ? Number(value) : value));
  }
  // A note may end in a full stop, which mail and chat programs would leave out of the link.
  return String(query).replace(/[.*_-]$/, (mark) => `%${mark.charCodeAt(0).toString(16)}`);
}

/**
 * @param {string} text
 * @param {Installed} installed
 * @returns {{puzzle: Puzzle | null, given: Partial<View>, unread: string[]}} `given` holds only
 *   what the link names, and `unread` the names whose values could not be read
 */
export function readLink(text, installed) {
  const query = valuesIn(text);
  const puzzle = readPuzzle(query);
  const unread = puzzle ? [] : ["rings"];
  /** @type {Record<string, unknown>} */
  const given = {};
  for (const parameter of PARAMETERS) {
    const written = query.get(parameter.name);
    if (written === undefined) continue;
    const value = readValue(written, { values: installed[parameter.name], ...parameter });
    if (value === undefined) unread.push(parameter.name);
    else given[parameter.field] = value;
  }
  return { puzzle, given, unread };
}

/** What a sentence, a bracket or a quotation leaves stuck to the end of a link. */
const PUNCTUATION = /[.,;:!?)\]}>"'*’”»。，、；：！？）】」』》…]{1,20}$/;

/** The value of each name, evened out as the server does it. @param {string} text */
function valuesIn(text) {
  const pairs = [...new URLSearchParams(text.replace(/&(amp(;|%3B))+/gi, "&"))];
  /** @type {Map<string, string>} */
  const values = new Map();
  for (const [index, [typedName, typed]] of pairs.entries()) {
    const name = plain(typedName);
    const { kind = "", strict } = /** @type {Record<string, Parameter>} */ (TABLE)[name] ?? {};
    const value = plain(index === pairs.length - 1 ? typed.replace(PUNCTUATION, "") : typed);
    const earlier = values.get(name);
    if (kind === "verbatim") values.set(name, earlier ?? typed);
    // Neither of two values is chosen, unless another site may have added one of them.
    else if ((strict || kind === "puzzle") && (earlier ?? value) !== value) values.set(name, "");
    else values.set(name, value);
  }
  return values;
}

/** @param {string} text @param {Parameter} parameter */
function readValue(text, { kind, values = [], least = 0, most = 0, pattern, longest = 0 }) {
  /** @param {number} number */
  const within = (number) => (number >= least && number <= most ? number : undefined);
  switch (kind) {
    case "flag":
      return /^[01]$/.test(text) ? text === "1" : undefined;
    case "count": {
      const count = readWholeNumber(text);
      return count !== null && count <= allOn(MAX_RINGS) ? count : undefined;
    }
    case "whole":
      return within(Number(readWholeNumber(text) ?? Number.NaN));
    case "decimal":
      return /^-?\d+(\.\d+)?$/.test(text) ? within(Number(text)) : undefined;
    case "text":
      // `longest` is not applied, so that a notebook can hand over more moves than an address holds.
      return new RegExp(`^(${pattern})$`).test(text) ? text : undefined;
    case "verbatim":
      if ([...text].length > longest) return undefined;
      return text.trim() ? text : null;
    default:
      return values.find((value) => String(value).toLowerCase() === text);
  }
}

/** As `Parameters.puzzle` reads it on the server. @param {Map<string, string>} query */
function readPuzzle(query) {
  const ends = ["start", "goal"].map((end) => query.get(end)?.replace(/[\s_]|^0b/g, "") ?? null);
  const written = ends.filter((end) => end !== null && end !== "on" && end !== "off");
  const implied = `${written[0]?.length ?? TABLE.rings.default}`;
  const rings = Number(readWholeNumber(query.get("rings") ?? implied));
  const counting = /** @type {Counting} */ (query.get("counting") ?? TABLE.counting.default);
  const readable =
    rings >= 1 &&
    rings <= MAX_RINGS &&
    TABLE.counting.values.includes(counting) &&
    written.every((end) => end?.length === rings && /^[01]+$/.test(end));
  if (!readable) return null;
  const on = allOn(rings);
  const [givenStart, givenGoal] = ends.map((end) => {
    if (end === "on" || end === "off") return end === "on" ? on : 0n;
    return end === null ? null : fromBits(end);
  });
  const start = givenStart ?? (givenGoal === on ? 0n : on);
  return { rings, start, goal: givenGoal ?? (start === 0n ? on : 0n), counting };
}
