/** The students whose work is on this computer, and which of them is at it now. */

import { inBrowser, inTab } from "../base/stores";
import { freshId } from "./draft";

/** The first student's id is empty, and their keys have no `student ID` before them. */
const WORK =
  /^(?:student (\w+) )?practice ((answers|code|guests|game|lesson) .*|name|broken|written|tried)$/;
/** After this long without a key or a press, someone else may have sat down. */
const VISIT_MS = 30 * 60_000;

export interface Student {
  id: string;
  name: string;
  lastWorked?: Date;
}

export const keyOf = (id: string, key: string) => `${id && `student ${id} `}practice ${key}`;

// A tab outlasts a student, as when each opens the course site in it. Only a reload carries on.
const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
if (arrival?.type !== "reload") inTab.forget("student");

/** The latest first. */
export function students(): Student[] {
  const ids = inBrowser.keys().flatMap((key) => {
    const match = WORK.exec(key);
    return match && inBrowser.get(key) ? [match[1] ?? ""] : [];
  });
  return [...new Set(ids)]
    .map((id) => {
      const time = Number(inBrowser.get(keyOf(id, "worked")));
      const name = inBrowser.get(keyOf(id, "name")) || inBrowser.get(keyOf(id, "called"));
      return { id, name: name?.trim() ?? "", lastWorked: time > 0 ? new Date(time) : undefined };
    })
    .sort((a, b) => Number(b.lastWorked ?? 0) - Number(a.lastWorked ?? 0));
}

/** With no id, it is someone new. */
export function seat(id = students().length > 0 ? freshId() : ""): void {
  inTab.set("student", id);
  inTab.set("student seen", String(Date.now()));
}

/** Whoever goes on will be asked who they are. */
export const endVisit = () => inTab.forget("student seen");

export const isSeated = () =>
  inTab.get("student") !== undefined && Date.now() - Number(inTab.get("student seen")) < VISIT_MS;

/** False if it has to be asked who is here. Otherwise their visit goes on from now. */
export function stillSeated(): boolean {
  if (isSeated()) seat(inTab.get("student"));
  else if (students().length === 0) seat();
  else return false;
  return true;
}

const seatedId = () => inTab.get("student") ?? "";

export const seatedStudent = () => students().find(({ id }) => id === seatedId());
export const studentKey = (key: string) => keyOf(seatedId(), key);
export const noteWork = () => inBrowser.set(studentKey("worked"), String(Date.now()));
