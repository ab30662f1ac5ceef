function reflect(dx, dy, nx, ny) {
  const part = dx * nx + dy * ny;
  if (part >= 0) return [dx, dy];
  return [dx - 2 * part * nx, dy - 2 * part * ny];
}
