/** Runs a student's JavaScript in a sandbox, case by case, and stops it if it takes too long. */
import { sentences, t } from "../base/messages";
import { faultOf, NO_WORKER, stoppedWith } from "./faults";
import type { Plain } from "./requests";
import { openSandbox } from "./sandbox";

const TIME_LIMIT_MS = 3000;

export interface Outcome {
  /** A 1 or a 0 for each case. */
  said: string;
  /** What console.log printed. */
  printed: string[];
  /** A field that it read, but that the shapes do not have, and those that they do. */
  unknown?: [name: string, known: string[]];
  trouble?: string;
  line?: number;
  /** The case that it was trying. */
  at?: number;
}

/** Why the worker gave up. It has no words of its own. */
type Halt = { missing: string } | { returned: string } | { threw: string };

type Report = Partial<Outcome> & { halt?: Halt; stack?: string; done?: true };

function haltWords(halt: Halt): string {
  if ("threw" in halt) return stoppedWith(halt.threw);
  if ("missing" in halt)
    return t("There is no function called {name}. Keep the name that the starter gave it.", {
      name: halt.missing,
    });
  return sentences(
    t("It returned {value}, not true or false.", { value: halt.returned }),
    halt.returned === String(undefined)
      ? t("Does every way through it end in a return?")
      : t("Return a comparison, such as n > 0."),
  );
}

/** This runs in the worker, from its text, so it must use nothing outside itself. */
function harness(name: string, find: () => unknown): void {
  let printed: string[] = [];
  let unknown: Outcome["unknown"];
  const shown = (value: unknown) => {
    const plain = typeof value === "object" || typeof value === "string";
    return ((plain && JSON.stringify(value)) || String(value)).slice(0, 200);
  };
  console.log = (...values) => {
    if (printed.length < 6)
      printed.push(
        values.map((one) => (typeof one === "string" ? one.slice(0, 200) : shown(one))).join(" "),
      );
  };
  addEventListener("message", ({ data, ports: [port] }) => {
    const report = (news: Report) => port?.postMessage(news);
    const watched = (shape: object) =>
      new Proxy(shape, {
        get(target, key) {
          if (!unknown && typeof key === "string" && key !== "toJSON" && !(key in target))
            unknown = [key.slice(0, 40), Object.keys(target)];
          return Reflect.get(target, key);
        },
      });
    const stop = (halt: Halt, stack = "") => report({ done: true, halt, stack, printed, unknown });
    const test = find();
    let said = "";
    printed = [];
    if (typeof test !== "function") return stop({ missing: name });
    for (const [a, b] of data) {
      report({ at: said.length });
      printed = [];
      try {
        const result = test(watched(a), watched(b));
        if (typeof result !== "boolean") return stop({ returned: shown(result) });
        said += result ? "1" : "0";
      } catch (error) {
        return stop(
          { threw: String(error).slice(0, 200) },
          error instanceof Error ? error.stack : "",
        );
      }
    }
    return report({ done: true, said, printed, unknown });
  });
}

export interface Runner {
  run(cases: Plain[][]): Promise<Outcome>;
  /** False after the time limit, or an error outside the function. */
  alive(): boolean;
  stop(): void;
}

export function startRunner(code: string, name: string): Runner {
  // The student's code comes last, so that a bracket left open is found at its own end.
  const prelude = `(${harness})("${name}", () => typeof ${name} === "undefined" ? 0 : ${name});\n`;
  const preludeLines = prelude.split("\n").length - 1;
  const pending = new Set<(outcome: Partial<Outcome>) => void>();
  let death: Partial<Outcome> | undefined;

  function die(cause: Partial<Outcome>): void {
    death ??= cause;
    sandbox.close();
    for (const finish of pending) finish(death);
  }

  function ownLine(...lines: number[]): number | undefined {
    return lines.map((line) => line - preludeLines).find((line) => line > 0);
  }

  const sandbox = openSandbox(prelude + code, (message, line) =>
    die(faultOf(code, message, ownLine(line))),
  );

  async function run(cases: Plain[][]): Promise<Outcome> {
    if (!(await sandbox.started)) die(NO_WORKER);
    return new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      const tooLong = {
        trouble: t(
          "It was still running after 3 seconds, and was stopped. Is there a loop that never ends?",
        ),
      };
      const timer = window.setTimeout(() => die(tooLong), TIME_LIMIT_MS);
      let at: number | undefined;
      function finish(outcome: Partial<Outcome>): void {
        window.clearTimeout(timer);
        port1.close();
        pending.delete(finish);
        resolve({ said: "", printed: [], at, ...outcome });
      }
      port1.onmessage = ({ data }: MessageEvent<Report>) => {
        at = data.at ?? at;
        const lines = [...(data.stack ?? "").matchAll(/blob:\S*?:(\d+):\d+/g)].map(([, line]) =>
          Number(line),
        );
        if (data.done)
          finish({ ...data, trouble: data.halt && haltWords(data.halt), line: ownLine(...lines) });
      };
      pending.add(finish);
      if (death) finish(death);
      else sandbox.post(cases, port2);
    });
  }

  return { run, alive: () => !death, stop: () => die({ trouble: t("It was stopped.") }) };
}
