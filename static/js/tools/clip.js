// The dialog that saves a range of moves as a video.

import { describeSaving, fileName } from "../export/files.js";
import {
  canFilm,
  canFilmStory,
  filmOf,
  LONGEST_SECONDS,
  movesWithin,
  secondsOf,
  speedToFit,
  usualTake,
} from "../export/film.js";
import { createFramePainter } from "../export/frames.js";
import { record } from "../export/record.js";
import { t, tn, translator } from "../io/i18n.js";
import { describeSpeed } from "../model/words.js";
import { keepDraft, showDialog } from "../session/actions/messages.js";
import { stepOf, trackOf } from "../session/state.js";
import { showWhile } from "../shell/dialogs.js";
import { button, byId, download, element, setText, show } from "../shell/dom.js";
import { readNumberIn, speedIn, speedOptions } from "../shell/numbers.js";

/** @import { Speed } from "../session/link.js" */
/** @import { State } from "../session/state.js" */
/** @import { Film, Take } from "../export/film.js" */
/** @import { Page } from "../shell/shell.js" */

/**
 * What a range was typed for. At another step, or in another puzzle, it is stale.
 * @param {State} state
 */
const occasionOf = (state) => fileName(state, `${stepOf(state)}-of-${trackOf(state).total}`);

/** Why the moves do not fit in a clip. The story always does. @param {Take} take */
function describeExcess(take) {
  const most = movesWithin(LONGEST_SECONDS, Number(take.speed));
  return t("A clip lasts up to two minutes, which at this speed is %(most)s moves.", { most });
}

/** The fields, and what they come to. @param {Page} page @param {() => void} changed */
function createChoices({ session }, changed) {
  const ends = ["clip-first", "clip-last"].map((id) =>
    element("input", { id, type: "text", inputmode: "numeric", autocomplete: "off" }),
  );
  const speeds = element("select", { id: "clip-speed" });
  const labels = [t("First move"), t("Last move"), t("Speed")];
  const fields = [...ends, speeds];
  const root = element(
    "fieldset",
    {},
    ...fields.map((field, index) => element("label", {}, labels[index], field)),
  );
  function keep() {
    for (const { id, value } of fields) session.dispatch(keepDraft, id, value);
    session.dispatch(keepDraft, "clip-for", occasionOf(session.state));
    changed();
  }
  root.addEventListener("input", keep);
  return {
    root,
    fill() {
      const { state } = session;
      const { first, last, speed } = usualTake(state);
      const drafts = state.drafts["clip-for"] === occasionOf(state) ? state.drafts : {};
      const chosen = speedIn({ value: drafts[speeds.id] ?? `${speed}` });
      speeds.replaceChildren(...speedOptions(chosen, canFilmStory(state)));
      for (const [index, usual] of [first, last, speed].entries()) {
        fields[index].value = drafts[fields[index].id] ?? `${usual}`;
      }
    },
    /** @param {Speed} speed */
    chooseSpeed(speed) {
      speeds.value = `${speed}`;
      keep();
    },
    /** The take, or what is wrong with it. @returns {Take | string} */
    read() {
      const most = trackOf(session.state).total;
      const [first, last] = ends.map((field) => readNumberIn(field, field.value, 1n, most));
      if (typeof first === "string") return first;
      if (typeof last === "string") return last;
      if (last < first) return t("The last move cannot come before the first.");
      return { first, last, speed: speedIn(speeds) };
    },
  };
}

/** @param {Page} page */
export function mountClip(page) {
  const { session } = page;
  const { canvas, paint: paintFrame } = createFramePainter();
  const choices = createChoices(page, review);
  const status = element("p", { id: "clip-status", role: "status" });
  const meter = element("progress", {
    id: "clip-progress",
    "aria-label": t("How much is recorded"),
  });
  const save = button(t("Save the clip"), make, {
    id: "clip-save",
    class: "primary",
    autofocus: "",
  });
  const quicken = button(null, fit, { id: "clip-quicken", class: "strong" });
  const cancel = button(t("Cancel"), () => making?.abort(), { id: "clip-cancel" });
  /** @type {AbortController | null} */
  let making = null;

  /** @param {Film} film @param {number} seconds */
  function paint(film, seconds) {
    paintFrame(film.frameAt(seconds));
    meter.value = seconds / film.seconds;
  }

  /** @param {string} text @param {boolean} problem */
  function say(text, problem = false) {
    setText(status, text);
    status.classList.toggle("problem", problem);
  }

  /** Shows the first frame, and says how long the clip will be or why there can be none. */
  function review() {
    const take = choices.read();
    const isRead = typeof take !== "string";
    const fits = isRead && secondsOf(session.state, take) <= LONGEST_SECONDS;
    const quicker = isRead && !fits && speedToFit(session.state, take);
    for (const each of [meter, cancel]) show(each, false);
    choices.root.disabled = false;
    save.disabled = !fits;
    show(save, !quicker);
    show(quicken, Boolean(quicker));
    if (quicker)
      setText(quicken, t("Use %(speed)s", { speed: describeSpeed(translator, quicker) }));
    if (!isRead) return say(take, true);
    paint(filmOf(session.state, take, translator), 0);
    if (!fits) return say(describeExcess(take), true);
    const seconds = Math.round(secondsOf(session.state, take));
    const moves = take.last - take.first + 1n;
    say(
      tn("%(num)s move, in %(seconds)s seconds.", "%(num)s moves, in %(seconds)s seconds.", moves, {
        seconds,
      }),
    );
  }

  function fit() {
    const take = choices.read();
    if (typeof take !== "string")
      choices.chooseSpeed(speedToFit(session.state, take) ?? take.speed);
    save.focus();
  }

  async function make() {
    const [{ state }, take] = [session, choices.read()];
    if (making || typeof take === "string" || secondsOf(session.state, take) > LONGEST_SECONDS)
      return;
    making = new AbortController();
    const { signal } = making;
    choices.root.disabled = true;
    for (const each of [meter, cancel]) show(each, true);
    cancel.focus();
    show(save, false);
    say(t("Recording the clip. Keep this tab in view."));
    const film = filmOf(state, take, translator);
    const video = await record({
      canvas,
      seconds: film.seconds,
      paint: (seconds) => paint(film, seconds),
      signal,
    }).catch(() => null);
    making = null;
    if (!dialog.open) return;
    review();
    save.focus();
    if (signal.aborted) return;
    if (!video) return say(t("This browser could not make the clip."), true);
    const extension = video.type.includes("webm") ? "webm" : "mp4";
    const name = fileName(state, `moves-${take.first}-to-${take.last}.${extension}`);
    download(video, name);
    say(describeSaving(name));
  }

  choices.root.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing || !(event.target instanceof HTMLInputElement))
      return;
    // The key would go on to press Cancel, which is about to have the focus.
    event.preventDefault();
    make();
  });
  /** @type {HTMLDialogElement} */
  const dialog = byId("clip");
  canvas.ariaHidden = "true";
  const foot = element("div", { class: "foot" }, status, meter, quicken, save, cancel);
  dialog.append(element("div", { class: "fields" }, canvas, choices.root, foot));
  session.on("changed", (before) => {
    const { state } = session;
    if (state.dialog !== "clip") return making?.abort();
    // The browser's Back button reaches past a dialog.
    if (trackOf(before) !== trackOf(state) || !canFilm(state)) session.dispatch(showDialog, null);
  });
  showWhile(page, dialog, ["clip"], () => {
    choices.fill();
    review();
    save.focus();
  });
}
