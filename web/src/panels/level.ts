/** The level editor's own controls. Its brushes are options of the mode. */

import { byId, setAttribute, setHidden } from "../base/dom";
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
    if (!frame().ui.level?.editing) send("set", "paint", 1);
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
    setHidden(byId("level-edit"), !ui.level || ui.answerHidden);
    setAttribute(byId("level-edit"), "aria-pressed", editing);
    byId("under-stage").classList.toggle("editing", editing);
    for (const id of ["level-paint", "level-menu"]) setHidden(byId(id), !editing);
    if (shown !== JSON.stringify(ui.level ?? "")) showSize();
    shown = JSON.stringify(ui.level ?? "");
  };
}
