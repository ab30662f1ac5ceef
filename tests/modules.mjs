/** TypeScript modules of the page and its build, loaded into a test. */
import { mkdirSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { buildSync } from "esbuild";
import { path } from "./support.mjs";

let count = 0;

/** Each name is a path under web/, without its ending. */
export function modules(...names) {
  mkdirSync(path("build/test-modules"), { recursive: true });
  const outfile = path(`build/test-modules/${process.pid}-${count++}.mjs`);
  buildSync({
    stdin: {
      contents: names.map((name) => `export * from "./${name}";`).join(""),
      resolveDir: path("web"),
    },
    bundle: true,
    platform: "node",
    packages: "external",
    format: "esm",
    outfile,
  });
  return import(pathToFileURL(outfile).href);
}
