/** Large parts of the page that are unpacked only when first needed. build-page.ts stows them. */

import { strFromU8, unzlibSync } from "fflate";
import { fromBase64 } from "./bytes";
import { byId } from "./dom";

const packed = (name: string) => fromBase64(byId(`stowed-${name}`).textContent ?? "");

export const stowedBytes = (name: string) => unzlibSync(packed(name));

export const stowedText = (name: string) => strFromU8(stowedBytes(name));

/** For what start-up waits on: the browser's own inflating takes a fifth of the time. */
export async function stowedBytesSoon(name: string): Promise<Uint8Array> {
  if (typeof DecompressionStream === "undefined") return stowedBytes(name);
  const inflated = new Response(packed(name)).body?.pipeThrough(new DecompressionStream("deflate"));
  return new Uint8Array(await new Response(inflated).arrayBuffer());
}
