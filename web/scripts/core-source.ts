/** Reads the functions that record steps, and their helpers, out of the C source. */
import { readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import type { Code, Mark, Source, SourceFunction } from "../src/bridge/source";
import { plainName, readListing } from "./listings";
import { argumentsFrom, expressionOf, plainLines } from "./plain-c";

type InC = Required<SourceFunction>;

const SITE = /\b(CHECK|GUARD|ASK|VALUE|DECIMAL|WHEN|NOTE|PASS|PASS_OF)\("([\w.]+)",\s*/g;

function marksIn(text: string): Mark[] {
  return [...text.matchAll(SITE)].map((site) => {
    const [whole, macro = "", id = ""] = site;
    const line = text.slice(0, site.index).split("\n").length - 1;
    const expression = expressionOf(macro, argumentsFrom(text, site.index + whole.length).parts);
    if (["CHECK", "GUARD", "ASK"].includes(macro)) return { id, line, expression };
    const name = id.split(".")[1] ?? id;
    return {
      id,
      line,
      name,
      expression: ["VALUE", "DECIMAL", "WHEN"].includes(macro)
        ? `${name} = ${expression}`
        : expression,
    };
  });
}

/** A private function starts a line with BODY, SHOWN or static, and ends at a lone closing brace. */
function functionsIn(path: string): InC[] {
  const [file, all] = [basename(path), readFileSync(path, "utf8").split("\n")];
  return all.flatMap((line, index) => {
    const name = /^(?:BODY|SHOWN|static) [^=(]*?(\w+)\(/.exec(line)?.[1];
    if (!name) return [];
    let first = index;
    while (/^(\/\*| \*)/.test(all[first - 1] ?? "")) first--;
    const written = all.slice(first, all.indexOf("}", index) + 1);
    const [lines, marks] = [plainLines(written), marksIn(written.join("\n"))];
    const calls = [...lines.join("\n").matchAll(/(\w+)\(/g)].map((call) => call[1] ?? "");
    const leads = marks.length === 0 && /^SHOWN .*\*trace\)/.test(line);
    return [{ name, place: { file, line: first + 1 }, lines, marks, calls, leads }];
  });
}

/** Renamed, since a name such as wrong_corners would give the mistake away. */
function wrongTests(): Code["wrongTests"] {
  const files = readdirSync("src/practice/topics").sort();
  const text = files.map((file) => readFileSync(`src/practice/topics/${file}`, "utf8")).join("");
  const found = [...text.matchAll(/^static (\w+) wrong_(\w+)(\(.*?^})/gms)];
  return Object.fromEntries(
    found.map(([, type, id, rest]) => [
      id,
      `${type} ${plainName(rest ?? "", type === "bool", "can_see")}${rest}`.split("\n"),
    ]),
  );
}

function functionsUnder(folder: string): InC[] {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((file) => /\.[ch]$/.test(file))
    .sort()
    .flatMap((file) => functionsIn(`${folder}/${file}`));
}

function listedAmong(all: InC[]): InC[] {
  const listed = new Set(all.filter(({ marks, leads }) => leads || marks.length > 0));
  for (const caller of listed) {
    // min and max need no listing.
    const callees = all
      .filter(({ place }) => place.file === caller.place.file || place.file.endsWith(".h"))
      .filter(({ name }) => caller.calls.includes(name) && !/^(min|max)$/.test(name))
      .filter((callee) => callee !== caller);
    caller.calls = callees.map(({ name }) => name);
    for (const callee of callees) listed.add(callee);
  }
  return [...listed];
}

export function readSource(): Source {
  const core = functionsUnder("src/core");
  // A NOTE or a PASS needs no line of its own. The other steps are listed with their code.
  const spoken = core
    .flatMap(({ marks }) => marks)
    .filter(({ name, expression }) => !name || expression.startsWith(`${name} = `))
    .map(({ id }) => id);
  const [js, python] = [readListing("js"), readListing("py")];
  for (const [language, { functions }] of Object.entries({ js, python })) {
    const placed = functions.flatMap(({ marks }) => marks.map(({ id }) => id));
    const lost = spoken.filter((id) => !placed.includes(id));
    if (lost.length > 0) throw new Error(`web/listings has no ${language} line for ${lost}`);
  }
  const functions = listedAmong([...core, ...functionsUnder("src/modes")]);
  return { c: { functions, wrongTests: wrongTests() }, js, python };
}
