/** The page's language, chosen once, before anything is said: the link's, the one remembered, or the browser's. */
import { strFromU8, unzlibSync } from "fflate";
import { fromBase64 } from "./bytes";
import { setting } from "./settings";

/** Deflated, by the name of the language. */
declare const BUILT_CATALOGUES: [name: string, base64: string][];

// The build's own scripts read this file too, and speak English.
const CATALOGUES = typeof BUILT_CATALOGUES === "undefined" ? [] : BUILT_CATALOGUES;

export const LANGUAGES = ["en", ...CATALOGUES.map(([name]) => name)];

const withoutRegion = (name: string) => name.replace(/-.*/, "");

/** A region that has no catalogue of its own, such as es-MX, gets another of its language. */
function firstKnown(wanted: readonly (string | undefined)[]): string | undefined {
  return wanted
    .map((one) => one?.toLowerCase().replace("_", "-") ?? "")
    .map(
      (name) =>
        LANGUAGES.find((known) => known.toLowerCase() === name) ??
        LANGUAGES.find((known) => known === withoutRegion(name)) ??
        LANGUAGES.find((known) => withoutRegion(known) === withoutRegion(name)),
    )
    .find(Boolean);
}

export const languageInLink = () =>
  firstKnown([/[?&](?:amp;)?lang=([\w-]+)/.exec(globalThis.location?.hash ?? "")?.[1]]);

const unasked =
  firstKnown([setting("language"), ...(globalThis.navigator?.languages ?? [])]) ?? "en";
export const LANGUAGE = languageInLink() ?? unasked;

/** English goes without saying, unless it was chosen over another language. */
export const LANGUAGE_TRAVELS = [
  LANGUAGE,
  unasked,
  firstKnown(globalThis.navigator?.languages ?? []),
].some((name) => name && name !== "en");

const found = CATALOGUES.find(([name]) => name === LANGUAGE);
/** Empty for English. */
export const CATALOGUE_TEXT = found ? strFromU8(unzlibSync(fromBase64(found[1]))) : "";
