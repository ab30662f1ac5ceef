/** The stage: tells C its size and colours, and lays labels and handles over the picture. */
import { byId, setAttribute } from "./dom";
import type { Engine, Send, View } from "./engine";
import { handles, takeArrow } from "./handles";
import { labels } from "./labels";
import { followPointer } from "./pointer";

const INKS = ["text", "a", "b", "contact", "quiet", "grid", "paper", "light"];

function followPalette(send: Send): void {
  function sendPalette(): void {
    const style = getComputedStyle(document.documentElement);
    const colours = INKS.map((ink) => {
      // The build shortens #ffffff to #fff.
      const hex = style.getPropertyValue(`--${ink}`).trim().slice(1);
      return `${ink} #${hex.length === 3 ? hex.replace(/./g, "$&$&") : hex}`;
    });
    send(`palette ${colours.join(" ")}`);
  }
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", sendPalette);
  sendPalette();
}

/** Returns a function that sends the size if it has changed. */
function followSize(send: Send): () => void {
  let sent = "";
  function sendSize(): void {
    const { width, height } = byId("stage").getBoundingClientRect();
    const command = `size ${width} ${height} ${devicePixelRatio}`;
    if (command === sent) return;
    sent = command;
    send(command);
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
  const sendSize = followSize(send);
  byId("zoom-in").onclick = () => send("zoom 2");
  byId("zoom-out").onclick = () => send("zoom 0.5");
  byId("zoom-fit").onclick = () => send("fit");
  byId("zoom").onkeydown = (event) => {
    const move = takeArrow(event);
    if (move) send(`pan ${-20 * move[0]} ${-20 * move[1]}`);
  };

  const showHandles = handles(engine);
  const showLabels = labels();
  return ({ ui }) => {
    byId("stage-card").classList.toggle("with-panel", ui.hasPanel);
    byId("stage-card").classList.toggle("with-strip", ui.hasStrip);
    const resting = ui.overHandle ? "grab" : ui.editor?.values.tool ? "brush" : "";
    const holding = ui.dragging === "handle" || ui.dragging === "view";
    setAttribute(byId("stage"), "data-cursor", holding ? "grabbing" : resting);
    byId("zoom").style.setProperty("--plot-bottom", `${ui.plotBottom}px`);
    showHandles(ui.handles);
    showLabels(ui);
    if (!ui.dragging) sendSize(); // Another mode's controls may have changed the room.
  };
}
