/** usage: package FOLDER PLAIN.wasm SIMD.wasm. Finishes the npm package, whose types tsc has put there. */

import { copyFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { buildSync } from "esbuild";
import { VERSION } from "./version";

const [folder = "", plain = "", simd = ""] = process.argv.slice(2);
const inBase64 = (path: string) => JSON.stringify(readFileSync(path, "base64"));

buildSync({
  entryPoints: ["web/package/index.ts"],
  bundle: true,
  format: "esm",
  target: "es2022",
  outfile: `${folder}/index.js`,
  define: { PLAIN_WASM: inBase64(plain), SIMD_WASM: inBase64(simd) },
});

// Node's way of finding types wants each import to have its ending.
for (const file of readdirSync(folder).filter((name) => name.endsWith(".d.ts"))) {
  const types = readFileSync(`${folder}/${file}`, "utf8");
  writeFileSync(`${folder}/${file}`, types.replace(/(from "\.\/\w+)"/g, '$1.js"'));
}

const guide = readFileSync("docs/library.md", "utf8");
const section = /^## The npm package\n(.*?)^## /ms.exec(guide)?.[1];
writeFileSync(`${folder}/README.md`, `# collide-core\n${section}`);
copyFileSync("LICENSE", `${folder}/LICENSE`);
const manifest = {
  name: "collide-core",
  version: VERSION,
  description: "Exact 2D collision: shapes, pushes, masks, tiles and a broad phase, as WebAssembly",
  license: "MIT",
  type: "module",
  exports: { types: "./index.d.ts", default: "./index.js" },
  engines: { node: ">=18" },
};
writeFileSync(`${folder}/package.json`, `${JSON.stringify(manifest, null, 2)}\n`);
