// Moves: the whole solution written out, to read or to download.

import { t } from "../io/i18n.js";
import { maySave } from "../io/surroundings.js";
import { isWholeChain, wholeChain } from "../model/rules.js";
import { visit } from "../session/actions/visits.js";
import { createDownloads } from "./moves/downloads.js";
import { createList } from "./moves/list.js";
import { createOutline } from "./moves/outline.js";
import { createChoice } from "./shared/controls.js";
import { lesson, rebuilt } from "./shared/frame.js";
import { holdsBack } from "./shared/held-back.js";
import { aside, offerPuzzle } from "./shared/prose.js";

/** @import { Puzzle } from "../model/rules.js" */
/** @import { Content } from "../shell/panel-table.js" */
/** @import { Session } from "../session/session.js" */
/** @import { Reading } from "../session/shown.js" */
/** @import { Piece } from "./shared/frame.js" */

const MOST_RINGS_IN_OUTLINE = 12;

/** @param {Puzzle} puzzle */
const hasOutline = (puzzle) => isWholeChain(puzzle) && puzzle.rings <= MOST_RINGS_IN_OUTLINE;

/** The traditional outline counts rings 1 and 2 together, so there it is the default. @param {Reading} reading */
const listingOf = ({ settings, solution: { puzzle } }) =>
  settings.listing ?? (hasOutline(puzzle) && puzzle.counting === "pair" ? "outline" : "list");

/**
 * @param {Session} session
 * @param {Reading} reading
 * @returns {Content}
 */
export function create(session, reading) {
  const { solution } = reading;
  const title = t("Every move");
  if (solution.total === 0n) {
    const why = t("The start is already the goal, so there are no moves to list.");
    return lesson("moves", session, { title, build: () => [offerPuzzle(session, why)] });
  }
  const forms = { list: t("List"), outline: t("Outline") };
  const control = createChoice(session, "listing", t("Form"), forms, listingOf);
  const mayDownload = maySave && !holdsBack(reading, "next", "total");
  const downloads = () => [createDownloads(session, solution)];
  return lesson(
    "moves",
    session,
    { title, control, build: () => [rebuilt(listingOf, (now) => piecesOf(session, now))] },
    mayDownload && { title: t("Download the moves"), build: downloads },
  );
}

/**
 * @param {Session} session
 * @param {Reading} reading
 * @returns {Piece[]}
 */
function piecesOf(session, reading) {
  const { puzzle } = reading.solution;
  /** @param {bigint} step */
  const go = (step) => session.dispatch(visit, step);
  if (listingOf(reading) === "list") {
    const key = t(
      "+ puts a ring on, and − takes it off. A position has 1 for on and 0 for off, with ring 1 on the right.",
    );
    return [aside(key), createList(reading, go)];
  }
  if (hasOutline(puzzle)) {
    const key = t(
      "In China, people learn this by heart. Each row ends with the rings that are then on.",
    );
    return [aside(key), createOutline(reading, go)];
  }
  const why = t("The outline is for up to %(most)s rings, between all on and all off.", {
    most: MOST_RINGS_IN_OUTLINE,
  });
  const rings = puzzle.rings > MOST_RINGS_IN_OUTLINE ? 9 : puzzle.rings;
  return [offerPuzzle(session, why, wholeChain(rings, false, "pair"))];
}
