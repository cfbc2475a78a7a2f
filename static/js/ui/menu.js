// The More menu, and the other buttons that open something.

import { importWhenReachable, reachServer } from "../io/lazy.js";
import { linkQuery } from "../io/link.js";
import { pause } from "../model/player.js";
import { themeOf } from "./appearance.js";
import { byId, changeDetector, onClick, openDialog, setAttribute } from "./dom.js";
import { notify } from "./notice.js";

/** @import { App } from "./app.js" */

const THEMES = /** @type {const} */ (["light", "dark", "projector"]);
const LOADED_ON_CLICK = {
  "open-share": () => import("../tools/share.js"),
  "save-picture": () => import("../tools/snapshot.js"),
};

/** @param {App} app */
export function mountMenu(app) {
  const { store } = app;
  onClick("open-menu", () => openDialog("menu"));
  for (const theme of THEMES) onClick(`theme-${theme}`, () => store.update({ theme }));
  for (const each of byId("languages").querySelectorAll("button")) {
    each.addEventListener("click", () => {
      // Leaving for a server that has gone would lose the page, so it is tried first.
      reachServer().then(
        () => location.replace(`?${linkQuery({ ...store.state, lang: each.value })}`),
        (error) => notify(error.message, () => each.click()),
      );
    });
  }
  for (const [id, importer] of Object.entries(LOADED_ON_CLICK)) {
    onClick(id, () => {
      store.update(pause);
      importWhenReachable(importer, app.offline).then(
        (module) => module.run(app),
        (error) => notify(error.message, () => byId(id).click()),
      );
    });
  }
  const changed = changeDetector();
  store.watch((state) => {
    if (app.embedded) setAttribute(byId("open-whole"), "href", `?${linkQuery(state)}`);
    if (!changed(themeOf(state))) return;
    for (const theme of THEMES)
      setAttribute(byId(`theme-${theme}`), "aria-pressed", theme === themeOf(state));
  });
}
