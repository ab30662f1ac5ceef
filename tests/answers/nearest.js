function circleHitsRect(circle, rect) {
  if (rect.w <= 0 || rect.h <= 0) return false;
  const x = constrain(circle.x, rect.x, rect.x + rect.w);
  const y = constrain(circle.y, rect.y, rect.y + rect.h);
  return sq(circle.x - x) + sq(circle.y - y) <= sq(circle.r);
}
