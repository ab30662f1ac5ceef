/** The Code tab: the functions behind the steps, in the chosen language, with their values. */

import { copy } from "../base/carry";
import { byId, make, reveal, setHidden, setText } from "../base/dom";
import { highlight } from "../base/highlight";
import { t } from "../base/messages";
import type { Engine, View } from "../bridge/engine";
import type { Frame, LineValue } from "../bridge/frame";
import type { SourceFunction } from "../bridge/source";
import { functionsOf, textToCopy } from "./listed";
import { readyMade } from "./ready-made";

/** Kept in view above and below the lit line. */
const MARGIN = 40;

interface MarkedLine {
  node: HTMLElement;
  value: HTMLElement;
  name: string | undefined;
  /** The “not ” or “!” that the line's condition starts with. */
  negation: string | undefined;
}

/** Beside `if not (…)`, a cross would read backwards. So the whole condition is worked out. */
function negatedWords(shown: string, holds: boolean, negation: string): string {
  const truth = (value: boolean) => (negation === "!" ? `${value}` : value ? "True" : "False");
  return `${negation}${shown ? `(${shown})` : truth(holds)} → ${truth(!holds)}`;
}

function valueWords({ shown, holds }: LineValue, { name, negation }: MarkedLine): string {
  if (holds === undefined) return `${name} = ${shown}`;
  if (negation) return negatedWords(shown, holds, negation);
  if (shown) return `${shown} ${holds ? "✓" : "✕"}`;
  return holds ? t("✓ yes") : t("✕ no");
}

function functionNode(one: SourceFunction, marked: Map<string, MarkedLine>): HTMLElement {
  const lineNode = (row: string) =>
    make("div", { class: "line", "data-translate": "no" }, highlight(row));
  const nodes = one.lines.flatMap((text, index) => {
    // A translated comment is one line, of several rows.
    const [first = "", ...further] = (text ?? "").split("\n");
    const node = lineNode(first);
    setHidden(node, text === null);
    for (const { id, name } of one.marks.filter(({ line }) => line === index)) {
      const negation = /^ *if (?:(not )|\((!))/.exec(first)?.slice(1).find(Boolean);
      const value = make("span", { class: "value", "data-step": id });
      node.append(value);
      marked.set(id, { node, value, name, negation });
    }
    return [node, ...further.map(lineNode)];
  });
  const heading = one.place ? [make("h3", {}, t("{file}, line {line}", one.place))] : [];
  return make("div", { class: "function" }, ...heading, ...nodes);
}

function liveListing(listing: HTMLElement, functions: SourceFunction[]): View {
  const marked = new Map<string, MarkedLine>();
  listing.replaceChildren(...functions.map((one) => functionNode(one, marked)));
  listing.scrollTop = 0;
  let lit: MarkedLine | undefined;
  return ({ ui }) => {
    const values = new Map(ui.values.map((value) => [value.id, value]));
    const current = ui.values.flatMap(({ id }) => marked.get(id) ?? []).pop();
    for (const [id, line] of marked) {
      const value = values.get(id);
      setText(line.value, value ? valueWords(value, line) : "");
      line.node.classList.toggle("lit", line.node === current?.node);
    }
    if (current && current !== lit) reveal(listing, current.node, MARGIN);
    lit = current;
  };
}

export function codeTab(engine: Engine): View {
  const listing = byId("listing");
  let shown = "";
  let showValues: View | undefined;

  function show(frame: Frame): void {
    if (frame.ui.answerHidden) {
      listing.replaceChildren();
      shown = "";
    }
    if (byId("code").hidden || frame.ui.answerHidden) return;
    const functions = functionsOf(frame);
    const wanted = `${frame.ui.listing} ${functions.map(({ name }) => name)}`;
    setText(byId("ready-made"), readyMade(frame));
    if (wanted !== shown) showValues = liveListing(listing, functions);
    shown = wanted;
    showValues?.(frame);
  }

  byId("copy").onclick = () => copy(byId("copy"), textToCopy(engine.send("example")), listing);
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
