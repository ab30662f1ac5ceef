import { gridIn } from "./level-files.js";

// Rows of letters, or of numbers. The last argument may name the `solid`
// and `oneWay` ones: by default # and 1 are solid, and = and 2 are solid
// only from above. Of numbers, -1 is empty if there is any, or else 0, and
// the rest are solid. `slopes` names two more, such as "<>": one that rises
// to the right, and one that falls. The walls are solid things off the grid, such as lifts.
export const PublicLevel = Object.assign(
  function Level(rows, size, walls = [], named = {}) {
    if (walls[Symbol.iterator]) return levelOf(rows, size, { walls, ...named });
    return levelOf(rows, size, walls);
  },
  {
    // From the text of a file: Tiled's .tmx, .tmj or .json, a CSV, or lines of
    // letters. It also takes the array of lines that p5's loadStrings gives.
    parse(text, size, layer) {
      const named = typeof size === "object" ? size : { size, layer };
      const found = gridIn(Array.isArray(text) ? text.join("\n") : text, named.layer);
      if ((named.size ?? found.size) === undefined)
        throw new RangeError("This level does not say how large a tile is. Give a size.");
      return levelOf(found.rows, named.size ?? found.size, named);
    },
  },
);

export function levelOf(given, size, { walls = [], solid, oneWay, slopes: sloping }) {
  const slopes = kindsIn(sloping);
  if (slopes.length !== 0 && slopes.length !== 2)
    throw new RangeError('slopes must name two kinds, such as "<>": rising, and then falling.');
  checkLevel({ rows: given, size });
  const numbers = numbersIn(given);
  const rows = numbers ?? given;
  const usualLedges = numbers ? [] : [..."2="].filter((kind) => !kindsIn(solid).includes(kind));
  const ledges = oneWay === undefined ? usualLedges : kindsIn(oneWay);
  let firm = kindsIn(solid);
  if (solid === undefined && numbers) {
    const empty = numbers.some((row) => row.includes(-1)) ? -1 : 0;
    firm = {
      includes: (kind) => kind !== empty && !ledges.includes(kind) && !slopes.includes(kind),
    };
  } else if (solid === undefined) {
    firm = [..."1#"].filter((kind) => !ledges.includes(kind));
    warnIfAllAir(rows, [...firm, ...ledges, ...slopes]);
  }
  return {
    rows,
    size,
    walls,
    solid: firm,
    oneWay: ledges,
    slopes,
    // The tiles of a kind, or of several. With no kind, the solid ones.
    find(kind) {
      const whole = { left: 0, top: 0, right: 1 / 0, bottom: 1 / 0 };
      return tilesIn(this, whole, kind === undefined ? firmKinds(this) : kindsIn(kind));
    },
  };
}

export function firmKinds({ solid = "1#", slopes = [] }) {
  if (slopes.length === 0) return solid;
  return { includes: (kind) => solid.includes(kind) || slopes.includes(kind) };
}

export function checkLevel(level) {
  const isRow = (row) => typeof row === "string" || Array.isArray(row);
  if (!Array.isArray(level?.rows) || !level.rows.every(isRow))
    throw new TypeError(
      'level.rows must be an array, such as ["..", "##"]. Level.parse takes text.',
    );
  if (!(level.size > 0)) throw new RangeError(`level.size must be above 0, and is ${level.size}.`);
}

export function kindsIn(given = []) {
  if (typeof given === "number") return [given];
  return given[Symbol.iterator] ? [...given] : given;
}

// The rows as whole numbers without Tiled's flip bits, or undefined if they are letters.
export function numbersIn(rows) {
  const cells = rows.filter(Array.isArray).flat();
  if (cells.length === 0 || !cells.every((cell) => /^\s*-?\d+\s*$/.test(cell))) return undefined;
  const plain = (cell) => (Number(cell) === -1 ? -1 : cell & 0xfffffff);
  return cells.every((cell) => cell === plain(cell)) ? rows : rows.map((row) => row.map(plain));
}

export const WARNED = new Set();

export function warnIfAllAir(rows, known) {
  const letters = rows.flatMap((row) => [...row]);
  if (letters.some((letter) => known.includes(letter))) return;
  const count = (letter) => letters.filter((one) => one === letter).length;
  const [letter] = [...new Set(letters)]
    .filter((one) => !" .0-_".includes(one) && count(one) * 10 >= letters.length)
    .sort((a, b) => count(b) - count(a));
  if (!letter || WARNED.has(letter)) return;
  WARNED.add(letter);
  console.warn(`Nothing in this level is solid. If ${letter} is, say { solid: "${letter}" }.`);
}

// A slope's tile has `slope`: 1 if it rises to the right, and else -1.
export function tileAt({ rows, size, slopes = [] }, column, row) {
  const kind = rows[row][column];
  const tile = { x: column * size, y: row * size, w: size, h: size, column, row, kind };
  return slopes.includes(kind) ? { ...tile, slope: kind === slopes[0] ? 1 : -1 } : tile;
}

// The tiles of some kinds that touch a box.
export function tilesIn(level, box, kinds) {
  const { rows, size } = level;
  const [left, top] = [box.left, box.top].map((end) => Math.max(0, Math.floor(end / size) - 1));
  const tiles = [];
  for (let row = top; row < Math.min(rows.length, box.bottom / size + 1); row++) {
    for (let column = left; column < Math.min(rows[row].length, box.right / size + 1); column++) {
      if (kinds.includes(rows[row][column])) tiles.push(tileAt(level, column, row));
    }
  }
  return tiles;
}
