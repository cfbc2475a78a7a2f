// Parts of the page that load when they are first used.

import { t } from "./i18n.js";
import { PATIENCE_MILLISECONDS, unreachable } from "./server.js";

/** @type {Set<() => Promise<unknown>>} */
const loaded = new Set();

/** Rejects with a sentence fit to show unless this page's release is being served. */
export async function reachServer() {
  const signal = AbortSignal.timeout(PATIENCE_MILLISECONDS / 3);
  const answer = await fetch(import.meta.url, { method: "HEAD", cache: "no-store", signal }).catch(
    () => null,
  );
  if (answer?.status === 404) throw new Error(t("Nine Rings has been updated. Reload the page."));
  if (!answer?.ok) throw unreachable();
}

/**
 * A browser remembers a failed import for good, so the server is tried with a plain request first.
 * @template Module @param {() => Promise<Module>} importer
 * @param {boolean} atHand whether the page already carries or has asked for the module
 */
export async function importWhenReachable(importer, atHand) {
  if (!atHand && !loaded.has(importer)) await reachServer();
  const module = await importer().catch(() => {
    throw new Error(t("Part of the page did not load. Reload the page."));
  });
  loaded.add(importer);
  return module;
}
