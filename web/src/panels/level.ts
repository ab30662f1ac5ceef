/** The level editor's own controls. Its brushes are options of the mode. */

import { byId, setAttribute, setHidden, setText } from "../base/dom";
import { t } from "../base/messages";
import type { Engine, View } from "../bridge/engine";

export function levelEditor({ send, frame }: Engine): View {
  const sides = ["columns", "rows"].map((name) => byId<HTMLInputElement>(`level-${name}`));
  function showSize(): void {
    const { columns = 0, rows = 0 } = frame().ui.level ?? {};
    sides.forEach((input, index) => {
      input.value = String(index ? rows : columns);
    });
  }
  byId("level-edit").onclick = () => {
    const { level, game } = frame().ui;
    // A game has Play to leave by.
    if (!level?.editing || !game) send("set", "paint", Number(!level?.editing));
    byId("level-paint").focus({ preventScroll: true });
  };
  byId("level-paint").onclick = () => send("paint");
  byId("level-clear").onclick = () => send("clear");
  // Not as it is typed, since the 3 of 30 would cut the level down.
  for (const input of sides) {
    input.onchange = () => {
      send("resize", sides[0]?.valueAsNumber || 0, sides[1]?.valueAsNumber || 0);
      showSize();
    };
  }

  let shown = "";
  return ({ ui }) => {
    const editing = ui.level?.editing ?? false;
    setHidden(byId("level-edit"), !ui.level || ui.answerHidden || (ui.visiting && !ui.game));
    setAttribute(byId("level-edit"), "aria-pressed", editing);
    setText(byId("level-edit"), ui.game ? t("Edit") : t("Edit the level"));
    byId("under-stage").classList.toggle("editing", editing);
    for (const id of ["level-paint", "level-menu"]) setHidden(byId(id), !editing);
    if (shown !== JSON.stringify(ui.level ?? "")) showSize();
    shown = JSON.stringify(ui.level ?? "");
  };
}
