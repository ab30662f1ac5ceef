/** The JSON that scene files, lessons and shared code are stored in. docs/formats.md describes it. */
import { Refused } from "./refused";

const VERSION = 1;

export type Kind = "scene" | "lesson" | "code";
export type Members = Record<string, unknown>;

export function writeDocument(kind: Kind, members: object, indent = 0): string {
  const whole = { format: `collision-playground-${kind}`, version: VERSION, ...members };
  return JSON.stringify(whole, null, indent);
}

export function looksLikeDocument(text: string): boolean {
  return text.trimStart().startsWith("{");
}

/** Every later release must read version 1. */
export function readDocument(text: string, ...wanted: Kind[]): { kind: Kind; members: Members } {
  const notOurs = new Refused(`is not a Collision Playground ${wanted.join(" or ")} file.`);
  if (!looksLikeDocument(text)) throw notOurs;
  let members: Members;
  try {
    // Text that has been through a web page is indented with spaces that JSON does not allow.
    members = JSON.parse(
      text
        .split("\n")
        .map((line) => line.trim())
        .join("\n"),
    );
  } catch {
    throw new Refused("is damaged or cut short: its JSON cannot be read.");
  }
  const { format, version } = members;
  const kind = wanted.find((name) => format === `collision-playground-${name}`);
  if (!kind) throw notOurs;
  if (typeof version === "number" && version > VERSION) {
    throw new Refused(
      `is of version ${version}, from a newer playground. This one reads version ${VERSION}.`,
    );
  }
  if (version !== VERSION) throw new Refused("is damaged: its version is missing.");
  return { kind, members };
}
