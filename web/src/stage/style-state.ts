/** Classes that tell the style sheets what a part holds. The oldest browsers have no `:has()`. */
import { byId } from "../base/dom";
import type { Frame } from "../bridge/frame";

export function showStyleState({ ui }: Frame): void {
  const mark = (id: string, name: string, on: unknown) =>
    byId(id).classList.toggle(name, Boolean(on));
  mark("stage-card", "with-panel", ui.hasPanel);
  mark("stage-card", "with-strip", ui.hasStrip);
  mark("taps", "panning", !ui.picked);
  mark("options", "moving", ui.steers || ui.motion);
  mark("options", "game", ui.game || ui.level?.editing);
  mark("values-row", "game", ui.game || ui.level?.editing);
  mark("working", "game", ui.game);
  mark("motion", "strong", !ui.level?.editing);
  mark("verdict", "building", ui.level?.editing);
  mark("concealed", "bare", ui.pictureHidden || ui.given.length === 0);
  mark("stage-card", "no-picture", ui.pictureHidden);
  mark("stage-tools", "no-picture", ui.pictureHidden);
  mark("facts", "editing", ui.editor);
  const singledOut = !ui.answerHidden && ui.facts.some(({ current, sets }) => current && !sets);
  mark("facts", "comparing", singledOut);
}
