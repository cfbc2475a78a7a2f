// The buttons and fields that move the playhead.

import { figure, t, translator } from "../io/i18n.js";
import { changeDetector } from "../model/changes.js";
import { roughly } from "../model/words.js";
import {
  jump,
  jumpByChapter,
  jumpToStart,
  playOrPause,
  stepBack,
  stepForward,
} from "../session/actions/playback.js";
import { evenSpeedOf, mayTellStory } from "../session/pace.js";
import { describeProgress } from "../session/shown.js";
import { isPlaying, set, trackOf } from "../session/state.js";
import { byId, fieldById, setAttribute, setText } from "./dom.js";
import { numberField, speedIn, speedOptions } from "./numbers.js";
import { wire } from "./wiring.js";

/** @import { Shown } from "../session/shown.js" */
/** @import { Page } from "./shell.js" */

/**
 * What stands after the move's number.
 * @param {Shown["progress"]} progress
 * @param {(number: bigint) => string} write
 */
function afterStep({ byHand, total, left }, write) {
  if (byHand) return left === null ? "" : t("%(number)s left", { number: write(left) });
  return t("of %(total)s", { total: total === null ? "?" : write(total) });
}

/** @param {Page} page */
export function mountTransport(page) {
  const { session } = page;
  wire(page, {
    first: { action: jumpToStart },
    back: { action: stepBack },
    play: { action: playOrPause },
    forward: { action: stepForward },
    "chapter-back": { action: (state) => jumpByChapter(state, -1) },
    "chapter-forward": { action: (state) => jumpByChapter(state, 1) },
  });
  const showStep = numberField(
    session,
    fieldById("step"),
    () => [0n, trackOf(session.state).total],
    (step) => session.dispatch(jump, step),
  );
  /** @type {HTMLSelectElement} */
  const speeds = byId("speed");
  speeds.addEventListener("change", () => session.dispatch(set, { speed: speedIn(speeds) }));

  const [counted, paced] = [changeDetector(), changeDetector()];
  page.watch((state, { progress, layout }) => {
    const { move, total, byHand } = progress;
    if (counted(move, total, byHand, progress.left, layout.playable)) {
      showStep(figure(move).replaceAll("\u200b", ""));
      // Its refusal would name the total.
      fieldById("step").readOnly = total === null;
      setText(byId("step-label"), byHand ? t("Moves made") : t("Move"));
      setText(byId("moves-made"), describeProgress(translator, progress));
      setText(byId("total"), afterStep(progress, figure));
      setText(
        byId("about-total"),
        afterStep(progress, (number) => roughly(translator, number)),
      );
      /** @param {bigint | null} number */
      const lengthOf = (number) => figure(number ?? 0n).replaceAll("\u200b", "").length;
      const longest = Math.max(...[move, total, progress.left].map(lengthOf));
      // The field holds still as the number grows, unless that would make it far too wide.
      const digits = Math.max(3, lengthOf(longest > 9 ? move : (total ?? move)));
      byId("counter").style.setProperty("--digits", String(digits));
      byId("counter").classList.toggle("long", longest > 4);
      byId("counter").classList.toggle("huge", longest > 9);
      byId("counter").parentElement?.classList.toggle("with-huge-number", longest > 9);
    }
    if (paced(isPlaying(state), state.settings.speed, mayTellStory(state))) {
      byId("play").classList.toggle("playing", isPlaying(state));
      setAttribute(byId("play"), "aria-label", isPlaying(state) ? t("Pause") : t("Play"));
      const speed = mayTellStory(state) ? state.settings.speed : evenSpeedOf(state);
      speeds.replaceChildren(...speedOptions(speed, mayTellStory(state)));
      speeds.value = `${speed}`;
      setText(byId("speed-name"), speed === "story" ? t("Story") : t("Speed"));
    }
  });
}
