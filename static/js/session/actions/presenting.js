// Presenting, and the keys of a remote that begin and end it.

import { pauseWhileUnseen } from "../motion.js";
import { behaviourOf, set } from "../state.js";

/** @import { Action, State } from "../state.js" */

/** @type {Action} */
export const startPresenting = (state) => ({ ...set(state, { present: true }), escaped: false });

/**
 * Whatever else is going on goes on, a question included.
 * @param {State} state
 * @param {boolean} escaped
 * @returns {State}
 */
export const stopPresenting = (state, escaped = false) =>
  state.settings.present ? { ...set(state, { present: false }), blank: false, escaped } : state;

/** @type {Action} */
export const togglePresenting = (state) =>
  state.settings.present ? stopPresenting(state) : startPresenting(state);

/** @type {Action} */
export const toggleBlank = (state) =>
  state.settings.present ? { ...pauseWhileUnseen(state), blank: !state.blank } : state;

/** Someone with a hand on the mouse means F5 to reload. @type {Action} */
export const notePointer = (state) => (state.escaped ? { ...state, escaped: false } : state);

/** What Escape does. It never ends a question, a challenge or a tour's task. @type {Action} */
export const endOneThing = (state) =>
  state.settings.present ? stopPresenting(state, true) : behaviourOf(state).leave(state);
