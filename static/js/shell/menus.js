// What lies one level down: the menu, and the tray of ways to look at the toy.

import { t, translator } from "../io/i18n.js";
import { reachServer } from "../io/server.js";
import { changeDetector } from "../model/changes.js";
import { LAST_FRACTION } from "../model/playhead.js";
import { describePhase } from "../model/words.js";
import { chooseTheme, resetCamera, toggle, toggleShot } from "../session/actions/looks.js";
import { notifyOfFailure, showDialog } from "../session/actions/messages.js";
import {
  isHelpAllowed,
  mayAsk,
  openChecker,
  openEditor,
  solveMyToy,
  takeChallenge,
  toggleAsking,
} from "../session/actions/panels.js";
import { playBackwards, scrubMove, toggleLoop } from "../session/actions/playback.js";
import { linkOf } from "../session/address.js";
import { showPile } from "../session/homework/pile.js";
import { evenSpeedOf, isHurried } from "../session/pace.js";
import { chooseCounting } from "../session/puzzles.js";
import { startShortChallenge } from "../session/short-challenge.js";
import {
  chosenPuzzle,
  isPlaying,
  set,
  shotOf,
  styleOf,
  themeOf,
  traitsOf,
} from "../session/state.js";
import { mayOfferWhy, startCourse, startWhy } from "../session/tour.js";
import { poseOf } from "../toy/pose.js";
import { byId, fieldById, onClick, setAttribute, setText, show } from "./dom.js";
import { wire } from "./wiring.js";

/** @import { State } from "../session/state.js" */
/** @import { Page } from "./shell.js" */
/** @import { Control } from "./wiring.js" */

/**
 * A row of buttons whose ids are their values, after a prefix.
 * @template {string} Value
 * @param {string} prefix
 * @param {Value[]} values
 * @param {(state: State) => Value} chosen
 * @param {(state: State, value: Value) => State} choose
 * @returns {Record<string, Control>}
 */
const oneOf = (prefix, values, chosen, choose) =>
  Object.fromEntries(
    values.map((value) => [
      `${prefix}-${value}`,
      { action: (state) => choose(state, value), pressed: (state) => chosen(state) === value },
    ]),
  );

/** @param {Page} page */
export function mountMenus(page) {
  mountMenu(page);
  mountTray(page);
  // Before iOS 18.3, a tap outside a popover closes it only if the body listens for pointers.
  document.body.addEventListener("pointerdown", () => {});
}

/** @param {Page} page */
function mountMenu(page) {
  const { session } = page;
  const shown = isHelpAllowed;
  wire(page, {
    why: { action: startWhy, shown: mayOfferWhy },
    "panel-why": { action: startWhy, shown: mayOfferWhy },
    "short-challenge": { action: startShortChallenge, shown },
    learn: { action: startCourse, shown },
    challenge: { action: takeChallenge, shown },
    follow: { action: solveMyToy, shown },
    teach: { action: (state) => showDialog(state, "tours"), shown },
    "ask-class": { action: toggleAsking, shown: mayAsk },
    "open-editor": { action: openEditor, shown },
    "open-checker": { action: openChecker, shown: (state) => shown(state) && !state.site.offline },
    "open-homework": { action: showPile, shown },
    "open-help": { action: (state) => showDialog(state, "help") },
    "open-share": { action: (state) => showDialog(state, "share") },
    ...oneOf("theme", ["light", "dark", "projector"], themeOf, chooseTheme),
  });
  const pairs = fieldById("count-pairs");
  pairs.addEventListener("change", () =>
    session.dispatch(chooseCounting, pairs.checked ? "pair" : "single"),
  );
  page.watch((state) => {
    // What is held back is not in the page at all.
    const why = mayOfferWhy(state) ? t("Why 341 moves?") : "";
    for (const id of ["why", "panel-why"]) setText(byId(id), why);
    show(byId("menu-locked"), !isHelpAllowed(state));
    pairs.checked = chosenPuzzle(state).counting === "pair";
  });
  byId("menu").addEventListener("click", ({ target }) => {
    if (/** @type {Element} */ (target).matches(".entries > *")) byId("menu").hidePopover();
  });

  /**
   * Leaving for a server that has gone would lose the page, so it is tried first.
   * @param {() => void} leave
   */
  function whenReachable(leave) {
    byId("menu").hidePopover();
    if (session.state.site.offline) return leave();
    reachServer().then(leave, (failure) => session.dispatch(notifyOfFailure, failure));
  }
  for (const each of byId("languages").querySelectorAll("button")) {
    each.addEventListener("click", () =>
      whenReachable(() => session.dispatch(set, { lang: each.value })),
    );
  }
  if (session.state.site.offline) return;
  // The About page leads back to the view that it was opened from.
  const about = /** @type {HTMLAnchorElement} */ (byId("about"));
  byId("menu").addEventListener("beforetoggle", () => {
    about.search = linkOf(session.state);
  });
  about.addEventListener("click", (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    whenReachable(() => location.assign(`${about.pathname}?${linkOf(session.state)}`));
  });
}

/** @param {Page} page */
function mountTray(page) {
  const { session } = page;
  const isToy = (/** @type {State} */ state) => styleOf(state) === "toy";
  /** @param {"mirror" | "labels"} setting @returns {Control} */
  const switching = (setting) => ({
    action: (state) => toggle(state, setting),
    pressed: ({ settings }) => settings[setting],
  });
  wire(page, {
    ...oneOf("style", ["toy", "diagram"], styleOf, (state, style) => set(state, { style })),
    "close-up": {
      action: toggleShot,
      pressed: (state) => shotOf(state) === "close",
      enabled: isToy,
    },
    labels: switching("labels"),
    mirror: switching("mirror"),
    "reset-camera": { action: resetCamera, enabled: isToy },
    loop: {
      action: toggleLoop,
      pressed: ({ settings }) => settings.loop,
      shown: (state) => traitsOf(state).repeats,
    },
    "play-backwards": {
      action: playBackwards,
      pressed: (state) => isPlaying(state) && state.backwards,
    },
  });
  const tray = byId("tray");
  onClick("open-tray", () => {
    show(tray, Boolean(tray.hidden));
    document.documentElement.classList.toggle("with-tray", !tray.hidden);
    setAttribute(byId("open-tray"), "aria-expanded", !tray.hidden);
    page.redraw();
  });

  const within = fieldById("within");
  within.addEventListener("input", () =>
    session.dispatch(scrubMove, Math.min(within.valueAsNumber / 100, LAST_FRACTION)),
  );
  const changed = changeDetector();
  page.watch((state, { scene }) => {
    // In fast play this slider would only fidget.
    const fraction =
      isPlaying(state) && (isHurried(state) || evenSpeedOf(state) > 1)
        ? 0
        : state.playhead.fraction;
    if (tray.hidden || !changed(fraction, scene.step)) return;
    const { phase } = poseOf(scene);
    const moving = fraction > 0 && phase && scene.move;
    within.value = String(100 * fraction);
    setAttribute(
      within,
      "aria-valuetext",
      moving ? describePhase(translator, phase, moving) : t("at rest"),
    );
  });
}
