/** Which functions the Code tab shows for a frame, and which of them Copy takes. */
import type { Frame } from "../bridge/frame";
import { SOURCE, type SourceFunction } from "../bridge/source";

const PYTHON_IMPORTS = [
  ["math.", "import math\n"],
  ["@dataclass", "from dataclasses import dataclass\n"],
] as const;

const isClass = ({ name }: SourceFunction) => /^[A-Z]/.test(name);

function withCallees(callers: SourceFunction[], among: SourceFunction[]): SourceFunction[] {
  const found = new Set(callers);
  for (const { calls } of found) {
    for (const callee of among) if (calls.includes(callee.name)) found.add(callee);
  }
  return [...found];
}

/** The chosen language, unless the mode's steps are its own and have been written only in C. */
function listingOf({ ui }: Frame): Frame["ui"]["listing"] {
  const placesARow = ({ marks }: SourceFunction) =>
    marks.some(({ id }) => ui.rows.some((row) => row.id === id));
  return ui.rows.length === 0 || SOURCE[ui.listing].functions.some(placesARow) ? ui.listing : "c";
}

/** Those behind the frame's rows, in the order they ran, and then their helpers. */
export function functionsOf(frame: Frame): SourceFunction[] {
  const [{ ui }, { functions }] = [frame, SOURCE[listingOf(frame)]];
  const stepped = ui.rows.flatMap((row) =>
    functions.filter(({ marks }) => marks.some(({ id }) => id === row.id)),
  );
  const isOrphan = (name: string) =>
    stepped.some((one) => one.name === name) && !stepped.some(({ calls }) => calls.includes(name));
  const leaders = functions.filter(
    ({ leads, calls }) =>
      leads && calls.every((name) => isOrphan(name) || !functions.some(hasSteps(name))),
  );
  const helpers = functions.filter((one) => one.marks.length === 0 && !isClass(one) && !one.leads);
  return withCallees([...leaders, ...stepped], helpers);
}

function hasSteps(name: string): (one: SourceFunction) => boolean {
  return (one) => one.name === name && one.marks.length > 0;
}

/** JavaScript and Python come with all that they use, and end by calling it on the scene. */
export function textToCopy(frame: Frame): string {
  const [listing, { example }] = [listingOf(frame), frame.ui];
  const { functions } = SOURCE[listing];
  const called = functions.filter(({ name }) => new RegExp(`\\b${name}\\(`).test(example ?? ""));
  const needed = withCallees([...functionsOf(frame), ...called], functions);
  const text = functions
    .filter((one) => needed.includes(one))
    .map(({ lines }) => `${lines.filter((line) => line !== null).join("\n")}\n`)
    .concat(example ?? [])
    .join(listing === "python" ? "\n\n" : "\n");
  if (listing !== "python") return text;
  const imports = PYTHON_IMPORTS.filter(([sign]) => text.includes(sign)).map(([, line]) => line);
  return `${imports.join("")}\n\n${text}`;
}
