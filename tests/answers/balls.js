function twoBalls(a, b) {
  const apart = Math.hypot(b.x - a.x, b.y - a.y);
  const [nx, ny] = [(b.x - a.x) / apart, (b.y - a.y) / apart];
  const closing = (a.dx - b.dx) * nx + (a.dy - b.dy) * ny;
  if (closing <= 0) return [a.dx, a.dy, b.dx, b.dy];
  const impulse = (2 * closing) / (1 / a.mass + 1 / b.mass);
  const [loss, gain] = [impulse / a.mass, impulse / b.mass];
  return [a.dx - loss * nx, a.dy - loss * ny, b.dx + gain * nx, b.dy + gain * ny];
}
