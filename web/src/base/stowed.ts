/** Large parts of the page that are unpacked only when first needed. build-page.ts stows them. */

import { inflateSync, strFromU8 } from "fflate";
import { fromBase64 } from "./bytes";
import { byId } from "./dom";

export const stowedBytes = (name: string) =>
  inflateSync(fromBase64(byId(`stowed-${name}`).textContent ?? ""));

export const stowedText = (name: string) => strFromU8(stowedBytes(name));
