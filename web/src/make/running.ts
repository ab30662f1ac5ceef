/** Runs a game in the sandbox, a frame at a time, and stops it if one takes too long. */
import { strFromU8 } from "fflate";
import { t } from "../base/messages";
import { stowedText } from "../base/stowed";
import { starterFiles } from "../files/take-away";
import type { Game } from "../kept/games";
import { type Fault, faultOf, NO_WORKER, ourFault } from "../practice/faults";
import { haltFault } from "../practice/halts";
import { ENDLESS, pythonWith, watchdog } from "../practice/runner";
import { openSandbox } from "../practice/sandbox";
import {
  type GameEvent,
  type GameFrame,
  type GameReport,
  type GameSetup,
  type GameSprite,
  type GameText,
  LARGEST_SCREEN,
  MOST_MARKS,
  MOST_TEXTS,
} from "../worker/protocol";
import { inGameWords } from "./game-faults";
import { parts } from "./parts";
import { listOf, type Moment, numberOf, readCalls } from "./recording";

export interface Watchers {
  frame(moment: Moment): void;
  printed(line: string): void;
  /** It has ended. */
  fault(fault: Fault): void;
}

export interface Run {
  /** False while the last frame has not come, or once it has ended. */
  ready(): boolean;
  alive(): boolean;
  step(events: GameEvent[]): void;
  stop(): void;
}

const MOST_NUMBERS = 70 * MOST_MARKS;
/** Of a game that never clears its screen. */
const MOST_FRAMES_SHOWING = 2000;

export const libraryText = (language: Game["language"]) =>
  strFromU8(
    starterFiles()[language === "js" ? "p5/collide.js" : "pygame/collide.py"] ?? new Uint8Array(),
  );

function textIn(value: unknown): GameText {
  const [words, ...numbers] = listOf(value);
  return [
    String(words).slice(0, 500),
    ...Array.from({ length: 7 }, (_, i) => numberOf(numbers[i])),
  ] as GameText;
}

/** What earlier frames drew still shows, as far back as one frame's own limits allow. */
function pictureOf(
  { size, marks, texts, fresh }: GameFrame,
  before: Moment["picture"],
): Moment["picture"] {
  const [w = 1, h = 1] = listOf(size).map((side) =>
    Math.max(1, Math.min(LARGEST_SCREEN, numberOf(side))),
  );
  const own = listOf(marks).slice(0, MOST_NUMBERS).map(numberOf);
  const all = [...(fresh ? [] : (before?.marks ?? [])), own].filter(({ length }) => length > 0);
  // A see-through background covers what is many frames old.
  const veils = own[0] === 1 && own[7] === w && own[8] === h;
  let [from, room] = [all.length, 8 * MOST_MARKS];
  while (from > 0 && room > 0 && all.length - from < (veils ? 24 : MOST_FRAMES_SHOWING))
    room -= all[--from]?.length ?? 0;
  const written = listOf(texts).slice(0, MOST_TEXTS).map(textIn);
  return {
    size: [w, h],
    marks: all.slice(from),
    texts: fresh || written.length > 0 ? written : (before?.texts ?? []),
  };
}

export function startGame({ code, language }: Game, sprites: GameSprite[], on: Watchers): Run {
  const inJs = language === "js";
  const prelude = `${inJs ? libraryText("js") : ""}\n(() => {${stowedText("worker")};worker.serveGame(${inJs})})();\n`;
  const preludeLines = prelude.split("\n").length - 1;
  const ownLine = (...lines: number[]) =>
    lines.map((line) => line - preludeLines).find((line) => line > 0);
  const { port1, port2 } = new MessageChannel();
  /** So that every frame holds the same copy of a level. */
  const grids = new Map<unknown, unknown>();
  let [waiting, ended, count] = [false, false, 0];
  let picture: Moment["picture"];
  const dog = watchdog(
    (begun) => die(begun ? ENDLESS : ourFault()),
    () => waiting,
  );

  function stop(): void {
    ended = true;
    dog.stop();
    port1.close();
    sandbox.close();
  }

  function die(fault: Fault): void {
    if (ended) return;
    stop();
    on.fault(inGameWords(fault, language, parts()));
  }

  function shared(grid: unknown): unknown {
    if (grids.size > 200) grids.clear();
    if (!grids.has(grid)) grids.set(grid, grid);
    return grids.get(grid);
  }

  function take(frame: GameFrame): void {
    const calls = readCalls(frame.calls, shared);
    for (const call of inJs ? calls : []) call.line = ownLine(call.line) ?? 0;
    // A frame that stops half way shows the last whole picture.
    if (!frame.halt || !picture) picture = pictureOf(frame, picture);
    if (!frame.halt) waiting = false;
    if (!frame.halt || count > 0 || calls.length > 0)
      on.frame({ number: ++count, calls, more: numberOf(frame.more), picture });
    const program = {
      name: "",
      answer: { choices: [], parts: [], tolerance: 0 },
      earlier: [],
      language,
    };
    if (frame.halt) die(haltFault(frame.halt, program, ownLine));
  }

  function hear(news: GameReport): void {
    if (news && "call" in news)
      on.printed(String(news.line ?? t("… It printed more, which is left out.")).slice(0, 300));
    else dog.progress();
    if (news && "marks" in news && waiting) take(news);
  }

  const sandbox = openSandbox(prelude + (inJs ? code : ""), {
    error: (message, line) => die(inJs ? faultOf(code, message, ownLine(line)) : ourFault(message)),
    message: (news) => hear(news as GameReport),
  });
  port1.onmessage = ({ data }) => hear(data);
  for (const [, name = ""] of code.matchAll(
    /^(?:def|(?:async )?function) +(update|draw|setup)\b/gim,
  ))
    if (!code.includes(` ${name.toLowerCase()}(`))
      on.printed(
        t("Nothing calls {name}. Write its name as {right}.", { name, right: name.toLowerCase() }),
      );
  const python = inJs ? undefined : pythonWith(code);
  if (python) Object.assign(python.modules, parts().modules);
  sandbox.started.then((started) => {
    const setup: GameSetup = {
      sprites,
      python: python && { ...python, library: libraryText("python") },
    };
    if (started) sandbox.post(setup, port2);
    else die(NO_WORKER);
  });

  return {
    stop,
    alive: () => !ended,
    ready: () => !ended && !waiting,
    step(events) {
      waiting = true;
      port1.postMessage(events);
    },
  };
}
