/** The built-in lessons, by name. A new file in web/lessons/ joins every test that goes over them. */
import { readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { path } from "./support.mjs";

export const LESSONS = Object.fromEntries(
  readdirSync(path("web/lessons"))
    .filter((file) => file.endsWith(".json"))
    .map((file) => [
      basename(file, ".json"),
      JSON.parse(readFileSync(path(`web/lessons/${file}`), "utf8")),
    ]),
);
