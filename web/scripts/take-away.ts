/** The files that a student takes into a game of their own. */

import { readFileSync } from "node:fs";
import { collideC } from "./amalgamation";
import { collideJs, collidePy } from "./one-file";

export type Files = Record<string, Buffer>;

export const libraries = (): Files => ({
  "collide.py": Buffer.from(collidePy()),
  "collide.js": Buffer.from(collideJs()),
  "collide.c": Buffer.from(collideC()),
  "collide.h": readFileSync("src/core/collide.h"),
});

const FOLDERS = {
  pygame: ["breakout.py", "platformer.py", "collide.py"],
  p5: ["index.html", "sketch.js", "collide.js"],
  c: ["breakout.c", "collide.c", "collide.h"],
};

/** By their paths. Each folder has all that its games need. */
export function starterGames(): Files {
  const made = libraries();
  const files = Object.entries(FOLDERS).flatMap(([folder, names]) =>
    names.map((name) => [`${folder}/${name}`, made[name] ?? readFileSync(`web/starters/${name}`)]),
  );
  return {
    ...Object.fromEntries(files),
    "README.txt": readFileSync("web/starters/README.txt"),
    LICENSE: readFileSync("LICENSE"),
  };
}
