// The page's address, which always holds the view, and Back and Forward. Text typed into a panel,
// and the homework that is being marked, go into the history entry itself. There they survive a
// reload even if storage is blocked.

import { changeDetector } from "../model/changes.js";
import { linkOf, openLink, revisit } from "../session/address.js";
import { deservesEntry, opensRow, putsMovesAway } from "../session/entries.js";
import { EMPTY_PILE, showPile } from "../session/homework/pile.js";
import { readLink, writeLink } from "../session/link.js";
import { isPlaying, onlyTimePassed, signatureOf } from "../session/state.js";
import { language } from "./i18n.js";

/** @import { Session } from "../session/session.js" */
/** @import { State } from "../session/state.js" */

// Safari throws after 100 changes in 30 seconds; a burst of 38 and two a second stay under that.
const BURST = 38;
/** So many writes are kept back from play and from entries, so that a move is written at once. */
const RESERVE = 8;
const REFILL_MILLISECONDS = 500;
const VERSION = 1;

/** @returns {State["drafts"]} */
export function savedDrafts() {
  const drafts =
    history.state?.version === VERSION ? Object.entries(history.state.drafts ?? {}) : [];
  return Object.fromEntries(drafts.filter(([, text]) => typeof text === "string"));
}

/** @returns {State["pile"]} */
export const savedPile = () =>
  (history.state?.version === VERSION && history.state.pile) || EMPTY_PILE;

/** Whether the homework's table was open in this entry. */
export const wasMarking = () => Boolean(history.state?.marking);

/** A link's text, with the pupil's name and answer from after the address's #. @param {string} link */
export function withSignature(link) {
  const { by, reply } = readLink(location.hash.slice(1), {}).given;
  return joined(link, writeLink({ by, reply }));
}

/** @param {string[]} parts of a link's text */
const joined = (...parts) => parts.filter(Boolean).join("&");

/**
 * The address of a link's text. The one file has no server to read a query.
 * @param {string} link
 * @param {boolean} offline
 * @param {string} signed a pupil's name and answer. A browser sends nothing that follows a #.
 */
export function addressOf(link, offline, signed = "") {
  const address = new URL(location.href);
  // With nothing after its #, the one file would open at the view that it was saved with.
  if (offline) address.hash = joined(link, signed) || "rings=9";
  else Object.assign(address, { search: link, hash: signed });
  return address.href;
}

/** Counts the writes that a browser will still take. */
function createAllowance() {
  let left = BURST;
  let counted = performance.now();
  return {
    left() {
      const now = performance.now();
      left = Math.min(BURST, left + (now - counted) / REFILL_MILLISECONDS);
      counted = now;
      return left;
    },
    spend() {
      left -= 1;
    },
  };
}

/** @param {Session} session */
export function keepAddress(session) {
  const { offline } = session.state.site;
  const allowance = createAllowance();
  /** It tells whether the history entry needs writing. */
  let isNew = changeDetector();
  /**
   * After Back, the view that was left. The entry is not written over until another is shown.
   * @type {string | null}
   */
  let viewLeft = null;
  let queued = false;
  let timer = 0;

  /** @param {"pushState" | "replaceState"} how @param {State} state */
  function write(how, state) {
    const { drafts, pile } = state;
    const marking = state.dialog === "homework";
    const address = addressOf(linkOf(state), offline, writeLink(signatureOf(state)));
    if (!isNew(address, drafts, pile, marking)) return;
    allowance.spend();
    try {
      history[how]({ version: VERSION, drafts, pile, marking }, "", address);
    } catch {
      // A page inside a notebook or a sandbox may have no address of its own.
    }
  }

  function writeWhenAllowed() {
    queued = false;
    clearTimeout(timer);
    if (viewLeft !== null && (session.state.awaited || linkOf(session.state) === viewLeft)) return;
    viewLeft = null;
    const needed = isPlaying(session.state) ? 2 * RESERVE : 1;
    if (allowance.left() < needed) timer = setTimeout(writeWhenAllowed, REFILL_MILLISECONDS);
    else write("replaceState", session.state);
  }

  /** @param {State} before */
  function addEntry(before) {
    // Puzzles that are flicked through share an entry, but someone's moves always get their own.
    const isOwed = [putsMovesAway, opensRow].some((does) => does(before, session.state));
    if (allowance.left() < RESERVE && !isOwed) return;
    write("replaceState", before);
    write("pushState", session.state);
  }

  session.on("changed", (before) => {
    if (onlyTimePassed(before, session.state)) return;
    const { settings } = session.state;
    if (viewLeft === null && deservesEntry(before, session.state)) addEntry(before);
    if (settings.lang && settings.lang !== before.settings.lang && settings.lang !== language) {
      // The words are chosen as the page loads, and the link brings back all the rest.
      write("replaceState", session.state);
      location.reload();
    }
    if (!queued) queueMicrotask(writeWhenAllowed);
    queued = true;
  });
  addEventListener("popstate", () => {
    const text = offline ? location.hash.slice(1) : withSignature(location.search.slice(1));
    viewLeft = linkOf(session.state);
    isNew = changeDetector();
    // An entry that the page did not write is a link that someone has typed or followed.
    if (!history.state) session.dispatch(openLink, text);
    else session.dispatch((state) => revisit({ ...state, drafts: savedDrafts() }, text));
    // The pile stays as it is, since the entry's own may be older, or have been cleared since.
    if (wasMarking()) session.dispatch(showPile);
    if (!session.state.awaited) viewLeft = null;
  });
  writeWhenAllowed();
}
