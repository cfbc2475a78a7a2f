// The timeline: a slider that draws the shape of the solution. The higher the ring, the taller.

import { t, translator } from "../io/i18n.js";
import { changeDetector } from "../model/changes.js";
import { chapterAt, chaptersOf } from "../model/chapters.js";
import { clamp } from "../model/maths.js";
import { wrongTurnsOf } from "../model/walk.js";
import { whatMoves } from "../model/words.js";
import { jump } from "../session/actions/playback.js";
import { describeProgress, shownOf } from "../session/shown.js";
import { isPlaying, themeOf, trackOf, walkIn } from "../session/state.js";
import { PALETTES } from "../toy/palette.js";
import { button, byId, setAttribute, sharpCanvas } from "./dom.js";
import { onScrub } from "./scrub.js";

/** @import { Painter } from "../io/loop.js" */
/** @import { Chapter } from "../model/chapters.js" */
/** @import { Track } from "../model/track.js" */
/** @import { Page } from "./shell.js" */
/**
 * @typedef {{step: bigint, text: string, title: string, kind: string}} Stopover A button above the
 *   timeline.
 */

const PIXELS_PER_MARK = 3;
const MOST_LABELS = 10;
const MOST_WRONG_TURNS = 200;
/** In pixels, between the middles of two buttons above the timeline. */
const STOPOVER_GAP = 84;

/** @param {Page} page */
export function mountTimeline(page) {
  const { session } = page;
  const slider = byId("timeline");
  let clearings = 0;
  let width = 0;
  /** @type {bigint[]} */
  let turns = [];
  const prepare = sharpCanvas(byId("shape"), () => {
    clearings++;
    page.redraw();
    page.flush();
  });
  const [redrawn, rechaptered, stepped] = [changeDetector(), changeDetector(), changeDetector()];

  page.watch((state, { progress }) => {
    const { step, total, charted, marksWrongTurns, hasChapters } = progress;
    const [track, walk, palette] = [trackOf(state), walkIn(state), PALETTES[themeOf(state)]];
    const chapters = hasChapters ? chaptersOf(track) : [];
    if (redrawn(track, total, charted, marksWrongTurns, hasChapters, palette, clearings)) {
      const { pen, size } = prepare();
      width = size.width;
      turns = walk && marksWrongTurns ? wrongTurnsOf(walk).slice(0, MOST_WRONG_TURNS) : [];
      pen.clearRect(0, 0, width, size.height);
      const standOut = { wrongTurns: turns, keys: chapters.map(({ key }) => key) };
      if (total && width) paintShape(pen, size, track, charted, standOut, palette);
    }
    const isBackwards = state.backwards && isPlaying(state);
    const current = chapters.length ? chapterAt(chapters, state.playhead, isBackwards) : null;
    if (rechaptered(turns, current?.number, isBackwards)) {
      const stopovers = stopoversOf(chapters, current?.number, turns);
      const buttons = spacedOut(stopovers, track.total, width, (to) => session.dispatch(jump, to));
      // A label that has been pressed is made anew, so the timeline takes over its focus.
      if (byId("jumps").contains(document.activeElement)) slider.focus();
      byId("jumps").replaceChildren(...buttons);
      if (current) markChapter(current, isBackwards, track.total);
    }
    // A focused slider speaks at every change, so play leaves its value be.
    const silent = isPlaying(state) && document.activeElement === slider;
    if (silent || !stepped(step, total, progress.byHand)) return;
    setAttribute(slider, "aria-disabled", total === null);
    setAttribute(slider, "aria-valuemax", `${total ?? step}`);
    setAttribute(slider, "aria-valuenow", `${step}`);
    setAttribute(slider, "aria-valuetext", describeProgress(translator, progress));
  });
  const shifted = changeDetector();
  /** @type {Painter} */
  function moveThumb({ playhead }, { progress: { total } }) {
    const share = total ? (Number(playhead.step) + playhead.fraction) / Number(total) : 0;
    const shift = `translateX(${Math.round(2 * share * width) / 2}px)`;
    if (shifted(shift)) byId("thumb").style.transform = byId("unplayed").style.transform = shift;
  }
  page.watch(moveThumb, { everyFrame: true });

  const total = () => shownOf(session.state, translator).progress.total;
  onScrub(
    slider,
    () => total() ?? 0n,
    (step) => total() !== null && session.dispatch(jump, step),
  );
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {{width: number, height: number}} size
 * @param {Track} track
 * @param {bigint} charted how many of its moves to draw
 * @param {{wrongTurns: bigint[], keys: bigint[]}} standOut the steps that those moves leave from
 * @param {typeof PALETTES.light} palette
 */
function paintShape(pen, { width, height }, track, charted, standOut, palette) {
  const room = BigInt(Math.floor(width / PIXELS_PER_MARK));
  const columns = track.total < room ? track.total : room;
  const marks = Array.from({ length: Number(columns) }, (_, column) => {
    const [from, to] = [column, column + 1].map((edge) => (BigInt(edge) * track.total) / columns);
    const [wrong, key] = [standOut.wrongTurns, standOut.keys].map((steps) =>
      steps.some((step) => from <= step && step < to),
    );
    return { ring: track.highestRing(from, to), wrong, key, drawn: to <= charted };
  });
  // In a long solution every mark is a high ring, so heights start from the lowest one.
  const rings = marks.map(({ ring }) => ring);
  const [floor, top] = [Math.min(...rings) - 1, Math.max(...rings)];
  const pitch = width / marks.length;
  const snap = (/** @type {number} */ x) => Math.round(x * devicePixelRatio) / devicePixelRatio;
  const thickness = snap(clamp(pitch * 0.55, 1.5, 10));
  for (const [column, { ring, wrong, key, drawn }] of marks.entries()) {
    if (!drawn) break;
    const tall = wrong ? height : snap((height * (ring - floor)) / Math.max(top - floor, 3));
    pen.fillStyle = wrong || key ? palette.accent : palette.on[1];
    pen.fillRect(snap((column + 0.5) * pitch - thickness / 2), height - tall, thickness, tall);
  }
}

/**
 * @param {Chapter} chapter
 * @param {boolean} backwards
 * @param {bigint} total
 */
function markChapter({ from, key }, backwards, total) {
  const ends = backwards ? [key - 1n, from] : [from, key + 1n];
  const [left, right] = ends.map((step) => (100 * Number(step)) / Number(total));
  // A chapter at the far end is too narrow to see, so it is given its least width leftward.
  const side = left < 50 ? `left: ${left}%` : `right: ${100 - right}%`;
  byId("this-chapter").style.cssText = `${side}; width: ${right - left}%`;
}

/**
 * Each key move and each wrong turn. Where there is not room for all, the first are kept.
 * @param {Chapter[]} chapters
 * @param {number | undefined} current the number of the present chapter
 * @param {bigint[]} wrongTurns
 * @returns {Stopover[]}
 */
function stopoversOf(chapters, current, wrongTurns) {
  /** @param {Chapter} chapter */
  const rank = ({ number, move }) => (number === current ? Infinity : move.ring);
  const ranked = chapters.toSorted((a, b) => rank(b) - rank(a)).slice(0, MOST_LABELS);
  const keyMoves = ranked.map(({ number, key, move }) => {
    const { ring, on } = move;
    const text = on ? t("ring %(ring)s on", { ring }) : t("ring %(ring)s off", { ring });
    const values = { number: key + 1n, move: whatMoves(translator, move) };
    const title = t("Jump to move %(number)s: %(move)s", values);
    return { step: key, text, title, kind: number === current ? "current" : "" };
  });
  const turns = wrongTurns.map((step) => {
    const title = t("Jump to move %(number)s, a wrong turn", { number: step + 1n });
    return { step, text: t("wrong turn"), title, kind: "wrong" };
  });
  return [...keyMoves, ...turns];
}

/**
 * Buttons for as many as have room.
 * @param {Stopover[]} stopovers
 * @param {bigint} total
 * @param {number} width
 * @param {(step: bigint) => void} go
 */
function spacedOut(stopovers, total, width, go) {
  /** @type {(Stopover & {x: number})[]} */
  const placed = [];
  for (const stopover of stopovers) {
    const at = (width * (Number(stopover.step) + 0.5)) / Number(total);
    // At either end it moves inward, to stay on the screen.
    const x = clamp(at, STOPOVER_GAP / 3, width - STOPOVER_GAP / 3);
    const clear = placed.every((other) => Math.abs(other.x - x) > STOPOVER_GAP);
    if (clear) placed.push({ ...stopover, x });
  }
  placed.sort((a, b) => a.x - b.x);
  return placed.map(({ step, text, title, kind, x }) => {
    const made = button(text, () => go(step), { title, class: kind });
    made.style.left = `${x}px`;
    return made;
  });
}
