// Following along: the voice, the pace, and keeping the screen awake.

import { t, translator } from "../io/i18n.js";
import { allowSpeech, hush, onVoicesChanged, say, voiceAtHand } from "../io/speech.js";
import { noteSystem, toggle } from "../session/actions/looks.js";
import { WAITS } from "../session/link.js";
import { shownOf } from "../session/shown.js";
import { set, stepOf, traitsOf } from "../session/state.js";
import { byId, element, setAttribute } from "../shell/dom.js";
import { wire } from "../shell/wiring.js";

/** @import { Session } from "../session/session.js" */
/** @import { State } from "../session/state.js" */
/** @import { Page } from "../shell/shell.js" */

/** @param {State} state */
const isFollowing = (state) => traitsOf(state).realToy;

/** @param {Page} page */
export function mountFollowing(page) {
  const { session } = page;
  /** @type {HTMLSelectElement} */
  const pace = byId("wait");
  for (const seconds of WAITS) {
    const label = seconds ? t("Go on every %(seconds)s seconds", { seconds }) : t("Wait for me");
    pace.append(element("option", { value: `${seconds}` }, label));
  }
  pace.addEventListener("change", () => session.dispatch(set, { wait: Number(pace.value) }));
  page.watch(({ settings }, { layout, progress }) => {
    // Nobody moves a real ring between two quick taps, so each move's picture is a new control.
    setAttribute(byId("stage"), "data-occasion", layout.realToy && `${progress.step}`);
    if (pace.value !== `${settings.wait}`) pace.value = `${settings.wait}`;
  });
  wire(page, {
    voice: {
      action: (state) => toggle(state, "mute"),
      pressed: ({ settings }) => !settings.mute,
      shown: (state) => isFollowing(state) && Boolean(state.system.voice),
    },
  });
  keepSpeaking(session);
  keepAwake(session);
}

/** @param {Session} session */
function keepSpeaking(session) {
  let listening = false;
  /** Asking for the voices starts the system's speech service, so it waits until they may be wanted. */
  function findVoice() {
    const { realToy, editing } = traitsOf(session.state);
    if (listening || !(realToy || editing)) return;
    listening = true;
    const note = () => session.dispatch(noteSystem, { voice: voiceAtHand() !== null });
    onVoicesChanged(note);
    queueMicrotask(note);
  }
  findVoice();
  session.on("changed", (before) => {
    const { state } = session;
    const { motion, settings, system } = state;
    findVoice();
    // Whatever starts the loop anew, a step or "Say it again", starts the words too.
    const restarted = motion?.kind === "loop" && motion !== before.motion && motion.seconds === 0;
    // At the goal no move is left to loop.
    const arrived = !motion && stepOf(state) !== stepOf(before);
    const unsilenced = before.settings.mute || (system.voice && !before.system.voice);
    const silenced = !isFollowing(state) || settings.mute;
    if (silenced && isFollowing(before) && !before.settings.mute) hush();
    else if (restarted || arrived || unsilenced) speak(state);
  });
  // If Start has to wait for the server, the first words come after the tap is over.
  addEventListener("click", ({ target }) => {
    const started = /** @type {Element} */ (target).matches(
      "#start-following, #offer-follow, #offer-my-toy",
    );
    if (started && session.state.awaited) allowSpeech();
  });
}

/** @param {State} state */
function speak(state) {
  if (isFollowing(state) && state.system.voice && !state.settings.mute)
    say(shownOf(state, translator).caption.what);
}

/**
 * A browser allows this only on a secure origin, and lets go whenever the page is hidden. Safari
 * also refuses until there has been a tap, so each tap asks again.
 * @param {Session} session
 */
function keepAwake(session) {
  /** @type {WakeLockSentinel | null} */
  let lock = null;
  let asking = false;
  const isWanted = () => isFollowing(session.state) && !document.hidden;
  async function renew() {
    if (isWanted() && !asking && (!lock || lock.released)) {
      asking = true;
      lock = await (navigator.wakeLock?.request("screen").catch(() => null) ?? null);
      asking = false;
    }
    if (isWanted()) return;
    lock?.release();
    lock = null;
  }
  session.on("changed", (before) => isFollowing(before) !== isFollowing(session.state) && renew());
  for (const type of ["visibilitychange", "pointerup", "keyup"])
    document.addEventListener(type, renew);
  renew();
}
