/** What a student has done so far. Later releases must read these keys; docs/formats.md lists them. */
import { inBrowser } from "../storage";

const ANSWER = /^(-?0*\d{1,5}(\.0*)?(,(?!$)|$)){1,4}$/;
let lasts = true;

export const kept = (key: string) => inBrowser.get(`practice ${key}`);

export function keep(key: string, value: string): void {
  lasts = inBrowser.set(`practice ${key}`, value);
}

/** Empty if the last thing kept will outlast a reload. */
export const keepingWarning = () =>
  lasts ? "" : "This browser is not saving your work, so a reload would lose it.";

/** An empty string for a question that has not been answered. */
export function keptAnswers(assignment: string, count: number): string[] {
  const answers = kept(`answers ${assignment}`)?.split(";") ?? [];
  return Array.from({ length: count }, (_, index) => answers[index] ?? "").map((answer) =>
    ANSWER.test(answer) ? answer : "",
  );
}

type Ticked = "broken" | "written";

export const ticks = (list: Ticked) => kept(list)?.split(" ").filter(Boolean) ?? [];
export const tick = (list: Ticked, name: string) =>
  keep(list, [...new Set([...ticks(list), name])].join(" "));
