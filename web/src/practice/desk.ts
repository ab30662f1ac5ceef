/** The teacher's desk: setting an assignment, its paper version, and marking. */
import { byId, make, setHidden, setText } from "../base/dom";
import { changeSetting, setting } from "../base/settings";
import type { Page } from "../bridge/page";
import { lessonOf } from "../lessons/course";
import { knownLessons } from "../lessons/known";
import { openShare } from "../share/share";
import { lessonSheet } from "./handout";
import { marking } from "./marking";
import type { Pane } from "./pane";
import {
  type Assignment,
  ask,
  assignmentIn,
  freshSeed,
  topicsOf,
  topicTitle,
  unlessDeclined,
} from "./requests";
import { assignmentSheet } from "./worksheet";

export function desk(page: Page): Pane {
  const { send, router } = page;
  const [count, seed] = [byId<HTMLInputElement>("set-count"), byId<HTMLInputElement>("set-seed")];
  const last = new URLSearchParams(setting("practice assigned") ?? `count=10&seed=${freshSeed()}`);
  const boxes = topicsOf(page)
    .filter(({ asks }) => asks)
    .map(({ name: value }, index) =>
      Object.assign(make("input", { type: "checkbox", value }), {
        checked: last.get("topics")?.split(",").includes(value) ?? index < 5,
      }),
    );
  byId("set-topics").append(...boxes.map((box) => make("label", {}, box, topicTitle(box.value))));
  count.value = last.get("count") ?? "";
  seed.value = last.get("seed") ?? "";
  /** The sheet on show, and the keys that lead to it. */
  let sheetKeys = "";
  let opener: Element | null = null;

  const lessonMenu = byId<HTMLSelectElement>("print-lesson");

  /** `keys` name an assignment or a lesson. */
  function openSheet(sheet: string, keys: string): void {
    opener = document.activeElement;
    router.go(`practice?teacher&sheet=${sheet}&${keys}`);
    byId("print").focus();
  }
  const markAfresh = marking(page, (set) => openSheet("key", set.assignment));

  function printed(keys: URLSearchParams, isKey: boolean): [nodes: HTMLElement[], keys: string] {
    if (["name", "own", "data"].some((key) => keys.has(key))) {
      const [lesson, key] = lessonOf(keys);
      return [lessonSheet(page, lesson, isKey), key];
    }
    const set = ask(page, "questions", assignmentIn(keys));
    return [assignmentSheet(set, isKey), set.assignment];
  }

  function showDesk(): void {
    const chosen = lessonMenu.value;
    lessonMenu.replaceChildren(
      ...knownLessons().map(({ key, title }) => new Option(title, key, false, key === chosen)),
    );
    if (!sheetKeys) markAfresh();
    sheetKeys = "";
  }

  function onPress(id: string, use: (set: Assignment) => void): void {
    byId(id).onclick = () => {
      const topics = boxes.filter(({ checked }) => checked).map(({ value }) => value);
      const tell = (why: string) => setText(byId("set-problem"), why);
      tell("");
      const set = unlessDeclined(
        () =>
          ask(page, "questions", `topics=${topics.join()}&count=${count.value}&seed=${seed.value}`),
        tell,
      );
      if (!set) return;
      changeSetting("practice assigned", set.assignment);
      use(set);
    };
  }

  onPress("set-share", ({ assignment }) => openShare(`practice?${assignment}`, "assignment"));
  onPress("set-try", ({ assignment }) => {
    router.go(`practice?${assignment}`);
    byId("tab-predict").focus();
  });
  onPress("set-worksheet", (set) => openSheet("worksheet", set.assignment));
  onPress("set-key", (set) => openSheet("key", set.assignment));
  byId("print-handout").onclick = () => openSheet("worksheet", lessonMenu.value);
  byId("print-key").onclick = () => openSheet("key", lessonMenu.value);
  byId("print").onclick = () => window.print();
  setHidden(byId("print-help"), window.top === window);
  byId("sheet-back").onclick = () => {
    router.go("practice?teacher");
    (opener instanceof HTMLElement ? opener : byId("desk-title")).focus();
  };

  return {
    query: () => `teacher${sheetKeys}`,
    state: () => (sheetKeys ? "sheet" : "desk"),
    // The stage, where refusals are usually shown, is out of sight.
    show: ({ ui }) => setText(byId("set-problem"), ui.problem?.error ?? ""),
    open(keys, begin) {
      const sheet = keys.get("sheet") === "key" ? "key" : "worksheet";
      if (keys.has("sheet")) {
        const [nodes, named] = printed(keys, sheet === "key");
        byId("paper").replaceChildren(...nodes);
        sheetKeys = `&sheet=${sheet}&${named}`;
      } else showDesk();
      begin();
      send("visit", "nothing", "rect");
    },
  };
}
