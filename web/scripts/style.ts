/** The page's style sheets, as one. */
import { readdirSync, readFileSync } from "node:fs";
import { generate, parse, walk } from "css-tree";
import { transformSync } from "esbuild";

// Later sheets override earlier ones.
const LAST = ["views.css", "contrast.css"];

/**
 * Writes each length in px as a multiple of --px, so that Present can enlarge a part of the page
 * in browsers that have no CSS `zoom`. Media queries and custom properties keep their true pixels.
 */
function scalable(css: string): string {
  const sheet = parse(css);
  walk(sheet, {
    visit: "Dimension",
    enter(length, item) {
      if (length.unit !== "px" || !this.declaration || this.atrulePrelude) return;
      item.data = { type: "Raw", value: `calc(${length.value}*var(--px))` };
    },
  });
  return generate(sheet);
}

export function buildStyle(target: string[]): string {
  const first = readdirSync("web/style").filter((file) => !LAST.includes(file));
  const css = [...first.sort(), ...LAST]
    .map((file) => readFileSync(`web/style/${file}`, "utf8"))
    .join("\n");
  return transformSync(scalable(css), { loader: "css", minify: true, target }).code;
}
