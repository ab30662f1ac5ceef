/** Rows of tabs, and the working's own three. */
import { byId, setAttribute, setHidden, setText } from "../base/dom";
import type { View } from "../bridge/engine";

/** The tab of a panel is #tab-PANEL. */
export function showTab(panels: readonly string[], chosen: string): void {
  for (const panel of panels) {
    setAttribute(byId(`tab-${panel}`), "aria-selected", panel === chosen);
    setAttribute(byId(`tab-${panel}`), "tabindex", panel === chosen ? "0" : "-1");
    setHidden(byId(panel), panel !== chosen);
  }
}

export function wireTabs<Panel extends string>(
  panels: readonly Panel[],
  choose: (panel: Panel) => void,
): void {
  panels.forEach((panel, index) => {
    const tab = byId(`tab-${panel}`);
    tab.onclick = () => choose(panel);
    tab.onkeydown = ({ key }) => {
      if (key !== "ArrowLeft" && key !== "ArrowRight") return;
      const next = panels[(index + (key === "ArrowRight" ? 1 : panels.length - 1)) % panels.length];
      choose(next ?? panel);
      byId(`tab-${next}`).focus();
    };
  });
}

const WORKING = ["steps", "code", "about"];

export function chosenTab(): string {
  return WORKING.find((panel) => !byId(panel).hidden) ?? "steps";
}

export function chooseTab(chosen: string): void {
  if (!WORKING.includes(chosen)) return;
  showTab(WORKING, chosen);
  setHidden(byId("stepper"), chosen === "about");
  byId(chosen).dispatchEvent(new Event("shown"));
}

export function tabs(): View {
  wireTabs(WORKING, chooseTab);
  chooseTab("steps");
  return ({ ui }) => {
    for (const [topic, words] of Object.entries(ui.about)) setText(byId(`about-${topic}`), words);
  };
}
