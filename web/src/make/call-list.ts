/** The collision calls of the frame on show, each with its Why?. */
import { button, byId, make, setText } from "../base/dom";
import { inkMarks } from "../base/ink";
import { t, tn } from "../base/messages";
import { callWords } from "./call-words";
import { type Call, isNotable, type Moment } from "./recording";

export interface Pointing {
  light(call?: Call): void;
  /** Returns why it cannot be shown, if it cannot. */
  ask(call: Call): string | undefined;
}

function row(call: Call, code: string, on: Pointing): HTMLElement {
  const [words, note] = [make("span"), make("span", { class: "warning", role: "status" })];
  inkMarks(words, callWords(call, code));
  const line = call.file ? `${call.file}:${call.line}` : t("Line {line}", { line: call.line });
  const why = button(t("Why?"), () => setText(note, on.ask(call) ?? ""));
  const node = make(
    "li",
    { class: isNotable(call) ? "notable" : "" },
    make("span", { class: "hint" }, line),
    make("p", {}, make("code", { "data-translate": "no" }, call.called), " ", words),
    why,
    note,
  );
  why.setAttribute("aria-label", t("Why? {call}", { call: `${line}: ${words.textContent}` }));
  node.onpointerenter = why.onfocus = () => on.light(call);
  node.onpointerleave = why.onblur = () => on.light();
  return node;
}

/** With no moment, it shows the hint in its place. */
export function showCalls(moment: Moment | undefined, code: string, on: Pointing, hint = ""): void {
  const { calls = [], more = 0 } = moment ?? {};
  byId("call-rows").replaceChildren(...calls.map((call) => row(call, code, on)));
  setText(
    byId("calls-note"),
    more > 0
      ? tn(
          "{count} more call is not listed. The hits and the nearest misses are.",
          "{count} more calls are not listed. The hits and the nearest misses are.",
          { count: more },
        )
      : moment && calls.length === 0
        ? t(
            "This frame asks nothing about collisions. The marks on the slider show where hits began.",
          )
        : hint,
  );
}
