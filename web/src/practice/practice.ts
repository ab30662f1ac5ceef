/** Practice: its three tabs for students and its desk for teachers, and the links that lead to each. */
import { byId, setAttribute, setHidden } from "../dom";
import type { View } from "../engine";
import type { Page } from "../page";
import { showTab, wireTabs } from "../tabs";
import { breakIt } from "./break-it";
import { desk } from "./desk";
import { predict } from "./predict";
import { unlessDeclined } from "./requests";
import { writeIt } from "./write-it";

export interface Pane {
  /** It calls `begin` once it has accepted the keys, and then visits a scene. */
  open(keys: URLSearchParams, begin: () => void): void;
  /** The keys that lead back to it. */
  query(): string;
  /** What the style sheet needs to know, to hide what does not belong. */
  state(): string;
  show?: View;
  turn?(by: number): void;
  close?(): void;
}

const TABS = ["predict", "break", "write"] as const;

export function practice(page: Page): View {
  const { router, send } = page;
  const panes = {
    predict: predict(page),
    break: breakIt(page),
    write: writeIt(page),
    teacher: desk(page),
  };
  let current: keyof typeof panes = "predict";
  let shown: Pane | undefined;

  router.add("practice", (keys) => {
    const name = (["break", "write", "teacher"] as const).find((key) => keys.has(key)) ?? "predict";
    const address = () => `practice?${panes[name].query()}`;
    const begin = () => {
      current = name;
      if (name !== "teacher") showTab(TABS, name);
      router.begin({
        name: "practice",
        address,
        place: address,
        turn: (by) => panes[name].turn?.(by),
      });
    };
    unlessDeclined(
      () => panes[name].open(keys, begin),
      (why) => send(`complain This practice link cannot be opened. ${why}`),
    );
  });

  // A press often puts another button under the pointer, which a double click would then press.
  byId("practice").addEventListener(
    "click",
    (event) =>
      event.detail > 1 && event.target instanceof HTMLButtonElement && event.stopPropagation(),
    { capture: true },
  );

  const go = (name: string) => router.go(name === "predict" ? "practice" : `practice?${name}`);
  wireTabs(TABS, go);
  byId("practise").onclick = () => go(current === "teacher" ? "predict" : current);
  byId("for-teachers").onclick = () => {
    go("teacher");
    byId("desk-title").focus();
  };

  return (frame) => {
    const pane = router.activity()?.name === "practice" ? panes[current] : undefined;
    if (pane !== shown) shown?.close?.();
    shown = pane;
    setHidden(byId("practice"), !pane);
    setAttribute(byId("practise"), "aria-current", pane !== undefined);
    setAttribute(document.documentElement, "data-practice", pane?.state() ?? "");
    if (frame.ui.visiting) pane?.show?.(frame);
  };
}
