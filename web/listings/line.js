export function direction(s) {
  return { x: s.x2 - s.x1, y: s.y2 - s.y1 };
}

// Zero when the two are parallel.
export function cross(u, v) {
  return u.x * v.y - u.y * v.x;
}

export function boxAround(s) {
  const [left, right] = [Math.min(s.x1, s.x2), Math.max(s.x1, s.x2)];
  const [top, bottom] = [Math.min(s.y1, s.y2), Math.max(s.y1, s.y2)];
  return { left, top, right, bottom };
}

// Segments can meet only where the boxes around them do.
export function segmentBoxesMeet(a, b) {
  // @line.x
  if (!(Math.max(a.left, b.left) <= Math.min(a.right, b.right))) return false;
  // @line.y
  return Math.max(a.top, b.top) <= Math.min(a.bottom, b.bottom);
}

// Either may be a point, with no direction, so both are asked.
export function onOneLine(aWay, bWay, between) {
  // @parallel.on_b
  if (!(cross(between, bWay) === 0)) return false;
  // @parallel.on_a
  return cross(between, aWay) === 0;
}

// A segment is { x1, y1, x2, y2 }. The lines cross some way
// along A, and some way along B. The segments hit if both
// are from 0, the start, to 1, the end.
export function segmentsHit(a, b) {
  if (!segmentBoxesMeet(boxAround(a), boxAround(b))) return false;
  const [aWay, bWay] = [direction(a), direction(b)];
  const between = { x: b.x1 - a.x1, y: b.y1 - a.y1 };
  const turn = cross(aWay, bWay);
  // @line.turn
  if (!(turn !== 0)) return onOneLine(aWay, bWay, between);
  // @cross.a_part
  const alongA = cross(between, bWay) / turn;
  // @cross.a_start
  if (!(alongA >= 0)) return false;
  // @cross.a_end
  if (!(alongA <= 1)) return false;
  // @cross.b_part
  const alongB = cross(between, aWay) / turn;
  // @cross.b_start
  if (!(alongB >= 0)) return false;
  // @cross.b_end
  return alongB <= 1;
}

// An outline is { corners: [{ x, y }, ...] }.
export function edgesOf({ corners }) {
  return corners.map((start, i) => {
    const end = corners[(i + 1) % corners.length];
    return { x1: start.x, y1: start.y, x2: end.x, y2: end.y };
  });
}

// Tries every edge of A against every edge of B.
export function edgesMeet(a, b) {
  const [aEdges, bEdges] = [edgesOf(a), edgesOf(b)];
  // @edges.i
  for (let i = 0; i < aEdges.length; i++) {
    // @edges.j
    for (let j = 0; j < bEdges.length; j++) {
      // @edges.meet
      if (segmentsHit(aEdges[i], bEdges[j])) return true;
    }
  }
  return false;
}

// How many edges a ray crosses, going right from a point. A
// corner on the ray counts as above it, so never counts twice.
export function rayCrossings(point, outline) {
  let crossings = 0;
  for (const edge of edgesOf(outline)) {
    const [startsBelow, endsBelow] = [edge.y1 > point.y, edge.y2 > point.y];
    if (startsBelow === endsBelow) continue;
    const toPoint = { x: point.x - edge.x1, y: point.y - edge.y1 };
    const turnsRight = cross(direction(edge), toPoint) > 0;
    if (turnsRight === endsBelow) crossings++;
  }
  return crossings;
}

// With no edges meeting, one corner tells. From inside,
// a ray crosses an odd number of edges.
export function oneInside(a, b) {
  // @inside.a_crossings
  const aCrossings = rayCrossings(a.corners[0], b);
  // @inside.a
  if (aCrossings % 2 === 1) return true;
  // @inside.b_crossings
  const bCrossings = rayCrossings(b.corners[0], a);
  // @inside.b
  return bCrossings % 2 === 1;
}

// @leads
export function solidOutlinesHit(a, b) {
  return edgesMeet(a, b) || oneInside(a, b);
}
