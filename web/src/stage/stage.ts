/** The stage: tells C its size and colours, and lays labels and handles over the picture. */

import { byId, make, setAttribute, setHidden } from "../base/dom";
import type { Commands } from "../bridge/commands";
import type { Engine, Send, View } from "../bridge/engine";
import { boost } from "../classroom/present";
import { handles, takeArrow } from "./handles";
import { labels } from "./labels";
import { followPinch } from "./pinch";
import { followPointer } from "./pointer";
import { showStyleState } from "./style-state";

const INKS = ["text", "a", "b", "contact", "quiet", "grid", "paper", "light"];

/** Each ink as the browser works it out, since under forced colours some are the system's. */
function followPalette(send: Send): void {
  function sendPalette(): void {
    const probe = document.body.appendChild(make("span", { style: "forced-color-adjust: none" }));
    const colours = INKS.map((ink): [string, string] => {
      probe.style.color = `var(--${ink})`;
      const [red = 0, green = 0, blue = 0] = (
        getComputedStyle(probe).color.match(/\d+/g) ?? []
      ).map(Number);
      return [ink, ((red << 16) | (green << 8) | blue).toString(16)];
    });
    probe.remove();
    send("palette", ...colours);
  }
  for (const query of ["(prefers-color-scheme: dark)", "(forced-colors: active)"]) {
    matchMedia(query).addEventListener("change", sendPalette);
  }
  sendPalette();
}

/** The stage is drawn as if it were smaller and finer, which makes every line and word larger. */
export function stageSize(ratio = devicePixelRatio): Commands["size"] {
  const { width, height } = byId("stage").getBoundingClientRect();
  return [width / boost(), height / boost(), ratio * boost()];
}

/** Returns a function that sends the size if it has changed. */
function followSize(send: Send): () => void {
  let sent = "";
  function sendSize(): void {
    const size = stageSize();
    if (size.join() === sent || size[0] === 0) return;
    sent = size.join();
    send("size", ...size);
  }
  function watchRatio(): void {
    const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    query.addEventListener("change", watchRatio, { once: true });
    sendSize();
  }
  new ResizeObserver(sendSize).observe(byId("stage"));
  watchRatio();
  return sendSize;
}

export function stage(engine: Engine): View {
  const { send } = engine;
  followPalette(send);
  followPointer(engine);
  followPinch(engine);
  const sendSize = followSize(send);
  byId("zoom-in").onclick = () => send("zoom", 2);
  byId("zoom-out").onclick = () => send("zoom", 0.5);
  byId("zoom-fit").onclick = () => send("fit");
  byId("zoom").onkeydown = (event) => {
    const move = takeArrow(event);
    if (move) send("pan", -20 * move[0], -20 * move[1]);
  };

  const showHandles = handles(engine);
  const showLabels = labels();
  const show: View = (frame) => {
    const { ui } = frame;
    showStyleState(frame);
    const paints = ui.editor?.values.tool || ui.level?.editing;
    const resting = paints && !ui.overHandle ? "brush" : ui.overHandle ? "grab" : "";
    const holding = ui.dragging === "handle" || ui.dragging === "view";
    setAttribute(byId("stage"), "data-cursor", holding ? "grabbing" : resting);
    byId("tools").style.setProperty("--plot-bottom", `${ui.plotBottom}px`);
    setHidden(byId("zoom"), ui.pictureHidden);
    showHandles(ui.handles);
    showLabels(ui);
    if (!ui.dragging) sendSize(); // Another mode's controls may have changed the room.
  };
  return Object.assign(show, { eager: true });
}
