/** Reads the functions that record steps, and their helpers, out of the C source. */
import { readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import type { Source, SourceFunction } from "../src/bridge/source";
import { argumentsFrom, plainLines } from "./plain-c";

type Written = Omit<SourceFunction, "lines"> & { lines: string[] };

const SITE = /\b(CHECK|GUARD|ASK|VALUE|NOTE|PASS)\("([\w.]+)",\s*/g;

/** A private function starts a line with BODY, SHOWN or static, and ends at a lone closing brace. */
function functionsIn(path: string): Written[] {
  const [file, all] = [basename(path), readFileSync(path, "utf8").split("\n")];
  return all.flatMap((line, index) => {
    const name = /^(?:BODY|SHOWN|static) [^=(]*?(\w+)\(/.exec(line)?.[1];
    if (!name) return [];
    let first = index;
    while (/^(\/\*| \*)/.test(all[first - 1] ?? "")) first--;
    const lines = all.slice(first, all.indexOf("}", index) + 1);
    const text = lines.join("\n");
    const ids = [...text.matchAll(SITE)].map((site) => site[2] ?? "");
    const shown = plainLines(lines).join("\n");
    const calls = [...shown.matchAll(/(\w+)\(/g)].map((call) => call[1] ?? "");
    return [{ name, file, firstLine: first + 1, lines, ids, calls }];
  });
}

function expressionsIn({ lines }: Written): [id: string, expression: string][] {
  const text = lines.join("\n");
  return [...text.matchAll(SITE)].map((site) => {
    const [whole, macro, id = ""] = site;
    const expression = argumentsFrom(text, site.index + whole.length).parts.join(" ");
    return [id, macro === "VALUE" ? `${id.split(".")[1]} = ${expression}` : expression];
  });
}

/** Renamed, since a name such as wrong_corners would give the mistake away. */
function wrongTests(): Source["wrongTests"] {
  const files = readdirSync("src/practice/topics").sort();
  const text = files.map((file) => readFileSync(`src/practice/topics/${file}`, "utf8")).join("");
  const found = [...text.matchAll(/^static bool wrong_(\w+)(\(.*?^})/gms)];
  return Object.fromEntries(found.map(([, id, rest]) => [id, `bool hit${rest}`.split("\n")]));
}

export function readSource(): Source {
  const all = ["src/core", "src/modes"].flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: "utf8" })
      .filter((file) => /\.[ch]$/.test(file))
      .sort()
      .flatMap((file) => functionsIn(`${folder}/${file}`)),
  );
  const listed = new Set(all.filter(({ ids }) => ids.length > 0));
  for (const caller of listed) {
    // A file's own function comes before one of that name in a header. min and max need no listing.
    const visible = all.filter(({ file }) => file === caller.file || file.endsWith(".h"));
    const callees = visible.filter(
      ({ name }) => caller.calls.includes(name) && !/^(min|max)$/.test(name),
    );
    caller.calls = callees.map(({ name }) => name);
    for (const callee of callees) listed.add(callee);
  }
  const snippets = readdirSync("web/snippets").map((file) => [
    file,
    readFileSync(`web/snippets/${file}`, "utf8"),
  ]);
  return {
    functions: [...listed].map((one) => ({ ...one, lines: plainLines(one.lines) })),
    expressions: Object.fromEntries([...listed].flatMap(expressionsIn)),
    snippets: Object.fromEntries(snippets),
    wrongTests: wrongTests(),
  };
}
