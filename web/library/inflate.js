// Undoes Deflate (RFC 1951). A browser can, but only with a wait, and a
// level is wanted at once.
export function inflated(bytes) {
  const [out, reader] = [[], { bytes, at: 0 }];
  for (let last = 0; !last; ) {
    last = bitsFrom(reader, 1);
    const kind = bitsFrom(reader, 2);
    if (kind > 0) {
      inflateBlock(reader, kind === 1 ? usualCodes() : ownCodes(reader), out);
      continue;
    }
    reader.at = (reader.at + 7) & ~7;
    const length = bitsFrom(reader, 16);
    reader.at += 16;
    for (let i = 0; i < length; i++) out.push(bitsFrom(reader, 8));
  }
  return out;
}

export function bitsFrom(reader, count) {
  if (reader.at + count > 8 * reader.bytes.length)
    throw new RangeError("This Tiled map is damaged: its layer is cut short.");
  let value = 0;
  for (let i = 0; i < count; i++, reader.at++)
    value |= ((reader.bytes[reader.at >> 3] >> (reader.at & 7)) & 1) << i;
  return value;
}

// A Huffman code: its symbols, by the length of their codes.
export function codeOf(lengths) {
  const symbolsOf = (_, i) => [...lengths.keys()].filter((symbol) => lengths[symbol] === i + 1);
  return Array.from({ length: 15 }, symbolsOf);
}

export function symbolFrom(reader, code) {
  let index = 0;
  for (const symbols of code) {
    index = 2 * index + bitsFrom(reader, 1);
    if (index < symbols.length) return symbols[index];
    index -= symbols.length;
  }
  throw new RangeError("This Tiled map is damaged: its layer cannot be unpacked.");
}

export function usualCodes() {
  const lengthOf = (_, n) => (n < 144 || n >= 280 ? 8 : n < 256 ? 9 : 7);
  return [codeOf(Array.from({ length: 288 }, lengthOf)), codeOf(Array(30).fill(5))];
}

export function ownCodes(reader) {
  const [letters, distances] = [bitsFrom(reader, 5) + 257, bitsFrom(reader, 5) + 1];
  const order = [16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15];
  const [first, lengths] = [Array(19).fill(0), []];
  for (const symbol of order.slice(0, bitsFrom(reader, 4) + 4)) first[symbol] = bitsFrom(reader, 3);
  for (const code = codeOf(first); lengths.length < letters + distances; ) {
    const symbol = symbolFrom(reader, code);
    const times =
      symbol < 16 ? 1 : bitsFrom(reader, [2, 3, 7][symbol - 16]) + (symbol < 18 ? 3 : 11);
    const length = symbol < 16 ? symbol : symbol === 16 ? lengths[lengths.length - 1] : 0;
    lengths.push(...Array(times).fill(length));
  }
  return [codeOf(lengths.slice(0, letters)), codeOf(lengths.slice(letters))];
}

// Lengths and distances come in groups, and each group has one more extra bit.
export function amountFrom(reader, symbol, group) {
  const extra = Math.max(0, Math.floor(symbol / group) - 1);
  return extra ? ((group + (symbol % group)) << extra) + bitsFrom(reader, extra) : symbol;
}

export function inflateBlock(reader, [letters, distances], out) {
  for (
    let symbol = symbolFrom(reader, letters);
    symbol !== 256;
    symbol = symbolFrom(reader, letters)
  ) {
    if (symbol < 256) {
      out.push(symbol);
      continue;
    }
    const length = symbol === 285 ? 258 : 3 + amountFrom(reader, symbol - 257, 4);
    const back = 1 + amountFrom(reader, symbolFrom(reader, distances), 2);
    for (let i = 0; i < length; i++) out.push(out[out.length - back]);
  }
}
