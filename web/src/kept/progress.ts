/** What the seated student has done so far. Each change starts from what is stored just then. */
import { inBrowser } from "../base/stores";
import { noteWork, studentKey } from "./students";

const ANSWER = /^(-?0*\d{1,5}(\.0*)?(,(?!$)|$)){1,4}$/;
let lasts = true;

const kept = (key: string) => inBrowser.get(studentKey(key));

function keep(key: string, value: string): void {
  lasts = inBrowser.set(studentKey(key), value);
  noteWork();
}

/** Whether the last thing kept will outlast a reload. */
export const workLasts = () => lasts;

type Place = "latest" | "breaking" | "writing";

/** Where each of Practice's tabs was left. */
export const leftAt = (place: Place) => kept(place);
export const leaveAt = (place: Place, where: string) => keep(place, where);

/** An empty string for a question that has not been answered. */
export function keptAnswers(assignment: string, count: number): string[] {
  const answers = kept(`answers ${assignment}`)?.split(";") ?? [];
  return Array.from({ length: count }, (_, index) => answers[index] ?? "").map((answer) =>
    ANSWER.test(answer) ? answer : "",
  );
}

/** A question that another tab has answered keeps that answer. */
export function keepAnswer(assignment: string, count: number, at: number, answer: string): void {
  const answers = keptAnswers(assignment, count);
  answers[at] ||= answer;
  keep(`answers ${assignment}`, answers.join(";"));
}

export const handInName = () => kept("name") ?? "";
export const keepHandInName = (name: string) => keep("name", name);

/** The name must be typed again, since whoever answers next may be someone else. */
export function eraseAnswers(assignment: string): void {
  keep(`answers ${assignment}`, "");
  if (handInName().trim()) keep("called", handInName());
  keep("name", "");
}

/** `tried` holds names such as write:rect and break:corners. */
type Ticked = "broken" | "written" | "tried";

export const ticks = (list: Ticked) => kept(list)?.split(" ").filter(Boolean) ?? [];
export const tick = (list: Ticked, name: string) =>
  keep(list, [...new Set([...ticks(list), name])].join(" "));
