// A session: the one state, the actions that change it, and what follows from them. It has no
// DOM and no clock, so it runs as well in Node as in the page.

import { at } from "../model/playhead.js";
import { isSamePuzzle, moveBetween } from "../model/rules.js";
import { notify, serverIsBack } from "./actions/messages.js";
import { openLink } from "./address.js";
import { DEFAULTS, settingsOf } from "./link.js";
import { closenessWanted } from "./motion.js";
import { positionOf, stepOf, trackOf } from "./state.js";

/** @import { Move, Puzzle } from "../model/rules.js" */
/** @import { Method, Solution } from "../model/solution.js" */
/** @import { Awaited, State } from "./state.js" */
/** @import { Tour } from "./tour.js" */
/** @typedef {{puzzle: Puzzle, method: Method | null} | {tour: string}} Want */
/**
 * @typedef {object} Shelf Where solutions and tours come from.
 * @property {Solution} first the solution that is there from the start
 * @property {(want: Want) => Solution | Tour | undefined} find
 * @property {(want: Want) => Promise<Solution | Tour>} fetch rejects with a sentence fit to show
 */
/**
 * @typedef {object} Events
 * @property {State} changed with the state before
 * @property {State} puzzle another puzzle was opened; with the state before
 * @property {Move} moved the toy went one move on or back
 * @property {bigint} solved a move reached the goal; with the moves made
 */
/** @typedef {ReturnType<typeof createSession>} Session */

/**
 * @param {string} link
 * @param {Shelf} shelf
 * @param {Pick<State, "site" | "system" | "memory" | "drafts">} surroundings
 */
export function createSession(link, shelf, surroundings) {
  /** @type {Record<keyof Events, ((detail: any) => void)[]>} */
  const listeners = { changed: [], puzzle: [], moved: [], solved: [] };
  /** @type {State} */
  let state = {
    ...surroundings,
    solution: shelf.first,
    activity: { mode: "watch", route: null },
    playhead: at(0n),
    backwards: false,
    tried: null,
    hinted: false,
    tour: null,
    settings: settingsOf(DEFAULTS),
    motion: null,
    closeness: 0,
    awaited: null,
    blank: false,
    escaped: false,
    dialog: null,
    notice: null,
    lastLesson: null,
  };

  /**
   * @template {keyof Events} Name
   * @param {Name} name
   * @param {Events[Name]} detail
   */
  function emit(name, detail) {
    for (const listener of listeners[name]) listener(detail);
  }

  /**
   * @template {unknown[]} Rest
   * @param {(state: State, ...rest: Rest) => State} action
   * @param {Rest} rest
   */
  function dispatch(action, ...rest) {
    const before = state;
    state = withAllAtHand(action(state, ...rest));
    if (state === before) return;
    if (state.awaited && state.awaited !== before.awaited) request(state.awaited);
    const after = state;
    if (!isSamePuzzle(before.solution.puzzle, after.solution.puzzle)) emit("puzzle", before);
    else emitMove(before, after);
    emit("changed", before);
  }

  /** @param {State} before @param {State} after */
  function emitMove(before, after) {
    const [from, to] = [positionOf(before), positionOf(after)];
    const [{ positionAt, total, puzzle }, step] = [trackOf(after), stepOf(after)];
    const neighbours = [step - 1n, step + 1n].filter((each) => each >= 0n && each <= total);
    if (from === to || !neighbours.some((each) => positionAt(each) === from)) return;
    emit("moved", moveBetween(from, to));
    if (to === puzzle.goal && after.activity.mode !== "detour") emit("solved", step);
  }

  /** @param {State} waiting @returns {State} */
  function withAllAtHand(waiting) {
    const found = waiting.awaited && shelf.find(waiting.awaited);
    return found ? withAllAtHand(arrive(waiting, found)) : waiting;
  }

  /**
   * Only the latest request may answer, however slow the earlier ones are.
   * @param {Awaited} awaited
   */
  function request(awaited) {
    /** @param {(state: State) => State} action */
    const ifStillWanted = (action) => state.awaited === awaited && dispatch(action);
    shelf.fetch(awaited).then(
      (found) => ifStillWanted((now) => arrive(serverIsBack(now), found)),
      ({ message: text, unreachable }) => {
        /** @param {State} later */
        const retry = (later) => ({ ...later, awaited: { ...awaited } });
        const notice = { text, unreachable, retry: state.site.offline ? undefined : retry };
        ifStillWanted((now) => notify({ ...now, awaited: null }, notice));
      },
    );
  }

  dispatch(openLink, link);
  // The first picture has nothing to glide from.
  state = { ...state, closeness: closenessWanted(state) };
  return {
    get state() {
      return state;
    },
    dispatch,
    /**
     * @template {keyof Events} Name
     * @param {Name} name
     * @param {(detail: Events[Name]) => void} listener
     */
    on(name, listener) {
      listeners[name].push(listener);
    },
  };
}

/** @param {State} state @param {any} found a solution or a tour, whichever is awaited */
const arrive = (state, found) => state.awaited?.arrive({ ...state, awaited: null }, found) ?? state;
