// The little that the page needs on top of the DOM. Text goes in only as text.

/** @typedef {Node | string | null | false} Child */

/**
 * @template {HTMLElement} [T=HTMLElement]
 * @param {string} id
 * @returns {T}
 */
export const byId = (id) => /** @type {T} */ (document.getElementById(id));

/** @param {string} id @returns {HTMLInputElement} */
export const fieldById = (id) => byId(id);

/** @param {string} id @param {() => void} act */
export const onClick = (id, act) => byId(id).addEventListener("click", act);

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 * @param {Child[]} children
 */
export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children.filter((child) => child !== null && child !== false));
  return made;
}

/**
 * @param {Child} label
 * @param {() => void} act
 * @param {Record<string, string>} attributes
 */
export function button(label, act, attributes = {}) {
  const made = element("button", { type: "button", ...attributes }, label);
  made.addEventListener("click", act);
  return made;
}

/** For a field whose words the browser should neither offer again nor send away to be checked. */
export const PRIVATE_FIELD = { autocomplete: "off", spellcheck: "false", dir: "auto" };

// Views run at every frame, and writing what is already there would still cost a layout.

/** @param {Element} target @param {string} text */
export function setText(target, text) {
  if (target.textContent !== text) target.textContent = text;
}

/**
 * @param {Element} target
 * @param {string} name
 * @param {string | boolean} value
 */
export function setAttribute(target, name, value) {
  if (target.getAttribute(name) !== String(value)) target.setAttribute(name, String(value));
}

/** @param {Element} target @param {boolean} shown */
export const show = (target, shown) => target.toggleAttribute("hidden", !shown);

/**
 * A canvas that stays sharp at any size and density.
 * @param {HTMLCanvasElement} canvas
 * @param {() => void} cleared called when all that it showed has to be painted again
 */
export function sharpCanvas(canvas, cleared) {
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  let box = { width: 0, height: 0 };
  new ResizeObserver(([{ contentRect }]) => {
    box = contentRect;
    cleared();
  }).observe(canvas);
  canvas.addEventListener("contextrestored", cleared);
  (function watchDensity() {
    function changed() {
      watchDensity();
      cleared();
    }
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", changed, {
      once: true,
    });
  })();
  /** Sizes the canvas, and gives a pen that draws in CSS pixels. @param {number} density */
  return (density = devicePixelRatio) => {
    const [width, height] = [box.width, box.height].map((side) => Math.round(side * density));
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    pen.setTransform(density, 0, 0, density, 0, 0);
    // In whole pixels, or the last row would be painted only in part.
    return { pen, size: { width: width / density, height: height / density, pixel: 1 / density } };
  };
}

/** Hand a file to the user. @param {Blob} blob @param {string} name */
export function download(blob, name) {
  const href = URL.createObjectURL(blob);
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * Select a field's text and copy it, and say whether that worked.
 * @param {HTMLInputElement | HTMLTextAreaElement} field
 */
export async function copyField(field) {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // There is no navigator.clipboard over plain http, and another site's frame may not use it.
    return document.execCommand("copy");
  }
}
