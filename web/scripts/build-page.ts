/** usage: build-page ENGINE.js OUT.html. Puts the style, the engine and the script into the shell. */
import { readFileSync, writeFileSync } from "node:fs";
import { deflateRawSync, gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import OLDEST from "../browsers.json";
import { readSource } from "./core-source";
import { readNotices, VERSION } from "./notices";
import { cFiles } from "./source-files";
import { buildStyle } from "./style";
import { checkWordings } from "./wordings";

const LARGEST = 1_500_000;
const LARGEST_GZIPPED = 500_000;
const TARGET = ["es2020", ...Object.entries(OLDEST).map(([name, version]) => name + version)];

const [enginePath = "", outPath = ""] = process.argv.slice(2);

checkWordings(cFiles());

// Base64 hides repeats from a server's gzip, so the WebAssembly is deflated first.
const wasm = deflateRawSync(readFileSync(enginePath.replace(/js$/, "wasm")), { level: 9 });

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
    BUILT_WASM: JSON.stringify(wasm.toString("base64")),
  },
}).outputFiles[0]?.text;

const page = readFileSync("shell.html", "utf8")
  .replace(/<!-- part (\w+) -->/g, (_, name) => readFileSync(`web/parts/${name}.html`, "utf8"))
  .replace("<!-- style -->", () => `<style>${buildStyle(TARGET)}</style>`)
  .replace(
    "<!-- script -->",
    () => `<script>${readFileSync(enginePath, "utf8")}</script>\n<script>${script}</script>`,
  );

const bytes = Buffer.byteLength(page);
const gzipped = gzipSync(page).length;
const sizes = `${Math.round(bytes / 1000)} KB, ${Math.round(gzipped / 1000)} KB gzipped`;
if (bytes > LARGEST || gzipped > LARGEST_GZIPPED) {
  throw new Error(`the page is ${sizes}; its limit is 1,500 KB, and 500 KB gzipped`);
}
writeFileSync(outPath, page);
console.log(`built ${outPath}: ${sizes}`);
