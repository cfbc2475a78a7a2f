// One message at a time for what could not be done, and a sign of waiting.

import { t } from "../io/i18n.js";
import { reachServer } from "../io/server.js";
import { changeDetector } from "../model/changes.js";
import { notify, retry, serverIsBack } from "../session/actions/messages.js";
import { byId, setAttribute, setText, show } from "./dom.js";
import { wire } from "./wiring.js";

/** @import { Page } from "./shell.js" */

const LOOK_AGAIN_MILLISECONDS = 5000;

/** @param {Page} page */
export function mountNotice(page) {
  const { session } = page;
  wire(page, {
    "notice-close": { action: (state) => notify(state, null) },
    "notice-retry": { action: retry, shown: ({ notice }) => Boolean(notice?.retry) },
  });
  const changed = changeDetector();
  page.watch(({ notice, awaited }) => {
    setAttribute(byId("player"), "aria-busy", awaited !== null);
    if (!changed(notice)) return;
    const names = notice?.unread?.join(", ");
    const text =
      names && t("Part of the link could not be read, and was left out: %(names)s.", { names });
    const unsaved =
      notice?.unsaved &&
      t("This browser is not saving your place. To come back to it, keep this page’s link.");
    setText(byId("notice-text"), notice?.text || text || unsaved || "");
    show(byId("notice"), notice !== null);
  });

  let looking = 0;
  function lookForServer() {
    clearTimeout(looking);
    if (!session.state.notice?.unreachable) return;
    const look = () => reachServer().then(() => session.dispatch(serverIsBack), lookForServer);
    looking = setTimeout(look, LOOK_AGAIN_MILLISECONDS);
  }
  session.on("changed", (before) => before.notice !== session.state.notice && lookForServer());
}
