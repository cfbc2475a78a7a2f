// In Share: the pictures, clips and handouts that can be taken away.

import { chartIn, saveChart } from "../export/chart.js";
import { canFilm } from "../export/film.js";
import { savePicture } from "../export/saved-picture.js";
import { language, t } from "../io/i18n.js";
import { showDialog } from "../session/actions/messages.js";
import { isHelpAllowed } from "../session/actions/panels.js";
import { writeLink } from "../session/link.js";
import { solutionStep } from "../session/state.js";
import { button, element, show } from "../shell/dom.js";

/** @import { State } from "../session/state.js" */
/** @import { Page } from "../shell/shell.js" */

/** @param {Page} page */
export function createTakeaways(page) {
  const { session } = page;
  const picture = button(t("Save the picture"), () => savePicture(page), {
    id: "save-picture",
    class: "saves",
  });
  const chart = button(t("Save the chart"), () => saveChart(page), { class: "saves" });
  const clip = button(t("Save a clip"), () => session.dispatch(showDialog, "clip"), {
    class: "saves",
  });
  const served = element("a", { class: "button", target: "_blank" }, t("Handouts to print"));
  // The one file holds its handouts in the links under Class lessons.
  const packed = Array.from(
    document.querySelectorAll("#handouts [download]"),
    (each) => /** @type {Element} */ (each.cloneNode(true)),
  );
  const handouts = session.state.site.offline ? packed : [served];
  return {
    root: element("div", { class: "row takeaways" }, picture, chart, clip, ...handouts),
    /** @param {State} state */
    update(state) {
      // Paper is for the chosen puzzle, wherever one's own moves have led.
      const { puzzle } = state.solution;
      served.href = `handouts?${writeLink({ puzzle, step: solutionStep(state), lang: language })}`;
      show(chart, chartIn(page) !== null);
      show(clip, canFilm(state));
      for (const each of handouts) show(each, isHelpAllowed(state));
    },
  };
}
