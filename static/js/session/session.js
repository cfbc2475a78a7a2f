// A session: the one state, the actions that change it, and what follows from them. It has no
// DOM and no clock, so it runs as well in Node as in the page.

import { at } from "../model/playhead.js";
import { isSamePuzzle } from "../model/rules.js";
import { notifyOfFailure, serverIsBack } from "./actions/messages.js";
import { BEHAVIOURS } from "./activities.js";
import { openLink } from "./address.js";
import { DEFAULTS, settingsOf } from "./link.js";
import { closenessWanted } from "./motion.js";

/** @import { Puzzle } from "../model/rules.js" */
/** @import { Method, Solution } from "../model/solution.js" */
/** @import { Awaited, Memory, State } from "./state.js" */
/** @import { Tour } from "./tour.js" */
/** @typedef {{puzzle: Puzzle, method: Method | null} | {tour: string}} Want */
/**
 * @typedef {object} Loader Where solutions and tours come from.
 * @property {Solution} first the solution that is there from the start
 * @property {(want: Want) => Solution | Tour | undefined} find
 * @property {(want: Want) => Promise<Solution | Tour>} fetch rejects with a sentence fit to show
 */
/**
 * "changed" follows every change, and "puzzle" comes before it when another puzzle was opened.
 * A listener is given the state as it was before the change.
 * @typedef {"changed" | "puzzle"} EventName
 */
/**
 * @typedef {object} Store What the device remembers. Other tabs write to it too.
 * @property {() => Memory} recall gives the same object for as long as nothing has changed
 * @property {(memory: Memory) => boolean} remember says whether it will outlast the page
 */
/** @typedef {ReturnType<typeof createSession>} Session */

/**
 * @param {string} link
 * @param {Loader} loader
 * @param {Store} store
 * @param {Pick<State, "site" | "system" | "drafts" | "pile" | "luck">} surroundings
 */
export function createSession(link, loader, store, surroundings) {
  /** @type {Record<EventName, ((before: State) => void)[]>} */
  const listeners = { changed: [], puzzle: [] };
  /** @type {State} */
  let state = {
    ...surroundings,
    behaviours: BEHAVIOURS,
    memory: store.recall(),
    solution: loader.first,
    activity: { mode: "watch", route: null },
    playhead: at(0n),
    backwards: false,
    tried: null,
    hinted: false,
    tour: null,
    settings: settingsOf(DEFAULTS),
    motion: null,
    grip: null,
    steadied: null,
    closeness: 0,
    awaited: null,
    blank: false,
    escaped: false,
    dialog: null,
    notice: null,
    lastLesson: null,
    givenReplay: null,
  };

  let hasFailedToSave = false;

  /** @param {EventName} name @param {State} before */
  function emit(name, before) {
    for (const listener of listeners[name]) listener(before);
  }

  /**
   * @template {unknown[]} Rest
   * @param {(state: State, ...rest: Rest) => State} action
   * @param {Rest} rest
   */
  function dispatch(action, ...rest) {
    const before = state;
    const memory = store.recall();
    state = withAllAtHand(action(memory === state.memory ? state : { ...state, memory }, ...rest));
    if (state === before) return;
    if (state.memory !== memory) save(memory);
    if (state.awaited && state.awaited !== before.awaited) request(state.awaited);
    if (!isSamePuzzle(before.solution.puzzle, state.solution.puzzle)) emit("puzzle", before);
    emit("changed", before);
  }

  /** The loss of a setting is not worth a notice, but that of a place is. @param {Memory} before */
  function save(before) {
    const { courses, exercises, following } = state.memory;
    const isPlace =
      courses !== before.courses ||
      exercises !== before.exercises ||
      following !== before.following;
    if (store.remember(state.memory) || !isPlace || hasFailedToSave) return;
    hasFailedToSave = true;
    state = { ...state, notice: { unsaved: true } };
  }

  /** @param {State} waiting @returns {State} */
  function withAllAtHand(waiting) {
    const found = waiting.awaited && loader.find(waiting.awaited);
    return found ? withAllAtHand(arrive(waiting, found)) : waiting;
  }

  /**
   * Only the latest request may answer, however slow the earlier ones are.
   * @param {Awaited} awaited
   */
  function request(awaited) {
    /** @param {(state: State) => State} action */
    const ifStillWanted = (action) => state.awaited === awaited && dispatch(action);
    loader.fetch(awaited).then(
      (found) => ifStillWanted((now) => arrive(serverIsBack(now), found)),
      (failure) => {
        /** @param {State} later */
        const retry = (later) => ({ ...later, awaited: { ...awaited } });
        ifStillWanted((now) => notifyOfFailure({ ...now, awaited: null }, failure, retry));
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
    /** @param {EventName} name @param {(before: State) => void} listener */
    on(name, listener) {
      listeners[name].push(listener);
    },
  };
}

/** @param {State} state @param {any} found a solution or a tour, whichever is awaited */
const arrive = (state, found) => state.awaited?.arrive({ ...state, awaited: null }, found) ?? state;
