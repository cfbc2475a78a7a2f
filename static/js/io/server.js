// Requests. Addresses are relative, so the app works under any path prefix.

import { isWholeChain } from "../model/rules.js";
import { readFolded } from "../model/solution.js";
import { locale, t } from "./i18n.js";
import { puzzleQuery } from "./link.js";

/** @import { Puzzle } from "../model/rules.js" */
/** @import { Method, Solution } from "../model/solution.js" */

/** Bad Wi-Fi often gives no answer at all. */
export const PATIENCE_MILLISECONDS = 15_000;
const SOLUTIONS_KEPT = 24;

export const unreachable = () =>
  new Error(t("The server cannot be reached. What is loaded still works."));

/** Rejects with a sentence fit to show. @param {string} path @param {URLSearchParams} query @param {object} [body] */
export async function ask(path, query, body) {
  query.set("lang", locale.replace("-", "_"));
  const post = body && {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
  };
  const signal = AbortSignal.timeout(PATIENCE_MILLISECONDS);
  let ok = false;
  const answer = await fetch(`${path}?${query}`, { ...post, signal })
    .then((response) => {
      ok = response.ok;
      return response.json();
    })
    .catch(() => null);
  if (ok && answer) return answer;
  throw answer?.detail ? new Error(answer.detail) : unreachable();
}

/** Whole-chain recursion where it applies, unless the other is wanted. @param {Puzzle} puzzle @param {Method | null} wanted */
const addressOf = (puzzle, wanted) =>
  puzzleQuery(puzzle, { method: wanted !== "ring" && isWholeChain(puzzle) ? "chain" : "ring" });

/**
 * Solutions, from those that came with the page or else from the server.
 * @param {Solution[]} given @param {string} release keeps a cache from answering for another
 */
export function createShelf(given, release) {
  /** @type {Map<string, Solution>} */
  const kept = new Map();
  for (const solution of given) {
    kept.set(String(addressOf(solution.puzzle, solution.method)), solution);
  }
  return {
    /** @param {Puzzle} puzzle @param {Method | null} method */
    find: (puzzle, method) => kept.get(String(addressOf(puzzle, method))),
    /** @param {Puzzle} puzzle @param {Method | null} method */
    async fetch(puzzle, method) {
      const query = addressOf(puzzle, method);
      const key = String(query);
      query.set("format", "folded");
      query.set("v", release);
      const solution = readFolded(await ask("api/moves", query));
      kept.set(key, solution);
      if (kept.size > SOLUTIONS_KEPT) kept.delete([...kept.keys()][0]);
      return solution;
    },
  };
}
