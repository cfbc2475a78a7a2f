// The caption, the buttons that go with it, and what a screen reader hears.

import { translator } from "../io/i18n.js";
import { changeDetector } from "../model/changes.js";
import { describePosition } from "../model/words.js";
import { createAnnouncer } from "../session/announcing.js";
import { shownOf } from "../session/shown.js";
import { positionOf } from "../session/state.js";
import { byId, element, setText } from "./dom.js";

/** @import { Offer } from "../session/activities/behaviour.js" */
/** @import { Page } from "./shell.js" */

const ANNOUNCE_MILLISECONDS = 250;

/** @param {Page} page */
export function mountNarration({ session, watch }) {
  const holder = byId("offers");
  const changed = changeDetector();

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

  watch((_state, { caption, count, nearer, nudges, offers, layout }) => {
    byId("caption-label").classList.toggle("nearer", nearer);
    byId("caption-why").classList.toggle("nudges", nudges);
    for (const [part, text] of Object.entries({ ...caption, count }))
      setText(byId(`caption-${part}`), text);
    if (changed(offers.map(({ label, primary, disabled }) => [label, primary, disabled]).join())) {
      const focused = holder.contains(document.activeElement) && document.activeElement?.id;
      holder.replaceChildren(...offers.map(buttonFor));
      const fallback =
        layout.alone || !layout.playable ? holder.querySelector("button") : byId("play");
      if (focused) (byId(focused) ?? fallback ?? byId("tour-onward")).focus();
    }
  });
}

/** Quick presses are told as one, once they pause. @param {Page} page */
export function mountAnnouncements({ session, watch }) {
  const announcer = createAnnouncer(translator);
  const changed = changeDetector();
  let waiting = 0;
  function announce() {
    const { state } = session;
    const shown = shownOf(state, translator);
    const words = announcer(state, shown);
    // The same words can be news again, as when the same ring is tried twice.
    if (words) byId("announcement").replaceChildren(words);
    const { rings } = state.solution.puzzle;
    setText(byId("position-text"), describePosition(translator, positionOf(state), rings));
  }
  announce();
  watch((state, { spoken, isTelling, scene }) => {
    const place = isTelling || scene.hurried ? null : positionOf(state);
    if (!changed(spoken, place, state.motion?.kind, state.grip === null)) return;
    clearTimeout(waiting);
    waiting = setTimeout(announce, ANNOUNCE_MILLISECONDS);
  });
}
