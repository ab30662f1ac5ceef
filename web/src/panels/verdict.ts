/** The verdict, its reason, and the figures beside it. */
import { byId, list, make, type Part, setAttribute, setText } from "../base/dom";
import { inkProse } from "../base/ink";
import type { Engine, Send, View } from "../bridge/engine";
import type { Fact } from "../bridge/frame";

function factTile(send: Send, { command }: Fact): Part<Fact> {
  const [label, value, note] = [make("span"), make("strong"), make("small")];
  const node = make(command ? "button" : "div", { class: "fact" }, label, value, note);
  const [, key = "", setting = ""] = command?.split(" ") ?? [];
  if (command) node.onclick = () => send("set", key, setting);
  return {
    node,
    show(fact) {
      setText(label, fact.label);
      setText(value, fact.value);
      setText(note, fact.note ?? "");
      setAttribute(node, "data-tone", fact.tone);
      setAttribute(node, "aria-current", fact.current);
      node.classList.toggle("current", fact.current);
    },
  };
}

export function verdict({ send }: Engine): View {
  const showFacts = list<Fact>(
    byId("facts"),
    (fact) => factTile(send, fact),
    (fact, index) => `${index} ${fact.command}`,
  );
  return ({ hit, headline, reason, facts, ui }) => {
    if (ui.answerHidden) byId("verdict").removeAttribute("data-hit");
    else setAttribute(byId("verdict"), "data-hit", hit);
    setText(byId("headline"), ui.answerHidden ? "What do you think?" : headline);
    inkProse(byId("reason"), ui.answerHidden ? "The answer is hidden. Predict it first." : reason);
    showFacts(ui.answerHidden ? [] : facts);
  };
}
