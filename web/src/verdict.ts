/** The verdict, its reason, and the figures beside it. */
import { byId, list, make, type Part, setAttribute, setText } from "./dom";
import type { Engine, Send, View } from "./engine";
import type { Fact } from "./frame";
import { inkProse } from "./ink";

function factTile(send: Send, { command }: Fact): Part<Fact> {
  const [label, value, note] = [make("span"), make("strong"), make("small")];
  const node = make(command ? "button" : "div", { class: "fact" }, label, value, note);
  if (command) node.onclick = () => send(command);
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
    setAttribute(byId("verdict"), "data-hit", hit);
    setText(byId("headline"), headline);
    inkProse(byId("reason"), reason);
    showFacts(facts);
    // A screen reader hears where a drag or a motion ends, not every frame of it.
    if (!ui.inGesture && ui.playing !== "motion") {
      setText(byId("announcement"), `${headline}. ${reason}`);
    }
  };
}
