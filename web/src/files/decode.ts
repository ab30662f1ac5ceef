/** From a picture file to RGBA bytes, by the browser's own decoders. */
import { make } from "../dom";
import type { Picture } from "../engine";
import { checkPixelFile, type Size } from "./formats";
import { Refused } from "./refused";

export const LARGEST: Size = { w: 640, h: 480 };
const MOST_PIXELS = 64_000_000;

function allow({ w, h }: Size): void {
  if (w * h <= MOST_PIXELS) return;
  throw new Refused(`is ${w} × ${h} pixels, which passes the limit of 64 megapixels.`);
}

function contextOf({ w, h }: Size): CanvasRenderingContext2D {
  const canvas = make("canvas", { width: `${w}`, height: `${h}` });
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) throw new Refused("cannot be read, because this browser has no canvas to spare.");
  return context;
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

async function svgImage(bytes: ArrayBuffer): Promise<HTMLImageElement> {
  const text = new TextDecoder().decode(bytes).trimStart();
  if (/^<(!doctype html|html)/i.test(text)) throw new Refused("is a web page, not a picture.");
  if (!text.startsWith("<") || !/<(\w+:)?svg[\s>]/.test(text)) {
    throw new Refused("is not a PNG, GIF, JPEG, BMP, WebP or SVG picture.");
  }
  const parsed = new DOMParser().parseFromString(text, "image/svg+xml");
  const root = parsed.documentElement;
  if (!(root instanceof SVGSVGElement) || parsed.querySelector("parsererror")) {
    throw new Refused("is damaged or cut short: its SVG cannot be read.");
  }
  // Without a size of its own, each browser would make one up.
  const box = root.viewBox.baseVal;
  const sized = ["width", "height"].some((name) => /^[^%]+$/.test(root.getAttribute(name) ?? ""));
  if (!sized && box?.width) {
    root.setAttribute("width", `${Math.ceil(box.width)}`);
    root.setAttribute("height", `${Math.ceil(box.height)}`);
  }
  // As an <img>, an SVG runs no script and loads nothing.
  const blob = new Blob([new XMLSerializer().serializeToString(root)], { type: "image/svg+xml" });
  const image = make("img", { src: URL.createObjectURL(blob) });
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  allow({ w: image.width, h: image.height });
  return image;
}

function pixelsOf(image: ImageBitmap | HTMLImageElement): Omit<Picture, "name"> {
  const share = Math.min(1, LARGEST.w / image.width, LARGEST.h / image.height);
  const w = Math.max(1, Math.round(image.width * share));
  const h = Math.max(1, Math.round(image.height * share));
  const context = contextOf({ w, h });
  context.imageSmoothingQuality = "high";
  context.drawImage(image, 0, 0, w, h);
  return { w, h, rgba: context.getImageData(0, 0, w, h).data };
}

export async function decodePicture(
  name: string,
  bytes: ArrayBuffer,
): Promise<{ picture: Picture; original: Size }> {
  const hasPixels = checkPixelFile(bytes, allow);
  if (!readBackIsTrue()) {
    throw new Refused(
      "cannot be made into a mask, because this browser’s fingerprinting protection hides a picture’s real pixels. Allow canvas access for this page, or paint a mask instead.",
    );
  }
  let image: ImageBitmap | HTMLImageElement | undefined;
  try {
    // Both turn the picture as its EXIF says.
    image = hasPixels ? await createImageBitmap(new Blob([bytes])) : await svgImage(bytes);
    const original = { w: image.width, h: image.height };
    if (original.w * original.h === 0) throw new Refused("has no width or no height.");
    return { picture: { name, ...pixelsOf(image) }, original };
  } catch (error) {
    throw error instanceof Refused
      ? error
      : new Refused("is damaged, or this browser cannot decode it.");
  } finally {
    if (image && "close" in image) image.close();
  }
}
