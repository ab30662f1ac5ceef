/** A lesson: a title, and scenes with captions. docs/formats.md describes it. */

import { t, tn } from "../base/messages";
import { Refused } from "../base/refused";
import { type Members, readDocument, writeDocument } from "../files/document";
import { pack } from "../files/packed";

export const CAPTIONS = ["title", "predict", "try", "point"] as const;
const MOST_SCENES = 100;
export const LONGEST_CAPTION = 1000;

export interface Slide extends Record<"scene" | (typeof CAPTIONS)[number], string> {
  minutes?: number;
  /** The part of the world to show, as x,y,w,h. */
  view?: string;
  /** The scene that takes over when the answer is revealed, if the question was to change it. */
  solved?: string;
  /** The task of Write it that the scene leads to. */
  task?: string;
  /** It offers the starter games. */
  games?: boolean;
}

export interface Lesson {
  title: string;
  scenes: Slide[];
}

/** Without a scene's number, it is the title of the whole lesson. */
function caption(value: unknown, member: string, number?: number): string {
  if (value === undefined) return "";
  if (typeof value !== "string")
    throw new Refused(
      number
        ? t("It is damaged: the “{member}” of scene {number} is not text.", { member, number })
        : t("It is damaged: its title is not text."),
    );
  if (value.length > LONGEST_CAPTION)
    throw new Refused(
      number
        ? t("It passes the limit of 1,000 characters in the “{member}” of scene {number}.", {
            member,
            number,
          })
        : t("It passes the limit of 1,000 characters in its title."),
    );
  return value;
}

function readSlide(saved: unknown, index: number): Slide {
  const { scene, minutes, view, solved, task, games, ...words } = (saved ?? {}) as Members;
  if (typeof scene !== "string")
    throw new Refused(t("It is damaged: scene {number} has no scene text.", { number: index + 1 }));
  const slide: Slide = { scene, title: "", predict: "", try: "", point: "" };
  for (const name of CAPTIONS) slide[name] = caption(words[name], name, index + 1);
  if (typeof minutes === "number" && minutes > 0) slide.minutes = minutes;
  if (typeof view === "string") slide.view = view;
  if (typeof solved === "string") slide.solved = solved;
  if (typeof task === "string") slide.task = task;
  if (games === true) slide.games = games;
  return slide;
}

export function readLesson({ title, scenes }: Members): Lesson {
  if (!Array.isArray(scenes)) throw new Refused(t("It is damaged: its scenes are missing."));
  if (scenes.length > MOST_SCENES)
    throw new Refused(
      tn("It passes the limit of {count} scene.", "It passes the limit of {count} scenes.", {
        count: MOST_SCENES,
      }),
    );
  return { title: caption(title, "title"), scenes: scenes.map(readSlide) };
}

export function lessonFrom(json: string): Lesson {
  return readLesson(readDocument(json, "lesson").members);
}

export const lessonJson = (lesson: Lesson) => writeDocument("lesson", readLesson({ ...lesson }));

export function lessonAddress(lesson: Lesson): string {
  return `lesson?data=${pack(lessonJson(lesson))}`;
}
