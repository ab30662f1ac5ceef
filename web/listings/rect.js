// A rect is { x, y, w, h }. There are four ways to miss:
// A is left of B, right of it, above it or below it.
export function rectsHit(a, b) {
  // @rect.empty
  if (!(Math.min(a.w, a.h, b.w, b.h) > 0)) return false;
  // @rect.right
  if (!(a.x + a.w > b.x)) return false;
  // @rect.left
  if (!(a.x < b.x + b.w)) return false;
  // @rect.bottom
  if (!(a.y + a.h > b.y)) return false;
  // @rect.top
  return a.y < b.y + b.h;
}

// A box is { left, top, right, bottom }, edges included.
export function boxesTouch(a, b) {
  const onX = a.left <= b.right && b.left <= a.right;
  const onY = a.top <= b.bottom && b.top <= a.bottom;
  return onX && onY;
}
