function slide(dx, dy, nx, ny) {
  const into = dx * nx + dy * ny;
  if (into >= 0) return [dx, dy];
  return [dx - into * nx, dy - into * ny];
}
