import { byId, list, make, setAttribute, setHidden, setText } from "../base/dom";
import { t } from "../base/messages";
import type { Engine, View } from "../bridge/engine";
import type { Ui } from "../bridge/frame";

const SHOWN_AT_FIRST = 2;

export function presets({ send }: Engine): View {
  const more = byId("more-presets");
  function unfold(open: boolean): void {
    setAttribute(more, "aria-expanded", String(open));
    setText(more, open ? t("Fewer") : t("More scenes"));
    byId("preset-list").classList.toggle("folded", !open);
  }
  more.onclick = () => unfold(more.getAttribute("aria-expanded") !== "true");
  unfold(false);
  const show = list<Ui["presets"][number]>(byId("preset-list"), (_, index) => {
    const node = make("button");
    node.onclick = () => send("preset", index);
    return {
      node,
      show({ name, chosen }) {
        setText(node, name);
        node.classList.toggle("further", index >= SHOWN_AT_FIRST);
        setAttribute(node, "aria-pressed", chosen);
      },
    };
  });
  return ({ ui }) => {
    // A preset's name and its point would give a hidden answer away.
    const unnamed = () =>
      ui.presets.map((preset, index) => ({
        ...preset,
        name: t("Scene {number}", { number: index + 1 }),
      }));
    show(ui.answerHidden ? unnamed() : ui.presets);
    setHidden(more, ui.presets.length <= SHOWN_AT_FIRST);
    const chosen = ui.answerHidden ? undefined : ui.presets.find((preset) => preset.chosen);
    const hint = ui.game
      ? t("Press Play, or go frame by frame. Each scene makes one point.")
      : ui.handles.length > 0
        ? t("Drag things on the stage, or pick a scene. Each makes one point.")
        : t("Click a shape on the stage, or pick a scene. Each makes one point.");
    const point = byId("preset-point");
    setText(point, chosen?.point ?? hint);
    point.classList.toggle("hint", !chosen);
    setHidden(byId("presets"), ui.visiting || Boolean(ui.editor || ui.level?.editing));
  };
}
