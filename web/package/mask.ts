import { whole } from "./checks";
import { allocate, core, made, Owned } from "./core";

/** An ImageData, or anything with its three fields. */
export interface Pixels {
  width: number;
  height: number;
  /** Red, green, blue and alpha for each pixel, row by row. */
  data: Uint8ClampedArray | Uint8Array;
}

function maskOf(image: Pixels, minAlpha: number): number {
  const [w, h] = [
    whole(image?.width, "The image's width", 0, 4096),
    whole(image.height, "The image's height", 0, 4096),
  ];
  whole(minAlpha, "minAlpha", 0, 255);
  if (image.data?.length !== 4 * w * h)
    throw new TypeError(
      `An image of ${w} by ${h} needs ${4 * w * h} bytes of data, not ${image.data?.length}.`,
    );
  const rgba = allocate(image.data.length);
  new Uint8Array(core.memory.buffer).set(image.data, rgba);
  const mask = core.make_mask(rgba, w, h, minAlpha);
  core.free(rgba);
  return made(mask);
}

/** Which pixels of a picture are solid. Make it once, use it for any number of sprites, and free() it. */
export class Mask extends Owned {
  readonly width: number;
  readonly height: number;

  /** A pixel with less alpha than `minAlpha` is empty. */
  constructor(image: Pixels, minAlpha = 128) {
    super(maskOf(image, minAlpha));
    this.width = image.width;
    this.height = image.height;
  }

  /** @internal */
  protected override release(pointer: number): void {
    core.free_mask(pointer);
  }
}
