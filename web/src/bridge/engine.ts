/** The bridge to the C side (src/sdl/browser.c): a text command in, a frame out. */

import { byId, make } from "../base/dom";
import { t } from "../base/messages";
import { stowedBytesSoon } from "../base/stowed";
import { type Command, commandText } from "./commands";
import type { Frame } from "./frame";

interface Module {
  canvas: HTMLCanvasElement;
  wasmBinary: Uint8Array;
  HEAPU8: Uint8Array;
  UTF8ToString(pointer: number): string;
  stringToNewUTF8(text: string): number;
  _malloc(bytes: number): number;
  _free(pointer: number): void;
  _playground_start(webgl: boolean): number;
  _playground_command(text: number): number;
  _playground_picture(rgba: number, w: number, h: number, title: number): number;
  _playground_practice(request: number): number;
  _playground_unwrap(pasted: number): number;
  _playground_pixels(name: number): number;
  _playground_game(...numbers: (number | boolean)[]): number;
  _playground_draw(): void;
}

declare function createEngine(options: Partial<Module>): Promise<Module>;

export interface Picture {
  name: string;
  w: number;
  h: number;
  rgba: Uint8Array | Uint8ClampedArray;
}

/** A student's game, as src/draw/game_marks.h describes it. */
export interface GamePicture {
  numbers: Float64Array;
  /** The ids of its pictures, joined by spaces. */
  pictures: string;
  scale: number;
  left: number;
  top: number;
  moving: boolean;
}

export type Send = (...command: Command) => Frame;
/** While a shape is dragged, only an `eager` one gets every frame. */
export type View = ((frame: Frame) => void) & { eager?: boolean };

/** Numbers cannot be read as fast as a shape moves, and to lay them out is most of a frame's work. */
const FRAMES_PER_READING = 3;
const RESTING_MS = 100;

export interface Engine {
  /** Carries out a command, shows the result, and returns the current frame. */
  send: Send;
  /** Gives the current frame to these views, and from then on every new one. */
  show(views: View[]): void;
  /** Runs the views again, after something that only the page knows has changed. */
  refresh(): void;
  frame(): Frame;
  /** Puts a request to src/practice/, and returns its JSON. */
  request(text: string): unknown;
  /** What follows a link's #, without what mail, chat and word processors have done to it. */
  unwrap(pasted: string): string;
  /** Hands C a copy of a picture, and returns its id. */
  keep(picture: Picture): string;
  /** A sprite as a picture, by the name that the `sprite` command takes. */
  pixelsOf(sprite: string): Omit<Picture, "name"> | undefined;
  /** Gives the stage to a game, or with none takes it back. False if it is too much to draw. */
  paint(game?: GamePicture): boolean;
}

/** SDL is then handed this same context. */
const hasWebGl = (canvas: HTMLCanvasElement) =>
  canvas.getContext("webgl", { alpha: false, antialias: false, depth: false }) !== null;

/** A canvas keeps its first kind of context for life, so changing renderer takes a new one. */
function startSoftware(module: Module): void {
  const fresh = make("canvas", { id: "canvas" });
  module.canvas.replaceWith(fresh);
  module.canvas = fresh;
  const name = module._playground_start(false);
  if (!name) throw new Error(t("the browser cannot draw on a canvas"));
  fresh.dataset.renderer = module.UTF8ToString(name);
}

function startDrawing(module: Module): void {
  const name = hasWebGl(module.canvas) ? module._playground_start(true) : 0;
  if (!name) {
    startSoftware(module);
    return;
  }
  module.canvas.dataset.renderer = module.UTF8ToString(name);
  module.canvas.addEventListener("webglcontextlost", () => {
    startSoftware(module);
    module._playground_draw();
  });
}

export async function startEngine(): Promise<Engine> {
  const module = await createEngine({
    canvas: byId<HTMLCanvasElement>("canvas"),
    wasmBinary: await stowedBytesSoon("engine"),
  });
  startDrawing(module);
  let views: View[] = [];

  function call(entry: (text: number) => number, line: string): string {
    const text = module.stringToNewUTF8(line.replace(/\0/g, "\uFFFD"));
    const answer = entry(text);
    module._free(text);
    return answer ? module.UTF8ToString(answer) : "";
  }
  function run(...command: Command): Frame | undefined {
    const json = call(module._playground_command, commandText(command));
    return json ? JSON.parse(json) : undefined;
  }

  let frame = run("fit") as Frame;
  let showing = false;
  let read = frame;
  let unread = 0;
  let resting = 0;

  /** The views that must have this frame. The others get one soon, and at once if the verdict changes. */
  function viewsFor(next: Frame): View[] {
    window.clearTimeout(resting);
    const dragged = [read, next].every(({ ui }) => ui.dragging === "handle" && !ui.playing);
    if (dragged && next.hit === read.hit && ++unread < FRAMES_PER_READING) {
      resting = window.setTimeout(() => {
        unread = FRAMES_PER_READING;
        show();
      }, RESTING_MS);
      return views.filter(({ eager }) => eager);
    }
    [read, unread] = [next, 0];
    return views;
  }

  /** A view may cause a command, as when a focused control goes away. Its frame waits its turn. */
  function show(): void {
    if (showing) return;
    showing = true;
    try {
      for (let shown: Frame | undefined; shown !== frame; ) {
        shown = frame;
        for (const view of viewsFor(shown)) view(shown);
      }
      module._playground_draw();
    } finally {
      showing = false;
    }
  }

  return {
    frame: () => frame,
    request: (text) => JSON.parse(call(module._playground_practice, text)),
    unwrap: (pasted) => call(module._playground_unwrap, pasted),
    refresh() {
      frame = { ...frame };
      if (views.length > 0) show();
    },
    keep({ name, w, h, rgba }) {
      const [pixels, title] = [module._malloc(rgba.length), module.stringToNewUTF8(name)];
      module.HEAPU8.set(rgba, pixels);
      const id = module.UTF8ToString(module._playground_picture(pixels, w, h, title));
      module._free(pixels);
      module._free(title);
      return id;
    },
    pixelsOf(sprite) {
      const name = module.stringToNewUTF8(sprite);
      const at = module._playground_pixels(name);
      module._free(name);
      if (!at) return undefined;
      const [w = 0, h = 0] = new Int32Array(module.HEAPU8.buffer, at, 2);
      return { w, h, rgba: module.HEAPU8.slice(at + 8, at + 8 + 4 * w * h) };
    },
    paint(game) {
      const {
        numbers = new Float64Array(),
        scale = 1,
        left = 0,
        top = 0,
        moving = false,
      } = game ?? {};
      const [at, ids] = [
        module._malloc(numbers.byteLength),
        module.stringToNewUTF8(game?.pictures ?? ""),
      ];
      new Float64Array(module.HEAPU8.buffer, at, numbers.length).set(numbers);
      const drawn = module._playground_game(at, numbers.length, ids, scale, left, top, moving);
      module._free(at);
      module._free(ids);
      if (!showing) module._playground_draw();
      return drawn !== 0;
    },
    show(all) {
      views = all;
      show();
    },
    send(...command) {
      const next = run(...command);
      if (next) {
        frame = next;
        if (views.length > 0) show();
      }
      return frame;
    },
  };
}
