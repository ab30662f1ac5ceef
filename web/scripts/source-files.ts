/** Source files, as the page's build reads them. */
import { readdirSync, readFileSync } from "node:fs";

export interface SourceFile {
  path: string;
  text: string;
}

/** At any depth, in the order of their paths. */
export function filesIn(folder: string, names: RegExp): SourceFile[] {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => names.test(name))
    .sort()
    .map((name) => ({
      path: `${folder}/${name}`,
      text: readFileSync(`${folder}/${name}`, "utf8"),
    }));
}

export const cFiles = () => filesIn("src", /\.[ch]$/);
