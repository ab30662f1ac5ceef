/** Large parts of the page that are unpacked only when first needed. build-page.ts stows them. */

import { strFromU8, unzlibSync } from "fflate";
import { decompress } from "lzma1";
import { fromBase64 } from "./bytes";
import { byId } from "./dom";

const packed = (name: string) => fromBase64(byId(`stowed-${name}`).textContent ?? "");

const unpacked = new Map<Node | null, Uint8Array>();

/** These are in LZMA, which is a fifth smaller than deflate, and slow enough to be done once. */
export function stowedBytes(name: string): Uint8Array {
  const text = byId(`stowed-${name}`).firstChild;
  const bytes = unpacked.get(text) ?? decompress(packed(name));
  unpacked.set(text, bytes);
  return bytes;
}

export const stowedText = (name: string) => strFromU8(stowedBytes(name));

/** What start-up waits on is deflated, since the browser itself inflates very quickly. */
export async function stowedBytesSoon(name: string): Promise<Uint8Array> {
  if (typeof DecompressionStream === "undefined") return unzlibSync(packed(name));
  const inflated = new Response(packed(name)).body?.pipeThrough(new DecompressionStream("deflate"));
  return new Uint8Array(await new Response(inflated).arrayBuffer());
}
