/** The teacher's desk: setting an assignment, its paper version, and marking. */
import { byId, make, setHidden, setText } from "../base/dom";
import { changeSetting, setting } from "../base/settings";
import type { Page } from "../bridge/page";
import { openShare } from "../share/share";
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
import { answerKey, worksheet } from "./worksheet";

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

  function openSheet(sheet: string, { assignment }: Assignment): void {
    opener = document.activeElement;
    router.go(`practice?teacher&sheet=${sheet}&${assignment}`);
    byId("print").focus();
  }
  marking(page, (set) => openSheet("key", set));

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
  onPress("set-worksheet", (set) => openSheet("worksheet", set));
  onPress("set-key", (set) => openSheet("key", set));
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
      const set = keys.has("sheet") && ask(page, "questions", assignmentIn(keys));
      sheetKeys = set ? `&sheet=${sheet}&${set.assignment}` : "";
      if (set) byId("paper").replaceChildren(...(sheet === "key" ? answerKey : worksheet)(set));
      begin();
      send("visit", "nothing", "rect");
    },
  };
}
