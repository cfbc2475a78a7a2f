// A solution as the traditional outline: sections of rows, each row ending at a checkpoint.

import { t, translator } from "../../io/i18n.js";
import { changeDetector } from "../../model/changes.js";
import { outlineOf } from "../../model/outline.js";
import { ringsOn } from "../../model/rules.js";
import { moveAfter } from "../../model/track.js";
import { describePosition } from "../../model/words.js";
import { button, element } from "../../shell/dom.js";
import { keepInView, scroller } from "../../shell/widgets.js";
import { HELD, holdsBack, lastListed } from "../shared/held-back.js";
import { notation } from "./list.js";

/** @import { Solution } from "../../model/solution.js" */
/** @import { Content } from "../../shell/panel-table.js" */
/** @import { Reading } from "../../session/shown.js" */

/** In Present, this many moves are in view, and they shift by so many at a time. */
const IN_VIEW = { moves: 20n, shift: 8n };

/** @param {number[]} rings */
function sectionTitle([ring, other]) {
  if (other) return t("Rings %(ring)s and %(other)s on", { ring, other });
  return ring ? t("Ring %(ring)s off", { ring }) : t("To finish");
}

/**
 * Books write rings 1 and 2 together as 12, which is clear only while there is no ring 12.
 * @param {Solution} solution
 * @param {bigint} step
 */
function traditional(solution, step) {
  const { pair, on } = moveAfter(solution, step);
  if (!pair || solution.puzzle.rings > 9) return notation(solution, step);
  // Translators: rings 1 and 2 together, as the traditional outline writes them.
  return on ? t("+1&2") : t("−1&2");
}

/**
 * @param {Reading} reading
 * @param {(step: bigint) => void} go
 * @returns {Content}
 */
export function createOutline(reading, go) {
  const { solution } = reading;
  const { puzzle } = solution;
  const sections = outlineOf(puzzle);
  const allRows = sections.flatMap(({ rows }) => rows);
  const root = scroller(t("Outline"), "outline");
  /**
   * Each heading, row and move, with the steps that it spans. Present hides those that are far away.
   * @type {{node: HTMLElement, from: bigint, to: bigint}[]}
   */
  let spans = [];
  /** @type {HTMLElement[]} */
  let moves = [];

  /**
   * @param {HTMLElement} node
   * @param {bigint} from
   * @param {bigint} to
   */
  function spanning(node, from, to) {
    spans.push({ node, from, to });
    return node;
  }
  /** @param {(typeof allRows)[number]} row @param {bigint} listed */
  function rowOf(row, listed) {
    const { from, to, checkpoint } = row;
    const title = t("Go to the end of this row, after move %(step)s", { step: to });
    const label = describePosition(translator, checkpoint, puzzle.rings);
    const end =
      to <= listed &&
      button(!checkpoint && t("all off"), () => go(to), { title, "aria-label": label });
    // Each number is in a ring of its own, so that rings 8 and 5 are not taken for 85.
    if (end) end.append(...ringsOn(checkpoint).map((ring) => element("i", {}, `${ring}`)));
    // The last of the moves may be the mark for those that are held back.
    const own = moves.slice(Number(from), Number(to));
    return spanning(
      element(
        "div",
        {},
        element("small", {}, `${allRows.indexOf(row) + 1}`),
        element("p", {}, ...own),
        end,
      ),
      from,
      to,
    );
  }
  /** @param {bigint} listed */
  function lay(listed) {
    spans = [];
    moves = Array.from({ length: Number(listed) }, (_, index) => {
      const step = BigInt(index);
      const move = element("span", {}, traditional(solution, step));
      move.addEventListener("click", () => go(step + 1n));
      return spanning(move, step, step + 1n);
    });
    const goesOn = listed < solution.total && holdsBack(reading, "next", "total");
    if (goesOn) moves.push(spanning(element("span", {}, HELD), listed, listed + 1n));
    const lines = sections.flatMap(({ rings, rows }) => {
      const [{ from }, { to }] = [rows[0], rows[rows.length - 1]];
      const begun = rows.filter((row) => row.from < moves.length);
      const heading = element("h3", {}, from < listed ? sectionTitle(rings) : HELD);
      if (!begun.length) return [];
      return [spanning(heading, from, to), ...begun.map((row) => rowOf(row, listed))];
    });
    root.replaceChildren(...lines);
  }

  const [grown, turned, moved] = [changeDetector(), changeDetector(), changeDetector()];
  return {
    root,
    update(now) {
      const listed = lastListed(now);
      if (!moved(now.step, listed, now.settings.present)) return;
      if (grown(listed)) lay(listed);
      // As in the list, the lit move is the last that was made.
      const step = now.step ? now.step - 1n : 0n;
      const page = step - (step % IN_VIEW.shift) - IN_VIEW.shift;
      if (turned(page, listed)) {
        for (const { node, from, to } of spans) {
          node.classList.toggle("far", to <= page || from >= page + IN_VIEW.moves);
        }
      }
      root.querySelector("[aria-current]")?.removeAttribute("aria-current");
      moves[Number(now.step) - 1]?.setAttribute("aria-current", "true");
      keepInView(root, moves[Number(step)]);
    },
  };
}
