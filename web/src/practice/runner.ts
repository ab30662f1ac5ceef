/** Runs a student's function in a sandbox, call by call, and stops it if one takes too long. */

import { sentences, t } from "../base/messages";
import { stowedBytes, stowedText } from "../base/stowed";
import { type Fault, faultOf, NO_WORKER, stoppedWith } from "./faults";
import {
  type Halt,
  type Job,
  loadJavaScript,
  loadPython,
  offerP5,
  type Report,
  serve,
  type Unknown,
} from "./harness";
import { pythonFault } from "./python-faults";
import type { Decision, Ruling } from "./requests";
import { openSandbox } from "./sandbox";

const CALL_LIMIT_MS = 3000;
const PYTHON_START_LIMIT_MS = 30_000;

export type Language = "js" | "python";

export interface Program {
  code: string;
  language: Language;
  /** Of its function. */
  name: string;
  decision: Decision;
}

export interface Outcome extends Partial<Fault> {
  /** For the calls that it finished. */
  rulings: Ruling[];
  printed: string[];
  unknown?: Unknown;
  timedOut?: boolean;
}

export interface Runner {
  /** Each call is a JSON list of arguments. None is begun once `budget` milliseconds have passed. */
  run(calls: string[], budget?: number): Promise<Outcome>;
  /** False after the time limit, or an error outside the function. */
  alive(): boolean;
  stop(): void;
}

function returnedWords(value: string, { decision, language }: Program): string {
  const [yes, no] = language === "js" ? ["true", "false"] : ["True", "False"];
  const nothing =
    /^(undefined|None)$/.test(value) && t("Does every way through it end in a return?");
  if (decision === "hit")
    return sentences(
      t("It returned {value}, not {yes} or {no}.", { value, yes, no }),
      nothing || t("Return a comparison, such as n > 0."),
    );
  const sides = '"top", "left", "right", "bottom"';
  return sentences(
    decision === "side"
      ? t("It returned {value}, not one of {sides}.", { value, sides })
      : t("It returned {value}, not two numbers.", { value }),
    nothing,
  );
}

/** The student's JavaScript comes last, so that a bracket left open is found at its own end. */
function preludeOf({ name, decision, language }: Program): string {
  if (language === "python")
    return `(${serve})("${decision}", (job, begin) => (${loadPython})("${name}", job, begin));\n`;
  const test = `typeof ${name} === "undefined" ? 0 : ${name}`;
  return `(${offerP5})();(${serve})("${decision}", () => (${loadJavaScript})("${name}", ${test}));\n`;
}

export function startRunner(program: Program): Runner {
  const { code, language } = program;
  const prelude = preludeOf(program);
  const preludeLines = prelude.split("\n").length - 1;
  const pending = new Set<(outcome: Partial<Outcome>) => void>();
  let death: Partial<Outcome> | undefined;
  let python: Job["python"] =
    language === "python"
      ? {
          code,
          loader: stowedText("python-loader"),
          wasm: stowedBytes("python-wasm"),
          harness: stowedText("python-harness"),
        }
      : undefined;

  function die(cause: Partial<Outcome>): void {
    death ??= cause;
    sandbox.close();
    for (const finish of pending) finish(death);
  }

  const ownLine = (...lines: number[]) =>
    lines.map((line) => line - preludeLines).find((line) => line > 0);
  const sandbox = openSandbox(prelude + (python ? "" : code), (message, line) =>
    die(language === "js" ? faultOf(code, message, ownLine(line)) : NO_WORKER),
  );

  function faultIn(halt: Halt): Fault {
    if ("traceback" in halt) return pythonFault(halt.traceback, code);
    if ("returned" in halt) return { trouble: returnedWords(halt.returned, program) };
    if ("missing" in halt)
      return {
        trouble: t("There is no function called {name}. Keep the name that the starter gave it.", {
          name: halt.missing,
        }),
      };
    const lines = [...(halt.stack ?? "").matchAll(/blob:\S*?:(\d+):\d+/g)];
    return {
      trouble: stoppedWith(halt.threw),
      line: ownLine(...lines.map(([, line]) => Number(line))),
    };
  }

  async function run(calls: string[], budget = Number.POSITIVE_INFINITY): Promise<Outcome> {
    if (!(await sandbox.started)) die(NO_WORKER);
    return new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      const rulings: Ruling[] = [];
      // Counted in beats, so that time for which the page itself was busy or asleep does not count.
      let left = python ? PYTHON_START_LIMIT_MS : CALL_LIMIT_MS;
      const trouble = t(
        "It was still running after 3 seconds, and was stopped. Is there a loop that never ends?",
      );
      const watchdog = window.setInterval(() => {
        left -= 250;
        if (left < 0) die({ trouble, timedOut: true });
      }, 250);
      function finish(outcome: Partial<Outcome>): void {
        window.clearInterval(watchdog);
        port1.close();
        pending.delete(finish);
        resolve({ rulings, printed: [], ...outcome });
      }
      port1.onmessage = ({ data }: MessageEvent<Report>) => {
        left = CALL_LIMIT_MS;
        if (Array.isArray(data)) rulings.push(data);
        else if (data)
          finish({
            printed: data.printed,
            unknown: data.unknown,
            ...(data.halt && faultIn(data.halt)),
          });
      };
      pending.add(finish);
      if (death) finish(death);
      else sandbox.post({ calls, budget, python } satisfies Job, port2);
      python = undefined;
    });
  }
  return { run, alive: () => !death, stop: () => die({ trouble: t("It was stopped.") }) };
}
