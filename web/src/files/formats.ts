/**
 * Reads a picture's size from its header, so that a huge one is refused before it is decoded, and
 * follows the file to its end, because some browsers decode half a file without complaint.
 */

import { t } from "../base/messages";
import { Refused } from "../base/refused";

export interface Size {
  w: number;
  h: number;
}

const CUT_SHORT = t("It is cut short. It may not have finished downloading or saving.");

function text(file: DataView, at: number, length: number): string {
  const count = Math.max(0, Math.min(length, file.byteLength - at));
  return String.fromCharCode(...Array.from({ length: count }, (_, i) => file.getUint8(at + i)));
}

// A read past the end throws RangeError, which means that the file is cut short.

function png(file: DataView, allow: (size: Size) => void): void {
  allow({ w: file.getUint32(16), h: file.getUint32(20) });
  const END = 0x49454e44;
  for (let at = 8; file.getUint32(at + 4) !== END; ) at += file.getUint32(at) + 12;
}

function gif(file: DataView, allow: (size: Size) => void): void {
  const word = (at: number) => file.getUint16(at, true);
  const paletteBytes = (flags: number) => (flags & 0x80 ? 6 << (flags & 7) : 0);
  const afterBlocks = (start: number) => {
    let at = start;
    while (file.getUint8(at) > 0) at += file.getUint8(at) + 1;
    return at + 1;
  };
  allow({ w: word(6), h: word(8) });
  let at = 13 + paletteBytes(file.getUint8(10));
  while (file.getUint8(at) === 0x21) at = afterBlocks(at + 2);
  // Only the first frame is used. It may be larger than the header says.
  allow({ w: word(at + 1) + word(at + 5), h: word(at + 3) + word(at + 7) });
  afterBlocks(at + 11 + paletteBytes(file.getUint8(at + 9)));
}

function jpeg(file: DataView, allow: (size: Size) => void): void {
  for (let at = 2; ; ) {
    const marker = file.getUint8(at) === 0xff ? file.getUint8(at + 1) : 0;
    if (marker === 0xd9) return;
    if (marker >= 0xc0 && marker <= 0xcf && ![0xc4, 0xc8, 0xcc].includes(marker)) {
      allow({ w: file.getUint16(at + 7), h: file.getUint16(at + 5) });
    }
    const hasLength = marker >= 0xc0 && marker !== 0xff && (marker < 0xd0 || marker > 0xd8);
    at += hasLength ? 2 + file.getUint16(at + 2) : 1;
  }
}

function bmp(file: DataView, allow: (size: Size) => void): void {
  const old = file.getUint32(14, true) === 12;
  const w = old ? file.getUint16(18, true) : Math.abs(file.getInt32(18, true));
  const h = old ? file.getUint16(20, true) : Math.abs(file.getInt32(22, true));
  allow({ w, h });
  const bits = file.getUint16(old ? 24 : 28, true);
  const packed = !old && ![0, 3].includes(file.getUint32(30, true));
  const bytes = packed ? file.getUint32(34, true) : Math.ceil((w * bits) / 32) * 4 * h - 3;
  file.getUint8(file.getUint32(10, true) + bytes - 1);
}

function webp(file: DataView, allow: (size: Size) => void): void {
  const bits = (at: number, shift: number, count: number) =>
    (file.getUint32(at, true) >>> shift) & (2 ** count - 1);
  const kind = text(file, 12, 4);
  if (kind === "VP8X") allow({ w: bits(24, 0, 24) + 1, h: bits(26, 8, 24) + 1 });
  else if (kind === "VP8L") allow({ w: bits(21, 0, 14) + 1, h: bits(21, 14, 14) + 1 });
  else allow({ w: bits(26, 0, 14), h: bits(26, 16, 14) });
  file.getUint8(file.getUint32(4, true) + 7);
}

function readerFor(file: DataView): typeof png | undefined {
  const start = text(file, 0, 12);
  if (start.startsWith("\x89PNG")) return png;
  if (start.startsWith("GIF8")) return gif;
  if (start.startsWith("\xff\xd8\xff")) return jpeg;
  if (start.startsWith("BM") && text(file, 15, 3) === "\0\0\0") return bmp;
  return start.startsWith("RIFF") && start.endsWith("WEBP") ? webp : undefined;
}

/** False if the bytes are none of the five pixel formats. `allow` may throw to refuse a size. */
export function checkPixelFile(bytes: ArrayBuffer, allow: (size: Size) => void): boolean {
  const file = new DataView(bytes);
  const read = readerFor(file);
  try {
    read?.(file, allow);
  } catch (error) {
    throw error instanceof RangeError ? new Refused(CUT_SHORT) : error;
  }
  return read !== undefined;
}
