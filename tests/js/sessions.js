// Sessions for tests, with the server's own solutions and tours.

import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { createStore } from "../../static/js/io/storage.js";
import { routeOf } from "../../static/js/model/path.js";
import { bits, isSamePuzzle, isWholeChain } from "../../static/js/model/rules.js";
import { readPooled } from "../../static/js/model/solution.js";
import { translatorFor } from "../../static/js/model/translator.js";
import { tick } from "../../static/js/session/actions/playback.js";
import { linkOf } from "../../static/js/session/address.js";
import { EMPTY_PILE } from "../../static/js/session/homework/pile.js";
import { bindingsIn } from "../../static/js/session/keys.js";
import { createSession } from "../../static/js/session/session.js";
import { shownOf } from "../../static/js/session/shown.js";
import { positionOf, stepOf } from "../../static/js/session/state.js";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const PYTHON = `${ROOT}.venv/${process.platform === "win32" ? "Scripts/python" : "bin/python"}`;
const given = JSON.parse(
  execFileSync(PYTHON, ["-m", "tests.preloaded"], { cwd: ROOT, maxBuffer: 1e8 }),
);

export const SOLUTIONS = given.pools.flatMap(readPooled);
export const TOURS = given.tours;
export const INSTALLED = given.installed;
export const english = translatorFor(given.catalogues.en);
export const chinese = translatorFor(given.catalogues.zh);
export const BINDINGS = bindingsIn(english);

/** A puzzle that the server was not asked for gets its moves from the path, with no call tree. */
export function solutionFor({ puzzle, method }) {
  const wanted = method !== "ring" && isWholeChain(puzzle) ? "chain" : "ring";
  const folded = SOLUTIONS.find(
    (each) => each.method === wanted && isSamePuzzle(each.puzzle, puzzle),
  );
  return folded ?? { ...routeOf(puzzle), method: wanted };
}

const find = (want) =>
  want.tour ? TOURS.find(({ name }) => name === want.tour) : solutionFor(want);

/** A stand-in for localStorage, which several sessions can share. */
export function newDevice() {
  const texts = new Map();
  return { texts, getItem: (key) => texts.get(key) ?? null, setItem: texts.set.bind(texts) };
}

/** `loader` and `surroundings` replace parts of the usual ones. */
export function open(link = "", given = {}) {
  const { loader, translator = english, device = newDevice(), memory, ...surroundings } = given;
  const store = createStore(() => device);
  if (memory) store.remember(memory);
  const session = createSession(link, { first: SOLUTIONS[0], find, ...loader }, store, {
    site: { installed: INSTALLED, offline: false },
    system: { dark: false, calm: false },
    drafts: {},
    luck: 1,
    pile: EMPTY_PILE,
    ...surroundings,
  });
  const user = {
    session,
    device,
    get state() {
      return session.state;
    },
    get shown() {
      return shownOf(session.state, translator);
    },
    get caption() {
      return Object.values(user.shown.caption).filter(Boolean).join(" | ");
    },
    get link() {
      return linkOf(session.state);
    },
    get step() {
      return Number(stepOf(session.state));
    },
    get position() {
      return bits(positionOf(session.state), session.state.solution.puzzle.rings);
    },
    do(action, ...rest) {
      session.dispatch(action, ...rest);
      return user;
    },
    /** Keys by their names, with spaces between. */
    press(keys) {
      for (const key of keys.split(" ")) {
        const binding = BINDINGS.find((each) => each.keys.includes(key));
        if (binding.when?.(session.state) !== false) session.dispatch(binding.action, key);
      }
      return user;
    },
    /** Takes one of the offers beside the caption. */
    take: (name) => user.do(user.shown.offers.find((offer) => offer.name === name).action),
    wait(seconds) {
      for (let frame = 0; frame < Math.round(60 * seconds); frame++) session.dispatch(tick, 1 / 60);
      return user;
    },
    reloaded: () =>
      open(user.link, { translator, ...surroundings, device, drafts: session.state.drafts }),
  };
  return user;
}

/** Seeded, from 0 up to 1. */
export function chanceFrom(seed) {
  let state = seed;
  const next = () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
  next();
  return Object.assign(next, { pick: (list) => list[Math.floor(next() * list.length)] });
}
