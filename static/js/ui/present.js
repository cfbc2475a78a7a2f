// Presenting: the whole screen, a large caption, and controls that get out of the way.

import { t } from "../io/i18n.js";
import { pause, stepOf, trackOf } from "../model/player.js";
import { byId, changeDetector, onClick, setAttribute, setText } from "./dom.js";

/** @import { Command } from "../model/player.js" */
/** @import { App } from "./app.js" */

const FADE_MILLISECONDS = 2500;

/** @type {Command} */
export const stopPresenting = () => ({ presenting: false, asking: null });

/** @type {Command} */
export const toggleAsking = (state) => ({
  ...pause(state),
  asking: state.asking ? null : "question",
});

/** @param {App} app */
export function mountPresent({ store }) {
  const page = document.documentElement;
  let fading = 0;
  /** @param {Event} [event] */
  function wake(event) {
    if (!store.state.presenting) return;
    page.classList.remove("idle");
    clearTimeout(fading);
    // Controls that were reached by Tab stay, or their focus would be out of sight.
    const tabbed =
      event?.type === "focusin" &&
      document.querySelector("button:focus-visible, input:focus-visible, #timeline:focus-visible");
    if (!tabbed) fading = setTimeout(() => page.classList.add("idle"), FADE_MILLISECONDS);
  }
  for (const type of ["pointermove", "pointerdown", "focusin"]) addEventListener(type, wake);

  onClick("present", () => {
    if (store.state.presenting) return store.update(stopPresenting);
    store.update({ presenting: true, tool: null });
    // Where full screen is refused, as on an iPhone, the layout alone still serves.
    page.requestFullscreen?.().catch(() => {});
    wake();
  });
  document.addEventListener("fullscreenchange", () => {
    if (!document.fullscreenElement) store.update(stopPresenting);
    else if (!store.state.presenting) document.exitFullscreen();
  });
  onClick("stop-presenting", () => store.update(stopPresenting));
  onClick("ask", () => store.update(toggleAsking));
  onClick("present-lessons", () => byId("open-lessons").click());
  onClick("contrast", () =>
    store.update(({ theme }) => ({ theme: theme === "projector" ? null : "projector" })),
  );

  const changed = changeDetector();
  store.watch((state) => {
    if (changed(state.presenting)) {
      page.classList.toggle("presenting", state.presenting);
      if (!state.presenting && document.fullscreenElement) document.exitFullscreen();
    }
    page.classList.toggle("asking", state.asking !== null);
    setAttribute(byId("ask"), "aria-pressed", state.asking !== null);
    if (!state.presenting) return;
    setAttribute(byId("contrast"), "aria-pressed", state.theme === "projector");
    setAttribute(byId("present-lessons"), "aria-pressed", state.lesson !== null);
    setText(
      byId("large-step"),
      t("Step %(step)s of %(total)s", { step: stepOf(state), total: trackOf(state).total }),
    );
  });
}
