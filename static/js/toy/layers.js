// Over and under. Wires are cut into as few long arcs as can be painted from back to front.

/** @import { Box } from "./boxes.js" */
/** @import { Point } from "./wires.js" */
/**
 * @typedef {object} Strand A wire on the screen, in segments short enough to cross others once.
 * @property {Point[]} points a closed strand repeats its first
 * @property {boolean} closed
 * @property {number} reach pixels from the centre line that its paint can touch
 * @property {unknown} body strands of one body are joined, and never hide each other
 */
/** @template S @typedef {{strand: S, from: number, count: number}} Arc A run of segments. */
/**
 * @typedef {object} Segment
 * @property {Strand} strand
 * @property {number} owner the strand's place in the list
 * @property {number} index
 * @property {Point} a
 * @property {Point} b
 * @property {number} left
 * @property {number} right
 * @property {number} top
 * @property {number} bottom
 * @property {Segment[]} covers those that must be painted after it
 * @property {number} waits for how many that lie under it; negative once painted
 */

/** Along one strand, segments this near are a bend and not a crossing. */
const BEND = 4;

/**
 * @template {Strand} S
 * @param {S[]} strands
 * @param {Box} box what lies outside it is left out
 * @returns {Arc<S>[]} in the order to paint them
 */
export function layer(strands, box) {
  const cut = strands.map((strand, owner) => segmentsIn(box, strand, owner));
  const inside = cut.flat();
  findOverlaps(inside);
  const best = cut.map(bestRun);
  /** @type {Arc<S>[]} */
  const arcs = [];
  for (let left = inside.length; left > 0; ) {
    let chosen = 0;
    for (let i = 1; i < best.length; i++) if (best[i].worth > best[chosen].worth) chosen = i;
    const { first, count } = best[chosen];
    const changed = [count ? chosen : breakCycle(inside)];
    for (let i = first; i < first + count; i++) {
      const segment = cut[chosen][i % cut[chosen].length];
      segment.waits = -1;
      for (const over of segment.covers) {
        if (--over.waits === 0 && !changed.includes(over.owner)) changed.push(over.owner);
      }
    }
    for (const owner of changed) best[owner] = bestRun(cut[owner]);
    if (count) arcs.push({ strand: strands[chosen], from: cut[chosen][first].index, count });
    left -= count;
  }
  return arcs;
}

/**
 * @param {Box} box
 * @param {Strand} strand
 * @param {number} owner
 */
function segmentsIn(box, strand, owner) {
  const { points, reach } = strand;
  /** @type {Segment[]} */
  const segments = [];
  for (let index = 0; index + 1 < points.length; index++) {
    const a = points[index];
    const b = points[index + 1];
    const left = Math.min(a[0], b[0]) - reach;
    const right = Math.max(a[0], b[0]) + reach;
    if (left >= box.right || right <= box.left) continue;
    const top = Math.min(a[1], b[1]) - reach;
    const bottom = Math.max(a[1], b[1]) + reach;
    if (top >= box.bottom || bottom <= box.top) continue;
    segments.push({ strand, owner, index, a, b, left, right, top, bottom, covers: [], waits: 0 });
  }
  return segments;
}

/** A sweep from left to right. @param {Segment[]} segments */
function findOverlaps(segments) {
  segments.sort((p, q) => p.left - q.left);
  for (let i = 0; i < segments.length; i++) {
    const p = segments[i];
    for (let j = i + 1; j < segments.length && segments[j].left < p.right; j++) {
      const q = segments[j];
      if (q.top > p.bottom || q.bottom < p.top || joined(p, q)) continue;
      const lead = depthLead(p, q);
      if (lead === 0) continue;
      (lead > 0 ? q : p).covers.push(lead > 0 ? p : q);
      (lead > 0 ? p : q).waits++;
    }
  }
}

/** @param {Segment} p @param {Segment} q */
function joined(p, q) {
  if (p.strand !== q.strand) return p.strand.body === q.strand.body;
  const apart = Math.abs(p.index - q.index);
  return apart <= BEND || (p.strand.closed && apart >= p.strand.points.length - 1 - BEND);
}

/** Parallel lines give NaN, and any point will then do. @param {number} share */
const unit = (share) => (share > 0 ? Math.min(share, 1) : 0);

/**
 * How far p is in front of q where they come closest; 0 if apart.
 * @param {Segment} p
 * @param {Segment} q
 */
function depthLead(p, q) {
  const ux = p.b[0] - p.a[0];
  const uy = p.b[1] - p.a[1];
  const vx = q.b[0] - q.a[0];
  const vy = q.b[1] - q.a[1];
  const wx = q.a[0] - p.a[0];
  const wy = q.a[1] - p.a[1];
  // Start where the two lines cross, then pull each point onto its own segment.
  let s = unit((wx * vy - wy * vx) / (ux * vy - uy * vx));
  const t = unit(((s * ux - wx) * vx + (s * uy - wy) * vy) / (vx * vx + vy * vy));
  s = unit(((wx + t * vx) * ux + (wy + t * vy) * uy) / (ux * ux + uy * uy));
  const dx = wx + t * vx - s * ux;
  const dy = wy + t * vy - s * uy;
  if (dx * dx + dy * dy > (p.strand.reach + q.strand.reach) ** 2) return 0;
  return p.a[2] + s * (p.b[2] - p.a[2]) - q.a[2] - t * (q.b[2] - q.a[2]);
}

/**
 * Of a strand's runs that wait for nothing, the one that most others wait for. Putting off the
 * rest lets them grow together.
 * @param {Segment[]} segments
 */
function bestRun(segments) {
  const best = { first: 0, count: 0, worth: 0 };
  const { length } = segments;
  // Twice round, since a run can pass the start of a closed strand.
  for (let i = 0, count = 0, worth = 0; i < 2 * length && count < length; i++) {
    const { waits, covers, index, strand } = segments[i % length];
    const next = segments[(i + length - 1) % length].index + 1;
    const follows = index === (strand.closed ? next % (strand.points.length - 1) : next);
    if (waits || !follows) count = worth = 0;
    if (!count && i >= length) break;
    if (waits) continue;
    count++;
    worth += covers.length + 0.001;
    if (worth <= best.worth) continue;
    best.first = i + 1 - count;
    best.count = count;
    best.worth = worth;
  }
  return best;
}

/**
 * Three segments can each lie over the next; the farthest then goes first.
 * @param {Segment[]} segments
 */
function breakCycle(segments) {
  const farthest = segments
    .filter(({ waits }) => waits > 0)
    .reduce((p, q) => (q.a[2] + q.b[2] < p.a[2] + p.b[2] ? q : p));
  farthest.waits = 0;
  return farthest.owner;
}
