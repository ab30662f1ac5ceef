import { inflated } from "./inflate.js";

// A level's rows, and the size of a tile if the text tells it.
export function gridIn(given, layer) {
  if (typeof given === "object" && given) return tiledGrid(given, layer); // as loadJSON gives it
  const text = String(given)
    .replace(/^\uFEFF/, "")
    .replace(/\r\n?/g, "\n");
  if (text.includes("\0"))
    throw new RangeError("This level is not UTF-8 text. Save it again with the encoding UTF-8.");
  try {
    if (/^\s*<(\?xml|map)/.test(text)) return tiledGrid(tiledXml(text), layer);
    if (/^\s*(\{\s*"|\[\s*["[])/.test(text)) {
      const found = JSON.parse(text);
      return Array.isArray(found) ? { rows: found } : tiledGrid(found, layer);
    }
  } catch (error) {
    if (error instanceof RangeError) throw error;
    throw new RangeError(`This level's file is damaged: ${error.message}`);
  }
  const lines = text.split("\n");
  while (lines.length > 0 && !lines[lines.length - 1].trim()) lines.pop();
  if (lines.length === 0) throw new RangeError("This level is empty.");
  const letters = lines.map((line) => [...line]);
  return { rows: tableIn(lines) ?? padded(letters, " ") };
}

export function padded(rows, empty) {
  const length = Math.max(...rows.map((row) => row.length));
  const cell = (one) => (one === "" || one === undefined ? empty : one);
  const full = rows.map((row) => Array.from({ length }, (_, column) => cell(row[column])));
  return empty === " " ? full.map((row) => row.join("")) : full;
}

export function separatorIn(lines) {
  const filled = lines.filter((line) => line.trim());
  const usual = (sign) => 2 * filled.filter((line) => line.includes(sign)).length > filled.length;
  const spaced = /^\s*-?\d+( +-?\d+)+\s*$/.test(filled[filled.length - 1]);
  return [...",;\t"].find(usual) ?? (spaced && /(^|\s)(0|-1)(\s|$)/.test(filled.join(" ")) && / +/);
}

// The cells, if the lines are a CSV. A title above it is passed over.
export function tableIn(lines) {
  const sign = separatorIn(lines);
  if (!sign) return undefined;
  const rows = lines.map((line) => {
    const cells = (typeof sign === "string" ? line : line.trim()).split(sign);
    while (cells[cells.length - 1] === "") cells.pop();
    return cells.map((cell) => cell.replace(/^[ "]+|[ "]+$/g, ""));
  });
  const isNumeric = (row) => row.every((cell) => /^(-?\d+)?$/.test(cell));
  const isLettered = (row) => row.every((cell) => cell.length < 2);
  const fits = [isNumeric, isLettered].find((kind) => kind(rows[rows.length - 1]));
  if (!fits) return undefined;
  const first = rows.findIndex((row, index) => fits(row) && lines[index].trim());
  const table = rows.slice(first);
  if (table.every(isNumeric)) {
    const numbers = table.map((row) => row.map((cell) => cell && Number(cell)));
    return padded(numbers, numbers.some((row) => row.includes(-1)) ? -1 : 0);
  }
  if (table.every(isLettered)) return padded(table, " ");
  const line = first + table.findIndex((row) => !fits(row));
  throw new RangeError(
    `Line ${line + 1} of this level is not all tiles: ${lines[line].slice(0, 40)}`,
  );
}

export function attributesIn(tag) {
  const named = { amp: "&", lt: "<", gt: ">", quot: '"', apos: "'" };
  const plain = (value) => value.replace(/&(\w+);/g, (all, name) => named[name] ?? all);
  const found = [...tag.matchAll(/(\w+)="([^"]*)"/g)];
  return Object.fromEntries(found.map(([, name, value]) => [name, plain(value)]));
}

// A .tmx, in the form of Tiled's JSON. A worker has no XML parser.
export function tiledXml(text) {
  if (/<map\b/.test(text) && !text.includes("</map>"))
    throw new RangeError("This Tiled map is damaged: it is cut short.");
  const map = attributesIn(/<map\b[^>]*/.exec(text)?.[0] ?? "");
  const found = text.matchAll(/<layer\b([^>]*)>.*?<data\b([^>]*)>(.*?)<\/data>/gs);
  const layers = [...found].map(([, layerTag, dataTag, cells]) => {
    const layer = attributesIn(layerTag + dataTag);
    const tiles = () =>
      (cells.match(/<tile\b[^>]*/g) ?? []).map((one) => attributesIn(one).gid ?? 0);
    const listed = () => (layer.encoding ? (cells.match(/\d+/g) ?? []) : tiles());
    return { ...layer, data: layer.encoding === "base64" ? cells : listed() };
  });
  return { ...map, infinite: map.infinite === "1", layers };
}

export function tileLayers({ layers = [] }) {
  return layers.flatMap((one) => (one.data ? one : tileLayers(one)));
}

export function tiledGrid(map, name) {
  if (!map.tilewidth || !map.layers) throw new RangeError("This is not a Tiled map.");
  if (map.infinite)
    throw new RangeError("This map is endless. In Tiled's Map Properties, switch off Infinite.");
  if ((map.orientation ?? "orthogonal") !== "orthogonal")
    throw new RangeError(`This map is ${map.orientation}. Only orthogonal maps can be read.`);
  if (map.tilewidth !== map.tileheight) throw new RangeError("This map's tiles are not square.");
  const names = tileLayers(map).map((one) => one.name);
  const chosen = tileLayers(map).filter((one) => name === undefined || one.name === name);
  if (chosen.length !== 1) {
    const words = `Name one of this map's tile layers, as its layer. They are: ${names.join(", ") || "none"}.`;
    throw Object.assign(new RangeError(words), { layers: names });
  }
  const [cells, width] = [layerCells(chosen[0]), Number(chosen[0].width)];
  if (cells.length !== width * chosen[0].height)
    throw new RangeError("This Tiled map is damaged: its layer has the wrong number of tiles.");
  const rowAt = (_, row) => cells.slice(row * width, (row + 1) * width);
  return { rows: Array.from({ length: chosen[0].height }, rowAt), size: Number(map.tilewidth) };
}

export function layerCells({ data, compression }) {
  if (typeof data !== "string") return data.map(Number);
  if (compression === "zstd")
    throw new RangeError(
      "This map is packed with Zstandard. In Tiled, set its layer format to CSV.",
    );
  const packed = Array.from(atob(data.trim()), (letter) => letter.charCodeAt(0));
  const bytes = compression ? inflated(packed.slice(compression === "gzip" ? 10 : 2)) : packed;
  const view = new DataView(Uint8Array.from(bytes).buffer);
  return Array.from({ length: bytes.length >> 2 }, (_, at) => view.getUint32(4 * at, true));
}
