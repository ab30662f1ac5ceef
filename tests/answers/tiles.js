function blocked(x, y, box, tiles) {
  for (let row = floor(y / tiles.size); row * tiles.size < y + box.h; row++) {
    for (let column = floor(x / tiles.size); column * tiles.size < x + box.w; column++) {
      if (tiles.solid(column, row)) return true;
    }
  }
  return false;
}

function moveBox(box, dx, dy, tiles) {
  let [x, y] = [box.x, box.y];
  while (x !== box.x + dx && !blocked(x + Math.sign(dx), y, box, tiles)) x += Math.sign(dx);
  while (y !== box.y + dy && !blocked(x, y + Math.sign(dy), box, tiles)) y += Math.sign(dy);
  return [x, y];
}
