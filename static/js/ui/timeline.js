// The timeline: a slider that draws the shape of the solution. The higher the ring, the taller.

import { t } from "../io/i18n.js";
import { seek, stepOf, trackOf } from "../model/player.js";
import { moveAfter } from "../model/solution.js";
import { clamp } from "../toy/maths.js";
import { PALETTES } from "../toy/palette.js";
import { themeOf } from "./appearance.js";
import { button, byId, changeDetector, setAttribute, sharpCanvas } from "./dom.js";
import { onScrub } from "./numbers.js";
import { whatMoves } from "./words.js";

/** @import { Track } from "../model/solution.js" */
/** @import { App } from "./app.js" */

const PIXELS_PER_MARK = 3;
const MOST_JUMPS = 6;
const touch = matchMedia("(pointer: coarse), (max-width: 700px)");

/** @param {App} app */
export function mountTimeline({ store }) {
  const slider = byId("timeline");
  const surface = sharpCanvas(byId("shape"), () => [store.update(), store.render()]);
  const [changed, stepped] = [changeDetector(), changeDetector()];

  store.watch((state) => {
    const track = trackOf(state);
    const { total } = track;
    const { width, height } = surface.size;
    const palette = PALETTES[themeOf(state)];
    if (changed(track, width, height, palette, devicePixelRatio) && width) {
      paintShape(surface.pen(), track, width, height, palette.on[1]);
      const jumps = jumpsOf(track, width, (step) => store.update(seek(step)));
      byId("jumps").replaceChildren(...jumps);
    }
    const share = (Number(state.playhead.step) + state.playhead.fraction) / Number(total || 1n);
    const shift = `translateX(${Math.round(2 * share * width) / 2}px)`;
    byId("thumb").style.transform = byId("unplayed").style.transform = shift;
    const step = stepOf(state);
    // A focused slider speaks at every change, so play leaves its value be.
    const silent = state.motion?.playing && document.activeElement === slider;
    if (!silent && stepped(step, total)) {
      setAttribute(slider, "aria-valuemax", `${total}`);
      setAttribute(slider, "aria-valuenow", `${step}`);
      setAttribute(slider, "aria-valuetext", t("Step %(step)s of %(total)s", { step, total }));
    }
  });

  onScrub(
    slider,
    () => trackOf(store.state).total,
    (step) => store.update(seek(step)),
  );
}

/** @param {CanvasRenderingContext2D} pen @param {Track} track @param {number} width @param {number} height @param {string} colour */
function paintShape(pen, track, width, height, colour) {
  const room = Math.floor(width / PIXELS_PER_MARK);
  const count = track.total < room ? Number(track.total) : room;
  const tallest = new Array(count).fill(0);
  for (const { step, ring } of track.marks(track.total / BigInt(2 * room) + 1n)) {
    const column = Number((step * BigInt(count)) / track.total);
    tallest[column] = Math.max(tallest[column], ring);
  }
  // In a long solution every mark is a high ring, so heights start from the lowest one drawn.
  const [floor, top] = [Math.min(...tallest) - 1, Math.max(...tallest)];
  const pitch = width / count;
  const snap = (/** @type {number} */ x) => Math.round(x * devicePixelRatio) / devicePixelRatio;
  const thickness = snap(clamp(pitch * 0.55, 1.5, 14));
  pen.clearRect(0, 0, width + 1, height + 1);
  pen.fillStyle = colour;
  for (const [column, ring] of tallest.entries()) {
    const tall = snap((height * (ring - floor)) / Math.max(top - floor, 3));
    pen.fillRect(snap((column + 0.5) * pitch - thickness / 2), height - tall, thickness, tall);
  }
}

/** A button for each big ring's last move, as many as have room. @param {Track} track @param {number} width @param {(step: bigint) => void} jump */
function jumpsOf(track, width, jump) {
  const { milestones, total } = track;
  /** @type {{step: bigint, ring: number, x: number}[]} */
  const placed = [];
  for (const { step, ring } of milestones.slice(0, MOST_JUMPS)) {
    const x = (width * (Number(step) + 0.5)) / Number(total);
    const gap = touch.matches ? 46 : ring > 9 ? 36 : 26;
    if (placed.every((other) => Math.abs(other.x - x) > gap)) placed.push({ step, ring, x });
  }
  return placed
    .sort((a, b) => a.x - b.x)
    .map(({ step, ring, x }) => {
      const move = whatMoves(moveAfter(track, step));
      const title = t("Jump to move %(number)s: %(move)s", { number: step + 1n, move });
      const made = button(String(ring), () => jump(step), { title, "aria-label": title });
      made.style.left = `${(100 * x) / width}%`;
      return made;
    });
}
