// One push along the normal, the impulse, slows A and speeds up B. So
// the total momentum stays. A hundredth is allowed for rounding.
export function twoBalls(a, b, bounciness = 1) {
  const apart = Math.hypot(b.x - a.x, b.y - a.y);
  const touching = apart > 0 && apart <= a.r + b.r + 0.01;
  // @pool.touch
  if (!touching) return [a.dx, a.dy, b.dx, b.dy];
  // @pool.nx
  const nx = (b.x - a.x) / apart;
  const ny = (b.y - a.y) / apart;
  // @pool.closing
  const closing = (a.dx - b.dx) * nx + (a.dy - b.dy) * ny;
  // @pool.nearing
  if (!(closing > 0)) return [a.dx, a.dy, b.dx, b.dy];
  const ease = 1 / a.mass + 1 / b.mass;
  // @pool.impulse
  const impulse = ((1 + bounciness) * closing) / ease;
  // @pool.a_dx
  const aDx = a.dx - (impulse / a.mass) * nx;
  const aDy = a.dy - (impulse / a.mass) * ny;
  // @pool.b_dx
  const bDx = b.dx + (impulse / b.mass) * nx;
  const bDy = b.dy + (impulse / b.mass) * ny;
  return [aDx, aDy, bDx, bDy];
}
