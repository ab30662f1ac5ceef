/** A lesson: a title, and scenes with captions. docs/formats.md describes it. */

import { t, tn } from "../base/messages";
import { Refused } from "../base/refused";
import { type Members, readDocument, writeDocument } from "../files/document";
import { pack } from "../files/packed";
import { type Parts, readParts, rewordParts } from "./parts";

export const CAPTIONS = ["title", "predict", "try", "point"] as const;
const MOST_SCENES = 100;
export const LONGEST_CAPTION = 1000;

export interface Slide extends Parts, Record<"scene" | (typeof CAPTIONS)[number], string> {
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
  /** The topics of its last three questions and of its homework. */
  topics?: string[];
  /** The tasks of Write it that are its homework, and the starter of Make that it ends in. */
  tasks?: string[];
  make?: string;
  /** Only a built-in lesson has one. No file holds it. */
  name?: string;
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
  const text = (value: unknown, member: string) => caption(value, member, index + 1);
  return { ...slide, ...readParts(words, text, index + 1) };
}

export function readLesson({ title, scenes, topics, tasks, make }: Members): Lesson {
  if (!Array.isArray(scenes)) throw new Refused(t("It is damaged: its scenes are missing."));
  if (scenes.length > MOST_SCENES)
    throw new Refused(
      tn("It passes the limit of {count} scene.", "It passes the limit of {count} scenes.", {
        count: MOST_SCENES,
      }),
    );
  const lesson: Lesson = { title: caption(title, "title"), scenes: scenes.map(readSlide) };
  if (Array.isArray(topics)) lesson.topics = topics.filter((one) => typeof one === "string");
  if (Array.isArray(tasks)) lesson.tasks = tasks.filter((one) => typeof one === "string");
  if (typeof make === "string") lesson.make = make;
  return lesson;
}

/** Rewrites, in place, each of its texts that has words. */
export function reworded(lesson: Lesson, reword: (english: string) => string): Lesson {
  const say = (text: string) => (/\p{L}/u.test(text) ? reword(text) : text);
  lesson.title = say(lesson.title);
  for (const slide of lesson.scenes) {
    for (const name of CAPTIONS) slide[name] = say(slide[name]);
    rewordParts(slide, say);
  }
  return lesson;
}

/** 20 bits of FNV-1a. Stored work and codes are named by it, so it may never change. */
export function hashOf(text: string): number {
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return hash >>> 12;
}

/** A teacher's lesson is known by its scenes, so its captions can be mended after it has been set. */
export const lessonId = ({ name, scenes }: Lesson) =>
  hashOf(name ?? scenes.map(({ scene }) => scene).join("\n")).toString(32);

export function lessonFrom(json: string): Lesson {
  return readLesson(readDocument(json, "lesson").members);
}

export const lessonJson = (lesson: Lesson) => writeDocument("lesson", readLesson({ ...lesson }));

export function lessonAddress(lesson: Lesson): string {
  return `lesson?data=${pack(lessonJson(lesson))}`;
}
