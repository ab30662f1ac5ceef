/** The teacher's desk: setting an assignment, its paper version, and marking. */
import { byId, capitalised, make, setText } from "../dom";
import type { Page } from "../page";
import { openShare } from "../share/share";
import { marking } from "./marking";
import type { Pane } from "./practice";
import { keep, kept } from "./progress";
import { type Assignment, ask, freshSeed, TOPICS, unlessDeclined } from "./requests";
import { answerKey, worksheet } from "./worksheet";

export function desk(page: Page): Pane {
  const { send, refresh, router } = page;
  const [count, seed] = [byId<HTMLInputElement>("set-count"), byId<HTMLInputElement>("set-seed")];
  const last = new URLSearchParams(
    kept("assigned") ?? `topics=${TOPICS.join()}&count=10&seed=${freshSeed()}`,
  );
  const boxes = TOPICS.map((value) =>
    Object.assign(make("input", { type: "checkbox", value }), {
      checked: last.get("topics")?.includes(value),
    }),
  );
  byId("set-topics").append(...boxes.map((box) => make("label", {}, box, capitalised(box.value))));
  count.value = last.get("count") ?? "";
  seed.value = last.get("seed") ?? "";
  marking(page);
  /** The button that opened the sheet on show. */
  let opener: HTMLElement | undefined;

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
      keep("assigned", set.assignment);
      use(set);
    };
  }

  onPress("set-share", ({ assignment }) => openShare(`practice?${assignment}`, "this assignment"));
  onPress("set-try", ({ assignment }) => {
    router.go(`practice?${assignment}`);
    byId("tab-predict").focus();
  });
  for (const [id, sheet] of [
    ["set-worksheet", worksheet],
    ["set-key", answerKey],
  ] as const) {
    onPress(id, (set) => {
      opener = byId(id);
      byId("paper").replaceChildren(...sheet(set));
      refresh();
      byId("print").focus();
    });
  }
  byId("print").onclick = () => window.print();
  byId("print-help").hidden = window.top === window;
  byId("sheet-back").onclick = () => {
    const from = opener;
    opener = undefined;
    refresh();
    from?.focus();
  };

  return {
    query: () => "teacher",
    state: () => (opener ? "sheet" : "desk"),
    open(_, begin) {
      opener = undefined;
      begin();
      send("visit nothing rect");
    },
  };
}
