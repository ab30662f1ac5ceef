/** From a picture file to RGBA bytes, by the browser's own decoders. */

import { t } from "../base/messages";
import { Refused } from "../base/refused";
import type { Picture } from "../bridge/engine";
import { checkPixelFile, type Size } from "./formats";
import { opensWith, textOf } from "./reading";
import { type Box, contextOf, fitted, type Image, pixelsOf } from "./shrink";
import { openSvg } from "./svg";

/** A decoded file, before any shrinking. */
export interface Sheet {
  image: Image;
  /** The file's own size. A drawing's image may have been made at another. */
  original: Size;
  /** Whether a drawing goes on outside its own viewport. */
  cropped: boolean;
}

export const LARGEST: Size = { w: 640, h: 480 };
const MOST_PIXELS = 64_000_000;

function allow({ w, h }: Size): void {
  if (w * h <= MOST_PIXELS) return;
  throw new Refused(
    t("It is {w} × {h} pixels, which passes the limit of 64 megapixels.", { w, h }),
  );
}

/** Some privacy modes add a little noise, which the mask's rules tolerate. Others replace it all. */
function readBackIsTrue(): boolean {
  const context = contextOf({ w: 16, h: 16 });
  const pattern = context.createImageData(16, 16);
  pattern.data.set(pattern.data.map((_, i) => (i % 4 === 3 ? 255 : (i * 37) % 251)));
  context.putImageData(pattern, 0, 0);
  const { data } = context.getImageData(0, 0, 16, 16);
  return pattern.data.every((value, i) => Math.abs(value - (data[i] ?? -9)) <= 3);
}

export async function decodeSheet(bytes: ArrayBuffer): Promise<Sheet> {
  const hasPixels = checkPixelFile(bytes, allow);
  if (!hasPixels && !opensWith(bytes, "<"))
    throw new Refused(t("It is not a PNG, GIF, JPEG, BMP, WebP or SVG picture."));
  if (!readBackIsTrue()) {
    throw new Refused(
      t(
        "It cannot be made into a mask, because this browser’s fingerprinting protection hides a picture’s real pixels. Allow canvas access for this page, or paint a mask instead.",
      ),
    );
  }
  try {
    if (!hasPixels) return await openSvg(textOf(bytes), LARGEST, allow);
    // This turns the picture as its EXIF says.
    const image = await createImageBitmap(new Blob([bytes]));
    return { image, original: { w: image.width, h: image.height }, cropped: false };
  } catch (error) {
    throw error instanceof Refused
      ? error
      : new Refused(t("It is damaged, or this browser cannot decode it."));
  }
}

export function closeSheet({ image }: Sheet): void {
  if ("close" in image) image.close();
}

/** From the file's own units to the image's pixels. */
function inImage({ image, original }: Sheet, { x, y, w, h }: Box): Box {
  const [across, down] = [image.width / original.w, image.height / original.h];
  return {
    x: Math.round(x * across),
    y: Math.round(y * down),
    w: Math.max(1, Math.round(w * across)),
    h: Math.max(1, Math.round(h * down)),
  };
}

export function drawPart(
  context: CanvasRenderingContext2D,
  sheet: Sheet,
  part: Box,
  to: Size,
): void {
  const { x, y, w, h } = inImage(sheet, part);
  context.drawImage(sheet.image, x, y, w, h, 0, 0, to.w, to.h);
}

/** A part of the sheet, shrunk if it is too large. */
export function pictureOf(name: string, sheet: Sheet, part: Box): Picture {
  const size = fitted(part, LARGEST);
  return { name, ...size, rgba: pixelsOf(sheet.image, inImage(sheet, part), size) };
}
