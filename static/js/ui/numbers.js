// Fields for a whole number.

import { t } from "../io/i18n.js";
import { readWholeNumber } from "../model/typed.js";
import { notify } from "../session/actions/messages.js";

/** @import { Session } from "../session/session.js" */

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
    const number = readWholeNumber(typed);
    const [least, most] = range();
    if (number !== null && number >= least && number <= most) {
      session.dispatch(notify, null);
      return accept(number);
    }
    const values = {
      name: field.labels?.[0].textContent ?? "",
      least,
      most,
      typed: typed.slice(0, 60),
    };
    const text = t(
      "%(name)s takes a whole number from %(least)s to %(most)s, not “%(typed)s”.",
      values,
    );
    session.dispatch(notify, { text });
  });
  return (text) => {
    current = text;
    if (typing || field.value === text) return;
    field.value = text;
    if (document.activeElement === field) field.select();
  };
}
