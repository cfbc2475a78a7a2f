// Loads each part of the page when the state first calls for it, and backs out if it cannot.

import { importWhenReachable } from "../io/lazy.js";
import { PANELS } from "../panels/table.js";
import { notify, serverIsBack, showDialog } from "../session/actions/messages.js";
import { closePanel } from "../session/actions/panels.js";
import { watchFromHere } from "../session/modes.js";
import { panelOf } from "../session/shown.js";
import { onlyTimePassed, outOfTour, set } from "../session/state.js";
import { leaveTour } from "../session/tour.js";

/** @import { Action, State } from "../session/state.js" */
/** @import { Page } from "./shell.js" */
/**
 * @typedef {object} Part
 * @property {(state: State) => boolean} wanted
 * @property {() => Promise<any>} load
 * @property {Action} without how the page goes on if it cannot be loaded
 */

/** @type {Action} */
const closeDialog = (state) => showDialog(state, null);

/** Each exports `mount(page)`. @type {Part[]} */
const COMPANIONS = [
  {
    wanted: ({ tour }) => tour !== null,
    load: () => import("../tools/tour.js"),
    without: leaveTour,
  },
  {
    wanted: ({ activity }) => activity.mode === "follow",
    load: () => import("../tools/follow.js"),
    without: watchFromHere,
  },
  {
    wanted: ({ dialog }) => dialog === "share" || dialog === "attempt",
    load: () => import("../tools/share.js"),
    without: closeDialog,
  },
  {
    wanted: ({ dialog }) => dialog === "clip",
    load: () => import("../tools/clip.js"),
    without: closeDialog,
  },
  {
    wanted: ({ tour, settings }) => tour !== null || settings.lesson !== null,
    load: () => import("../slides/around.js"),
    without: (state) => set(outOfTour(state), { lesson: null }),
  },
];

/** @param {Page} page */
export function mountParts(page) {
  const { session, panels } = page;
  /** Those that have loaded or are loading. @type {Set<unknown>} */
  const begun = new Set();
  /** What the panel held last, which stays if the next cannot be loaded. */
  let settled = session.state.settings;

  /**
   * @param {Part} part
   * @param {boolean} atHand
   * @param {(module: any) => void} use
   */
  async function start({ wanted, load, without }, atHand, use) {
    if (begun.has(load) || !wanted(session.state)) return;
    begun.add(load);
    const module = await importWhenReachable(load, atHand).catch(
      ({ message: text, unreachable }) => {
        begun.delete(load);
        if (wanted(session.state))
          session.dispatch((state) => notify(without(state), { text, unreachable }));
      },
    );
    if (!module) return;
    use(module);
    session.dispatch(serverIsBack);
    page.redraw();
  }

  /** @type {Action} */
  function restorePanel(state) {
    const closed = closePanel(state);
    const before = set(closed, { lesson: settled.lesson, checker: settled.checker });
    return panelOf(before) === panelOf(state) ? closed : before;
  }

  /** @param {boolean} atHand */
  function startWanted(atHand) {
    for (const part of COMPANIONS) start(part, atHand, (module) => module.mount(page));
    const name = panelOf(session.state);
    if (!name || panels.has(name)) {
      settled = session.state.settings;
      return;
    }
    const wanted = (/** @type {State} */ state) => panelOf(state) === name;
    start({ wanted, load: PANELS[name].load, without: restorePanel }, atHand, (module) => {
      panels.set(name, module);
      if (wanted(session.state)) settled = session.state.settings;
    });
  }

  // The page has already asked for what its link needs.
  startWanted(true);
  session.on("changed", (before) => {
    if (!onlyTimePassed(before, session.state)) startWanted(session.state.site.offline);
  });
}
