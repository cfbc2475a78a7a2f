// Counting "one, two": all positions lie on one path, so the only choice is the first move.

import { figure, t, tn } from "../io/i18n.js";
import {
  distanceOf,
  hintFrom,
  movesBetween,
  positionAtDistance,
  stepNear,
  wayTo,
} from "../model/path.js";
import { play } from "../model/player.js";
import { allOn, firstOn, only, ringsOn, wholeChain } from "../model/rules.js";
import { button, element, setAttribute, setText } from "../ui/dom.js";
import { onScrub } from "../ui/numbers.js";
import { moveCount } from "../ui/words.js";
import { callout, goTo, heading, lesson, offer, singlesNote, sourceOnRequest } from "./kit.js";

/** @import { Puzzle } from "../model/rules.js" */
/** @import { App } from "../ui/app.js" */
/** @import { Content } from "../ui/panel.js" */

/** @param {App} app @returns {Content} */
export function create(app) {
  const { solution, detour } = app.store.state;
  const { puzzle, total } = solution;
  const opening = t(
    "At most two rings can ever move, and one of them undoes the last move. So count “one, two”, and never go back. The only choice is how to begin.",
  );
  if (total === 0n) {
    const note = offer(app, t("The start is already the goal, so there is nothing to count."));
    return { root: lesson("alternate", opening, note), update() {} };
  }
  let step = 0n;
  /** @param {bigint} at */
  const beatAt = (at) => {
    const move = hintFrom(solution.positionAt(at), { ...puzzle, counting: "single" });
    return move && (move.ring === 1 ? 0 : 1);
  };
  const second = element("span");
  const beats = [
    [t("One"), element("span", {}, t("Move ring 1."))],
    [t("Two"), second],
  ].map(([name, rule], beat) => {
    const next = () =>
      [1n, 2n, 3n].map((by) => step + by).find((at) => at < total && beatAt(at) === beat);
    const made = button(element("b", {}, name), () => goTo(app, next() ?? total));
    made.append(rule);
    return made;
  });
  const pairs = element("p", { class: "note" });
  const path = createPath(app);

  const root = lesson(
    "alternate",
    opening,
    element("div", { class: "beats" }, ...beats),
    element("p", {}, howToBegin(detour ?? puzzle)),
    pairs,
    heading(t("All %(count)s positions, on one path", { count: allOn(puzzle.rings) + 1n })),
    ...path.parts,
    detour ? wayBack(app, detour) : otherMove(app),
    sourceOnRequest("count_one_two"),
  );
  return {
    root,
    update(now) {
      step = now;
      const position = solution.positionAt(step);
      for (const [beat, each] of beats.entries())
        setAttribute(each, "aria-pressed", beatAt(step) === beat);
      const ring = firstOn(position) + 1;
      const behind = t("Move the ring behind the first that is on: ring %(ring)s.", { ring });
      setText(
        second,
        position && ring <= puzzle.rings ? behind : t("Move the ring behind the first that is on."),
      );
      setText(pairs, singlesNote(solution, step));
      path.update(position);
    },
  };
}

/** @param {Puzzle} puzzle */
function howToBegin({ start, goal }) {
  const count = ringsOn(start).length;
  const towardOff = wayTo(start, goal) < 0n;
  const values = { beat: (count % 2 === 1) === towardOff ? t("one") : t("two") };
  const rule = towardOff
    ? t("Toward all off, begin with “one” if the number of rings on is odd.")
    : t("Away from all off, begin with “one” if the number of rings on is even.");
  return `${rule} ${tn("This puzzle starts with %(num)s ring on, so begin with “%(beat)s”.", "This puzzle starts with %(num)s rings on, so begin with “%(beat)s”.", count, values)}`;
}

/** @param {App} app */
function createPath(app) {
  const { solution, detour } = app.store.state;
  const { rings, start, goal } = solution.puzzle;
  const last = allOn(rings);
  /** @param {bigint} position */
  const share = (position) => Number(distanceOf(position)) / Number(last);
  /** @param {string} kind @param {string} label @param {number} at */
  function pin(kind, label, at) {
    const made = element("div", { class: `pin ${kind}` }, element("span", {}, label));
    made.style.setProperty("--at", `${100 * at}%`);
    return made;
  }
  const [from, to] = [share(start), share(goal)].sort((a, b) => a - b);
  const walked = element("div", { class: "walked" });
  Object.assign(walked.style, { left: `${100 * from}%`, width: `${100 * (to - from)}%` });
  const here = pin("here", t("now"), 0);
  const pins = [
    pin("start", t("start"), share(start)),
    pin("goal", t("goal"), share(detour?.goal ?? goal)),
    here,
  ];
  // Labels that would collide take a line each.
  pins[1].classList.toggle("raised", Math.abs(share(start) - share(detour?.goal ?? goal)) < 0.16);
  const line = element("div", { class: "path" }, walked, ...pins);
  onScrub(
    line,
    () => last,
    (distance) => goTo(app, stepNear(solution, positionAtDistance(distance))),
  );
  const unvisited = last - movesBetween(start, goal, "single");
  const where = element("span");
  const ends = [
    element("span", {}, t("all off")),
    element("span", {}, t("dead end: only the last ring on")),
  ];
  const never = tn(
    "%(num)s position, hatched, is never visited.",
    "%(num)s positions, hatched, are never visited.",
    unvisited,
  );
  return {
    parts: [
      line,
      element("div", { class: "row spread note" }, ...ends),
      element("p", {}, where, " ", unvisited > 0n && never),
    ],
    /** @param {bigint} position */
    update(position) {
      here.style.setProperty("--at", `${100 * share(position)}%`);
      setText(
        where,
        t("We are at %(distance)s, counting from all off.", {
          distance: figure(distanceOf(position)),
        }),
      );
    },
  };
}

/** @param {App} app @param {Puzzle} puzzle */
function wayBack(app, puzzle) {
  const moves = moveCount(app.store.state.solution.total);
  const text = t("This walk begins with the other move, and is stuck after %(moves)s.", { moves });
  return callout(
    text,
    button(t("Back to the puzzle"), () => app.open(puzzle)),
  );
}

/** @param {App} app */
function otherMove(app) {
  const { puzzle } = app.store.state.solution;
  const { rings, start, goal, counting } = puzzle;
  const end = wayTo(start, goal) < 0n ? only(rings) : 0n;
  if (end === start) {
    const text = t("This start is an end of the path, so there is no other first move.");
    return offer(app, text, wholeChain(Math.max(rings, 2), false, counting));
  }
  /** @type {Puzzle} */
  const walk = { rings, start, goal: end, counting: "single" };
  const values = { moves: moveCount(movesBetween(start, end, "single")) };
  const answer = end
    ? t("It walks to the dead end, in %(moves)s.", values)
    : t("It walks to all off, in %(moves)s.", values);
  const question = t("What if we begin with the other move?");
  const ask = app.canOpen(walk)
    ? button(question, () => app.open(walk, () => ({ detour: puzzle }), play(1)))
    : question;
  return element("div", { class: "callout" }, ask, element("p", {}, answer));
}
