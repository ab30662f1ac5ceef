/** The kinds of work that a work file holds. Each is a list, under a member of its own. */
import { t } from "../base/messages";
import type { Picture } from "../bridge/engine";
import type { Members } from "../files/document";
import { restoredPicture, savedPicture } from "../files/saved-pictures";
import { freshId } from "../kept/draft";
import { lessonIds } from "../kept/lessons";
import { allMade, keepMade, madeAt } from "../kept/made";
import { keepPicture, keepSprite, keptPicture, keptSprites, pictureCards } from "../kept/sprites";
import { bringWork, workToTake } from "../kept/student-work";
import { seat } from "../kept/students";
import { readLesson } from "../lessons/format";
import { ownLesson, shelve } from "../lessons/shelf";

/** What bringing work in needs of the page. */
export interface Bringer {
  /** Returns the picture's id. */
  keep(picture: Picture): string;
  /** For what the user would not expect. */
  note(words: string): void;
}

/** Adds one thing to what is here. It replaces nothing, and a second time it does nothing. */
export type Bring = (bringer: Bringer) => unknown;

export interface WorkKind {
  /** `studentIds` says whose practice is wanted. */
  gather(studentIds: string[]): unknown[] | Promise<unknown[]>;
  /** Checks one of `count` things, and stores nothing. If it is damaged: undefined, or Refused. */
  read(saved: Members, count: number): Bring | undefined;
  counted(count: number): string;
}

const isText = (value: unknown): value is string => typeof value === "string";

const students: WorkKind = {
  gather: (ids) => ids.map((id) => Object.fromEntries(workToTake(id))),
  read(saved, count) {
    if (!Object.values(saved).every(isText)) return undefined;
    return ({ note }) => {
      const { id, apart } = bringWork(new Map(Object.entries(saved as Record<string, string>)));
      if (count === 1) seat(id);
      if (apart)
        note(
          t(
            "Some practice differs from what is here under the same name. Both are kept, as two students.",
          ),
        );
    };
  },
  counted: (count) => t("Students: {count}.", { count }),
};

const lessons: WorkKind = {
  gather: () => lessonIds().flatMap((id) => ownLesson(id) ?? []),
  read(saved) {
    const lesson = readLesson(saved);
    return () => shelve(lesson);
  },
  counted: (count) => t("Lessons: {count}.", { count }),
};

const levels: WorkKind = {
  gather: allMade,
  read({ place, scene }) {
    if (!isText(place) || !isText(scene)) return undefined;
    return ({ note }) => {
      if (madeAt(place) === undefined) keepMade(place, scene);
      if (madeAt(place) === scene) return;
      shelve(readLesson({ title: t("A level from a work file"), scenes: [{ scene }] }));
      note(t("You have made another level here, so the file’s is among your own lessons."));
    };
  },
  counted: (count) => t("Levels: {count}.", { count }),
};

const pictures: WorkKind = {
  async gather() {
    const found = await Promise.all((await pictureCards()).map(({ id }) => keptPicture(id)));
    return found.flatMap((one) => (one ? savedPicture(one) : []));
  },
  read(saved) {
    const picture = restoredPicture(saved);
    if (!picture) return undefined;
    return async ({ keep }) => {
      const id = keep(picture);
      if (!(await keptPicture(id))) await keepPicture(id, picture);
    };
  },
  counted: (count) => t("Pictures: {count}.", { count }),
};

const sprites: WorkKind = {
  gather: async () => (await keptSprites()).reverse().map(({ id, ...sprite }) => sprite),
  read({ name, title, picture }) {
    if (!isText(name) || !isText(title) || !(picture === undefined || isText(picture)))
      return undefined;
    return async () => {
      const here = await keptSprites();
      if (here.some((one) => one.name === name)) return;
      let free = title;
      for (let count = 2; here.some((one) => one.title === free); count++)
        free = `${title} (${count})`;
      await keepSprite({ id: freshId(), name, title: free, picture });
    };
  },
  counted: (count) => t("Sprites: {count}.", { count }),
};

/** By their members' names. docs/formats.md describes each. */
export const KINDS: Record<string, WorkKind> = { students, lessons, levels, pictures, sprites };
