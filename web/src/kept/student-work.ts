/** All of one student's work, to take away, and to join with what another computer has. */
import { inBrowser } from "../base/stores";
import { guestsIn } from "./code";
import { freshId } from "./draft";
import { joinLessonWork } from "./lesson-work";
import { keyOf, students } from "./students";

/** Texts, by a student's keys. */
export type Work = Map<string, string>;

/** The teacher's setting, whose key looks like one of the first student's. */
const NOT_WORK = "assigned";

function workOf(id: string): Work {
  const prefix = keyOf(id, "");
  const keys = inBrowser.keys().filter((key) => key.startsWith(prefix));
  const work = new Map(keys.map((key) => [key.slice(prefix.length), inBrowser.get(key) ?? ""]));
  work.delete(NOT_WORK);
  return work;
}

/** It carries a mark, by which the student is known again even with no name. */
export function workToTake(id: string): Work {
  if (!inBrowser.get(keyOf(id, "mark"))) inBrowser.set(keyOf(id, "mark"), freshId());
  return workOf(id);
}

/** One text that holds both, or undefined if there is none. */
type Join = (here: string, brought: string) => string | undefined;

function joinAnswers(here: string, brought: string): string | undefined {
  const [ours, theirs] = [here.split(";"), brought.split(";")];
  if (theirs.some((answer, at) => answer && ours[at] && answer !== ours[at])) return undefined;
  const longer = ours.length < theirs.length ? theirs : ours;
  return longer.map((_, at) => ours[at] || theirs[at] || "").join(";");
}

function joinGuests(here: string, brought: string): string {
  const ours = guestsIn(here);
  const added = guestsIn(brought).filter(({ code }) => ours.every((one) => one.code !== code));
  return JSON.stringify([...ours, ...added]);
}

/** Two texts under any other key cannot be joined, so a new kind of work is safe with no entry. */
const JOINS: [key: RegExp, join: Join][] = [
  [/^answers /, joinAnswers],
  [/^guests /, joinGuests],
  [/^lesson /, joinLessonWork],
  [
    /^(broken|written|tried)$/,
    (here, brought) => [...new Set(`${here} ${brought}`.split(" "))].join(" "),
  ],
  [/^worked$/, (here, brought) => (Number(brought) > Number(here) ? brought : here)],
  [/^(latest|breaking|writing|called|mark|(passed|stopped|quiz) .*)$/, (here) => here],
];

/** Undefined if something of either would be lost. Other code for a task comes as a guest, and for a game as another game. */
function joined(here: Work, brought: Work): Work | undefined {
  const both = new Map(here);
  function add(key: string, text: string): boolean {
    const ours = both.get(key);
    if (ours && text && ours !== text && key.startsWith("code "))
      return add(key.replace("code", "guests"), JSON.stringify([{ code: text, changed: true }]));
    if (ours && text && ours !== text && key.startsWith("game ")) return add(`${key}x`, text);
    const join = JOINS.find(([keys]) => keys.test(key))?.[1];
    const result = !ours || !text || ours === text ? ours || text : join?.(ours, text);
    if (result !== undefined) both.set(key, result);
    return result !== undefined;
  }
  return [...brought].every(([key, text]) => key === NOT_WORK || add(key, text)) ? both : undefined;
}

const nameIn = (work: Work) => (work.get("name") || work.get("called") || "").trim();

function isSameStudent(here: Work, brought: Work): boolean {
  if (nameIn(here) && nameIn(brought)) return nameIn(here) === nameIn(brought);
  return brought.has("mark") && here.get("mark") === brought.get("mark");
}

function write(id: string, work: Work): void {
  for (const [key, text] of work) if (key !== NOT_WORK) inBrowser.set(keyOf(id, key), text);
}

/**
 * Joins it to the same student's work here. With none, or if the two disagree, it is kept as a
 * student of its own. `apart` says that they disagreed.
 */
export function bringWork(brought: Work): { id: string; apart: boolean } {
  const same = students().filter(({ id }) => isSameStudent(workOf(id), brought));
  for (const { id } of same) {
    const both = joined(workOf(id), brought);
    if (!both) continue;
    write(id, both);
    return { id, apart: false };
  }
  const id = freshId();
  write(id, brought);
  return { id, apart: same.length > 0 };
}
