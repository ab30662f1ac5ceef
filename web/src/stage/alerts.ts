/** Refusals and notices. They lie over the stage, so that nothing moves when one appears. */
import { byId, setHidden, setText } from "../base/dom";
import type { View } from "../bridge/engine";
import type { Page } from "../bridge/page";

export function alerts({ send, router }: Page): View {
  byId("message-round").onclick = () => router.go(router.rounded() ?? "");
  byId("message-close").onclick = () => send("dismiss");
  return ({ notices, ui }) => {
    const text = ui.problem ? ui.problem.error : notices.join(" ");
    setHidden(byId("message"), text === "");
    setHidden(byId("message-round"), !router.rounded());
    byId("message").classList.toggle("notice", !ui.problem);
    setText(byId("message-text"), text);
  };
}
