/** Reads web/listings/. There a comment `@id` ties the next line to a step. */
import type { Code, SourceFunction } from "../src/bridge/source";
import { type Definition, definitionsIn, type Ending } from "./outline";

const MARK = /^\s*(?:#|\/\/) @([\w.]+)$/;

/** As a reader sees it: with no marks, and no export. */
export function functionOf(definition: Definition, names: string[]): SourceFunction {
  const { name, first, uses, subjects } = definition;
  const calls = names.filter((other) => other !== name && uses.some((use) => use.name === other));
  const one: SourceFunction = { name, lines: [], marks: [], calls, leads: false };
  definition.lines.forEach((text, index) => {
    const [id, subject] = [MARK.exec(text)?.[1], subjects[first + index + 1]];
    if (!id) one.lines.push(text.replace(/^export /, ""));
    else if (id === "leads") one.leads = true;
    else if (subject) one.marks.push({ id, line: one.lines.length, ...subject });
    else
      throw new Error(`web/listings: @${id} must be above a for, an if, a return or an assignment`);
  });
  return one;
}

/** What a wrong test is called on the page. One that takes a ray says whether it can see. */
export function plainName(text: string, isVerdict: boolean, ofSight: string): string {
  if (/^[^(]*\((Ray )?ray\b/.test(text)) return ofSight;
  return isVerdict ? "hit" : "answer";
}

export function readListing(ending: Ending): Code {
  // Python's classes come first, since its functions name them.
  const definitions = definitionsIn("web/listings", ending).sort(
    (a, b) => Number(a.isFunction) - Number(b.isFunction),
  );
  const names = definitions.map(({ name }) => name);
  const functions = definitions.map((one) => functionOf(one, names));
  // Renamed, since a name such as wrong_corners would give the mistake away.
  const wrongTests = functions.flatMap(({ name, lines }) => {
    const id = /^wrong_?(\w+)/.exec(name)?.[1]?.toLowerCase();
    const text = lines.join("\n");
    const isVerdict = !/return \[|-> tuple/.test(text);
    const plain = plainName(text, isVerdict, ending === "py" ? "can_see" : "canSee");
    return id ? [[id, text.replace(name, plain).split("\n")]] : [];
  });
  return { functions, wrongTests: Object.fromEntries(wrongTests) };
}
