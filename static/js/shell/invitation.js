// An invitation to pull a ring or the bar, and the room that the toy leaves for the ways in.

import { t } from "../io/i18n.js";
import { BAR } from "../model/rules.js";
import { shotOf, styleOf } from "../session/state.js";
import { byId, setText, show } from "./dom.js";

/** @import { Shown } from "../session/shown.js" */
/** @import { State } from "../session/state.js" */
/** @import { Drawing } from "../toy/repaint.js" */

/** On any screen, a chain of up to this many rings is in the picture from end to end. */
export const MOST_RINGS_SHOWN_WHOLE = 12;

/** Whether the handle is on the left, with nothing under it. @param {State} state */
function hasFreeCorner(state) {
  const { mirror, zoom, yaw } = state.settings;
  const usual = styleOf(state) === "toy" && shotOf(state) === "wide" && zoom <= 1 && !yaw;
  return usual && !mirror && state.solution.puzzle.rings <= MOST_RINGS_SHOWN_WHOLE;
}

/**
 * @param {State} state
 * @param {Shown} shown
 * @param {Drawing | null} drawn
 * @param {number} width of the picture
 */
export function invite(state, { invitation, layout }, drawn, width) {
  document.documentElement.classList.toggle("free-corner", hasFreeCorner(state));
  const holder = byId("invitation");
  const targets = invitation && (invitation.ring === BAR ? drawn?.bar?.targets() : drawn?.targets);
  const target = targets?.find(({ ring }) => ring === invitation?.ring);
  show(holder, Boolean(target));
  if (!invitation || !target) return;
  const { ring, on } = invitation;
  const outward = state.settings.mirror ? `${t("Pull me out")} →` : `← ${t("Pull me out")}`;
  const words = on ? t("Pull me up") : t("Pull me down");
  setText(/** @type {Element} */ (holder.firstChild), ring === BAR ? outward : words);
  // The words would cover the names of the parts.
  show(/** @type {Element} */ (holder.firstChild), !layout.namesParts);
  holder.classList.toggle("under", on);
  const { x, y, radius } = target;
  const way = ring === BAR ? [state.settings.mirror ? 1 : -1, 0] : [0, on ? -1 : 1];
  holder.style.cssText = `--x:${x}px; --y:${y}px; --size:${Math.min(0.85 * radius, 64)}px;
    --right:${way[0]}; --down:${way[1]}; --across:${x / width}`;
}
