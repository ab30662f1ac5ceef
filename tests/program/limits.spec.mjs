/** Each limit of scene text, just within and just past, under a cap on time and memory. */
import { spawnSync } from "node:child_process";
import { expect, test } from "@playwright/test";
import { SCENE_LIMITS } from "../limits.mjs";
import { path } from "../support.mjs";

function capped(scene, seconds, megabytes) {
  // macOS has no cap on memory.
  const script = `ulimit -t ${seconds}; ulimit -v ${megabytes * 1024} 2>/dev/null; exec "$0" --json`;
  const { stdout, signal } = spawnSync("bash", ["-c", script, path("build/collide")], {
    input: scene,
    maxBuffer: 2 ** 26,
  });
  expect(signal).toBeNull();
  return JSON.parse(stdout);
}

for (const { name, scene, limit, named } of SCENE_LIMITS) {
  test(`the program takes ${name} up to its limit, and refuses more cheaply`, () => {
    expect(capped(scene(limit), 30, 256)).toMatchObject({ hit: expect.any(Boolean), notices: [] });
    expect(capped(scene(limit + 1), 2, 32).error).toContain(named);
  });
}
