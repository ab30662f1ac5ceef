/** usage: teachers-zip PAGE OUT.zip. The page, its guides as web pages, the starter games and the licences. */
import { readFileSync, writeFileSync } from "node:fs";
import { strToU8, zipSync } from "fflate";
import { Marked } from "marked";
import { readNotices } from "./notices";
import { libraries, starterGames } from "./take-away";
import { VERSION } from "./version";

const GUIDES = new Map([
  ["start-here.md", "START-HERE.html"],
  ["start-here.es.md", "EMPIEZA-AQUI.html"],
  ["teaching.md", "teaching-guide.html"],
  ["teaching.es.md", "teaching-guide.es.html"],
  ["project.md", "the-project.html"],
  ["project.es.md", "the-project.es.html"],
  ["make.md", "using-make.html"],
  ["using.md", "using-the-page.html"],
  ["games.md", "the-library.html"],
]);

const STYLE = `body { max-width: 52em; margin: 2em auto; padding: 0 1em; font: 16px/1.5 system-ui, sans-serif }
h2 { margin-top: 1.8em } table { border-collapse: collapse } pre { overflow-x: auto }
th, td { padding: 5px 14px 5px 0; border-bottom: 1px solid #8886; text-align: left; vertical-align: top }`;

/** Where a link of the docs leads in the zip, if it leads anywhere. */
function zipped(href: string): string | undefined {
  const [, file = "", hash = ""] = /^([^#]*)(.*)$/.exec(href) ?? [];
  const target = file === "../dist/index.html" ? "index.html" : file && GUIDES.get(file);
  return target === undefined ? undefined : target + hash;
}

const markdown = new Marked({
  renderer: {
    heading({ depth, text, tokens }) {
      const id = text
        .toLowerCase()
        .replace(/[^\p{L}\d_ ]/gu, "")
        .replace(/ /g, "-");
      return `<h${depth} id="${id}">${this.parser.parseInline(tokens)}</h${depth}>\n`;
    },
    link({ href, tokens }) {
      const [to, words] = [zipped(href), this.parser.parseInline(tokens)];
      return to ? `<a href="${to.replace(/&/g, "&amp;")}">${words}</a>` : words;
    },
  },
});

function guide(file: string): string {
  const text = readFileSync(`docs/${file}`, "utf8");
  return `<!doctype html><html lang="${/\.(\w+)\.md$/.exec(file)?.[1] ?? "en"}"><meta charset="utf-8"><title>${/^# (.*)/.exec(text)?.[1]}</title>
<meta name="viewport" content="width=device-width, initial-scale=1"><meta name="color-scheme" content="light dark">
<style>${STYLE}</style><main>${markdown.parse(text, { async: false })}</main></html>\n`;
}

const [page = "", out = ""] = process.argv.slice(2);
const licences = readNotices().map(
  ({ name, licence, text }) => `==== ${name} (${licence} licence) ====\n\n${text}\n`,
);
const files = {
  "index.html": readFileSync(page),
  "starter-games": starterGames(),
  library: libraries(),
  "licences.txt": strToU8(licences.join("\n")),
  ...Object.fromEntries([...GUIDES].map(([from, to]) => [to, strToU8(guide(from))])),
};
writeFileSync(out, zipSync({ [`collision-playground-${VERSION}`]: files }, { level: 9 }));
