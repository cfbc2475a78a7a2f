// The buttons and fields that move the playhead.

import { figure, t } from "../io/i18n.js";
import { stepOnward } from "../model/hand.js";
import * as player from "../model/player.js";
import { SPEEDS } from "../model/playhead.js";
import { poseOf } from "../toy/pose.js";
import { byId, changeDetector, fieldById, onClick, setAttribute, setText } from "./dom.js";
import { numberField } from "./numbers.js";
import { describePhase, describeSpeed } from "./words.js";

/** @import { App } from "./app.js" */

const BUTTONS = {
  first: player.seek(0n),
  back: player.stepBy(-1n),
  "play-backwards": player.togglePlay(-1),
  play: player.playOrPause,
  forward: stepOnward,
  last: player.seekEnd,
};

/** @param {App} app */
export function mountTransport({ store }) {
  for (const [id, command] of Object.entries(BUTTONS)) onClick(id, () => store.update(command));
  const [speed, within] = [fieldById("speed"), fieldById("within")];
  const showStep = numberField(
    fieldById("step"),
    () => [0n, player.trackOf(store.state).total],
    (step) => store.update(player.seek(step)),
  );
  speed.max = String(SPEEDS.length - 1);
  speed.addEventListener("input", () => store.update({ speed: SPEEDS[speed.valueAsNumber] }));
  within.addEventListener("input", () => {
    const { playhead } = store.state;
    const last = player.trackOf(store.state).total - 1n;
    // Stopping just short of the next step keeps the drag inside this move.
    const fraction = Math.min(within.valueAsNumber / 100, 0.9999);
    store.update(player.seek(playhead.step > last ? last : playhead.step, fraction));
  });

  const [changed, scrubbed] = [changeDetector(), changeDetector()];
  store.watch((state, scene) => {
    const { total } = player.trackOf(state);
    const heading = player.heading(state);
    showStep(figure(player.stepOf(state)));
    if (changed(total, heading, state.speed)) {
      setText(byId("total"), t("of %(total)s", { total }));
      byId("counter").style.setProperty("--digits", String(figure(total).length));
      byId("counter").classList.toggle("long", total > 10n ** 9n);
      byId("play").classList.toggle("playing", heading !== 0);
      setAttribute(byId("play"), "aria-label", heading ? t("Pause") : t("Play"));
      setAttribute(byId("play-backwards"), "aria-pressed", heading < 0);
      speed.value = String(SPEEDS.indexOf(state.speed));
      setAttribute(speed, "aria-valuetext", describeSpeed(state.speed));
      setText(byId("speed-text"), describeSpeed(state.speed));
    }
    // In play this slider would only fidget, so it follows a paused or stepping playhead.
    const fraction = heading ? 0 : scene.fraction;
    if (scrubbed(fraction, scene.step)) {
      const { phase } = poseOf({ ...scene, fraction });
      within.value = String(100 * fraction);
      const text = phase && scene.move ? describePhase(phase, scene.move) : t("at rest");
      setAttribute(within, "aria-valuetext", text);
    }
  });
}
