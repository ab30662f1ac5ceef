/** Runs a program for Pygame Zero in MicroPython, through zero/zero_game.py. */
import { pygameColour } from "./colours";
import type { Printer } from "./printer";
import type { GameFrame, GameSetup, GameSprite, Play } from "./protocol";
import { startPython } from "./python";
import { forMicroPython } from "./python-rewriting";
import { firstSlip } from "./python-slips";

/** Pygame Zero gives each hook the values that it names, and MicroPython keeps no such names. */
function parametersOfHooks(code: string): Record<string, string[]> {
  const hooks = code.matchAll(/^def +(update|on_\w+) *\(([^)]*)\)/gm);
  return Object.fromEntries(
    [...hooks].map(([, name, takes = ""]) => [
      name,
      takes.split(",").flatMap((one) => /\w+/.exec(one) ?? []),
    ]),
  );
}

/** Rows of 0 and 1, joined by dots. */
function solidPixels({ w, rgba }: GameSprite): string {
  let text = "";
  for (let at = 0; at < rgba.length / 4; at++)
    text += (at > 0 && at % w === 0 ? "." : "") + Number((rgba[4 * at + 3] ?? 0) >= 128);
  return text;
}

export async function loadZero(
  { code, library, ...parts }: NonNullable<GameSetup["python"]>,
  sprites: GameSprite[],
  output: Printer,
  begin: () => void,
): Promise<Play> {
  const modules = { ...parts.modules, "collide.py": forMicroPython(library, "library") };
  const python = await startPython({ ...parts, modules }, output);
  python.registerJsModule("host", {
    colour: pygameColour,
    solid: (index: number) => (sprites[index] ? solidPixels(sprites[index]) : ""),
  });
  python.runPython("from zero_game import load, play");
  const [load, play] = ["load", "play"].map((name) => python.globals.get(name));
  const sizes = sprites.map(({ name, w, h }) => [name, w, h]);
  load?.(forMicroPython(code, "game"), JSON.stringify([parametersOfHooks(code), sizes]));
  begin();
  return (events) => {
    const frame: GameFrame = JSON.parse(play?.(JSON.stringify(events)) ?? "");
    if (frame.halt && "traceback" in frame.halt) {
      const slip = firstSlip(code);
      const unreadable = /^(Syntax|Indentation)Error/m.test(frame.halt.traceback);
      if (unreadable || slip?.name === "quotes") frame.halt.slip = slip;
    }
    return frame;
  };
}
