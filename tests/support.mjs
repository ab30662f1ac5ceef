/** What the program's tests and the page's tests share. */
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect } from "@playwright/test";

export const path = (relative) => fileURLToPath(new URL(`../${relative}`, import.meta.url));

export function collide(args, input = "") {
  return spawnSync(path("build/collide"), args, { input, encoding: "utf8", maxBuffer: 2 ** 28 });
}

export function framesOf(scenes) {
  const { stdout } = collide(["--json"], `${scenes.join("\n")}\n`);
  return stdout.trimEnd().split("\n").map(JSON.parse);
}

export const CASES = readdirSync(path("tests/cases")).flatMap((file) =>
  readFileSync(path(`tests/cases/${file}`), "utf8")
    .trim()
    .split("\n")
    .map(JSON.parse),
);

export function expectCase({ scene, why, refused, contact, ...rest }, frame) {
  const about = `${why}: ${scene}`;
  if (refused) {
    expect(frame, about).toEqual({ error: expect.stringMatching(/\w/), key: refused });
    return;
  }
  expect(frame, about).toMatchObject(rest);
  // An irrational value is a decimal, and need only be close. Everything else is exact.
  const close = (value) =>
    typeof value === "number" && !Number.isInteger(value) ? expect.closeTo(value, 4) : value;
  const expected = contact && Object.entries(contact).map(([name, value]) => [name, close(value)]);
  expect(frame.contact, about).toEqual(expected && Object.fromEntries(expected));
}
