/** Puts requests to src/practice/, natively. */
import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { test } from "@playwright/test";
import { path } from "../support.mjs";

export function askProgram() {
  const program = test.info().outputPath("ask");
  const objects = readdirSync(path("src"), { recursive: true })
    .filter((file) => file.endsWith(".c") && !/^(sdl|cli)\//.test(file))
    .map((file) => path(`build/native/src/${file.slice(0, -1)}o`));
  const source = path("tests/program/ask.c");
  execFileSync("cc", [`-I${path("src")}`, source, ...objects, "-lm", "-o", program]);
  return (lines) =>
    execFileSync(program, { input: `${lines.join("\n")}\n`, encoding: "utf8", maxBuffer: 2 ** 28 })
      .trimEnd()
      .split("\n")
      .map(JSON.parse);
}
