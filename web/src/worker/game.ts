/** The worker that runs a student's game, a frame for each message. */
import { shown } from "./javascript";
import { printer } from "./printer";
import type { GameEvent, GameFrame, GameReport, GameSetup, Halt, Play } from "./protocol";
import { loadSketch } from "./sketch";
import { loadZero } from "./zero";

const stopped = (halt: Halt): GameFrame => ({
  size: [0, 0],
  marks: [],
  texts: [],
  fresh: false,
  calls: [],
  more: 0,
  halt,
});

/** A game in JavaScript runs straight after this call. */
export function serveGame(inJavaScript: boolean): void {
  const tell = postMessage.bind(globalThis) as (news: GameReport) => void;
  let report = tell;
  // The page could not keep up with a loop that posted to it.
  Object.assign(globalThis, { postMessage() {} });
  const output = printer((printed) => report(printed));
  console.log = console.warn = (...values) => output.write(`${values.map(shown).join(" ")}\n`);
  if (inJavaScript) report(null);

  async function serve(setup: GameSetup, port: MessagePort): Promise<void> {
    report = (news) => port.postMessage(news);
    const { python, sprites } = setup;
    const play: Play = python
      ? await loadZero(python, sprites, output, () => report(null))
      : loadSketch(sprites);
    let count = 0;
    port.onmessage = async ({ data: events }: MessageEvent<GameEvent[]>) => {
      const frame = await play(events);
      output.begin(count++);
      report(frame);
    };
  }

  addEventListener(
    "message",
    ({ data, ports: [port] }: MessageEvent<GameSetup>) => {
      if (port) serve(data, port).catch((error) => report(stopped({ ours: String(error) })));
    },
    { once: true },
  );
}
