/** Reads web/listings/. There a comment `@id` ties the next line to a step. */
import { readdirSync, readFileSync } from "node:fs";
import type { Code, Mark, SourceFunction } from "../src/bridge/source";
import { argumentsFrom } from "./plain-c";

const MARK = /^\s*(?:#|\/\/) @([\w.]+)$/;
const NAME = /(?<=^(?:export function|export const|def|class) )\w+|^[A-Z]\w*(?= = )/m;
const FUNCTION = /^(?:export function|def) /m;
const COMMENT = /(?:#|\/\/) .*/g;

/** What is between the bracket that `text` starts with and its partner. */
const bracketed = (text: string) => text.slice(1, argumentsFrom(text, 1).end - 1);

function conditionOf(statement: string): string {
  const rest = statement.replace(/^if /, "");
  const asked = (rest.endsWith(":") ? rest.slice(0, -1) : bracketed(rest)).replace(/^(not |!)/, "");
  return asked === `(${bracketed(asked)})` ? bracketed(asked) : asked;
}

function markOf(id: string, line: number, text: string): Mark {
  const statement = text.trim().replace(/;$/, "");
  const looped = /^for (?:\(\w+ )?(\w+)/.exec(statement)?.[1];
  const [given, name] = /(?<=^|^const )(\w+) = .*/.exec(statement) ?? [];
  if (looped) return { id, line, name: looped, expression: looped };
  if (given && name) return { id, line, name, expression: given };
  if (statement.startsWith("return ")) return { id, line, expression: statement.slice(7) };
  if (statement.startsWith("if ")) return { id, line, expression: conditionOf(statement) };
  throw new Error(`web/listings: @${id} must be above a for, an if, a return or an assignment`);
}

function functionOf(block: string, name: string, names: string[]): SourceFunction {
  const one: SourceFunction = { name, lines: [], marks: [], calls: [], leads: false };
  block.split("\n").forEach((text, index, all) => {
    const id = MARK.exec(text)?.[1];
    if (!id) one.lines.push(text.replace(/^export /, ""));
    else if (id === "leads") one.leads = true;
    else one.marks.push(markOf(id, one.lines.length, all[index + 1] ?? ""));
  });
  // A name of one word may also be a variable's, so that counts only where it is called.
  const uses: string[] = block.replace(COMMENT, "").match(/(?<!\w\.)\b\w+\(?/g) ?? [];
  const isUsed = (other: string) =>
    uses.includes(`${other}(`) || (/[A-Z_]/.test(other) && uses.includes(other));
  one.calls = names.filter((other) => other !== name && isUsed(other));
  return one;
}

/** The page shows nothing of public.js and public.py, which only the files to take away have. */
export function readListing(ending: "js" | "py", withPublic = false): Code {
  const files = readdirSync("web/listings")
    .filter((file) => file.endsWith(`.${ending}`) && (withPublic || !file.startsWith("public.")))
    .sort((a, b) => Number(b === "shapes.py") - Number(a === "shapes.py") || a.localeCompare(b));
  const blocks = files
    .flatMap((file) =>
      readFileSync(`web/listings/${file}`, "utf8")
        .trimEnd()
        .split(/\n\n+(?=\S)/),
    )
    .filter((block) => NAME.test(block))
    // Python's classes come first, and its shapes first of all, since its functions name them.
    .sort((a, b) => Number(FUNCTION.test(a)) - Number(FUNCTION.test(b)));
  const names = blocks.map((block) => NAME.exec(block)?.[0] ?? "");
  const functions = blocks.map((block, index) => functionOf(block, names[index] ?? "", names));
  // Renamed, since a name such as wrong_corners would give the mistake away.
  const wrongTests = functions.flatMap(({ name, lines }) => {
    const id = /^wrong_?(\w+)/.exec(name)?.[1]?.toLowerCase();
    const text = lines.join("\n");
    const plain = /return \[|-> tuple/.test(text) ? "answer" : "hit";
    return id ? [[id, text.replace(name, plain).split("\n")]] : [];
  });
  return { functions, wrongTests: Object.fromEntries(wrongTests) };
}
