/** What the page carries packed, by name. web/src/base/stowed.ts unpacks it. */

import { readFileSync } from "node:fs";
import { buildSync } from "esbuild";
import { zipSync } from "fflate";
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

export function stowedParts(target: string[]): Record<string, Buffer | string> {
  const editor = buildSync({
    entryPoints: ["web/src/practice/code-editor.ts"],
    bundle: true,
    minify: true,
    write: false,
    globalName: "editor",
    target,
  });
  return {
    editor: `${editor.outputFiles[0]?.text}return editor;`,
    // Left uncompressed, so that it is deflated as a whole. A fixed date keeps builds alike.
    "starter-games": Buffer.from(zipSync(starterGames(), { level: 0, mtime: "2020-01-01T12:00" })),
    "python-loader": pythonLoader(),
    "python-wasm": readFileSync(`${PYTHON}.wasm`),
    "python-harness": readFileSync("web/src/practice/harness.py"),
  };
}
