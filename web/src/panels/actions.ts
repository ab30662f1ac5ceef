/** A mode's own buttons, such as Push A out. */

import { button, byId, list, setAttribute, setText } from "../base/dom";
import type { Engine, View } from "../bridge/engine";
import type { Ui } from "../bridge/frame";

export function actions({ send }: Engine): View {
  const show = list<Ui["actions"][number]>(byId("mode-actions"), (_, index) => {
    const node = button("", () => send("act", index));
    return {
      node,
      show({ label, possible }) {
        setText(node, label);
        setAttribute(node, "aria-disabled", !possible);
        node.classList.toggle("strong", index === 0 && possible);
      },
    };
  });
  return ({ ui }) => show(ui.actions);
}
