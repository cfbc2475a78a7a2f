// Pattern: the whole solution in one picture, and the same moves in the Tower of Hanoi.

import { t } from "../io/i18n.js";
import { visitNear } from "../session/actions/visits.js";
import { createPlot } from "./pattern/plot.js";
import { paintPattern } from "./pattern/saved-pattern.js";
import { deepestZoom, patternOf } from "./pattern/shapes.js";
import { towerOf } from "./pattern/tower.js";
import { createChoice, createZoom } from "./shared/controls.js";
import { group, lesson, paragraph, rebuilt } from "./shared/frame.js";
import { singlesNote } from "./shared/prose.js";

/** @import { Chart, Content } from "../shell/panel-table.js" */
/** @import { Session } from "../session/session.js" */
/** @import { Reading } from "../session/shown.js" */

const PICTURES = { rings: t("Stripes"), binary: t("Binary"), disc: t("Disc"), hanoi: t("Hanoi") };
/** @type {Record<string, string>} */
const TITLES = {
  rings: t("Rings against time"),
  binary: t("The same count in binary"),
  disc: t("Every position, as a disc"),
};
/** @type {Record<string, string>} */
const CAPTIONS = {
  rings: t("Each row is a ring, coloured while it is on. Time runs to the right."),
  binary: t("In binary, counting on by one can change many digits. A move changes just one ring."),
  disc: t(
    "Each slice differs from the next in one ring, so a sensor is never far out. Robots read angles this way.",
  ),
};

/** @param {Reading} reading */
const showsTower = ({ settings }) => settings.picture === "hanoi";

/** The tower is saved with the toy that it follows, in the picture. @param {Reading} reading @returns {Chart | null} */
export function chartOf(reading) {
  if (showsTower(reading)) return null;
  const title = TITLES[reading.settings.picture];
  return { title, paint: (sheet) => paintPattern(sheet, patternOf(reading)) };
}

/** @param {Reading} reading */
function captionOf(reading) {
  const { mirror } = patternOf(reading);
  if (mirror === null) return CAPTIONS[reading.settings.picture];
  return t(
    "Ring %(ring)s moves in the middle. In the rows under it, the two halves mirror each other.",
    { ring: mirror },
  );
}

/**
 * @param {Session} session
 * @param {Reading} reading
 * @returns {Content}
 */
export function create(session, reading) {
  /** @param {bigint} distance */
  const go = (distance) => session.dispatch(visitNear, distance);
  const control = createChoice(session, "picture", t("Picture"), PICTURES);
  const plot = () => [
    createPlot(reading, go),
    group("under-picture", paragraph(captionOf), createZoom(session, zoomOf)),
    singlesNote(reading),
  ];
  const main = () => [
    rebuilt(showsTower, (now) => (showsTower(now) ? towerOf(session, now) : plot())),
  ];
  return lesson("pattern", session, { title: t("All at once"), control, build: main });
}

/** @param {Reading} reading */
const zoomOf = (reading) => (reading.settings.picture === "disc" ? 0 : deepestZoom(reading));
