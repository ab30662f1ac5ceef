/**
 * usage: build-page ENGINE.js OUT.html [LOCALES]. Puts the style, the engine and the script into
 * the shell, with a catalogue for each PO file in the folder LOCALES, by default web/locales.
 */
import { readFileSync, writeFileSync } from "node:fs";
import { deflateSync, gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import OLDEST from "../browsers.json";
import { catalogueText } from "../src/base/catalogue";
import { readSource } from "./core-source";
import { allMessages } from "./extract";
import { readNotices } from "./notices";
import { catalogueOf, languageOf, untranslated } from "./po";
import { cFiles, filesIn } from "./source-files";
import { inLzma, stowedParts } from "./stowed";
import { buildStyle } from "./style";
import { VERSION } from "./version";
import { checkWordings } from "./wordings";

const LARGEST = 3_000_000;
const LARGEST_GZIPPED = 1_400_000;
const TARGET = ["es2020", ...Object.entries(OLDEST).map(([name, version]) => name + version)];

const [enginePath = "", outPath = "", locales = "web/locales"] = process.argv.slice(2);

checkWordings(cFiles());

// Base64 hides repeats from a server's gzip, so what is packed is deflated first.
const packed = (bytes: Buffer | string) => deflateSync(bytes, { level: 9 }).toString("base64");

const messages = allMessages();
const catalogues = filesIn(locales, /\.po$/).map((file) => {
  const catalogue = catalogueOf(file, messages);
  const { length } = untranslated(catalogue, messages);
  if (length > 0) {
    const gaps = `${length} of ${messages.size} messages stay English`;
    console.warn(`${file.path}: ${gaps}. \`make check SPEC=messages\` lists them.`);
  }
  return [languageOf(file), packed(catalogueText(catalogue))];
});

function ownName(language: string): [string, string] {
  const name = new Intl.DisplayNames(language, { type: "language" }).of(language) ?? language;
  return [language, name.charAt(0).toUpperCase() + name.slice(1)];
}
const languageNames = ["en", ...catalogues.map(([language = ""]) => language)].map(ownName);

const script = buildSync({
  entryPoints: ["web/src/main.ts"],
  bundle: true,
  minify: true,
  write: false,
  target: TARGET,
  define: {
    BUILT_SOURCE: JSON.stringify(readSource()),
    BUILT_VERSION: JSON.stringify(VERSION),
    BUILT_NOTICES: JSON.stringify(readNotices()),
    BUILT_LANGUAGE_NAMES: JSON.stringify(Object.fromEntries(languageNames)),
    BUILT_CATALOGUES: JSON.stringify(catalogues),
  },
}).outputFiles[0]?.text;

// A browser passes over these without reading them as script.
const wasm = readFileSync(enginePath.replace(/js$/, "wasm"));
const stow = (name: string, part: string) =>
  `<script type="text/plain" id="stowed-${name}">${part}</script>\n`;
// These come after the scripts, so that they are read while the engine is being compiled.
const later = Object.entries(stowedParts(TARGET)).map(([name, part]) => stow(name, inLzma(part)));

const page = readFileSync("shell.html", "utf8")
  .replace(/<!-- part (\w+) -->/g, (_, name) => readFileSync(`web/parts/${name}.html`, "utf8"))
  .replace("<!-- style -->", () => `<style>${buildStyle(TARGET)}</style>`)
  .replace(
    "<!-- script -->",
    () =>
      `${stow("engine", packed(wasm))}<script>${readFileSync(enginePath, "utf8")}</script>\n<script>${script}</script>\n${later.join("")}`,
  );

const bytes = Buffer.byteLength(page);
const gzipped = gzipSync(page).length;
const sizes = `${Math.round(bytes / 1000)} KB, ${Math.round(gzipped / 1000)} KB gzipped`;
if (bytes > LARGEST || gzipped > LARGEST_GZIPPED) {
  throw new Error(`the page is ${sizes}; its limit is 3,000 KB, and 1,400 KB gzipped`);
}
writeFileSync(outPath, page);
console.log(`built ${outPath}: ${sizes}`);
