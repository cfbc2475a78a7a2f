// Records a clip with the browser's own recorder, which takes as long as the clip lasts.

/**
 * @typedef {object} Shoot What is to be filmed.
 * @property {HTMLCanvasElement} canvas
 * @property {number} seconds
 * @property {(seconds: number) => void} paint puts that moment on the canvas
 * @property {AbortSignal} signal
 */

const FRAMES_A_SECOND = 30;
const BITS_A_SECOND = 5_000_000;
/** H.264 in MP4 comes first, because every slide program plays it. */
const TYPES = ["video/mp4;codecs=avc1", "video/webm;codecs=vp9", "video/webm", "video/mp4"];
/** A busy recorder drops frames, so the last picture is offered this many times. */
const LAST_FRAMES = 5;
/** They are spread over this much of the closing rest. */
const LAST_SECONDS = 1;
/** The recorder is given this many times what its first frame took, to catch up. */
const PATIENCE = 3;
const LONGEST_START_SECONDS = 5;
/** The ID of a WebM's duration, and the mark that eight bytes follow. */
const DURATION_ELEMENT = [0x44, 0x89, 0x88];

/**
 * @param {EventTarget} target
 * @param {string} type
 * @returns {Promise<any>}
 */
const once = (target, type) =>
  new Promise((resolve) => target.addEventListener(type, resolve, { once: true }));

/**
 * The seconds that a recorder has run. It pauses while the tab is hidden, which gets no frames.
 * @param {MediaRecorder} recorder
 */
function clockOf(recorder) {
  let [elapsed, since] = [0, performance.now()];
  function read() {
    const now = performance.now();
    if (recorder.state === "recording") elapsed += (now - since) / 1000;
    since = now;
    return elapsed;
  }
  function waitWhileHidden() {
    read();
    if (recorder.state !== "inactive") recorder[document.hidden ? "pause" : "resume"]();
  }
  waitWhileHidden();
  document.addEventListener("visibilitychange", waitWhileHidden);
  recorder.onstop = () => document.removeEventListener("visibilitychange", waitWhileHidden);
  return read;
}

/** @param {Shoot} shoot */
export async function record({ canvas, seconds, paint, signal }) {
  const mimeType = TYPES.find((type) => MediaRecorder.isTypeSupported(type));
  const stream = canvas.captureStream(FRAMES_A_SECOND);
  const recorder = new MediaRecorder(stream, { mimeType, videoBitsPerSecond: BITS_A_SECOND });
  const recorded = once(recorder, "dataavailable");
  let started = false;
  recorder.onstart = () => {
    started = true;
  };
  recorder.start();
  const clock = clockOf(recorder);

  /** @param {() => boolean} goesOn @param {() => void} [act] at each frame */
  async function during(goesOn, act) {
    while (goesOn()) {
      await new Promise(requestAnimationFrame);
      signal.throwIfAborted();
      if (recorder.state === "inactive") throw new Error("The recorder has stopped");
      act?.();
    }
  }
  /** @param {number} wait in seconds */
  function rest(wait) {
    const end = clock() + wait;
    return during(() => clock() < end);
  }

  let length = 0;
  try {
    await during(
      () => !started && clock() < LONGEST_START_SECONDS,
      () => paint(0),
    );
    const lag = clock();
    await during(
      () => clock() - lag < seconds - LAST_SECONDS,
      () => paint(clock() - lag),
    );
    for (let frame = 0; frame < LAST_FRAMES; frame++) {
      paint(seconds);
      length = clock();
      await rest(Math.max(LAST_SECONDS / LAST_FRAMES, lag));
    }
    // Frames that still wait when it stops are lost.
    await rest(PATIENCE * lag);
  } finally {
    recorder.stop();
    for (const track of stream.getTracks()) track.stop();
  }
  /** @type {BlobEvent} */
  const { data } = await recorded;
  if (!data.size) throw new Error("Nothing was recorded");
  return data.type.includes("webm") ? withDuration(data, length) : withTrackDuration(data);
}

/**
 * Firefox leaves a WebM's duration at 0, and players then cannot seek.
 * @param {Blob} webm
 * @param {number} seconds
 */
export async function withDuration(webm, seconds) {
  const head = new Uint8Array(await webm.slice(0, 256).arrayBuffer());
  const empty = [...DURATION_ELEMENT, ...new Uint8Array(8)];
  const at = head.findIndex((_, from) => empty.every((byte, index) => head[from + index] === byte));
  if (at < 0) return webm;
  new DataView(head.buffer).setFloat64(at + DURATION_ELEMENT.length, 1000 * seconds);
  return new Blob([head, webm.slice(head.length)], { type: webm.type });
}

/**
 * Chromium gives an MP4's track the movie's duration without changing its unit, so that some
 * players take the clip for a thirtieth of its length.
 * @param {Blob} mp4
 */
export async function withTrackDuration(mp4) {
  const head = new DataView(await mp4.slice(0, 1024).arrayBuffer());
  const text = String.fromCharCode(...new Uint8Array(head.buffer));
  // In version 1 of these boxes, the ticks in a second are 24 bytes on, and the duration follows.
  const [movie, track] = ["mvhd\x01", "mdhd\x01"].map((box) => text.indexOf(box) + 24);
  if (movie < 24 || track < 24) return mp4;
  const ticks = head.getBigUint64(movie + 4) * BigInt(head.getUint32(track));
  head.setBigUint64(track + 4, ticks / BigInt(head.getUint32(movie)));
  return new Blob([head, mp4.slice(head.byteLength)], { type: mp4.type });
}
