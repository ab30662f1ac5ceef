/** Asking who is at the computer, before anyone's work is shown. */

import { openDialog } from "../base/dialogs";
import { button, byId, make } from "../base/dom";
import { LANGUAGE } from "../base/language";
import { t } from "../base/messages";
import type { Router } from "../bridge/page";
import { seat, stillSeated, students } from "../kept/students";

/** The first press after a long pause may be the next student's. `showing` says whether someone's work is on show. */
export function watchForNextStudent(router: Router, showing: (event: Event) => boolean): void {
  const check = (event: Event) => {
    if (!showing(event) || stillSeated()) return;
    event.preventDefault();
    event.stopPropagation();
    router.go(router.address());
  };
  for (const type of ["pointerdown", "keydown"])
    window.addEventListener(type, check, { capture: true });
}

export function askWho(then: () => void): void {
  const choose = (id?: string) => () => {
    seat(id);
    byId<HTMLDialogElement>("who-dialog").close();
    then();
  };
  byId("students").replaceChildren(
    ...students().map(({ id, name, lastWorked }) => {
      const node = button(name ? t("Continue as {name}", { name }) : t("Continue"), choose(id));
      const when = lastWorked?.toLocaleString(LANGUAGE, {
        dateStyle: "medium",
        timeStyle: "short",
      });
      if (when) node.append(make("small", {}, t("Last worked on {when}", { when })));
      return node;
    }),
  );
  byId("new-student").onclick = choose();
  openDialog("who-dialog");
}
