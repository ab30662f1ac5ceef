import { edgesOf } from "./line.js";
import { dot } from "./path.js";

// At right angles to an edge.
export function normalOf(edge) {
  return { x: edge.y2 - edge.y1, y: edge.x1 - edge.x2 };
}

export function reversed({ x, y }) {
  return { x: -x, y: -y };
}

// Where an outline's shadow starts and ends along an axis. Both
// come out times the axis's length, which spares a square root.
export function shadowOn(axis, outline) {
  const places = outline.corners.map((corner) => dot(axis, corner));
  return [Math.min(...places), Math.max(...places)];
}

// If two convex shapes are apart, a line along one of their edges
// fits between them. Seen along that line, their shadows have a gap.
export function noAxisSeparates(a, b) {
  const edges = [...edgesOf(a), ...edgesOf(b)];
  // @axes.i
  for (let i = 0; i < edges.length; i++) {
    const axis = normalOf(edges[i]);
    const [aLow, aHigh] = shadowOn(axis, a);
    const [bLow, bHigh] = shadowOn(axis, b);
    // @axes.reaches
    if (!(aHigh >= bLow)) return false;
    // @axes.starts
    if (!(aLow <= bHigh)) return false;
  }
  return true;
}
