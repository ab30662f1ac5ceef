/** usage: write-take-away FOLDER. Writes the libraries there, and the starter games under it. */

import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { libraries, starterGames } from "./take-away";

const games = Object.entries(starterGames()).map(
  ([name, bytes]) => [`starter-games/${name}`, bytes] as const,
);
for (const [name, bytes] of [...Object.entries(libraries()), ...games]) {
  const path = `${process.argv[2]}/${name}`;
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, bytes);
}
