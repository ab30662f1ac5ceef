/** What the page carries packed, by name. web/src/base/stowed.ts unpacks it. */

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { buildSync } from "esbuild";
import { zipSync } from "fflate";
import type { PythonParts } from "../src/worker/protocol";
import { makeParts } from "./make-parts";
import { filesIn } from "./source-files";
import { starterGames } from "./take-away";

const PYTHON = "node_modules/@micropython/micropython-webassembly-pyscript/micropython";

/** As the body of an async function that returns its loader, since a worker here cannot be a module. */
function pythonLoader(): string {
  const body = readFileSync(`${PYTHON}.mjs`, "utf8")
    .replace(/export default \w+;/, "")
    // This check of its own is made on every call, and takes a tenth of a game's time.
    .replace(/assert\(wasmTable\.get\(funcPtr\)==func,"[^"]*"\),/, "")
    .replace("export async function", "async function")
    .replace(/import\.meta\.url/g, '"blob:python"');
  return `${body}\nreturn loadMicroPython;`;
}

/** A script that leaves the file's exports in a variable of this name. */
function bundled(file: string, globalName: string, target: string[]): string {
  const options = { bundle: true, minify: true, write: false, globalName, target };
  return buildSync({ entryPoints: [file], ...options }).outputFiles?.[0]?.text ?? "";
}

const SQUEEZE = `import lzma, sys
data = sys.stdin.buffer.read()
how = [{"id": lzma.FILTER_LZMA1, "preset": 9 | lzma.PRESET_EXTREME, "dict_size": 1 << 20, "pb": 0}]
whole = lzma.compress(data, lzma.FORMAT_ALONE, filters=how)
sys.stdout.buffer.write(whole[:5] + len(data).to_bytes(8, "little") + whole[13:])`;

/** As base64. It is slow, so each result is kept under its input's hash. */
export function inLzma(part: Buffer | string): string {
  const kept = `build/stowed/${createHash("sha256").update(SQUEEZE).update(part).digest("hex")}`;
  if (!existsSync(kept)) {
    mkdirSync("build/stowed", { recursive: true });
    const made = execFileSync("web/scripts/tool.sh", ["python3", "-c", SQUEEZE], { input: part });
    writeFileSync(`${kept}.${process.pid}`, made);
    renameSync(`${kept}.${process.pid}`, kept);
  }
  return readFileSync(kept, "base64");
}

/** The folder `zero` has what a game needs besides. */
export function pythonParts(folder = "python"): PythonParts {
  const files = filesIn(`web/src/worker/${folder}`, /\.py$/);
  return {
    loader: pythonLoader(),
    wasm: readFileSync(`${PYTHON}.wasm`),
    modules: Object.fromEntries(files.map(({ path, text }) => [basename(path), text])),
  };
}

export function stowedParts(target: string[]): Record<string, Buffer | string> {
  const { loader, wasm, modules } = pythonParts();
  return {
    editor: `${bundled("web/src/practice/code-editor.ts", "editor", target)}return editor;`,
    worker: bundled("web/src/worker/worker.ts", "worker", target),
    make: JSON.stringify({ ...makeParts(), modules: pythonParts("zero").modules }),
    // Left uncompressed, so that it is deflated as a whole. A fixed date keeps builds alike.
    "starter-games": Buffer.from(zipSync(starterGames(), { level: 0, mtime: "2020-01-01T12:00" })),
    "python-loader": loader,
    "python-wasm": Buffer.from(wasm),
    "python-modules": JSON.stringify(modules),
  };
}
