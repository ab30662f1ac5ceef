function apart(a1, a2, b1, b2) {
  if (Math.max(a1, a2) < Math.min(b1, b2)) return true;
  return Math.min(a1, a2) > Math.max(b1, b2);
}

// Franklin Antonio's method. A segment is { x1, y1, x2, y2 }.
// Touching counts.
function segmentsHit(a, b) {
  if (apart(a.x1, a.x2, b.x1, b.x2)) return false;
  if (apart(a.y1, a.y2, b.y1, b.y2)) return false;
  const [aDx, aDy] = [a.x2 - a.x1, a.y2 - a.y1];
  const [bDx, bDy] = [b.x2 - b.x1, b.y2 - b.y1];
  const [dx, dy] = [b.x1 - a.x1, b.y1 - a.y1];
  const whole = aDx * bDy - aDy * bDx;
  const aPart = dx * bDy - dy * bDx;
  const bPart = dx * aDy - dy * aDx;
  // When they are parallel, whole is 0 and both parts must be.
  if (apart(aPart, aPart, 0, whole)) return false;
  return !apart(bPart, bPart, 0, whole);
}
