/** The list of steps, and the controls that move through it. */

import { byId, list, make, type Part, reveal, setAttribute, setHidden, setText } from "../base/dom";
import { inkCode, inkMarks } from "../base/ink";
import { t } from "../base/messages";
import type { Engine, View } from "../bridge/engine";
import type { Frame, Row } from "../bridge/frame";
import { codeOfStep } from "../bridge/source";
import { stepSentence } from "../classroom/speech";

const OUTCOMES = { yes: t("✓ yes"), no: t("✕ no") };
const LONGEST_NUMBERS_BESIDE = 26;

function stepRow({ send, frame }: Engine): Part<Row> {
  const code = make("code");
  const say = make("span", { class: "say" });
  const numbers = make("span", { class: "numbers" });
  const outcome = make("span", { class: "outcome" });
  const sentence = make("span", { class: "unseen" });
  const line = make("div", { class: "row" }, say, code, numbers, outcome, sentence);
  for (const seen of [code, say, numbers, outcome]) seen.setAttribute("aria-hidden", "true");
  const node = make("li", {}, line);
  let stop = 0;
  line.onclick = () => stop && send("step", stop);
  line.onpointerenter = () => send("light", stop);
  line.onpointerleave = () => send("light", 0);
  return {
    node,
    show(row) {
      stop = row.stop;
      node.style.setProperty("--indent", String(row.depth));
      setAttribute(line, "data-number", row.number ? String(row.number) : "");
      inkCode(code, row.pass ?? codeOfStep(row.id, frame().ui.listing));
      code.classList.toggle("fold", row.pass !== undefined);
      setText(say, row.say);
      if (frame().ui.dragging !== "handle") setText(sentence, stepSentence(row)); // heard only at rest
      inkMarks(numbers, row.numbers ?? "");
      const lines = (numbers.textContent ?? "").split("\n");
      node.classList.toggle("tall", lines.length > 1);
      node.classList.toggle(
        "wide",
        lines.length > 1 && (lines[0]?.length ?? 0) > LONGEST_NUMBERS_BESIDE,
      );
      setText(outcome, !row.outcome ? "" : row.state === "ahead" ? "?" : OUTCOMES[row.outcome]);
      setAttribute(line, "data-state", row.state);
      setAttribute(line, "aria-current", row.state === "current" && "step");
    },
  };
}

/** Such as: Step 2 of 3, path 4 of 4. */
function placeAmong(rows: Row[]): string {
  const current = rows.findIndex(({ state }) => state === "current");
  const row = rows
    .slice(0, current + 1)
    .filter(({ number }) => number > 0)
    .pop();
  if (!row) return "";
  const place = { number: row.number, total: Math.max(...rows.map(({ number }) => number)) };
  return row.pass
    ? t("Step {number} of {total}, {pass}", { ...place, pass: row.pass })
    : t("Step {number} of {total}", place);
}

function stepper({ send, frame }: Engine): View {
  const scrubber = byId<HTMLInputElement>("scrubber");
  byId("step-back").onclick = () => send("step", frame().ui.stop - 1);
  byId("step-next").onclick = () => {
    const { stop, stops } = frame().ui;
    send("step", stop === stops ? 1 : stop + 1);
  };
  byId("step-play").onclick = () =>
    send("play", frame().ui.playing === "steps" ? undefined : "steps");
  scrubber.oninput = () => {
    const value = scrubber.valueAsNumber;
    send("gesture", "begin");
    send("step", value);
  };
  scrubber.onchange = scrubber.onpointerup = scrubber.onblur = () => send("gesture", "end");
  return ({ ui }) => {
    const [stop, stops] = ui.answerHidden ? [1, 1] : [ui.stop, ui.stops];
    setAttribute(scrubber, "max", String(stops));
    if (scrubber.valueAsNumber !== stop) scrubber.value = String(stop);
    const place = placeAmong(ui.answerHidden ? [] : ui.rows);
    setText(byId("step-count"), place);
    setAttribute(scrubber, "aria-valuetext", place);
    setHidden(byId("step-play"), !ui.rows.some(({ pass }) => pass) && ui.playing !== "steps");
    setText(byId("step-play"), ui.playing === "steps" ? t("Pause") : t("Play"));
    setAttribute(byId("step-back"), "aria-disabled", ui.stop <= 1);
  };
}

/** Scrolls to a row, and then as much further as leaves no row cut in two at the top. */
function revealWhole(row: HTMLElement): void {
  const pane = byId("steps");
  pane.style.removeProperty("--spare");
  reveal(pane, row);
  const rows = [...byId("rows").children] as HTMLElement[];
  const top = rows.find(({ offsetTop }) => offsetTop >= pane.scrollTop - 1)?.offsetTop ?? 0;
  if (top <= pane.scrollTop) return;
  pane.style.setProperty("--spare", `${top - pane.scrollTop + 1}px`);
  pane.scrollTop = top;
}

export function steps(engine: Engine): View {
  const showRows = list<Row>(byId("rows"), () => stepRow(engine));
  const showStepper = stepper(engine);
  let revealed = "";
  function revealCurrent({ ui }: Frame): void {
    const index = ui.rows.findIndex((row) => row.state === "current");
    const node = byId("rows").children[index];
    if (revealed !== `${ui.mode} ${index}` && node instanceof HTMLElement) revealWhole(node);
    revealed = `${ui.mode} ${index}`;
    if (ui.dragging) return;
    // To scroll by keys. Revealing a row can add room below it, so this comes last.
    const { scrollHeight, clientHeight } = byId("steps");
    setAttribute(byId("steps"), "tabindex", scrollHeight > clientHeight ? "0" : "-1");
  }
  // Its size changes when its tab is chosen, too.
  new ResizeObserver(() => {
    revealed = "";
    revealCurrent(engine.frame());
  }).observe(byId("steps"));
  return (frame) => {
    showRows(frame.ui.rows);
    byId("rows").style.setProperty("--rows", String(frame.ui.rows.length));
    setText(byId("steps-note"), frame.ui.note ?? "");
    showStepper(frame);
    revealCurrent(frame);
  };
}
