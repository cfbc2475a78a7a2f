// The theme and the view: as chosen, or else as the system asks.

import { changeDetector } from "./dom.js";

/** @import { State } from "../model/player.js" */
/** @import { App } from "./app.js" */

const dark = matchMedia("(prefers-color-scheme: dark)");
const calm = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {Pick<State, "theme">} state */
export const themeOf = ({ theme }) => theme ?? (dark.matches ? "dark" : "light");

/** @param {State} state */
export const viewOf = ({ view }) => view ?? (calm.matches ? "diagram" : "toy");

/** @param {App} app */
export function mountAppearance({ store }) {
  for (const preference of [dark, calm])
    preference.addEventListener("change", () => store.update());
  const changed = changeDetector();
  store.watch((state) => {
    if (changed(themeOf(state))) document.documentElement.dataset.theme = themeOf(state);
  });
}
