// A rect is { x, y, w, h }. True if they share a pixel.
// x + w is one past the last pixel.
function rectsHit(a, b) {
  if (a.w <= 0 || a.h <= 0 || b.w <= 0 || b.h <= 0) return false;
  const onX = a.x + a.w > b.x && a.x < b.x + b.w;
  const onY = a.y + a.h > b.y && a.y < b.y + b.h;
  return onX && onY;
}
