/** The page's language, which its link's `lang` key chooses once, before anything is said. */
import { inflateSync, strFromU8 } from "fflate";
import { fromBase64 } from "./bytes";

/** Deflated, by the name of the language. */
declare const BUILT_CATALOGUES: [name: string, base64: string][];

const asked = /[?&](?:amp;)?lang=([\w-]+)/
  .exec(globalThis.location?.hash ?? "")?.[1]
  ?.toLowerCase();
// A region that has no catalogue of its own, such as es-MX, gets its language's.
const found = asked
  ? [asked, asked.split("-")[0]]
      .map((wanted) => BUILT_CATALOGUES.find(([name]) => name.toLowerCase() === wanted))
      .find(Boolean)
  : undefined;

export const LANGUAGE = found?.[0] ?? "en";
/** Empty for English. */
export const CATALOGUE_TEXT = found ? strFromU8(inflateSync(fromBase64(found[1]))) : "";
