/** The JSON that scenes, lessons, shared code and work files are in. docs/formats.md describes it. */

import { t } from "../base/messages";
import { Refused } from "../base/refused";
import { jsonFault } from "./json-fault";

const VERSION = 1;

export type Kind = "scene" | "lesson" | "code" | "work" | "recording";
export type Members = Record<string, unknown>;

/** Wherever a scene file is opened, a lesson file may be. */
export const NOT_OURS = {
  scene: t("It is not a Collision Playground scene or lesson file."),
  lesson: t("It is not a Collision Playground lesson file."),
  code: t("It is not a Collision Playground code file."),
  recording: t("It is not a Collision Playground recording."),
  work: t("It is not a Collision Playground work file."),
};

export function writeDocument(kind: Kind, members: object, indent = 0): string {
  const whole = { format: `collision-playground-${kind}`, version: VERSION, ...members };
  return JSON.stringify(whole, null, indent);
}

export function looksLikeDocument(text: string): boolean {
  return text.trimStart().startsWith("{");
}

function refusalOf(json: string): Refused {
  const at = jsonFault(json);
  const rest = json.slice(at).trimEnd();
  let line = 1;
  const before = rest ? json.slice(0, at) : json.trimEnd();
  for (const _ of before.matchAll(/\n/g)) line++;
  if (/^("[^"\n]*)?$/.test(rest))
    return new Refused(t("It is cut short: its JSON stops at line {line}, unfinished.", { line }));
  const [near = ""] = rest.slice(0, 24).split("\n");
  return new Refused(
    t("It is damaged: its JSON cannot be read at line {line}, just before “{near}”.", {
      line,
      near,
    }),
  );
}

function parsed(text: string): Members {
  // Text that has been through a web page is indented with spaces that JSON does not allow. Other
  // text, which may be hundreds of megabytes, is spared the copy.
  const json = /[^\S \t\n]/.test(text)
    ? text
        .split("\n")
        .map((line) => line.trim())
        .join("\n")
    : text;
  try {
    return JSON.parse(json);
  } catch (error) {
    throw error instanceof SyntaxError ? refusalOf(json) : error;
  }
}

/** Every later release must read version 1. */
export function readDocument(
  text: string,
  ...wanted: [Kind, ...Kind[]]
): { kind: Kind; members: Members } {
  const notOurs = new Refused(NOT_OURS[wanted[0]]);
  if (!looksLikeDocument(text)) throw notOurs;
  const members = parsed(text);
  const { format, version } = members;
  const kind = wanted.find((name) => format === `collision-playground-${name}`);
  if (!kind) throw notOurs;
  if (typeof version === "number" && version > VERSION) {
    throw new Refused(
      t("It is of version {version}, from a newer playground. This one reads version {known}.", {
        version,
        known: VERSION,
      }),
    );
  }
  if (version !== VERSION) throw new Refused(t("It is damaged: its version is missing."));
  return { kind, members };
}
