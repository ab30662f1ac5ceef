function pushOut(a, b) {
  const up = a.y + a.h - b.y;
  const left = a.x + a.w - b.x;
  const right = b.x + b.w - a.x;
  const down = b.y + b.h - a.y;
  const least = Math.min(up, left, right, down);
  if (least === left) return [-left, 0];
  if (least === right) return [right, 0];
  return [0, least === up ? -up : down];
}
