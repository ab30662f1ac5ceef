/** An invitation to drag, beside A, until the user has moved something. */
import { byId, setHidden } from "../base/dom";
import type { View } from "../bridge/engine";

export function invitation(): View {
  const node = byId("invitation");
  let accepted = false;
  return ({ ui }) => {
    accepted ||= ui.dragging === "handle" || ui.inGesture;
    const handle = ui.handles.find(({ name, away }) => name === "a" && !away);
    const busy = ui.visiting || ui.pictureHidden || ui.editor || ui.playing || ui.game;
    setHidden(node, accepted || !handle || Boolean(busy));
    if (!handle || node.hidden) return;
    // What is being explained lies between A and B, so this goes on A's other side.
    const other = ui.handles.find(({ name }) => name === "b") ?? handle;
    const shift = other.x > handle.x && handle.x > 90 ? -100 : -50;
    node.style.transform = `translate(${handle.x}px, ${handle.y}px) translateX(${shift}%)`;
  };
}
