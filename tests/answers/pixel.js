// A sprite is { x, y, rows }, with rows such as [[0, 1], [1, 1]].
// Looks only at the window where the two boxes overlap.
function spritesHit(a, b) {
  const left = Math.max(a.x, b.x);
  const top = Math.max(a.y, b.y);
  const right = Math.min(a.x + a.rows[0].length, b.x + b.rows[0].length);
  const bottom = Math.min(a.y + a.rows.length, b.y + b.rows.length);
  for (let y = top; y < bottom; y++) {
    for (let x = left; x < right; x++) {
      if (a.rows[y - a.y][x - a.x] && b.rows[y - b.y][x - b.x]) return true;
    }
  }
  return false;
}
