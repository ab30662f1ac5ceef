/** Going through a lesson: each scene asks its question, and then shows its answer and its point. */
import { byId, setAttribute, setHidden, setText } from "../dom";
import type { View } from "../engine";
import { unpack } from "../files/packed";
import { Refused } from "../files/refused";
import type { Page } from "../page";
import { inTab } from "../storage";
import { BUILT_IN } from "./built-in";
import { type Lesson, lessonFrom } from "./format";

let lesson: Lesson = { title: "", scenes: [] };

/** The one that is open, or was last. */
export const latestLesson = () => lesson;

function lessonOf(keys: URLSearchParams): [lesson: Lesson, key: string] {
  const [data, name] = [keys.get("data"), keys.get("name") ?? "shapes"];
  const found = data === null ? BUILT_IN.get(name) : lessonFrom(unpack(data));
  if (!found) throw new Refused(`names no lesson. They are ${[...BUILT_IN.keys()].join(" and ")}.`);
  if (found.scenes.length === 0) throw new Refused("has no scenes.");
  return [found, data === null ? `name=${name}` : `data=${data}`];
}

export function lessonCard({ send, frame, router }: Page): View {
  let key = "";
  let at = 0;
  /** The scene as its slide gave it, which the address need not repeat. */
  let untouched: string | undefined;

  function show(index: number): void {
    const slide = lesson.scenes[index];
    if (!slide) return;
    at = index;
    untouched = undefined;
    if (key.startsWith("name")) inTab.set(`lesson ${key}`, String(at + 1));
    const { problem } = send(`visit anything ${slide.scene}`).ui;
    if (slide.predict && !problem) send("set answer 0");
    untouched = frame().scene;
  }

  function turn(by: number): void {
    if (by < 0 || !frame().ui.answerHidden) {
      show(at + by);
      return;
    }
    const solved = lesson.scenes[at]?.solved;
    if (solved) send(`visit anything ${solved}`);
    send("set picture 1");
    send("set answer 1");
  }

  function address(): string {
    const { scene } = frame();
    return `lesson?${key}&at=${at + 1}${scene === (untouched ?? scene) ? "" : `&scene=${scene}`}`;
  }

  router.add("lesson", (keys) => {
    [lesson, key] = lessonOf(keys);
    router.begin({ name: "lesson", address, turn, place: () => `${key} ${at}` });
    show(Math.max(0, Math.min(lesson.scenes.length, Math.trunc(Number(keys.get("at"))) || 1) - 1));
    if (keys.has("scene")) send(`alter ${keys.get("scene")}`);
  });
  byId("lesson-back").onclick = () => show(at - 1);
  byId("lesson-next").onclick = () => show(at + 1);
  byId("lesson-leave").onclick = () => {
    send("leave");
    byId(byId("lessons").offsetParent ? "lessons" : "present").focus();
  };

  return ({ ui }) => {
    const slide = router.activity()?.name === "lesson" ? lesson.scenes[at] : undefined;
    setHidden(byId("lesson"), !slide);
    setAttribute(byId("lessons"), "aria-current", slide !== undefined);
    if (!slide) return;
    setText(byId("lesson-place"), `${at + 1} of ${lesson.scenes.length}`);
    setText(byId("lesson-title"), slide.title || lesson.title || "Lesson");
    setAttribute(byId("lesson-back"), "aria-disabled", at === 0);
    setAttribute(byId("lesson-next"), "aria-disabled", at === lesson.scenes.length - 1);
    for (const name of ["predict", "try", "point"] as const) {
      const words = (name === "predict") === ui.answerHidden ? slide[name] : "";
      setHidden(byId(`lesson-${name}`), words === "");
      setText(byId(`lesson-${name}`).lastElementChild as HTMLElement, words);
    }
  };
}
