/** A focusable button over each handle, so that keys can do all that a drag does. */
import { byId, list, make, type Part, setAttribute } from "../base/dom";
import type { Engine } from "../bridge/engine";
import type { Handle } from "../bridge/frame";

const ARROWS: Record<string, [x: number, y: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** The move that a key asks for: 1, or 10 with Shift. The key then does nothing else. */
export function takeArrow(event: KeyboardEvent): [x: number, y: number] | undefined {
  const arrow = ARROWS[event.key];
  if (!arrow || event.altKey || event.ctrlKey || event.metaKey) return undefined;
  event.preventDefault();
  const size = event.shiftKey ? 10 : 1;
  return [arrow[0] * size, arrow[1] * size];
}

function handleButton({ send, frame }: Engine, { name, body }: Handle): Part<Handle> {
  const node = make("button", { "data-handle": name, "aria-describedby": "keys-help" });
  node.classList.toggle("body", body);
  node.onkeydown = (event) => {
    byId("handles").classList.remove("pointing");
    const { steers, game, playing } = frame().ui;
    if (steers && (game ? playing : name === "a")) return; // steering.ts has the arrows
    const move = takeArrow(event);
    if (!move) return;
    send("pick");
    send("gesture", "begin");
    send("nudge", name, ...move);
  };
  // A press by voice control, a switch or a screen reader, which brings no pointer with it.
  node.onclick = ({ detail }) =>
    detail === 0 && send("pick", frame().ui.picked === name ? undefined : name);
  node.onkeyup = node.onblur = () => send("gesture", "end");
  node.onfocus = () => frame().ui.dragging || send("select", name);
  return {
    node,
    show({ label, x, y, away }) {
      setAttribute(node, "aria-label", label);
      node.classList.toggle("away", away);
      node.classList.toggle("picked", frame().ui.picked === name);
      node.style.transform = `translate(${x}px, ${y}px)`;
    },
  };
}

const ROOM = 25;
/** A press this far from a handle still takes it. */
const LARGEST_SHIFT = 11;

/** Moves the buttons of crowded handles a little apart, so that each has room to be pressed. */
function spread(all: Handle[]): Handle[] {
  const isFixed = ({ name }: Handle) => name === "a" || name === "b";
  const placed = all.filter(isFixed);
  return all.map((handle) => {
    if (isFixed(handle)) return handle;
    const moved = { ...handle };
    for (const other of placed) {
      const axis = Math.abs(moved.x - other.x) > Math.abs(moved.y - other.y) ? "x" : "y";
      const apart = moved[axis] - other[axis];
      const wanted = other[axis] + Math.sign(apart) * ROOM;
      if (Math.abs(apart) < ROOM && Math.abs(wanted - handle[axis]) <= LARGEST_SHIFT)
        moved[axis] = wanted;
    }
    placed.push(moved);
    return moved;
  });
}

export function handles(engine: Engine): (all: Handle[]) => void {
  const show = list<Handle>(
    byId("handles"),
    (handle) => handleButton(engine, handle),
    ({ name }) => name,
  );
  return (all) => show(spread(all));
}
