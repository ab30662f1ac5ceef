/** What the page carries packed, by name. web/src/base/stowed.ts unpacks it. */

import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { buildSync } from "esbuild";
import { zipSync } from "fflate";
import type { PythonParts } from "../src/worker/protocol";
import { filesIn } from "./source-files";
import { starterGames } from "./take-away";

const PYTHON = "node_modules/@micropython/micropython-webassembly-pyscript/micropython";

/** As the body of an async function that returns its loader, since a worker here cannot be a module. */
function pythonLoader(): string {
  const body = readFileSync(`${PYTHON}.mjs`, "utf8")
    .replace(/export default \w+;/, "")
    .replace("export async function", "async function")
    .replace(/import\.meta\.url/g, '"blob:python"');
  return `${body}\nreturn loadMicroPython;`;
}

/** A script that leaves the file's exports in a variable of this name. */
function bundled(file: string, globalName: string, target: string[]): string {
  const options = { bundle: true, minify: true, write: false, globalName, target };
  return buildSync({ entryPoints: [file], ...options }).outputFiles?.[0]?.text ?? "";
}

export function pythonParts(): PythonParts {
  const files = filesIn("web/src/worker/python", /\.py$/);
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
    // Left uncompressed, so that it is deflated as a whole. A fixed date keeps builds alike.
    "starter-games": Buffer.from(zipSync(starterGames(), { level: 0, mtime: "2020-01-01T12:00" })),
    "python-loader": loader,
    "python-wasm": Buffer.from(wasm),
    "python-modules": JSON.stringify(modules),
  };
}
