// Runs in the page, for the tests of the lessons.

/** What a lesson's text gets wrong in the panel as it now is. */
export function faultsOfLayout() {
  const body = document.getElementById("panel-body");
  const room = body.getBoundingClientRect();
  const faults = [];
  const shown = [body, ...body.querySelectorAll("*")].filter((each) => each.checkVisibility());
  for (const each of shown.filter((each) => each instanceof HTMLElement)) {
    const { overflowY, overflowX } = getComputedStyle(each);
    // A band clips the label that it has no room for, and a very deep stack follows its top.
    if (overflowY === "clip" || each.matches(".unseen, .stack:has(button:nth-of-type(33))"))
      continue;
    const down = overflowY !== "visible" && each.scrollHeight > each.clientHeight + 1;
    const across = overflowX !== "visible" && each.scrollWidth > each.clientWidth + 1;
    // A row of the list ends in an ellipsis, and a field holds whatever is typed.
    if (down || (across && !each.matches("button .bits, input")))
      faults.push(`${each.className} scrolls`);
  }
  const texts = document.createTreeWalker(body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { data, parentElement } = texts.currentNode;
    if (!data.trim() || !parentElement.checkVisibility() || parentElement.closest(".unseen"))
      continue;
    const smallest = parentElement.closest("msup") ? 17 : 22;
    if (Number.parseFloat(getComputedStyle(parentElement).fontSize) < smallest)
      faults.push(`${data} is small`);
    if (parentElement.closest(".bits, .tree")) continue;
    for (const { 0: digits, index } of data.matchAll(/\d+/g)) {
      const range = new Range();
      range.setStart(texts.currentNode, index);
      range.setEnd(texts.currentNode, index + digits.length);
      const boxes = [...range.getClientRects()];
      if (new Set(boxes.map(({ top }) => top)).size > 1) faults.push(`${digits} wraps`);
      const outside = boxes.some(({ left, right }) => left < room.left || right > room.right);
      if (outside) faults.push(`${digits} is cut`);
    }
  }
  const bits = [...body.querySelectorAll(".bit")].filter((each) => each.checkVisibility());
  if (new Set(bits.map((bit) => bit.getBoundingClientRect().top)).size > 1)
    faults.push("bits wrap");
  return faults;
}

/** Whether the panel has to be scrolled, or holds something too wide for it. */
export function isCutOff() {
  const body = document.getElementById("panel-body");
  return body.scrollHeight > body.clientHeight + 1 || body.scrollWidth > body.clientWidth + 1;
}

/** Whether all of something shows, in every box that could cut it off. */
function isInView(each) {
  const { top, bottom, height } = each.getBoundingClientRect();
  const boxes = [each.closest(".code, .stack"), each.closest("#panel-body")].filter(Boolean);
  const holds = (box) => box.top - 1 <= top && bottom <= box.bottom + 1;
  return height > 0 && boxes.every((box) => holds(box.getBoundingClientRect()));
}

/** Presses one of the debugger's buttons until it can do no more, and notes each pause. */
export async function stepThrough(name, most = Infinity) {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const stepper = all(".steppers button").find((each) => each.textContent === name);
  const pauses = [];
  for (;;) {
    const [lit, calls] = [all(".code [aria-current]"), all(".stack button")];
    pauses.push({
      calls: calls.map((each) => each.textContent),
      line: lit[0]?.textContent.trim(),
      unseen: [stepper, ...lit, ...calls].filter((each) => !isInView(each)).length,
      buttonAt: stepper.getBoundingClientRect().top,
    });
    if (stepper.ariaDisabled === "true" || pauses.length > most) return pauses;
    stepper.click();
    await new Promise(requestAnimationFrame);
  }
}

/** Follow a link without loading the page again, and wait for its lesson. */
export async function follow(link) {
  const query = new URLSearchParams(link);
  history.replaceState(null, "", `?${link}`);
  dispatchEvent(new PopStateEvent("popstate"));
  // A seek has the page drawn without waiting for a frame.
  nineRings.seek(query.get("step"));
  await Promise.resolve();
  while (!document.querySelector(`.lesson.${query.get("lesson")}`)) {
    await new Promise(requestAnimationFrame);
  }
}

/** All that a view's lesson holds while a tour's stop keeps these secrets. */
export async function lessonUnder(link, secrets, pools) {
  const { PANELS } = await import("../../static/js/shell/panel-table.js");
  const { createLoader } = await import("../../static/js/io/loader.js");
  const { createSession } = await import("../../static/js/session/session.js");
  const { readingOf } = await import("../../static/js/session/shown.js");
  const { installed, release } = JSON.parse(document.getElementById("boot").textContent);
  const store = { recall: () => ({}), remember: () => true };
  const session = createSession(link, createLoader({ pools, tours: [] }, release), store, {
    site: { installed, offline: false },
    system: {},
    drafts: {},
  });
  const tour = { stops: [{ secrets }], stopNumber: 1, answered: false };
  const reading = readingOf({ ...session.state, tour });
  const module = PANELS[reading.settings.lesson];
  const { root, update } = module.create(session, reading);
  update(reading);

  const pen = document.createElement("canvas").getContext("2d");
  const written = [];
  pen.fillText = (text) => written.push(text);
  const { PALETTES } = await import("../../static/js/toy/palette.js");
  module
    .chartOf?.(reading)
    ?.paint({ pen, size: { width: 300, height: 150 }, palette: PALETTES.light });
  return [root.outerHTML, root.textContent, ...written].join("\n");
}
