// Measuring wires, with no help from the product's own geometry.

const minus = (p, q) => [p[0] - q[0], p[1] - q[1], p[2] - q[2]];
const dot = (p, q) => p[0] * q[0] + p[1] * q[1] + p[2] * q[2];
const cross = (p, q) => [
  p[1] * q[2] - p[2] * q[1],
  p[2] * q[0] - p[0] * q[2],
  p[0] * q[1] - p[1] * q[0],
];
const unit = (share) => Math.min(1, Math.max(0, share || 0));
export const distance = (p, q) => Math.hypot(...minus(p, q));

function segmentDistance(a, b, c, d) {
  const [u, v, w] = [minus(b, a), minus(d, c), minus(a, c)];
  const [uu, uv, vv, uw, vw] = [dot(u, u), dot(u, v), dot(v, v), dot(u, w), dot(v, w)];
  const t = unit((uv * unit((uv * vw - vv * uw) / (uu * vv - uv * uv)) + vw) / vv);
  const s = unit((uv * t - uw) / uu);
  return Math.hypot(...w.map((each, axis) => each + s * u[axis] - t * v[axis]));
}

function farApart(a, b, c, d) {
  for (let axis = 0; axis < 3; axis++) {
    if (Math.min(a[axis], b[axis]) > Math.max(c[axis], d[axis]) + 0.2) return true;
    if (Math.min(c[axis], d[axis]) > Math.max(a[axis], b[axis]) + 0.2) return true;
  }
  return false;
}

/** The air between two wires; anything over 0.1 counts as plenty. */
export function gap(one, other) {
  let least = 0.2;
  const [p, q] = [one.points, other.points];
  for (let i = 1; i < p.length; i++) {
    for (let j = 1; j < q.length; j++) {
      if (farApart(p[i - 1], p[i], q[j - 1], q[j])) continue;
      least = Math.min(least, segmentDistance(p[i - 1], p[i], q[j - 1], q[j]));
    }
  }
  return least - one.radius - other.radius;
}

/** How many times a wire passes through the disc of a circular one. */
export function passes(wire, circle) {
  const rim = circle.points.slice(1);
  const centre = [0, 1, 2].map((axis) => rim.reduce((sum, p) => sum + p[axis], 0) / rim.length);
  const normal = cross(minus(rim[0], centre), minus(rim[3], centre));
  return wire.points.slice(1).filter((b, index) => {
    const a = wire.points[index];
    const [above, below] = [a, b].map((point) => dot(minus(point, centre), normal));
    if (above > 0 === below > 0) return false;
    const hit = a.map((each, axis) => each + ((b[axis] - each) * above) / (above - below));
    return distance(hit, centre) < distance(rim[0], centre);
  }).length;
}
