// Counts: how the number of moves grows with the rings, in both countings.

import { figure, t } from "../io/i18n.js";
import { movesBetween, stepNear } from "../model/path.js";
import { allOn, isWholeChain, lastOn } from "../model/rules.js";
import { button, changeDetector, element, setAttribute, setText } from "../ui/dom.js";
import { describeDuration } from "./duration.js";
import { choice, goTo, heading, keepInView, lesson, offer, scroller } from "./kit.js";

/** @import { App } from "../ui/app.js" */
/** @import { Content } from "../ui/panel.js" */
/** @typedef {{rings: number, single: bigint, pair: bigint}} Count */

/** @type {[label: string, moves: bigint, seconds: bigint][]} */
const PACES = [
  [t("a move every 5 seconds"), 1n, 5n],
  [t("a move a second"), 1n, 1n],
  [t("3 moves a second"), 3n, 1n],
  [t("a million moves a second"), 10n ** 6n, 1n],
  [t("a billion moves a second"), 10n ** 9n, 1n],
];

/** @param {number} rings @returns {Count} */
const countFor = (rings) => ({
  rings,
  single: movesBetween(allOn(rings), 0n, "single"),
  pair: movesBetween(allOn(rings), 0n, "pair"),
});

/** @param {App} app @returns {Content} */
export function create(app) {
  const { solution } = app.store.state;
  const { puzzle, total } = solution;
  const counts = Array.from({ length: puzzle.rings }, (_, index) => countFor(index + 1));
  // A whole chain's solution passes through every shorter chain, all on.
  const visit = (/** @type {number} */ rings) => goTo(app, stepNear(solution, allOn(rings)));
  const chart = createChart(counts, visit);
  const rows = counts.map(({ rings, single, pair }) => {
    const title = t("Go to where rings 1 to %(rings)s are on", { rings });
    const jump = button(`${rings}`, () => visit(rings), { class: "quiet", title });
    const cells = [single, pair].map((count) => element("td", {}, figure(count)));
    return element("tr", {}, element("th", { scope: "row" }, jump), ...cells);
  });
  const titles = [t("Rings"), t("Single moves"), t("Pairs as one")].map((text) =>
    element("th", { scope: "col" }, text),
  );
  const table = element(
    "table",
    {},
    element("thead", {}, element("tr", {}, ...titles)),
    element("tbody", {}, ...rows),
  );
  const box = scroller(t("Moves for each number of rings"), "listing", table);

  const pace = element(
    "select",
    { id: "pace" },
    ...PACES.map(([label]) => element("option", {}, label)),
  );
  pace.selectedIndex = 1;
  const [whole, left] = [element("p", { class: "reading" }), element("p")];
  let step = 0n;
  function showTime() {
    const [, moves, seconds] = PACES[pace.selectedIndex];
    const time = (/** @type {bigint} */ count) => ({
      time: describeDuration((count * seconds) / moves),
    });
    setText(whole, t("This puzzle takes %(time)s.", time(total)));
    setText(left, step < total ? t("From here: %(time)s.", time(total - step)) : "");
  }
  pace.addEventListener("change", showTime);

  const { single, pair } = countFor(9);
  const chosen = counts[counts.length - 1];
  const difference = (/** @type {Omit<Count, "rings">} */ { single, pair }) =>
    `${figure(single)} − ${figure(single - pair)} = ${figure(pair)}`;
  const root = lesson(
    "counts",
    t(
      "Each extra ring about doubles the work. The marked row is the highest ring that is still on.",
    ),
    !isWholeChain(puzzle) &&
      offer(
        app,
        t("The table counts moves between all on and all off, and this puzzle has other ends."),
      ),
    ...chart.parts,
    box,
    heading(t("The formulas")),
    element("p", {}, t("Both countings follow the recursion, and differ only in how they start.")),
    element("p", { class: "formula" }, "a(n) = a(n − 1) + 2 a(n − 2) + 1"),
    element(
      "dl",
      { class: "formulas" },
      element("dt", {}, t("Single moves")),
      element(
        "dd",
        {},
        "a(1) = 1, a(2) = 2",
        element("br"),
        "a(n) = ⌊2",
        element("sup", {}, "n+1"),
        " / 3⌋",
      ),
      element("dt", {}, t("Pairs as one")),
      element(
        "dd",
        {},
        "a(1) = 1, a(2) = 1",
        element("br"),
        "a(n) = 2",
        element("sup", {}, "n−1"),
        t(", less 1 for even n"),
      ),
    ),
    heading(t("Why %(single)s and %(pair)s are both right", { single, pair })),
    element(
      "p",
      {},
      t(
        "They count the same solution. With nine rings, rings 1 and 2 go the same way one after the other %(pairs)s times, and a hand does that in one motion: %(sum)s.",
        { pairs: single - pair, sum: difference({ single, pair }) },
      ),
    ),
    chosen.rings !== 9 &&
      element("p", {}, t("For this number of rings: %(sum)s.", { sum: difference(chosen) })),
    heading(t("How long it takes")),
    element("label", { class: "row" }, t("Pace"), pace),
    whole,
    left,
  );
  const changed = changeDetector();
  return {
    root,
    update(now) {
      step = now;
      showTime();
      const highest = lastOn(solution.positionAt(step));
      if (!changed(highest)) return;
      for (const each of [rows, chart.groups]) {
        for (const [index, item] of each.entries())
          setAttribute(item, "aria-current", index + 1 === highest);
      }
      keepInView(box, rows[Math.max(0, highest - 1)]);
    },
  };
}

/** @param {Count[]} counts @param {(rings: number) => void} visit */
function createChart(counts, visit) {
  const most = counts[counts.length - 1].single;
  const every = counts.length <= 16 ? 1 : counts.length <= 48 ? 4 : 16;
  const groups = counts.map(({ rings }) => {
    const label = element("small", {}, rings % every ? "" : `${rings}`);
    const group = element(
      "div",
      {},
      element("i", { class: "single" }),
      element("i", { class: "pair" }),
      label,
    );
    group.addEventListener("click", () => visit(rings));
    return group;
  });
  /** @param {"linear" | "log"} scale */
  function draw(scale) {
    const height = (/** @type {bigint} */ count) =>
      scale === "log" ? Math.log2(2 * Number(count)) : Number(count);
    for (const [index, group] of groups.entries()) {
      for (const counting of /** @type {const} */ (["single", "pair"])) {
        group.style.setProperty(
          `--${counting}`,
          `${(100 * height(counts[index][counting])) / height(most)}%`,
        );
      }
    }
  }
  draw("linear");
  const key = [
    element("i", { class: "single" }),
    t("Single moves"),
    element("i", { class: "pair" }),
    t("Pairs as one"),
  ];
  const scales = choice(t("Scale"), { linear: t("Linear"), log: t("Log") }, "linear", draw);
  const chart = element(
    "div",
    { class: "chart", role: "img", "aria-label": t("Growth chart of the table below") },
    ...groups,
  );
  chart.dataset.most = figure(most);
  return {
    groups,
    parts: [
      element("div", { class: "row spread" }, element("div", { class: "row key" }, ...key), scales),
      chart,
    ],
  };
}
