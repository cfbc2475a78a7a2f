// The fields for a number: a whole one that is typed, and a speed that is chosen.

import { t, translator } from "../io/i18n.js";
import { STEPPING_SPEED } from "../model/playhead.js";
import { readWholeNumber } from "../model/user-text.js";
import { describeSpeed } from "../model/words.js";
import { notify } from "../session/actions/messages.js";
import { speedsWith } from "../session/link.js";
import { element } from "./dom.js";

/** @import { Speed } from "../session/link.js" */
/** @import { Session } from "../session/session.js" */

/**
 * The choices for a list of speeds.
 * @param {Speed} current it is among them, even if only a link can ask for it
 * @param {boolean} withStory
 */
export function speedOptions(current, withStory) {
  /** @param {Speed} speed */
  const option = (speed) =>
    element("option", { value: `${speed}` }, describeSpeed(translator, speed));
  const even = speedsWith(current === "story" ? STEPPING_SPEED : current).map(option);
  if (!withStory) return even;
  return [option("story"), element("optgroup", { label: t("Every move") }, ...even)];
}

/** @param {{value: string}} list @returns {Speed} */
export const speedIn = ({ value }) => (value === "story" ? value : Number(value));

/**
 * The whole number that was typed in a field, or a sentence that refuses it.
 * @param {HTMLInputElement} field
 * @param {string} typed
 * @param {bigint} least
 * @param {bigint} most
 */
export function readNumberIn(field, typed, least, most) {
  const number = readWholeNumber(typed);
  if (number !== null && number >= least && number <= most) return number;
  const name = field.labels?.[0].textContent ?? "";
  const values = { name, least, most, typed: typed.slice(0, 60) };
  return t("%(name)s takes a whole number from %(least)s to %(most)s, not “%(typed)s”.", values);
}

/**
 * A field for a whole number, which takes effect on Enter or on leaving it.
 * @param {Session} session
 * @param {HTMLInputElement} field
 * @param {() => [least: bigint, most: bigint]} range
 * @param {(number: bigint) => void} accept
 * @returns {(text: string) => void} shows a value, unless one is being typed
 */
export function numberField(session, field, range, accept) {
  let typing = false;
  let current = "";
  field.addEventListener("input", () => {
    typing = true;
  });
  field.addEventListener("focus", () => field.select());
  field.addEventListener("keydown", (event) => {
    if (event.key === "Escape") typing = false;
    // Leaving the field hands the keys back to the player.
    if ((event.key === "Enter" || event.key === "Escape") && !event.isComposing) field.blur();
  });
  field.addEventListener("blur", () => {
    const [typed, wasTyping] = [field.value, typing];
    [field.value, typing] = [current, false];
    if (!wasTyping) return;
    const read = readNumberIn(field, typed, ...range());
    if (typeof read === "string") return session.dispatch(notify, { text: read, passing: true });
    session.dispatch(notify, null);
    accept(read);
  });
  return (text) => {
    current = text;
    if (typing || field.value === text) return;
    field.value = text;
    if (document.activeElement === field) field.select();
  };
}
