/** Passes the pointer to C, which decides what it holds. The first pointer down owns the drag. */

import { byId } from "../base/dom";
import type { Engine } from "../bridge/engine";
import { boost } from "../classroom/present";
import { gameIsLive } from "./player";

/** A point of the window, in the stage's own pixels. */
export function stagePoint(clientX: number, clientY: number): [x: number, y: number] {
  const { left, top } = byId("stage").getBoundingClientRect();
  return [(clientX - left) / boost(), (clientY - top) / boost()];
}

export function followPointer({ send, frame }: Engine): void {
  const stage = byId("stage");
  let owner: number | undefined;

  /** From the pointer to what it holds: the “Drag me” label stands for A. */
  let offset = { x: 0, y: 0 };

  function position({ clientX, clientY }: MouseEvent): [x: number, y: number] {
    const [x, y] = stagePoint(clientX, clientY);
    return [x + offset.x, y + offset.y];
  }
  const reach = ({ pointerType }: PointerEvent) => (pointerType === "touch" ? 22 : 12);

  function focusOn(handle: string): void {
    stage.querySelector<HTMLElement>(`[data-handle="${handle}"]`)?.focus({ preventScroll: true });
  }

  function end(event: Event): void {
    if (owner === undefined || (event instanceof PointerEvent && event.pointerId !== owner)) return;
    owner = undefined;
    offset = { x: 0, y: 0 };
    const { picked } = frame().ui;
    send("release", event.type === "pointerup" ? undefined : "cancelled");
    if (picked && !frame().ui.picked && frame().ui.selected === picked.split(".")[0])
      focusOn(picked);
  }

  stage.onpointerdown = (event) => {
    if (owner !== undefined || event.button !== 0) return;
    owner = event.pointerId;
    stage.setPointerCapture(owner);
    const invited =
      event.target === byId("invitation") && frame().ui.handles.find(({ name }) => name === "a");
    const [x, y] = position(event);
    if (invited) offset = { x: invited.x - x, y: invited.y - y };
    const { held, steers, game, level } = send("press", ...position(event), reach(event)).ui;
    byId("handles").classList.add("pointing");
    // The arrow keys stay with a figure that can be steered, whatever was dragged.
    if (game && steers)
      byId(level?.editing ? "level-paint" : "motion").focus({ preventScroll: true });
    else focusOn(held && steers ? "a" : held);
  };
  stage.onpointermove = (event) => {
    if (event.pointerId === owner) send("drag", ...position(event));
    else if (owner === undefined) send("hover", ...position(event), reach(event));
  };
  stage.onpointerup = stage.onpointercancel = stage.onlostpointercapture = end;
  window.addEventListener("blur", end);

  // These follow pointerdown. On a shape they must not scroll the page or take the focus away.
  const keepForDrag = (event: Event) => {
    if (["handle", "brush", "aim"].includes(frame().ui.dragging) && event.cancelable)
      event.preventDefault();
  };
  stage.addEventListener("touchstart", keepForDrag, { passive: false });
  stage.addEventListener("mousedown", keepForDrag);

  stage.addEventListener(
    "wheel",
    (event) => {
      if (gameIsLive(frame().ui)) return event.preventDefault();
      // Where the page can scroll, the wheel is for that. A pinch on a touchpad sets ctrlKey.
      const scrolls =
        document.documentElement.scrollHeight > innerHeight + 1 || window.top !== window;
      if (scrolls && !event.ctrlKey && !event.metaKey) return;
      event.preventDefault();
      const turn = Math.max(-40, Math.min(40, event.deltaY * (event.deltaMode ? 20 : 1)));
      send("zoom", 2 ** (-turn / 120), ...position(event));
    },
    { passive: false },
  );
}
