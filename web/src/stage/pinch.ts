/** Two fingers on the stage zoom it, unless the first is holding a shape or the brush. */
import { byId } from "../base/dom";
import type { Engine } from "../bridge/engine";
import { stagePoint } from "./pointer";

export function followPinch({ send, frame }: Engine): void {
  let apart = 0;
  function follow(event: TouchEvent): void {
    const [one, other] = [event.touches[0], event.touches[1]];
    const before = apart;
    apart = 0;
    if (!one || !other || ["handle", "brush"].includes(frame().ui.dragging)) return;
    if (event.cancelable) event.preventDefault();
    if (frame().ui.game && frame().ui.playing) return; // the other is on a button, or is a slip
    if (frame().ui.dragging) send("release", "cancelled");
    apart = Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);
    if (event.type !== "touchmove" || !before || !apart) return;
    const middle = stagePoint((one.clientX + other.clientX) / 2, (one.clientY + other.clientY) / 2);
    send("zoom", apart / before, ...middle);
  }
  for (const type of ["touchstart", "touchmove"] as const)
    byId("stage").addEventListener(type, follow, { passive: false });
}
