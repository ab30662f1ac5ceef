/** The working's three tabs, and the words of "How it works". */
import { byId, setAttribute, setText } from "./dom";
import type { Engine, View } from "./engine";

const PANELS = ["steps", "code", "about"];

export function tabs(_: Engine): View {
  function choose(chosen: string): void {
    for (const panel of PANELS) {
      const tab = byId(`tab-${panel}`);
      setAttribute(tab, "aria-selected", panel === chosen);
      tab.tabIndex = panel === chosen ? 0 : -1;
      byId(panel).hidden = panel !== chosen;
    }
    byId("stepper").hidden = chosen === "about";
    byId(chosen).dispatchEvent(new Event("shown"));
  }
  PANELS.forEach((panel, index) => {
    const tab = byId(`tab-${panel}`);
    tab.onclick = () => choose(panel);
    tab.onkeydown = ({ key }) => {
      if (key !== "ArrowLeft" && key !== "ArrowRight") return;
      const next = PANELS[(index + (key === "ArrowRight" ? 1 : PANELS.length - 1)) % PANELS.length];
      choose(next ?? panel);
      byId(`tab-${next}`).focus();
    };
  });
  choose("steps");
  return ({ ui }) => {
    for (const [topic, words] of Object.entries(ui.about)) setText(byId(`about-${topic}`), words);
  };
}
