// The pattern on the page. Its outlines stand until the zoom or the size changes; a step moves
// only the needle.

import { t, tn } from "../../io/i18n.js";
import { changeDetector } from "../../model/changes.js";
import { positionAtDistance } from "../../model/path.js";
import { stepAtShare } from "../../model/playhead.js";
import { isOn } from "../../model/rules.js";
import { element, setAttribute, setText, show } from "../../shell/dom.js";
import { onScrub } from "../../shell/scrub.js";
import { svgElement } from "../../shell/widgets.js";
import { HELD } from "../shared/held-back.js";
import { labelOf, lanesIn, middleOf, middleOfHeld, patternOf, SIDE, shapesOf } from "./shapes.js";

/** @import { Lane } from "../../model/stripes.js" */
/** @import { Content } from "../../shell/panel-table.js" */
/** @import { Reading } from "../../session/shown.js" */

/** A pointer's place is read to this fraction of a column. */
const SLICES_OF_COLUMN = 16n;
/** The width that is assumed until the picture has been laid out. */
const USUAL_WIDTH = 400;

/** @param {Lane} lane */
function describeFine({ ring, fine }) {
  if (!fine) return "";
  return tn(
    "The last row is too fine to draw: it is on half the time.",
    "The last %(num)s rows are too fine to draw: each is on half the time.",
    ring,
  );
}

/**
 * @param {Reading} reading
 * @param {(distance: bigint) => void} choose
 * @returns {Content}
 */
export function createPlot(reading, choose) {
  let pattern = patternOf(reading);
  /** @type {Lane[]} */
  let lanes = [];
  let width = USUAL_WIDTH;
  const picture = svgElement("svg", {
    viewBox: `0 0 ${SIDE} ${SIDE}`,
    preserveAspectRatio: "none",
  });
  const [needle, mirror] = ["needle", "mirror"].map((kind) => element("div", { class: kind }));
  const held = element("b", {}, HELD);
  const plot = element("div", { class: "plot" }, picture, mirror, held, needle);
  const [names, digits] = ["names", "digits"].map((kind) => element("div", { class: kind }));
  const figure = element(
    "div",
    { role: "img", "aria-label": t("The solution as one picture") },
    names,
    plot,
    digits,
  );
  const note = element("p", { class: "aside" });

  const changed = changeDetector();
  function draw() {
    const { code, round, whole, strong, needle: here } = pattern;
    const pixels = width * devicePixelRatio;
    if (
      changed(code, round, whole.low, whole.high, strong.low, strong.high, pattern.rings, pixels)
    ) {
      lanes = lanesIn(pattern, pixels);
      const paths = shapesOf(pattern, lanes).map(({ tone, density, outline }) =>
        svgElement("path", { class: tone, "fill-opacity": density, d: outline }),
      );
      picture.replaceChildren(...paths);
      names.replaceChildren(...lanes.map((lane) => element("span", {}, labelOf(lane))));
      digits.replaceChildren(...lanes.map(() => element("span")));
      figure.className = `stripes ${code} ${round ? "round" : "flat"}`;
      setText(note, describeFine(lanes[lanes.length - 1]));
      const middle = middleOfHeld(pattern);
      show(held, middle !== null);
      held.style.left = `${100 * (middle ?? 0)}%`;
    }
    show(mirror, pattern.mirror !== null);
    show(needle, here !== null);
    needle.style.setProperty("--at", `${here === null ? 0 : middleOf(pattern, here)}`);
    const word = here === null || code === "binary" ? here : positionAtDistance(here);
    for (const [index, lane] of lanes.entries()) {
      const bit = word === null ? HELD : `${Number(isOn(word, lane.ring))}`;
      setText(digits.children[index], lane.fine && lane.ring > 1 ? "" : bit);
      setAttribute(digits.children[index], "data-bit", bit);
    }
  }
  new ResizeObserver(([{ contentRect }]) => {
    width = contentRect.width || width;
    // Other lanes can have wider names, and an observer must not resize what it observes.
    requestAnimationFrame(draw);
  }).observe(plot);

  /** @param {bigint} distance */
  function chooseIfTold(distance) {
    const { needle, partial, strong } = pattern;
    if (needle !== null && (!partial || (strong.low <= distance && distance < strong.high)))
      choose(distance);
  }
  onScrub(
    plot,
    () => (pattern.whole.high - pattern.whole.low) * SLICES_OF_COLUMN - 1n,
    (slice) => {
      const { round, falling, whole } = pattern;
      const column = slice / SLICES_OF_COLUMN;
      if (!round) chooseIfTold(falling ? whole.high - 1n - column : whole.low + column);
    },
  );
  plot.addEventListener("click", ({ clientX, clientY }) => {
    if (!pattern.round) return;
    const { left, top, width, height } = plot.getBoundingClientRect();
    const turn =
      0.5 + Math.atan2(left + width / 2 - clientX, clientY - top - height / 2) / (2 * Math.PI);
    chooseIfTold(stepAtShare(turn, pattern.whole.high * SLICES_OF_COLUMN - 1n) / SLICES_OF_COLUMN);
  });
  return {
    root: element("div", { class: "with-note" }, figure, note),
    update(now) {
      pattern = patternOf(now);
      draw();
    },
  };
}
