import { TINY } from "../listings/push.js";
import { solidsHit } from "./hitting.js";
import { areApart, gather, tileSolids } from "./things.js";

// Each pair of things that hit, once. With `others`, each pair has one
// of the things, and then one of the others.
export function publicPairs(things, others) {
  const [solids, levels, found] = [[], [], []];
  gather(things, null, "things", solids, levels);
  const [count, levelCount] = [solids.length, levels.length];
  if (others) gather(others, null, "others", solids, levels);
  const seen = new Map(); // A thing may be listed twice, or among both.
  function add(a, b) {
    const known = seen.get(a.source)?.includes(b.source) || seen.get(b.source)?.includes(a.source);
    if (known || a.source === b.source || !solidsHit(a, b)) return;
    seen.set(a.source, [...(seen.get(a.source) ?? []), b.source]);
    found.push([a.thing, b.thing]);
  }
  for (const [i, j] of neighbours(solids)) {
    if (!others || (i < count && j >= count)) add(solids[i], solids[j]);
  }
  levels.forEach((level, number) => {
    const first = others && number < levelCount;
    for (const one of first ? solids.slice(count) : solids.slice(0, count)) {
      for (const tile of tileSolids(level, one)) first ? add(tile, one) : add(one, tile);
    }
  });
  return found;
}

// The pairs, by their places in the array, whose boxes meet. Only those
// that share a cell of a grid are tried. What is far larger than most is
// tried against all.
export function neighbours(solids) {
  const sizes = Float64Array.from(solids, (s) => Math.max(s.right - s.left, s.bottom - s.top));
  const size = Math.max(1, 2 * (sizes.sort()[(solids.length * 3) >> 2] ?? 0));
  const [cells, found] = [new Map(), new Set()];
  function consider(i, j) {
    if (i !== j && !areApart(solids[i], solids[j]))
      found.add(Math.min(i, j) * solids.length + Math.max(i, j));
  }
  solids.forEach((one, j) => {
    const [left, right] = [Math.floor(one.left / size), Math.floor((one.right + TINY) / size)];
    const [top, bottom] = [Math.floor(one.top / size), Math.floor((one.bottom + TINY) / size)];
    if ((right - left + 1) * (bottom - top + 1) > solids.length) {
      for (let i = 0; i < solids.length; i++) consider(i, j);
      return;
    }
    for (let y = top; y <= bottom; y++) {
      for (let x = left; x <= right; x++) {
        const key = (x * 4099 + y) | 0;
        const cell = { index: j, next: cells.get(key) };
        for (let other = cell.next; other; other = other.next) consider(other.index, j);
        cells.set(key, cell);
      }
    }
  });
  const inOrder = Float64Array.from(found).sort();
  return Array.from(inOrder, (pair) => [Math.floor(pair / solids.length), pair % solids.length]);
}
