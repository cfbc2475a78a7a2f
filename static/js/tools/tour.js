// A tour's words above the toy, and the way to its other stops.

import { t } from "../io/i18n.js";
import { changeDetector } from "../model/changes.js";
import { toggle } from "../session/actions/looks.js";
import { isAnswerActedOut } from "../session/motion.js";
import { isHurried } from "../session/pace.js";
import { stopOf } from "../session/state.js";
import {
  forgetProgress,
  goToStop,
  hasAnswerToShow,
  isAnswerOwed,
  leaveTour,
  nameNow,
  startAgain,
  tourBack,
  tourOnward,
} from "../session/tour.js";
import { button, byId, element, setAttribute, setText, show } from "../shell/dom.js";
import { withFormulasWhole } from "../shell/widgets.js";
import { mountMarks } from "./tour-marks.js";

/** @import { Stage } from "../shell/stage.js" */
/** @import { Touring } from "../session/state.js" */
/** @import { Stop } from "../session/tour.js" */
/** @import { Page } from "../shell/shell.js" */

/** @param {Touring} tour @param {Stop} stop */
function wayOn({ stops, stopNumber, answered, alone, course }, stop) {
  if (hasAnswerToShow(stop) && !answered) {
    const isToWatch = !stop.answer || (alone && !course && stop.then);
    return { label: isToWatch ? t("Show me") : t("Show the answer"), action: tourOnward };
  }
  if (stopNumber === stops.length) return { label: t("Finish"), action: leaveTour };
  return { label: stop.task && !answered ? t("Skip") : t("Next"), action: tourOnward };
}

/** @param {Page} page @param {Stage} stage */
export function mountTour(page, stage) {
  mountBar(page);
  mountMarks(page, stage);
}

/** @param {Page} page */
function mountBar({ session, watch }) {
  const { dispatch } = session;
  const bar = byId("tour");
  const list = element("div", { id: "tour-stops", popover: "" });
  const place = element("button", { id: "tour-place", type: "button", popovertarget: list.id });
  const meter = element("div", { class: "meter", "aria-hidden": "true" });
  const [title, text] = [element("h2", { id: "tour-title" }), element("p", { id: "tour-text" })];
  const hands = button(t("I’m left-handed"), () => dispatch(toggle, "mirror"), {
    id: "tour-hands",
  });
  const again = button(t("Start again"), () => dispatch(startAgain), { id: "tour-again" });
  const back = button(t("Back"), () => dispatch(tourBack), { id: "tour-back", class: "quiet" });
  const skip = button(null, () => dispatch(tourOnward), { id: "tour-skip" });
  const onward = element("button", { id: "tour-onward", type: "button", class: "primary" });
  onward.addEventListener("click", () => {
    const [{ state }, stop] = [session, stopOf(session.state)];
    if (state.tour && stop && !isAnswerOwed(state)) dispatch(wayOn(state.tour, stop).action);
  });
  const leave = button(t("Leave"), () => dispatch(leaveTour), { id: "tour-leave" });
  bar.append(
    meter,
    element("div", { class: "place" }, place, again, skip, leave),
    list,
    element("div", { class: "words", role: "status" }, title, text),
    element("div", { class: "ways" }, back, hands, onward),
  );
  list.addEventListener(
    "click",
    ({ target }) => target instanceof HTMLButtonElement && list.hidePopover(),
  );

  /** @param {Touring} tour @param {string[]} done */
  function listStops(tour, done) {
    const { stops, stopNumber, course } = tour;
    const entries = stops.map((stop, index) =>
      button(`${index + 1}. ${stop.title}`, () => dispatch(goToStop, index + 1), {
        "aria-current": String(index + 1 === stopNumber),
        class: done.some((name) => nameNow(tour, name) === stop.name) ? "done" : "",
      }),
    );
    const clear = course && button(t("Clear my progress"), () => dispatch(forgetProgress));
    list.replaceChildren(...entries, element("div", { class: "row" }, clear));
    meter.replaceChildren(
      ...stops.map((_, index) => element("i", { class: index < stopNumber ? "past" : "" })),
    );
  }

  const changed = changeDetector();
  watch((state) => {
    const [{ tour, memory, settings }, stop] = [state, stopOf(state)];
    // The praise waits until the toy has finished an earned move.
    const acting = isAnswerActedOut(state) || (Boolean(stop?.earned) && isHurried(state));
    if (!changed(tour, memory, settings.mirror, acting)) return;
    const arriving = tour !== null && bar.hidden;
    const focused = document.activeElement;
    show(bar, tour !== null);
    if (!tour && bar.contains(focused)) byId("play").focus({ preventScroll: true });
    if (!tour || !stop) return;
    const answered = tour.answered && !acting;
    const values = { stop: tour.stopNumber, stops: tour.stops.length };
    const { label, action } = wayOn(tour, stop);
    const ended = action === leaveTour ? ` · ${t("The end")}` : "";
    bar.classList.toggle("ended", Boolean(ended));
    place.replaceChildren(
      element("span", {}, `${tour.title} ·\u00a0`),
      t("%(stop)s of %(stops)s", values) + ended,
    );
    // For a lone reader each stop's buttons are new ones, so a double tap goes on by one stop.
    bar.dataset.occasion = tour.alone ? stop.name : "";
    setText(title, stop.title);
    const question = (settings.mirror && stop.mirrored) || stop.text;
    setText(text, withFormulasWhole((answered && stop.answer) || question));
    bar.classList.toggle("answered", answered && Boolean(stop.answer));
    show(hands, Boolean(stop.mirrored));
    setAttribute(hands, "aria-pressed", settings.mirror);
    show(back, tour.stopNumber > 1 || answered);
    show(again, Boolean(stop.task));
    show(skip, isAnswerOwed(state));
    setText(skip, label);
    setText(onward, isAnswerOwed(state) ? t("Next") : label);
    setAttribute(onward, "aria-disabled", isAnswerOwed(state));
    listStops(tour, memory.courses[tour.name]?.done ?? []);
    const hasLostFocus = bar.contains(focused) && focused?.hasAttribute("hidden");
    if ((arriving && focused?.id === "play") || hasLostFocus) onward.focus({ preventScroll: true });
  });
}
