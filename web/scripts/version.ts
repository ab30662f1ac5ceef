/** The one place that says it is collide.h. */

import { readFileSync } from "node:fs";

export const VERSION =
  /COLLIDE_VERSION "(.+)"/.exec(readFileSync("src/core/collide.h", "utf8"))?.[1] ?? "";
