/** A picture's pixels, at a size that the playground takes. Shrinking loses no solid pixel. */

import { make } from "../base/dom";
import { t } from "../base/messages";
import { Refused } from "../base/refused";
import type { Size } from "./formats";

export type Image = ImageBitmap | HTMLImageElement;
export type Box = Size & { x: number; y: number };

/** As in collide_mask_guess_rule, which will judge the result. */
const [HALF_OPAQUE, TOLERANCE] = [128, 40];
/** Large pictures are read in tiles, because iOS has no large canvas. */
const TILE = 1024;

export function contextOf({ w, h }: Size): CanvasRenderingContext2D {
  const canvas = make("canvas", { width: `${w}`, height: `${h}` });
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context)
    throw new Refused(t("It cannot be read, because this browser has no canvas to spare."));
  return context;
}

export function fitted({ w, h }: Size, room: Size): Size {
  const share = Math.min(1, room.w / w, room.h / h);
  return { w: Math.max(1, Math.round(w * share)), h: Math.max(1, Math.round(h * share)) };
}

/** Plain smooth scaling, under which a thin line fades away. */
export function smoothed(image: Image, part: Box, { w, h }: Size): Uint8ClampedArray {
  const context = contextOf({ w, h });
  context.drawImage(image, part.x, part.y, part.w, part.h, 0, 0, w, h);
  return context.getImageData(0, 0, w, h).data;
}

const hasClearPixel = (rgba: Uint8ClampedArray) =>
  rgba.some((value, at) => at % 4 === 3 && value < HALF_OPAQUE);

const differs = (rgba: Uint8ClampedArray, at: number, colour: number[]) =>
  Math.abs((rgba[at] ?? 0) - (colour[0] ?? 0)) > TOLERANCE ||
  Math.abs((rgba[at + 1] ?? 0) - (colour[1] ?? 0)) > TOLERANCE ||
  Math.abs((rgba[at + 2] ?? 0) - (colour[2] ?? 0)) > TOLERANCE;

/** The colour that may become the key: that of most of the border, or else of a corner. */
function backgroundOf(rgba: Uint8ClampedArray, { w, h }: Size): number[] {
  const border: number[] = [];
  for (let x = 0; x < w; x++) border.push(x * 4, ((h - 1) * w + x) * 4);
  for (let y = 1; y < h - 1; y++) border.push(y * w * 4, (y * w + w - 1) * 4);
  const median = [0, 1, 2].map(
    (channel) =>
      Uint8Array.from(border, (at) => rgba[at + channel] ?? 0).sort()[border.length >> 1] ?? 0,
  );
  const others = border.filter((at) => differs(rgba, at, median)).length;
  return others * 4 <= border.length ? median : [...rgba.subarray(0, 3)];
}

/** For each pixel of the result: the sums of red, green, blue, alpha and 1 over its solid sources. */
function solidSums(image: Image, part: Box, size: Size, background?: number[]): Float64Array {
  const sums = new Float64Array(size.w * size.h * 5);
  const context = contextOf({ w: TILE, h: TILE });
  for (let top = 0; top < part.h; top += TILE) {
    for (let left = 0; left < part.w; left += TILE) {
      const [w, h] = [Math.min(TILE, part.w - left), Math.min(TILE, part.h - top)];
      context.clearRect(0, 0, TILE, TILE);
      context.drawImage(image, part.x + left, part.y + top, w, h, 0, 0, w, h);
      const { data } = context.getImageData(0, 0, w, h);
      for (let y = 0, at = 0; y < h; y++) {
        const row = Math.floor(((top + y + 0.5) * size.h) / part.h) * size.w;
        for (let x = 0; x < w; x++, at += 4) {
          if ((data[at + 3] ?? 0) < HALF_OPAQUE) continue;
          if (background && !differs(data, at, background)) continue;
          const to = (row + Math.floor(((left + x + 0.5) * size.w) / part.w)) * 5;
          for (let i = 0; i < 4; i++) sums[to + i] = (sums[to + i] ?? 0) + (data[at + i] ?? 0);
          sums[to + 4] = (sums[to + 4] ?? 0) + 1;
        }
      }
    }
  }
  return sums;
}

/** A pixel that stands for any solid pixels takes their colour alone, and so is solid too. */
export function pixelsOf(image: Image, part: Box, size: Size): Uint8ClampedArray {
  const smooth = smoothed(image, part, size);
  if (size.w === part.w && size.h === part.h) return smooth;
  const byAlpha = hasClearPixel(smooth);
  const sums = solidSums(image, part, size, byAlpha ? undefined : backgroundOf(smooth, size));
  const kept = smooth.map((value, at) => {
    const from = (at >> 2) * 5;
    const count = sums[from + 4] ?? 0;
    return count > 0 ? (sums[from + (at % 4)] ?? 0) / count : value;
  });
  // With its last clear pixel gone, the picture would be judged by its colours.
  return byAlpha && !hasClearPixel(kept) ? smooth : kept;
}
