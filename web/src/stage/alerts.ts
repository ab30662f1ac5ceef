/** Refusals and notices. They lie over the stage, so that nothing moves when one appears. */
import { byId, setHidden, setText } from "../base/dom";
import type { Engine, View } from "../bridge/engine";

export function alerts({ send }: Engine): View {
  byId("message-close").onclick = () => send("dismiss");
  return ({ notices, ui }) => {
    const text = ui.problem ? ui.problem.error : notices.join(" ");
    setHidden(byId("message"), text === "");
    byId("message").classList.toggle("notice", !ui.problem);
    setText(byId("message-text"), text);
  };
}
