import assert from "node:assert/strict";
import { test } from "node:test";
import * as film from "../../static/js/export/film.js";
import { withDuration, withTrackDuration } from "../../static/js/export/record.js";
import { SPEEDS } from "../../static/js/session/link.js";
import { trackOf } from "../../static/js/session/state.js";
import { english, open } from "./sessions.js";

const FILMABLE = [
  open(""),
  open("step=341"),
  open("rings=128"),
  open("step=7&fraction=0.5&loop=1&speed=0.25"),
  open("rings=128&step=123456789012345678901234567890&speed=114"),
  open("rings=5&counting=pair&step=3&mode=follow"),
  open("rings=5&mode=edit"),
  open("rings=5&mode=detour"),
  open("rings=4").press("1 1 2 1 4 ←"),
  open("rings=2&mode=challenge").press("2 1"),
].map((user) => user.state);

test("a clip goes from the position before its first move to the one after its last", () => {
  for (const state of FILMABLE) {
    assert(film.canFilm(state));
    for (const speed of [film.usualTake(state).speed, ...SPEEDS]) {
      const take = { ...film.usualTake(state), speed };
      const { seconds, frameAt } = film.filmOf(state, take, english);
      const [first, middle, last] = [0, seconds / 2, seconds - 1].map((at) => frameAt(at).shown);
      const { positionAt } = trackOf(state);
      assert.equal(first.scene.position, positionAt(take.first - 1n));
      assert.equal(first.scene.fraction, 0);
      assert(middle.scene.step >= take.first - 1n && middle.scene.step <= take.last);
      assert.equal(last.scene.position, positionAt(take.last));
      assert.deepEqual([last.scene.move, last.next], [null, 0n]);
      assert.doesNotMatch(last.caption.label, /Next/);
    }
  }
});

test("the range that is offered is inside the moves, and fits", () => {
  for (const state of FILMABLE) {
    const take = film.usualTake(state);
    assert(take.first >= 1n && take.first <= take.last && take.last <= trackOf(state).total);
    assert(film.secondsOf(state, take) <= film.LONGEST_SECONDS);
  }
  assert.equal(film.usualTake(open("step=7&speed=2").state).first, 8n);
  assert.equal(film.usualTake(open("step=341&speed=2").state).last, 341n);
  assert.deepEqual(film.usualTake(open("step=7").state), { first: 1n, last: 341n, speed: "story" });
});

test("the limit that is told is the limit, and past it the next speed is offered", () => {
  for (const [index, speed] of SPEEDS.entries()) {
    const last = film.movesWithin(film.LONGEST_SECONDS, speed);
    assert.equal(film.speedToFit(null, { first: 1n, last, speed }), speed);
    assert.equal(film.speedToFit(null, { first: 1n, last: last + 1n, speed }), SPEEDS[index + 1]);
  }
});

test("the camera is the screen's, and stands still", () => {
  for (const link of ["shot=close&yaw=-20", "speed=0.25&zoom=1.5", "mode=follow", "speed=2"]) {
    const { state } = open(link);
    const { seconds, frameAt } = film.filmOf(state, film.usualTake(state), english);
    const cameraIn = ({ closeness, settings }) => [closeness, settings.yaw, settings.zoom];
    for (const at of [0, 1, seconds])
      assert.deepEqual(cameraIn(frameAt(at).state), cameraIn(state));
  }
});

test("there is no clip of moves that are held back, or of none", () => {
  for (const link of ["mode=ask", "mode=hand", "start=on&goal=on"]) {
    assert(!film.canFilm(open(link).state), link);
  }
  assert(!film.canFilm(open("mode=challenge").press("1 3").state));
});

test("a WebM is given its duration only where it has none", async () => {
  const webm = (milliseconds) => {
    const bytes = Buffer.from(
      "1a45dfa3 448988 0000000000000000 1654ae6b".replaceAll(" ", ""),
      "hex",
    );
    bytes.writeDoubleBE(milliseconds, 7);
    return new Blob([bytes, new Uint8Array(500).fill(7)]);
  };
  const mended = async (blob) => (await withDuration(blob, 2.5)).arrayBuffer();
  assert.deepEqual(await mended(webm(0)), await webm(2500).arrayBuffer());
  assert.deepEqual(await mended(webm(2400)), await webm(2400).arrayBuffer());
});

test("an MP4's track lasts as long as its movie, each in its own unit", async () => {
  const box = (name, ticksASecond, duration) => {
    const bytes = Buffer.alloc(48);
    bytes.write(`${name}\x01`);
    bytes.writeUInt32BE(ticksASecond, 24);
    bytes.writeBigUInt64BE(duration, 28);
    return bytes;
  };
  const frames = new Uint8Array(2000).fill(7);
  const mp4 = (ticks) => new Blob([box("mvhd", 1000, 3996n), box("mdhd", 30_000, ticks), frames]);
  const mended = async (blob) => (await withTrackDuration(blob)).arrayBuffer();
  assert.deepEqual(await mended(mp4(3996n)), await mp4(119_880n).arrayBuffer());
  assert.deepEqual(await mended(new Blob([frames])), frames.buffer);
});
