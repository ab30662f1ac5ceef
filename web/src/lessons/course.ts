/** The open lesson, and the scene that it is at. A class's card and a student's cards both show it. */

import { byId } from "../base/dom";
import { t } from "../base/messages";
import { Refused } from "../base/refused";
import { inTab } from "../base/stores";
import { areaOf } from "../bridge/commands";
import type { View } from "../bridge/engine";
import type { Frame } from "../bridge/frame";
import type { Page } from "../bridge/page";
import { presenting } from "../classroom/present";
import { askWho, watchForNextStudent } from "../classroom/who";
import { unpack } from "../files/packed";
import { keepStopped, type LessonWork, lessonWork } from "../kept/lesson-work";
import { keepMade, madeAt } from "../kept/made";
import { stillSeated } from "../kept/students";
import { openShare } from "../share/share";
import { BUILT_IN } from "./built-in";
import { type Lesson, lessonAddress, lessonFrom, lessonId, type Slide } from "./format";
import { idOfOwn, onLessonChange, ownLesson } from "./shelf";

export interface Course {
  lesson(): Lesson;
  /** What a student's work on it is kept under. */
  id(): string;
  /** For a student, one past the last scene is the lesson's ending. */
  at(): number;
  /** Undefined at the ending, and when no lesson is open. */
  slide(): Slide | undefined;
  isOpen(): boolean;
  /** A student is working through it. Otherwise it is being shown to a class. */
  studying(): boolean;
  /** Empty until the student has said who they are. */
  work(): LessonWork;
  seated(): boolean;
  /** The scene as the lesson gave it. */
  start(): Frame;
  /** False while a scene is being put on the stage, which is no doing of the student's. */
  staged(): boolean;
  /** Changes whenever a scene is opened afresh. */
  showings(): number;
  show(index: number): void;
  /** Opens the lesson where the student who is chosen had stopped. */
  changeStudent(): void;
  /** A link's scene lies over the one that was made here, which stays as it was. */
  hasGuest(): boolean;
  adoptGuest(): void;
  follow: View;
}

let lesson: Lesson = { title: "", scenes: [] };
/** If it is one of the teacher's own, it follows their edits. */
let ownId: string | undefined;

/** The one that is open, or was last. */
export const latestLesson = () => ({ lesson, ownId });

/** A lesson that is too long for a link is named by its id, which works only on this computer. */
export function keyOfOwn(own: Lesson, id: string): string {
  try {
    return lessonAddress(own).replace("lesson?", "");
  } catch {
    return `own=${id}`;
  }
}

export function lessonOf(keys: URLSearchParams): [lesson: Lesson, key: string, ownId?: string] {
  const [data, id, name] = [keys.get("data"), keys.get("own"), keys.get("name") ?? "shapes"];
  if (id !== null) {
    const own = ownLesson(id);
    if (!own)
      throw new Refused(t("It names a lesson that is kept on another computer. Ask for its file."));
    return [own, keyOfOwn(own, id), id];
  }
  if (data !== null) {
    const packed = lessonFrom(unpack(data));
    return [packed, `data=${data}`, idOfOwn(packed)];
  }
  const found = BUILT_IN.get(name);
  if (!found)
    throw new Refused(
      t("It names no lesson. The lessons are: {names}.", {
        names: [...BUILT_IN.keys()].join(", "),
      }),
    );
  return [found, `name=${name}`];
}

export function startCourse({ send, frame, router, refresh }: Page): Course {
  let [key, id, at, showings] = ["", "", 0, 0];
  /** The link asked for the class's view. */
  let teaching = false;
  let seated = false;
  let studying = false;
  let start = frame();
  /** The scene as its slide gave it, which the address need not repeat. */
  let untouched: string | undefined;
  let hasGuest = false;
  const slidePlace = () => `${key} ${at}`;
  const isOpen = () => router.activity()?.name === "lesson";
  const isForStudent = () =>
    !teaching && !presenting() && lesson.scenes.some(({ ask, goal }) => ask || goal);
  const work = () => lessonWork(seated ? id : "", lesson.scenes.length);
  /** A built-in scene that asks nothing is for making something, which the tab keeps. */
  const isWorkshop = (slide: Slide) => key.startsWith("name") && !slide.predict;

  function visit(scene: string, view?: string): void {
    send("visit", "anything", scene);
    if (view) send("look", ...areaOf(view));
  }

  function reveal(): void {
    send("set", "picture", 1);
    send("set", "answer", 1);
  }

  function stage(slide: Slide, linked?: string): void {
    const answered = studying && Boolean(work().scenes[at]?.said);
    visit((answered && slide.solved) || slide.scene, slide.view);
    if (!frame().ui.problem) {
      if (answered) reveal();
      else if (slide.predict || slide.ask) send("set", "answer", 0);
    }
    start = frame();
    const made = isWorkshop(slide) ? madeAt(slidePlace()) : undefined;
    const altered = linked ?? made;
    if (altered !== undefined) send("alter", altered);
    hasGuest = made !== undefined && altered !== made && frame().scene !== made;
    untouched = start.scene;
  }

  function show(index: number, linked?: string): void {
    studying = isForStudent();
    if (index < 0 || index >= lesson.scenes.length + Number(studying)) return;
    [at, untouched, hasGuest] = [index, undefined, false];
    if (studying && seated) keepStopped(id, at);
    if (!studying && key.startsWith("name")) inTab.set(`lesson ${key}`, String(at + 1));
    const slide = lesson.scenes[at];
    if (slide) stage(slide, linked);
    else send("visit", "nothing", "rect");
    showings++;
    refresh();
  }

  function turn(by: number): void {
    if (studying || by < 0 || !frame().ui.answerHidden) show(at + by);
    else reveal();
  }

  function address(): string {
    const { scene } = frame();
    const place = at < lesson.scenes.length ? at + 1 : "end";
    const altered = scene === (untouched ?? scene) ? "" : `&scene=${scene}`;
    return `lesson?${key}&at=${place}${teaching ? "&teach=1" : ""}${altered}`;
  }

  /** A link for students has none of the teacher's dragging, and lets each go on where they stopped. */
  function share(): boolean {
    const slide = lesson.scenes[at];
    const asIs = studying
      ? slide && isWorkshop(slide)
      : teaching || at > 0 || frame().scene !== untouched;
    if (asIs || !lesson.scenes.some(({ ask, goal }) => ask || goal)) return false;
    openShare(
      `lesson?${key}`,
      "course",
      lesson.scenes.map(({ scene }) => scene),
    );
    return true;
  }

  function open(keys: URLSearchParams): void {
    const found = lessonOf(keys);
    if (found[0].scenes.length === 0) throw new Refused(t("It has no scenes."));
    [lesson, key, ownId] = found;
    [id, teaching, untouched] = [lessonId(lesson), keys.get("teach") === "1", undefined];
    studying = isForStudent();
    seated = studying && stillSeated();
    const scenes = () => lesson.scenes.map(({ scene }) => scene);
    router.begin({
      name: "lesson",
      address,
      turn,
      place: () => `${ownId ?? key} ${at}`,
      scenes,
      share,
    });
    const [wanted, last] = [keys.get("at"), lesson.scenes.length - 1];
    const numbered = Math.max(0, Math.min(last, (Math.trunc(Number(wanted)) || 1) - 1));
    const ending = last + Number(studying);
    const resumed = wanted === "end" ? ending : Math.min(ending, work().stopped);
    const scene = keys.get("scene") ?? undefined;
    // A link to a changed scene whose answer is showing means "look at this", and is no question.
    const asks = lesson.scenes[numbered]?.ask && !work().scenes[numbered]?.said;
    if (seated && scene && asks && !/[?&]answer=0/.test(scene)) teaching = true;
    show(wanted === "end" || (!wanted && !scene) ? resumed : numbered, scene);
    if (studying && !seated) askWho(() => open(keys));
  }
  router.add("lesson", open);
  // The header stays free, since a teacher who is about to press Present need not say who they are.
  watchForNextStudent(
    router,
    ({ target }) =>
      isOpen() && studying && !(target as Element).closest?.("header, dialog, #lesson-leave"),
  );

  /** The lesson stays on its scene, wherever that has been moved to. */
  onLessonChange(() => {
    if (!isOpen() || ownId === undefined) return;
    const [edited, shown] = [ownLesson(ownId), lesson.scenes[at]];
    if (JSON.stringify(edited) === JSON.stringify(lesson)) return;
    if (!edited?.scenes.length) {
      send("leave");
      return;
    }
    [lesson, key, id] = [edited, keyOfOwn(edited, ownId), lessonId(edited)];
    const places = [at, ...edited.scenes.keys()];
    const now = places.find((index) => edited.scenes[index]?.scene === shown?.scene);
    if (now === undefined || studying) show(now ?? Math.min(at, edited.scenes.length - 1));
    else at = now;
    refresh();
  });

  let wasHidden = false;
  function follow({ ui, scene }: Frame): void {
    const revealed = wasHidden && !ui.answerHidden && untouched !== undefined;
    wasHidden = ui.answerHidden;
    if (!isOpen()) return;
    const slide = lesson.scenes[at];
    if (studying !== isForStudent()) {
      seated = isForStudent() && stillSeated();
      show(Math.min(at, lesson.scenes.length - 1));
    } else if (slide?.solved && revealed && !studying) visit(slide.solved);
    else if (slide && isWorkshop(slide) && untouched !== undefined && !hasGuest && !ui.dragging)
      keepMade(slidePlace(), ui.altered ? scene : undefined);
  }

  return {
    isOpen,
    work,
    show,
    follow,
    lesson: () => lesson,
    id: () => id,
    at: () => at,
    slide: () => (isOpen() ? lesson.scenes[at] : undefined),
    studying: () => isOpen() && studying,
    seated: () => seated,
    start: () => start,
    staged: () => untouched !== undefined,
    showings: () => showings,
    hasGuest: () => hasGuest,
    adoptGuest() {
      hasGuest = false;
      refresh();
    },
    changeStudent: () =>
      askWho(() => {
        open(new URLSearchParams(key));
        byId("lesson-title").focus();
      }),
  };
}
