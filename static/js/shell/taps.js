// The page's one rule for double taps: the second tap never presses something that has only just
// appeared under it. Quick taps on one and the same control all count.

/** @import { Page } from "./shell.js" */

/** A tap is a second one if it comes this soon after the first was let go, and this near. */
const DOUBLE_TAP = { milliseconds: 400, pixels: 40 };
const CONTROLS = "#stage, button, a, label, input, select, textarea, summary, [role=slider]";

/**
 * Which control something is part of, as a person would tell: by its name and its words. Inside
 * an element whose `data-occasion` has changed, every control counts as another one.
 * @param {EventTarget | null} target
 */
function controlOf(target) {
  const control = target instanceof Element && target.closest(CONTROLS);
  if (!control) return "";
  const occasion = control.closest("[data-occasion]")?.getAttribute("data-occasion");
  return [control.tagName, control.id, control.textContent, control.ariaLabel, occasion].join();
}

/** @param {Page} page */
export function mountTaps({ flush }) {
  /** @type {{x: number, y: number, control: string, released: number} | null} */
  let first = null;
  let [isStray, isMouse] = [false, false];

  /** @param {PointerEvent} press */
  function landsOnSomethingNew({ clientX, clientY, target }) {
    if (!first || performance.now() - first.released > DOUBLE_TAP.milliseconds) return false;
    const { x, y, control } = first;
    if (Math.hypot(clientX - x, clientY - y) > DOUBLE_TAP.pixels) return false;
    // If the first control is still in its place, this is a tap on its neighbour.
    return [target, document.elementFromPoint(x, y)].every((each) => controlOf(each) !== control);
  }

  /** @param {PointerEvent} press */
  function onPress(press) {
    isMouse = press.pointerType === "mouse";
    isStray = landsOnSomethingNew(press);
    if (isStray) return press.stopPropagation();
    const { clientX: x, clientY: y, target } = press;
    first = { x, y, control: controlOf(target), released: -Infinity };
  }

  /** @param {MouseEvent} event */
  function dropIfStray(event) {
    // A key's click has no count, and the system itself says when a mouse has clicked twice.
    const isSecond = event.detail > (isMouse ? 1 : 0);
    if (!isStray || !isSecond) return;
    event.preventDefault();
    event.stopPropagation();
  }

  addEventListener("pointerdown", onPress, true);
  addEventListener(
    "pointerup",
    () => {
      if (first && !isStray) first.released = performance.now();
    },
    true,
  );
  addEventListener("mousedown", dropIfStray, true);
  addEventListener("click", dropIfStray, true);
  // What a tap has done is on the page before the next one can land.
  for (const type of ["pointerup", "click"]) addEventListener(type, flush);
}
