/** Runs a program for p5, in global mode: its hooks, its input and its clock. */
import { offer, P5 } from "./p5";
import type { GameEvent, GameSprite, Halt, Play } from "./protocol";
import { type Image, lacking, sketchDrawing } from "./sketch-drawing";

const FRAME_MS = 1000 / 60;
const KEYS = {
  ...{
    LEFT_ARROW: "ArrowLeft",
    RIGHT_ARROW: "ArrowRight",
    UP_ARROW: "ArrowUp",
    DOWN_ARROW: "ArrowDown",
  },
  ...{ ENTER: "Enter", SHIFT: "Shift", BACKSPACE: "Backspace" },
};
const KEY_CODES: Record<string, number> = {
  ...{ ArrowLeft: 37, ArrowUp: 38, ArrowRight: 39, ArrowDown: 40 },
  ...{ Enter: 13, Shift: 16, Backspace: 8 },
};

/** What p5 changes as the game goes on. */
const AT_FIRST = {
  ...{ width: 100, height: 100, frameCount: 0, deltaTime: FRAME_MS },
  ...{ key: "", code: "", keyCode: 0, keyIsPressed: false },
  ...{ mouseX: 0, mouseY: 0, pmouseX: 0, pmouseY: 0, mouseIsPressed: false },
};

/** p5's own generator, so that a seed gives the same numbers. */
function dice() {
  let state: number | undefined;
  function next(): number {
    if (state === undefined) return Math.random();
    state = (1664525 * state + 1013904223) % 2 ** 32;
    return state / 2 ** 32;
  }
  return {
    randomSeed(seed: number) {
      state = seed >>> 0;
    },
    random(first: number | unknown[] = 1, second?: number): unknown {
      if (Array.isArray(first)) return first[Math.floor(next() * first.length)];
      if (second === undefined) return next() * first;
      return next() * Math.abs(second - first) + Math.min(first, second);
    },
  };
}

function loader(sprites: GameSprite[]) {
  return async (path: string): Promise<Image> => {
    const index = sprites.findIndex(({ name }) => `${name}.png` === path);
    const sprite = sprites[index];
    if (!sprite) throw new Error(`picture: ${path}`);
    return { index, width: sprite.w, height: sprite.h, pixels: sprite.rgba };
  };
}

function sketchWorld(sprites: GameSprite[]) {
  const drawing = sketchDrawing();
  /** By a key's code: its letter. */
  const held = new Map<string, string>();
  const clock = { frames: 0, looping: true };
  const names = {
    ...{ ...P5, ...KEYS, ...AT_FIRST, ...drawing.names, ...dice() },
    loadImage: loader(sprites),
    keyIsDown(which: string | number): boolean {
      if (typeof which === "number") throw new Error("keycode");
      return held.has(which) || [...held.values()].includes(which);
    },
    millis: () => clock.frames * FRAME_MS,
    frameRate(rate = 60): number {
      if (rate !== 60) throw lacking(`frameRate(${rate})`);
      return rate;
    },
    noLoop: () => void Object.assign(clock, { looping: false }),
    loop: () => void Object.assign(clock, { looping: true }),
  };
  return { names, held, clock, take: drawing.take };
}

export const sketchNames = () => Object.keys(sketchWorld([]).names);

/** As in p5, its names are there only once the code outside the functions has run. */
export function loadSketch(sprites: GameSprite[]): Play {
  const { names, held, clock, take } = sketchWorld(sprites);
  const scope = globalThis as unknown as typeof AT_FIRST & Record<string, unknown>;
  const hook = (name: string) => typeof scope[name] === "function" && scope[name]();
  const { record } = scope.collide as { record(): { calls: unknown[]; more: number } };
  Object.assign(scope.collide as object, { record() {}, saveRecording() {} });
  offer(names);

  function follow(event: GameEvent): void {
    if ("code" in event) {
      const { code, key, type } = event;
      if (type === "keydown") {
        held.set(code, key);
        const keyCode = KEY_CODES[key] ?? key.toUpperCase().charCodeAt(0);
        Object.assign(scope, { key, code, keyCode, keyIsPressed: true });
        hook("keyPressed");
        return;
      }
      // As in p5, `key` is the latest of those that are down, even in keyReleased.
      hook("keyReleased");
      held.delete(code);
      const [left = "", letter = ""] = [...held].pop() ?? [];
      Object.assign(scope, { key: letter, code: left, keyIsPressed: held.size > 0 });
      return;
    }
    Object.assign(scope, { mouseX: event.x, mouseY: event.y });
    if (event.type !== "move") scope.mouseIsPressed = event.type === "down";
    const moved = scope.mouseIsPressed ? "mouseDragged" : "mouseMoved";
    hook({ down: "mousePressed", up: "mouseReleased", move: moved }[event.type]);
    if (event.type === "up") hook("mouseClicked");
  }

  async function step(events: GameEvent[]): Promise<void> {
    if (clock.frames === 0 && scope.preload) throw new Error("preload");
    if (clock.frames === 0) await hook("setup");
    for (const event of events) follow(event);
    if (clock.frames++ > 0 && !clock.looping) return;
    scope.frameCount++;
    names.resetMatrix();
    await hook("draw");
    Object.assign(scope, { pmouseX: scope.mouseX, pmouseY: scope.mouseY });
  }

  return async (events) => {
    const recorded = record();
    const halt = await step(events).then(
      () => undefined,
      (error): Halt => ({ threw: String(error).slice(0, 200), stack: error?.stack }),
    );
    return { ...take(), calls: recorded.calls, more: recorded.more, halt };
  };
}
