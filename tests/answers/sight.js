function canSee(ray, wall) {
  const [right, bottom] = [wall.x + wall.w, wall.y + wall.h];
  if (Math.max(ray.x1, ray.x2) < wall.x || Math.min(ray.x1, ray.x2) > right) return true;
  if (Math.max(ray.y1, ray.y2) < wall.y || Math.min(ray.y1, ray.y2) > bottom) return true;
  const side = (x, y) => (ray.x2 - ray.x1) * (y - ray.y1) - (ray.y2 - ray.y1) * (x - ray.x1);
  const top = [side(wall.x, wall.y), side(right, wall.y)];
  const sides = [...top, side(wall.x, bottom), side(right, bottom)];
  return Math.min(...sides) > 0 || Math.max(...sides) < 0;
}
