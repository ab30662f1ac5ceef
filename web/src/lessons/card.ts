/** Going through a lesson: each scene asks its question, and then shows its answer and its point. */

import { byId, onSecondPress, setAttribute, setHidden, setText } from "../base/dom";
import { t } from "../base/messages";
import { Refused } from "../base/refused";
import { inTab } from "../base/stores";
import { areaOf } from "../bridge/commands";
import type { View } from "../bridge/engine";
import type { Frame } from "../bridge/frame";
import type { Page } from "../bridge/page";
import { unpack } from "../files/packed";
import { keepMade, madeAt } from "../kept/made";
import { BUILT_IN } from "./built-in";
import { type Lesson, lessonAddress, lessonFrom, type Slide } from "./format";
import { idOfOwn, onLessonChange, ownLesson } from "./shelf";

let lesson: Lesson = { title: "", scenes: [] };
/** If it is one of the teacher's own, it follows their edits. */
let ownId: string | undefined;

/** The one that is open, or was last. */
export const latestLesson = () => ({ lesson, ownId });

/** A lesson that is too long for a link is named by its id, which works only on this computer. */
function keyOfOwn(own: Lesson, id: string): string {
  try {
    return lessonAddress(own).replace("lesson?", "");
  } catch {
    return `own=${id}`;
  }
}

function lessonOf(keys: URLSearchParams): [lesson: Lesson, key: string, ownId?: string] {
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

export function lessonCard({ send, frame, router, refresh }: Page): View {
  let key = "";
  let at = 0;
  /** The scene as its slide gave it, which the address need not repeat. */
  let untouched: string | undefined;
  /** Where the lesson was left for one of its tasks. */
  let leftAt: string | undefined;
  /** A link's scene lies over the one that was made here, which stays as it was. */
  let hasGuest = false;
  const slidePlace = () => `${key} ${at}`;
  const isOpen = () => router.activity()?.name === "lesson";

  function visit(scene: string, view?: string): void {
    send("visit", "anything", scene);
    if (view) send("look", ...areaOf(view));
  }

  function show(index: number, linked?: string): void {
    const slide = lesson.scenes[index];
    if (!slide) return;
    at = index;
    untouched = undefined;
    if (key.startsWith("name")) inTab.set(`lesson ${key}`, String(at + 1));
    visit(slide.scene, slide.view);
    if (slide.predict && !frame().ui.problem) send("set", "answer", 0);
    const given = frame().scene;
    const made = isWorkshop(slide) ? madeAt(slidePlace()) : undefined;
    const altered = linked ?? made;
    if (altered !== undefined) send("alter", altered);
    hasGuest = made !== undefined && altered !== made && frame().scene !== made;
    untouched = given;
    refresh();
  }

  /** A built-in scene that asks nothing is for making something, which the tab keeps. */
  const isWorkshop = (slide: Slide) => key.startsWith("name") && !slide.predict;

  function keepWhatIsMade({ scene, ui }: Frame): void {
    if (untouched !== undefined && !hasGuest && !ui.dragging)
      keepMade(slidePlace(), ui.altered ? scene : undefined);
  }

  function turn(by: number): void {
    if (by < 0 || !frame().ui.answerHidden) {
      show(at + by);
      return;
    }
    send("set", "picture", 1);
    send("set", "answer", 1);
  }

  function address(): string {
    const { scene } = frame();
    return `lesson?${key}&at=${at + 1}${scene === (untouched ?? scene) ? "" : `&scene=${scene}`}`;
  }

  router.add("lesson", (keys) => {
    const found = lessonOf(keys);
    if (found[0].scenes.length === 0) throw new Refused(t("It has no scenes."));
    [lesson, key, ownId] = found;
    const scenes = () => lesson.scenes.map(({ scene }) => scene);
    const place = () => `${ownId ?? key} ${at}`;
    untouched = undefined;
    router.begin({ name: "lesson", address, turn, place, scenes });
    const number = Math.min(lesson.scenes.length, Math.trunc(Number(keys.get("at"))) || 1);
    show(Math.max(0, number - 1), keys.get("scene") ?? undefined);
  });

  /** The card stays on its scene, wherever that has been moved to. */
  onLessonChange(() => {
    if (!isOpen() || ownId === undefined) return;
    const [edited, shown] = [ownLesson(ownId), lesson.scenes[at]];
    if (JSON.stringify(edited) === JSON.stringify(lesson)) return;
    if (!edited?.scenes.length) {
      send("leave");
      return;
    }
    [lesson, key] = [edited, keyOfOwn(edited, ownId)];
    const places = [at, ...edited.scenes.keys()];
    const now = places.find((index) => edited.scenes[index]?.scene === shown?.scene);
    if (now === undefined) show(Math.min(at, edited.scenes.length - 1));
    else at = now;
    refresh();
  });
  byId("lesson-back").onclick = () => show(at - 1);
  byId("lesson-next").onclick = () => show(at + 1);
  byId("lesson-mine").onclick = () => {
    show(at);
    byId("lesson-title").focus();
  };
  onSecondPress(byId("lesson-adopt"), t("Replace your own?"), () => {
    hasGuest = false;
    refresh();
    byId("lesson-title").focus();
  });
  byId("to-lesson").onclick = () => {
    router.go(leftAt ?? "");
    byId("lesson-title").focus();
  };
  byId("lesson-task").onclick = () => {
    leftAt = address();
    router.go(`practice?write=${encodeURIComponent(lesson.scenes[at]?.task ?? "")}`);
    byId("tab-write").focus();
  };
  byId("lesson-leave").onclick = () => {
    send("leave");
    byId(byId("lessons").offsetParent ? "lessons" : "present").focus();
  };

  let wasHidden = false;
  return ({ ui }) => {
    const slide = isOpen() ? lesson.scenes[at] : undefined;
    const revealed = wasHidden && !ui.answerHidden && untouched !== undefined;
    wasHidden = ui.answerHidden;
    if (slide?.solved && revealed) visit(slide.solved);
    if (slide) leftAt = undefined;
    const returns = leftAt !== undefined && router.address().startsWith("practice?write");
    setHidden(byId("to-lesson"), !returns);
    setHidden(byId("for-teachers"), returns); // there is room for one
    setHidden(byId("lesson"), !slide);
    setAttribute(byId("lessons"), "aria-current", slide !== undefined);
    if (!slide) return;
    if (isWorkshop(slide)) keepWhatIsMade(frame());
    setHidden(byId("lesson-guest"), !hasGuest);
    setText(
      byId("lesson-place"),
      t("{number} of {total}", { number: at + 1, total: lesson.scenes.length }),
    );
    setText(byId("lesson-title"), slide.title || lesson.title || t("Lesson"));
    setHidden(byId("lesson-task"), !slide.task || ui.answerHidden);
    setHidden(byId("lesson-games"), !slide.games || ui.answerHidden);
    setAttribute(byId("lesson-back"), "aria-disabled", at === 0);
    setAttribute(byId("lesson-next"), "aria-disabled", at === lesson.scenes.length - 1);
    // Its numbers are those of the scene as the lesson gave it.
    const lead = ui.altered ? t("Take away, as the scene began") : t("Take away");
    setText(byId("lesson-point").firstElementChild as HTMLElement, lead);
    for (const name of ["predict", "try", "point"] as const) {
      const words = (name === "predict") === ui.answerHidden ? slide[name] : "";
      setHidden(byId(`lesson-${name}`), words === "");
      setText(byId(`lesson-${name}`).lastElementChild as HTMLElement, words);
    }
  };
}
