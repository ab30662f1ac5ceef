/** Make's two runtimes, without a browser. */
import { readFileSync } from "node:fs";
import { createContext, runInContext } from "node:vm";
import { buildSync } from "esbuild";
import { modules } from "./modules.mjs";
import { path } from "./support.mjs";

export const read = (name) => readFileSync(path(name), "utf8");

/** MicroPython's loader is to take this for a worker, as it does in the page. */
export function inWorker(parts) {
  const loader = parts.loader.replace(/globalThis\.(?=process|WorkerGlobalScope)/g, "");
  return {
    ...parts,
    loader: `let process, WorkerGlobalScope = Object, self = { location: {} }; ${loader}`,
  };
}

/** A frame's events. "ArrowLeft 3-20" holds a key over those frames, and "click 5 40,50" and "move 5 40,50" are the mouse. */
export function eventsAt(script, frame) {
  return script
    .split("; ")
    .filter(Boolean)
    .flatMap((step) => {
      const [code, when = "", place = ""] = step.split(" ");
      const [[from, to], [x, y]] = [when.split("-"), place.split(",")].map((two) =>
        two.map(Number),
      );
      if (place) {
        const types = code === "click" ? ["move", "down", "up"] : ["move"];
        return types[frame - from] ? { type: types[frame - from], x, y, button: 0 } : [];
      }
      const key =
        code === "Space" ? " " : code.replace(/^Key(.)/, (_, letter) => letter.toLowerCase());
      return frame === from || frame === to
        ? { type: frame === from ? "keydown" : "keyup", code, key }
        : [];
    });
}

let loaded;

/** Returns `play`, which runs a frame, and the list of what is printed. */
export async function startGame(code, language, sprites = []) {
  const printed = [];
  if (language === "python") {
    loaded ??= await modules("src/worker/zero", "src/worker/printer", "scripts/stowed");
    const { loadZero, printer, pythonParts } = loaded;
    const parts = inWorker(pythonParts());
    Object.assign(parts.modules, pythonParts("zero").modules);
    const output = printer(({ line }) => printed.push(line));
    const play = await loadZero(
      { ...parts, code, library: read("dist/collide.py") },
      sprites,
      output,
      () => {},
    );
    return { printed, play: (events) => [play(events), output.begin(0)][0] };
  }
  const options = { bundle: true, write: false, globalName: "sketch" };
  const [{ text }] = buildSync({
    entryPoints: [path("web/src/worker/sketch.ts")],
    ...options,
  }).outputFiles;
  const context = createContext({
    console: { log: (...values) => printed.push(values.join(" ")) },
  });
  for (const script of [read("dist/collide.js"), text, code]) runInContext(script, context);
  return { printed, play: context.sketch.loadSketch(sprites) };
}

/** Stand-ins of the built-in sprites' sizes, for tests that do not look at them. */
export const PLAIN_SPRITES = Object.entries({
  figure: [16, 24],
  robot: [16, 16],
  coin: [10, 10],
}).map(([name, [w, h]]) => ({ name, w, h, rgba: new Uint8Array(4 * w * h).fill(255) }));
