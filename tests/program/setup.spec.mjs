/** Setting up on a machine that has no Node, an old one, a conda that fails, or a newer emcc. */
import { execFile, execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { expect, test } from "@playwright/test";
import { path } from "../support.mjs";

const BASICS =
  "bash sh env dirname mkdir rm ln touch cut tr sed grep cksum sleep readlink uname cp chmod cat";
const which = (name) => String(execFileSync("sh", ["-c", `command -v ${name}`])).trim();
const script = (file, text) => writeFileSync(file, `#!/bin/sh\n${text}\n`, { mode: 0o755 });

// The stand-ins install a Node that answers with where it came from.
const PUT_NODE = `put_node() {
  mkdir -p "$1"
  printf '#!/bin/sh\\n[ "$1" = -v ] && echo v22.16.0 || echo "%s"\\n' "$2" >"$1/node"
  printf '#!/bin/sh\\nexec node "$@"\\n' >"$1/npm"
  cp "$1/npm" "$1/npx" && chmod +x "$1"/*
}`;
const CONDA = `${PUT_NODE}
echo "conda $9" >>"$LOG"; sleep 1; put_node "$5/bin" "from conda"; cp "$5/bin/node" "$5/bin/clang"`;
const FAILING_CONDA = 'echo "conda $9" >>"$LOG"; mkdir -p "$5/bin"; exit 1';
// As emsdk documents itself: clone, install, activate, with Node in node/VERSION/bin.
const GIT = `echo "git $1" >>"$LOG"; mkdir "$8" && cp "$(dirname "$0")/emsdk" "$8"`;
const EMSDK = `${PUT_NODE}
echo "emsdk $*" >>"$LOG"
[ "$1" != install ] || put_node "$(dirname "$0")/node/22.16.0_64bit/bin" "from emsdk"`;
const OFFICIAL = { git: GIT, emsdk: EMSDK, python3: "", xz: "" };
const OLD_NODE = { node: '[ "$1" = -v ] && echo v18.19.0 || echo "too old"', npm: "", npx: "" };

/** A machine with an empty cache, and only the basic programs and these on its PATH. */
function machine(programs) {
  const [bin, LOG, COLLIDE_CACHE] = ["bin", "log", "a cache"].map((name) =>
    test.info().outputPath(name),
  );
  mkdirSync(bin);
  writeFileSync(LOG, "");
  for (const name of BASICS.split(" ")) symlinkSync(which(name), `${bin}/${name}`);
  for (const [name, text] of Object.entries(programs)) script(`${bin}/${name}`, text);
  const env = { PATH: bin, LOG, COLLIDE_CACHE };
  return {
    bin,
    cache: COLLIDE_CACHE,
    log: () => readFileSync(LOG, "utf8").split("\n").slice(0, -1),
    tool: async (name) =>
      (await promisify(execFile)(path("web/scripts/tool.sh"), [name], { env })).stdout.trim(),
  };
}

for (const [state, node] of Object.entries({ no: {}, "an old": OLD_NODE })) {
  test(`with ${state} Node, jobs side by side share the one that conda's toolchain brings`, async () => {
    const { tool, log } = machine({ ...node, micromamba: CONDA });
    expect(await Promise.all(["node", "npm", "npx"].map(tool))).toEqual(
      Array(3).fill("from conda"),
    );
    expect(log()).toEqual(["conda emscripten=4.0.9", "conda binaryen=121"]);
  });

  test(`with ${state} Node and no conda, emsdk's serves`, async () => {
    expect(await machine({ ...node, ...OFFICIAL }).tool("npx")).toBe("from emsdk");
  });
}

test("when conda fails, emsdk takes over, and conda is not asked again", async () => {
  const { tool, log } = machine({ ...OLD_NODE, ...OFFICIAL, conda: FAILING_CONDA });
  expect([await tool("node"), await tool("npm")]).toEqual(["from emsdk", "from emsdk"]);
  expect(log()).toEqual([
    "conda emscripten=4.0.9",
    "git clone",
    "emsdk install 4.0.9",
    "emsdk activate 4.0.9",
  ]);
});

test("when both fail it says so, and the next try starts afresh, past a dead job's lock", async () => {
  const { tool, bin, cache } = machine({ ...OFFICIAL, conda: FAILING_CONDA, emsdk: "exit 1" });
  await expect(tool("node")).rejects.toThrow("Emscripten could not be installed.");
  script(`${bin}/emsdk`, EMSDK);
  symlinkSync(String(execFileSync("sh", ["-c", "echo $$"])).trim(), `${cache}/emsdk-4.0.9.lock`);
  expect(await tool("node")).toBe("from emsdk");
});

test("an emcc on PATH lends its own Node, and nothing is installed", async () => {
  const own = test.info().outputPath("their sdk/bin");
  execFileSync("sh", ["-c", `${PUT_NODE}\nput_node "$0" "from their emcc"`, own]);
  const { tool, log } = machine({
    ...OLD_NODE,
    micromamba: CONDA,
    emcc: "echo 6.0.2",
    "em-config": `echo "['${own}/node']"`,
  });
  expect([await tool("npm"), log()]).toEqual(["from their emcc", []]);
});

test("with an old Node first on PATH, the real toolchain's Node builds the page", () => {
  test.slow();
  const [old, out] = ["old", "index.html"].map((name) => test.info().outputPath(name));
  mkdirSync(old);
  for (const [name, text] of Object.entries(OLD_NODE)) script(`${old}/${name}`, text);
  const build = ["node", "build/scripts/build-page.mjs", "build/wasm/engine.js", out];
  const env = { ...process.env, PATH: `${old}:${process.env.PATH}` };
  execFileSync("web/scripts/tool.sh", build, { cwd: path(""), env });
  expect(readFileSync(out, "utf8")).toContain("createEngine");
});

test("the page starts when emcc ignores wasmBinary by default, as 6.0.2 does", async ({ page }) => {
  test.slow();
  const [emcc, engine, out] = ["emcc", "engine.js", "index.html"].map((name) =>
    test.info().outputPath(name),
  );
  const options = { cwd: path(""), env: { ...process.env, MAKEFLAGS: "" }, encoding: "utf8" };
  // A later setting replaces an earlier one, so the first acts as a default.
  script(emcc, 'exec web/scripts/emscripten.sh emcc -sINCOMING_MODULE_JS_API=canvas "$@"');
  const dryRun = ["-ns", "-W", "Makefile", `EMCC="${emcc}"`, "build/wasm/engine.js"];
  const link = execFileSync("make", dryRun, options).replace("build/wasm/engine.js", `"${engine}"`);
  execFileSync("sh", ["-c", link], options);
  execFileSync(process.execPath, ["build/scripts/build-page.mjs", engine, out], options);
  await page.goto(pathToFileURL(out).href);
  await expect(page.locator("#verdict")).toHaveAttribute("data-hit", "false");
});
