/** Puts requests to src/practice/, natively. */
import { execFileSync } from "node:child_process";
import { path } from "../support.mjs";

export function askProgram() {
  const options = { encoding: "utf8", maxBuffer: 2 ** 28 };
  return (lines) =>
    execFileSync(path("build/ask"), { ...options, input: `${lines.join("\n")}\n` })
      .trimEnd()
      .split("\n")
      .map(JSON.parse);
}
