// Pointers on the picture. A tap touches a ring. A drag pulls a ring or the bar, or else turns
// the toy. A pinch or the wheel zooms.

import { BAR, isOn } from "../model/rules.js";
import { letGo, loseHold, mayTakeHold, pullTo, takeHold } from "../session/actions/dragging.js";
import { zoomTo } from "../session/actions/looks.js";
import { stepForward, touchRing } from "../session/actions/playback.js";
import { sceneOf } from "../session/scene.js";
import { set, styleOf, traitsOf } from "../session/state.js";
import { drawBarOut } from "../session/task.js";
import { withinReach } from "../toy/camera.js";
import { barPuller, freeingPuller, ringPuller, stuckPuller } from "../toy/pulling.js";
import { targetAt } from "../toy/targets.js";
import { createFingers } from "./fingers.js";

/** @import { Session } from "../session/session.js" */
/** @import { Puller } from "../toy/pulling.js" */
/** @import { Drag, Meanings } from "./fingers.js" */
/** @import { Stage } from "./stage.js" */

const DEGREES_PER_PIXEL = 0.25;
/** A contact that is this many pixels across is a palm. */
const PALM_PIXELS = 70;
/** In the editor, a ring that is pulled this far changes its place. */
const FLIP_PIXELS = 20;
const WHEEL_PIXELS_TO_DOUBLE = 500;
const PIXELS_PER_WHEEL_LINE = 30;

/**
 * @param {Session} session
 * @param {HTMLElement} holder
 * @param {Stage} stage
 * @returns {Meanings}
 */
function meaningsOn(session, holder, stage) {
  const { dispatch } = session;
  const hasCamera = () => styleOf(session.state) === "toy";

  /** @returns {Puller | null} */
  function pullerOfGrip() {
    const [{ grip }, scene, drawing] = [session.state, sceneOf(session.state), stage.drawing()];
    if (!grip || !drawing) return null;
    if (!("touch" in grip)) {
      return drawing.bar && (grip.kind === "bar" ? barPuller : freeingPuller)(drawing.bar);
    }
    return grip.kind === "move" ? ringPuller(drawing, scene, grip.touch) : stuckPuller;
  }

  /** @param {number} part @returns {Drag | null} */
  function hold(part) {
    dispatch(takeHold, part);
    const puller = pullerOfGrip();
    if (!puller) return null;
    holder.classList.add("holding");
    /** @param {typeof letGo} action */
    function release(action) {
      holder.classList.remove("holding");
      dispatch(action);
    }
    return {
      move: (across, down) => dispatch(pullTo, puller(across, down)),
      end(wasTap) {
        release(wasTap ? loseHold : letGo);
        return !wasTap;
      },
      cancel: () => release(loseHold),
    };
  }

  /** Down is off, and up is on. @param {number} ring @returns {Drag} */
  const flip = (ring) => ({
    move(_across, down) {
      const on = isOn(sceneOf(session.state).position, ring);
      if ((on ? down : -down) > FLIP_PIXELS) dispatch(touchRing, { ring, pair: false });
    },
  });

  return {
    tap(part) {
      const { realToy } = traitsOf(session.state);
      if (realToy) dispatch(stepForward);
      else if (part === BAR) dispatch(drawBarOut);
      else if (part) dispatch(touchRing, { ring: part, pair: false });
      return realToy || part !== undefined;
    },
    pull(part) {
      if (traitsOf(session.state).editing) return flip(part);
      return mayTakeHold(session.state) ? hold(part) : null;
    },
    turn() {
      const { settings } = session.state;
      return {
        move(across, down) {
          const { yaw, tilt } = withinReach({
            yaw: settings.yaw + (settings.mirror ? across : -across) * DEGREES_PER_PIXEL,
            tilt: settings.tilt + down * DEGREES_PER_PIXEL,
          });
          const turned = { yaw: Math.round(4 * yaw) / 4 || 0, tilt: Math.round(4 * tilt) / 4 || 0 };
          if (hasCamera()) dispatch(set, turned);
        },
      };
    },
    pinch() {
      const { zoom } = session.state.settings;
      return (factor) => hasCamera() && dispatch(zoomTo, zoom * factor);
    },
  };
}

/**
 * @param {Session} session
 * @param {HTMLElement} holder holds the canvas, and the ring buttons that lie on it
 * @param {Stage} stage
 */
export function mountGestures(session, holder, stage) {
  const fingers = createFingers(meaningsOn(session, holder, stage));
  let isMouse = true;

  /** @param {PointerEvent} event */
  function partUnder({ clientX, clientY }) {
    const { editing, holdable } = traitsOf(session.state);
    const { left, top } = stage.canvas.getBoundingClientRect();
    const targets = [
      editing || holdable ? stage.ringTargets() : [],
      holdable ? stage.barTargets() : [],
    ];
    return targets.map((some) => targetAt(some, [clientX - left, clientY - top])).find(Boolean)
      ?.ring;
  }

  /** The row of buttons under a long chain is not on the picture. @param {Event} event */
  function isOnPicture({ target }) {
    const row = /** @type {Element} */ (target).closest("#ring-buttons");
    return !row || getComputedStyle(row).position === "absolute";
  }

  holder.addEventListener("pointerdown", (press) => {
    const { pointerId: id, clientX: x, clientY: y, width, height } = press;
    isMouse = press.pointerType === "mouse";
    if (press.button !== 0 || !isOnPicture(press) || Math.min(width, height) > PALM_PIXELS) return;
    // A mouse whose release went to another window comes down again under the same id.
    fingers.lose(id);
    // The holder takes the pointer, so a button under it gets no click of its own.
    holder.setPointerCapture(id);
    const milliseconds = performance.now();
    fingers.down({ id, at: { x, y }, milliseconds, exact: isMouse, part: partUnder(press) });
  });
  holder.addEventListener("pointermove", (event) => {
    // While the toy moves, finding what is under the pointer would cost a second drawing.
    if (!event.buttons && !session.state.motion)
      holder.classList.toggle("over-toy", partUnder(event) !== undefined);
    fingers.move(event.pointerId, { x: event.clientX, y: event.clientY });
  });
  holder.addEventListener("pointerup", ({ pointerId }) => fingers.up(pointerId));
  holder.addEventListener("pointercancel", ({ pointerId }) => fingers.lose(pointerId));
  // A finger that rests asks for the browser's menu, though it is only about to pull.
  holder.addEventListener("contextmenu", (event) =>
    isMouse ? fingers.cancel() : event.preventDefault(),
  );
  // After any of these the toy may no longer be where the hand took hold of it.
  addEventListener("keydown", fingers.cancel, true);
  for (const type of ["blur", "resize"]) addEventListener(type, fingers.cancel);

  // After a finger, a browser sends the click to what lay under it all the same.
  holder.addEventListener(
    "click",
    (event) => event.detail > 0 && isOnPicture(event) && event.stopPropagation(),
    true,
  );

  /** @param {WheelEvent} event */
  function onWheel(event) {
    const { state } = session;
    // In someone else's page the wheel is for scrolling; a touchpad's pinch comes with Ctrl.
    const theirs = state.settings.embed && !event.ctrlKey;
    if (theirs || styleOf(state) !== "toy" || !isOnPicture(event)) return;
    event.preventDefault();
    if (state.grip) return;
    const pixels =
      event.deltaY * (event.deltaMode ? PIXELS_PER_WHEEL_LINE : 1) * (event.ctrlKey ? 4 : 1);
    const wanted = state.settings.zoom * 2 ** (-pixels / WHEEL_PIXELS_TO_DOUBLE);
    // Half a hundredth more, so that the smallest turn survives rounding.
    session.dispatch(zoomTo, wanted - Math.sign(pixels) * 0.005);
  }
  holder.addEventListener("wheel", onWheel, { passive: false });
}
