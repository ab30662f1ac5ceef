/** Source files, as the page's build reads them. */
import { readdirSync, readFileSync } from "node:fs";

export interface SourceFile {
  path: string;
  text: string;
}

export const fileAt = (path: string): SourceFile => ({ path, text: readFileSync(path, "utf8") });

/** At any depth, in the order of their paths. */
export function filesIn(folder: string, names: RegExp): SourceFile[] {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => names.test(name))
    .sort()
    .map((name) => fileAt(`${folder}/${name}`));
}

export const cFiles = () => filesIn("src", /\.[ch]$/);
