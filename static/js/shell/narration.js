// The caption, the buttons that go with it, and what a screen reader hears.

import { translator } from "../io/i18n.js";
import { changeDetector } from "../model/changes.js";
import { describePosition } from "../model/words.js";
import { announcementOf, shownOf } from "../session/shown.js";
import { byId, element, setText } from "./dom.js";

/** @import { Offer } from "../session/activities/behaviour.js" */
/** @import { Page } from "./shell.js" */

const ANNOUNCE_MILLISECONDS = 250;

/** @param {Page} page */
export function mountNarration({ session, watch }) {
  const holder = byId("offers");
  const changed = changeDetector();
  let announcing = 0;

  function announce() {
    const { state } = session;
    const shown = shownOf(state, translator);
    const { position, rings } = shown.scene;
    setText(byId("announcement"), announcementOf(state, shown, translator));
    setText(byId("position-text"), describePosition(translator, position, rings));
  }

  /** @param {Offer} offer */
  function buttonFor({ name, label, detail, action, primary, disabled, earned }) {
    const made = element("button", { type: "button", id: `offer-${name}` }, label);
    if (primary) made.className = "strong";
    if (disabled) made.ariaDisabled = "true";
    if (earned) made.dataset.earned = `${earned}`;
    if (detail) made.append(element("small", { "aria-hidden": "true" }, detail));
    made.addEventListener("click", () => session.dispatch(action));
    return made;
  }

  const stateChanged = changeDetector();
  const stepChanged = changeDetector();
  watch((state, { caption, nearer, nudges, offers, layout }) => {
    byId("caption-label").classList.toggle("nearer", nearer);
    byId("caption-why").classList.toggle("nudges", nudges);
    for (const [part, text] of Object.entries(caption)) setText(byId(`caption-${part}`), text);
    if (changed(offers.map(({ label, primary, disabled }) => [label, primary, disabled]).join())) {
      const focused = holder.contains(document.activeElement) && document.activeElement?.id;
      holder.replaceChildren(...offers.map(buttonFor));
      const fallback =
        layout.inCourse || !layout.playable ? holder.querySelector("button") : byId("play");
      if (focused) (byId(focused) ?? fallback ?? byId("tour-onward")).focus();
    }
    // A screen reader hears where things came to rest, and nothing during play. A loop is a rest.
    const looping = state.motion?.kind === "loop";
    const [isNewState, isNewStep] = [
      stateChanged(state),
      stepChanged(state.playhead.step, looping),
    ];
    if (!(looping ? isNewStep : isNewState)) return;
    clearTimeout(announcing);
    if (!state.motion || looping) announcing = setTimeout(announce, ANNOUNCE_MILLISECONDS);
  });
}
