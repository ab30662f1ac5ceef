/** The code in Write it's editor: the student's own, or a guest from a link or a file. */

import { byId, make, onSecondPress, setHidden, setText } from "../base/dom";
import { t } from "../base/messages";
import { Refused } from "../base/refused";
import { stowedText } from "../base/stowed";
import { codeKey, keptCode } from "../kept/code";
import type { CodeArea, createEditor } from "./code-editor";
import { UNSAVED } from "./pane";
import type { Language } from "./runner";

export const LONGEST_CODE = 100_000;
export const TOO_LONG = t(
  "That was left out, because it passes the limit of 100,000 characters of code.",
);

export const openEditor: typeof createEditor = (setup) =>
  new Function(stowedText("editor"))().createEditor(setup);

export function allowed(code: unknown): string {
  if (typeof code !== "string") throw new Refused(t("It is damaged: its code is missing."));
  if (code.length > LONGEST_CODE)
    throw new Refused(t("It passes the limit of 100,000 characters of code."));
  return code;
}

export interface Listeners {
  edited(): void;
  /** Other code has taken its place. */
  replaced(...words: HTMLElement[]): void;
  submit(): void;
  /** A guest has become the student's own. */
  adopted(): void;
}

export interface OwnCode {
  text(): string;
  isGuest(): boolean;
  markLine(line?: number): void;
  /** Each task has its own code in each language. */
  open(task: string, language: Language, starter: string, guest?: string): void;
  /** Puts other code in the editor, as an edit that can be undone. */
  type(code: string): void;
  /** Catches up with another tab. */
  follow(): void;
}

export function ownCode({ edited, replaced, submit, adopted }: Listeners): OwnCode {
  let made: CodeArea | undefined;
  let kept = keptCode("rect");
  let stored = kept.read();
  let shown = { language: "js" as Language, starter: "" };
  const guest = () => stored.guests[stored.guests.length - 1];

  function area(): CodeArea {
    const overflowed = () => replaced(make("p", { class: "warning" }, TOO_LONG));
    const parent = byId("code-area");
    made ??= openEditor({
      names: { id: "own-code", "aria-describedby": "editor-keys" },
      parent,
      longest: LONGEST_CODE,
      changed,
      overflowed,
      submit,
    });
    return made;
  }

  function show(...words: HTMLElement[]): void {
    stored = kept.read();
    const label = shown.language === "js" ? t("Your JavaScript") : t("Your Python");
    area().replace(guest()?.code ?? stored.own ?? shown.starter, shown.language, label);
    setHidden(byId("guest"), guest() === undefined);
    setHidden(byId("micropython"), shown.language !== "python");
    withdrawLeaving();
    setText(
      byId("guest-leave"),
      stored.guests.length > 1 ? t("Back to the earlier code") : t("Back to mine"),
    );
    replaced(...words);
  }

  function follow(): void {
    if (kept.stale())
      show(
        make(
          "p",
          { class: "hint" },
          t("This code was changed in another tab. Here it is as it stands."),
        ),
      );
  }

  function changed(): void {
    const written = kept.edit(area().text());
    // The editor cannot be given other text while it is telling of a change.
    if (written === "stale") {
      queueMicrotask(follow);
      return;
    }
    stored = kept.read();
    setText(byId("write-warning"), written === "kept" ? "" : UNSAVED);
    edited();
  }

  function dismissGuest(adopting: boolean): void {
    kept.dropGuest(adopting);
    show();
    if (adopting) adopted();
    byId("own-code").focus();
  }

  const withdrawLeaving = onSecondPress(
    byId("guest-leave"),
    t("Lose these changes?"),
    () => dismissGuest(false),
    () => guest()?.changed === true,
  );
  onSecondPress(
    byId("guest-keep"),
    t("Replace your own?"),
    () => dismissGuest(true),
    () => (stored.own ?? shown.starter) !== shown.starter,
  );
  onSecondPress(byId("write-restart"), t("Press again to erase"), () => {
    area().type(shown.starter);
    replaced();
  });

  return {
    follow,
    text: () => area().text(),
    type: (code) => area().type(code),
    isGuest: () => guest() !== undefined,
    markLine: (line) => area().markLine(line),
    open(task, language, starter, code) {
      kept = keptCode(codeKey(task, language));
      shown = { language, starter };
      if (code !== undefined) kept.addGuest(code);
      show();
    },
  };
}
