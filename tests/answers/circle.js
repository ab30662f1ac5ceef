// A circle is { x, y, r }. Touching counts.
function circlesHit(a, b) {
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  const reach = a.r + b.r;
  return dx * dx + dy * dy <= reach * reach;
}
