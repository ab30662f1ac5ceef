import { rectsHit } from "./rect.js";

// x and y count from the sprite's own top left corner.
export function solidAt(sprite, x, y) {
  return sprite.rows[y]?.[x] === 1;
}

export function countOnes(rows) {
  return rows.flat().filter((on) => on === 1).length;
}

// A sprite is { x, y, w, h, rows }, with rows of 1s and 0s.
// Two can hit only where their boxes overlap.
export function findWindow(a, b) {
  // @window.blank
  if (!(Math.min(countOnes(a.rows), countOnes(b.rows)) > 0)) return null;
  // @window.boxes
  if (!rectsHit(a, b)) return null;
  const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)];
  const w = Math.min(a.x + a.w, b.x + b.w) - x;
  const h = Math.min(a.y + a.h, b.y + b.h) - y;
  return { x, y, w, h };
}

// Looks at each pixel of the overlap, until one is solid in both.
export function spritesHit(a, b) {
  const area = findWindow(a, b);
  if (!area) return false;
  // @scan.y
  for (let y = area.y; y < area.y + area.h; y++) {
    // @scan.x
    for (let x = area.x; x < area.x + area.w; x++) {
      // @scan.in_a
      const inA = a.rows[y - a.y][x - a.x];
      // @scan.in_b
      const inB = b.rows[y - b.y][x - b.x];
      // @scan.both
      if (inA && inB) return true;
    }
  }
  return false;
}

export function solidPoints(sprite) {
  const points = [];
  for (let y = 0; y < sprite.h; y++) {
    for (let x = 0; x < sprite.w; x++) {
      if (solidAt(sprite, x, y)) points.push({ x, y });
    }
  }
  return points;
}

// Gary Rosenzweig's method. Each of A's solid points is taken
// to the stage, and on into B, to see if B is solid there.
export function anyPointLands(a, b) {
  if (!findWindow(a, b)) return false;
  const points = solidPoints(a); // a game lists them just once
  // @points.i
  for (let i = 0; i < points.length; i++) {
    // @points.stage_x
    const stageX = points[i].x + a.x;
    // @points.stage_y
    const stageY = points[i].y + a.y;
    // @points.b_x
    const bX = stageX - b.x;
    // @points.b_y
    const bY = stageY - b.y;
    // @points.lands
    if (solidAt(b, bX, bY)) return true;
  }
  return false;
}

// The part of a sprite that is in the window.
export function cutOut(sprite, area) {
  const [x, y] = [area.x - sprite.x, area.y - sprite.y];
  const rows = sprite.rows.slice(y, y + area.h);
  return rows.map((row) => row.slice(x, x + area.w));
}

// Blanks the paper wherever the cover is opaque.
export function layOver(paper, cover) {
  for (let y = 0; y < cover.length; y++) {
    for (let x = 0; x < cover[y].length; x++) {
      if (cover[y][x]) paper[y][x] = 0;
    }
  }
}

// B's negative is a cover with a B-shaped hole. Laid over A,
// it hides everything but the pixels that are solid in both.
export function showsThrough(a, b) {
  const area = findWindow(a, b);
  if (!area) return false;
  const paper = cutOut(a, area);
  // @overlay.solid
  const solid = countOnes(paper);
  const cover = cutOut(b, area).map((row) => row.map((on) => 1 - on));
  // @overlay.opaque
  const opaque = countOnes(cover);
  if (opaque > 0) layOver(paper, cover);
  // @overlay.hidden
  const hidden = solid - countOnes(paper);
  // @overlay.y
  for (let y = area.y; y < area.y + area.h; y++) {
    const row = paper[y - area.y];
    const blanks = row.includes(1) ? row.indexOf(1) : area.w;
    // @overlay.shows
    if (blanks < area.w) return true;
  }
  return hidden < solid;
}

// Some pixels of a row as one BigInt. A game packs them once.
export function rowBits(sprite, x, y, width) {
  const from = x - sprite.x;
  const pixels = sprite.rows[y - sprite.y].slice(from, from + width);
  return BigInt(`0b${pixels.join("")}`);
}

// A row of up to 64 pixels fits in one number. AND keeps the
// bits that are 1 in both, so it tests them all at once.
export function anyBitShared(a, b) {
  const area = findWindow(a, b);
  if (!area) return false;
  // @bits.y
  for (let y = area.y; y < area.y + area.h; y++) {
    // @bits.x
    for (let x = area.x; x < area.x + area.w; x += 64) {
      // @bits.width
      const width = Math.min(64, area.x + area.w - x);
      // @bits.a_row
      const aRow = rowBits(a, x, y, width);
      // @bits.b_row
      const bRow = rowBits(b, x, y, width);
      // @bits.and
      if ((aRow & bRow) !== 0n) return true;
    }
  }
  return false;
}
