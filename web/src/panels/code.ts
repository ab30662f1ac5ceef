/** The Code tab: the C that ran with its values beside it, or a short version to copy. */

import { copy } from "../base/carry";
import { byId, make, reveal, setHidden, setText } from "../base/dom";
import { highlight } from "../base/highlight";
import { t } from "../base/messages";
import type { Engine, View } from "../bridge/engine";
import type { Frame, Step } from "../bridge/frame";
import { SOURCE, type SourceFunction } from "../bridge/source";

/** Kept in view above and below the lit line. */
const MARGIN = 40;

interface Line {
  node: HTMLElement;
  value: HTMLElement;
}

function makeLine(text: string): Line {
  const value = make("span", { class: "value" });
  return {
    node: make("div", { class: "line", "data-translate": "no" }, highlight(text), value),
    value,
  };
}

/** The functions behind the frame's rows, in the order they ran, and then what they call. */
function functionsOf({ ui }: Frame): SourceFunction[] {
  const found = new Set(
    ui.rows.flatMap(({ id }) => SOURCE.functions.filter(({ ids }) => ids.includes(id))),
  );
  for (const caller of found) {
    for (const callee of SOURCE.functions) {
      if (caller.calls.includes(callee.name) && callee.ids.length === 0) found.add(callee);
    }
  }
  return [...found];
}

function valueWords(step: Step): string {
  if (step.holds === undefined) return `${step.name} = ${step.value}`;
  const outcome = step.holds ? "✓" : "✕";
  const compared = step.expr.includes(` ${step.op} `);
  return compared ? `${step.left} ${step.op} ${step.right} ${outcome}` : `${step.holds} ${outcome}`;
}

function coreListing(listing: HTMLElement, functions: SourceFunction[]): View {
  const lines = new Map<string, Line>();
  listing.replaceChildren();
  for (const { file, firstLine, lines: texts } of functions) {
    listing.append(
      make(
        "h3",
        { "data-file": file, "data-line": `${firstLine}` },
        t("{file}, line {line}", { file, line: firstLine }),
      ),
    );
    texts.forEach((text, index) => {
      const line = makeLine(text ?? "");
      setHidden(line.node, text === null);
      lines.set(`${file}:${firstLine + index}`, line);
      listing.append(line.node);
    });
  }
  let lit: Line | undefined;
  return ({ steps, ui }) => {
    const latest = new Map<Line | undefined, Step>();
    let current: Line | undefined;
    for (const step of steps.filter(({ stop }) => stop <= ui.stop)) {
      current = lines.get(`${step.file}:${step.line}`);
      latest.set(current, step);
    }
    for (const line of lines.values()) {
      const step = latest.get(line);
      setText(line.value, step ? valueWords(step) : "");
      line.node.classList.toggle("lit", line === current);
    }
    if (current && current !== lit) reveal(listing, current.node, MARGIN);
    lit = current;
  };
}

export function codeTab(engine: Engine): View {
  const listing = byId("listing");
  const language = byId<HTMLSelectElement>("language");
  let shown = "";
  let showValues: View | undefined;

  function show(frame: Frame): void {
    if (frame.ui.answerHidden) {
      listing.replaceChildren();
      shown = "";
    }
    if (byId("code").hidden || frame.ui.answerHidden) return;
    const snippet = SOURCE.snippets[`${frame.ui.mode}.${language.value}`];
    const functions = functionsOf(frame);
    const wanted = snippet ?? functions.map(({ name }) => name).join();
    setHidden(language, !SOURCE.snippets[`${frame.ui.mode}.c`]);
    if (wanted !== shown) {
      shown = wanted;
      showValues = snippet ? undefined : coreListing(listing, functions);
      if (snippet)
        listing.replaceChildren(...snippet.split("\n").map((text) => makeLine(text).node));
      listing.scrollTop = 0;
      setHidden(byId("copy"), !snippet);
    }
    showValues?.(frame);
  }

  byId("copy").onclick = () => copy(byId("copy"), shown, listing);
  language.onchange = () => show(engine.frame());
  byId("code").addEventListener("shown", () => {
    shown = "";
    show(engine.frame());
  });
  // Present changes its size, and that of its lines.
  new ResizeObserver(() => {
    const lit = listing.querySelector<HTMLElement>(".lit");
    if (lit) reveal(listing, lit, MARGIN);
  }).observe(listing);
  return show;
}
