// Presenting: the whole screen, and controls that fade until they are reached for.

import { toggleContrast } from "../session/actions/looks.js";
import { isHelpAllowed, mayAsk, toggleAsking, toggleLessons } from "../session/actions/panels.js";
import {
  startPresenting,
  stopPresenting,
  toggleBlank,
  togglePresenting,
} from "../session/actions/presenting.js";
import { panelOf } from "../session/shown.js";
import { themeOf, traitsOf } from "../session/state.js";
import { byId, show } from "./dom.js";
import { wire } from "./wiring.js";

/** @import { Page } from "./shell.js" */

const FADE_MILLISECONDS = 2500;

/** @param {Page} page */
export function mountPresent(page) {
  const { session } = page;
  const root = document.documentElement;
  const isPresenting = () => session.state.settings.present;
  wire(page, {
    present: { action: startPresenting },
    "stop-presenting": { action: togglePresenting },
    ask: {
      action: toggleAsking,
      pressed: (state) => traitsOf(state).asks,
      shown: mayAsk,
    },
    "present-lessons": {
      action: toggleLessons,
      pressed: (state) => panelOf(state) !== null,
      shown: isHelpAllowed,
    },
    contrast: { action: toggleContrast, pressed: (state) => themeOf(state) === "projector" },
    blank: { action: toggleBlank },
  });
  page.watch(({ blank }) => show(byId("blank"), blank));

  let fading = 0;
  /** @param {Event} [event] */
  function wake(event) {
    if (!isPresenting()) return;
    root.classList.remove("idle");
    clearTimeout(fading);
    // Controls that were reached by Tab stay, or their focus would be out of sight.
    const tabbed =
      event?.type === "focusin" && document.querySelector(":focus-visible:not(#panel)");
    if (!tabbed) fading = setTimeout(() => root.classList.add("idle"), FADE_MILLISECONDS);
  }
  for (const type of ["pointermove", "pointerdown", "focusin"]) addEventListener(type, wake);
  wake();

  /** Whether the page itself asked to leave full screen, which takes a moment. */
  let leaving = false;
  /** Where full screen is refused, as on an iPhone, the layout alone still serves. */
  function matchScreen() {
    if (isPresenting() === Boolean(document.fullscreenElement)) return;
    leaving ||= !isPresenting();
    const change = isPresenting() ? root.requestFullscreen?.() : document.exitFullscreen();
    change?.catch(() => {});
  }
  session.on("changed", (before) => {
    if (before.settings.present === isPresenting()) return;
    matchScreen();
    wake();
  });
  // After a reload, a browser grants full screen only to a key or a click.
  for (const type of ["keyup", "click"])
    addEventListener(type, () => isPresenting() && matchScreen());
  document.addEventListener("fullscreenchange", () => {
    const expected = leaving || document.fullscreenElement !== null;
    leaving = false;
    // In full screen the browser keeps Escape for itself.
    if (expected) matchScreen();
    else session.dispatch(stopPresenting, true);
  });
}
