// What the device remembers between visits (docs/api.md). Several tabs share it, so it is read
// again before every action.

import { changeDetector } from "../model/changes.js";

/** @import { Store } from "../session/session.js" */
/** @import { Memory } from "../session/state.js" */

const KEYS = ["nine-rings", "nine-rings-places"];
const VERSION = 1;
const THEMES = ["light", "dark", "projector"];

/** With storage blocked, full or damaged, there is nothing. @template T @param {() => T} act */
function unlessRefused(act) {
  try {
    return act();
  } catch {
    return null;
  }
}

/** @param {string | null} text */
const recordIn = (text) => unlessRefused(() => JSON.parse(text ?? "")) ?? {};

/** @param {unknown} table @param {(value: any) => boolean} isSound */
const soundEntries = (table, isSound) =>
  Object.fromEntries(Object.entries(table ?? {}).filter(([, value]) => isSound(value)));

/** @param {(string | null)[]} texts one for each key @returns {Memory} */
function memoryIn(texts) {
  const [settings, places] = texts
    .map(recordIn)
    .map((record) => (record.version === VERSION ? record : {}));
  return {
    theme: THEMES.includes(settings.theme) ? settings.theme : null,
    shortcuts: settings.shortcuts !== false,
    courses: soundEntries(settings.courses, (course) => Array.isArray(course?.done)),
    exercises: soundEntries(places.exercises, (link) => typeof link === "string"),
    following: typeof places.following === "string" ? places.following : null,
  };
}

/**
 * @param {() => Pick<Storage, "getItem" | "setItem">} storage even reaching for it can be refused
 * @returns {Store}
 */
export function createStore(storage = () => localStorage) {
  const read = () => KEYS.map((key) => unlessRefused(() => storage().getItem(key)));
  const hasChanged = changeDetector();
  /** What could not be written lasts as long as the page. @type {Memory} */
  let known;
  return {
    recall() {
      const texts = read();
      if (hasChanged(...texts)) known = memoryIn(texts);
      return known;
    },
    remember(memory) {
      const { exercises, following, ...settings } = memory;
      const wanted = [settings, { exercises, following }].map((record) =>
        JSON.stringify({ version: VERSION, ...record }),
      );
      for (const [index, text] of read().entries()) {
        // A later release's record is not ours to write over.
        if (recordIn(text).version > VERSION) continue;
        unlessRefused(() => storage().setItem(KEYS[index], wanted[index]));
      }
      const texts = read();
      hasChanged(...texts);
      known = memory;
      return texts.every((text, index) => text === wanted[index]);
    },
  };
}
