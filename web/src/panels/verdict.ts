/** The verdict, its reason, and the figures beside it. */

import { byId, list, make, type Part, setAttribute, setHidden, setText } from "../base/dom";
import { inkMarks } from "../base/ink";
import { t } from "../base/messages";
import type { Engine, Send, View } from "../bridge/engine";
import type { ShownFact } from "../bridge/frame";

function factTile(send: Send, { sets }: ShownFact): Part<ShownFact> {
  const [label, value, note] = [make("span"), make("strong"), make("small")];
  const node = make(sets ? "button" : "div", { class: "fact" }, label, value, note);
  if (sets) node.onclick = () => send("set", sets.key, sets.value);
  return {
    node,
    show(fact) {
      setText(label, fact.label);
      setText(value, fact.value);
      setText(note, (fact.note ?? "").replace(/(\(-?[\d.]+,) /g, "$1\u00a0")); // a pair stays on one line
      setAttribute(node, "data-tone", fact.tone);
      setAttribute(node, "aria-current", fact.current);
      node.classList.toggle("current", fact.current);
    },
  };
}

/** Makes a copy of the headline, for the stage to show while it lies over the verdict. */
function standIn(): HTMLElement {
  const node = make("p", { id: "stage-headline", "aria-hidden": "true", hidden: "" });
  byId("stage-card").append(node);
  window.addEventListener("scroll", () => {
    const stage = byId("stage-card").getBoundingClientRect();
    const { top, left, height } = byId("headline").getBoundingClientRect();
    setHidden(node, height === 0 || top >= stage.bottom || left >= stage.right);
  });
  return node;
}

export function verdict({ send }: Engine): View {
  const headlines = [byId("headline"), standIn()];
  const showFacts = list<ShownFact>(
    byId("facts"),
    (fact) => factTile(send, fact),
    ({ sets }, index) => `${index} ${sets?.key} ${sets?.value}`,
  );
  return ({ hit, ui }) => {
    if (ui.answerHidden) byId("verdict").removeAttribute("data-hit");
    else setAttribute(byId("verdict"), "data-hit", hit && !ui.level?.editing);
    for (const node of headlines)
      setText(node, ui.answerHidden ? t("What do you think?") : ui.headline);
    inkMarks(
      byId("reason"),
      ui.answerHidden ? t("The answer is hidden. Predict it first.") : ui.reason,
    );
    showFacts(ui.answerHidden ? [] : ui.facts);
  };
}
