/** What the program's tests and the page's tests share. */
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect } from "@playwright/test";

export const path = (relative) => fileURLToPath(new URL(`../${relative}`, import.meta.url));

export const [, VERSION] = /COLLIDE_VERSION "(.+)"/.exec(readFileSync(path("src/core/collide.h")));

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

/** A length or a direction in a case has four places at most. */
function roughly(value) {
  if (typeof value === "number") return expect.closeTo(value, 3);
  if (value?.constructor !== Object) return value;
  return Object.fromEntries(Object.entries(value).map(([name, one]) => [name, roughly(one)]));
}

export function expectCase({ scene, why, refused, contact, ...rest }, frame) {
  const about = `${why}: ${scene}`;
  if (refused) {
    expect(frame, about).toEqual({ error: expect.stringMatching(/\w/), key: refused });
    return;
  }
  expect(frame, about).toMatchObject(roughly(rest));
  if (contact === undefined) return;
  // A value that the case gives as a decimal need only be close. Everything else is exact.
  const got = frame.contact && { ...frame.contact };
  for (const [name, value] of Object.entries(contact ?? {})) {
    if (typeof value !== "number" || Number.isInteger(value)) continue;
    const [num, den = 1] = String(got?.[name]).split("/");
    expect(num / den, about).toBeCloseTo(value, 6);
    got[name] = value;
  }
  // A ray's contact is always a point, and its cases do not say so.
  expect(got, about).toEqual(contact && { kind: "point", ...contact });
}

/** Returns a function that gives the same whole numbers, each below its argument, on every run. */
export function seededDice(seed) {
  let state = seed;
  return (sides) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * sides);
  };
}
