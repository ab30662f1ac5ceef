/** Practice: its three tabs for students and its desk for teachers, and the links that lead to each. */

import { byId, setAttribute, setHidden, setText, takeDoubleClicksAsOne } from "../base/dom";
import { sentences, t } from "../base/messages";
import { onOutsideChange } from "../base/stores";
import type { View } from "../bridge/engine";
import type { Page } from "../bridge/page";
import { askWho, watchForNextStudent } from "../classroom/who";
import { seatedStudent, stillSeated } from "../kept/students";
import { showTab, wireTabs } from "../panels/tabs";
import { breakIt } from "./break-it";
import { desk } from "./desk";
import type { Pane } from "./pane";
import { predict } from "./predict";
import { unlessDeclined } from "./requests";
import { writeIt } from "./write-it";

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

  /** A link that waits for someone to say who they are. */
  let waiting: URLSearchParams | undefined;

  function open(keys: URLSearchParams): void {
    const name = (["break", "write", "teacher"] as const).find((key) => keys.has(key)) ?? "predict";
    waiting = name === "teacher" || stillSeated() ? undefined : keys;
    if (waiting) {
      send("leave");
      askWho(() => router.go(`practice?${keys}`));
      return;
    }
    const address = () => `practice?${panes[name].query()}`;
    const begin = () => {
      current = name;
      showStudent();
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
      (why) => send("complain", sentences(t("This practice link cannot be opened."), why)),
    );
  }
  router.add("practice", open);
  byId("who-dialog").onclose = () => {
    if (waiting)
      send("complain", t("Practice waits until you say who you are. Press Practice to go on."));
  };

  const studentsPane = () => shown !== undefined && shown !== panes.teacher;
  const showStudent = () => {
    const student = seatedStudent();
    setHidden(byId("switch-student"), !student);
    setText(
      byId("switch-student"),
      student?.name ? t("Not {name}?", { name: student.name }) : t("Not you?"),
    );
  };
  byId("switch-student").onclick = () => askWho(() => router.go(router.address()));
  for (const type of ["input", "click"]) byId("practice").addEventListener(type, showStudent);
  onOutsideChange(() => {
    shown?.follow?.();
    showStudent();
  });
  watchForNextStudent(router, studentsPane);

  takeDoubleClicksAsOne(byId("practice"));

  const go = (name: string) => router.go(name === "predict" ? "practice" : `practice?${name}`);
  wireTabs(TABS, go);
  byId("practise").onclick = () =>
    waiting ? open(waiting) : go(current === "teacher" ? "predict" : current);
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
