/** Runs a student's function in a sandbox, call by call, and stops it if one takes too long. */

import { t } from "../base/messages";
import { stowedBytes, stowedText } from "../base/stowed";
import type { Job, Printed, Report, Ruling, Setup, Unknown } from "../worker/protocol";
import { type Fault, faultOf, NO_WORKER, ourFault } from "./faults";
import { haltFault } from "./halts";
import { openSandbox } from "./sandbox";

const CALL_LIMIT_MS = 3000;
const START_LIMIT_MS = 30_000;
const BEAT_MS = 250;

export type Language = "js" | "python";

export interface Program extends Setup {
  code: string;
  language: Language;
}

export interface Outcome extends Partial<Fault> {
  /** For the calls that it finished. */
  rulings: Ruling[];
  /** By the call that had trouble, or else by the last one that printed. */
  printed: string[];
  unknown?: Unknown;
  timedOut?: boolean;
}

export interface Runner {
  /** Each call is a JSON list of arguments. None is begun once `budget` milliseconds have passed. */
  run(calls: string[], budget?: number): Promise<Outcome>;
  /** What was printed outside the function. */
  opening: string[];
  /** False after the time limit, or an error outside the function. */
  alive(): boolean;
  stop(): void;
}

/** The student's JavaScript comes last, so that a bracket left open is found at its own end. */
function preludeOf({ name, answer, earlier, language }: Program): string {
  const find = language === "js" && `() => typeof ${name} === "undefined" ? 0 : ${name}`;
  const setup = JSON.stringify({ name, answer, earlier } satisfies Setup);
  return `(() => {${stowedText("worker")};worker.serve(${setup}, ${find || ""})})();\n`;
}

export const pythonWith = (code: string): Job["python"] => ({
  code,
  loader: stowedText("python-loader"),
  wasm: stowedBytes("python-wasm"),
  modules: JSON.parse(stowedText("python-modules")),
});

const lineOf = ({ line }: Printed) => String(line ?? t("… It printed more, which is left out."));

export const ENDLESS = {
  trouble: t(
    "It was still running after 3 seconds, and was stopped. Is there a loop that never ends?",
  ),
  timedOut: true,
};

/**
 * Calls `expired` if the student's code goes too long without progress, or never begins. It counts in
 * beats, so that time for which the page itself was busy or asleep does not count.
 */
export function watchdog(expired: (begun: boolean) => void, busy = () => true, begun = false) {
  let waited = 0;
  const timer = window.setInterval(() => {
    if (busy()) waited += BEAT_MS;
    if (waited > (begun ? CALL_LIMIT_MS : START_LIMIT_MS)) expired(begun);
  }, BEAT_MS);
  return {
    stop: () => window.clearInterval(timer),
    progress() {
      [begun, waited] = [true, 0];
    },
  };
}

export function startRunner(program: Program): Runner {
  const { code, language } = program;
  const prelude = preludeOf(program);
  const preludeLines = prelude.split("\n").length - 1;
  const pending = new Set<(outcome: Partial<Outcome>) => void>();
  const dogs = new Set<ReturnType<typeof watchdog>>();
  const opening: string[] = [];
  let death: Partial<Outcome> | undefined;
  let python = language === "python" ? pythonWith(code) : undefined;
  /** Until then, no delay is the student's doing. */
  let begun = false;

  function die(cause: Partial<Outcome>): void {
    death ??= cause;
    sandbox.close();
    for (const finish of pending) finish(death);
  }

  const ownLine = (...lines: number[]) =>
    lines.map((line) => line - preludeLines).find((line) => line > 0);
  const sandbox = openSandbox(prelude + (python ? "" : code), {
    error: (message, line) =>
      die(language === "js" ? faultOf(code, message, ownLine(line)) : ourFault(message)),
    message(printed) {
      for (const dog of begun ? [] : dogs) dog.progress();
      begun = true;
      if (printed && opening.length < 100) opening.push(lineOf(printed as Printed));
    },
  });

  function follow(port: MessagePort, resolve: (outcome: Outcome) => void): (end: object) => void {
    const rulings: Ruling[] = [];
    let [printed, printer] = [[] as string[], -1];
    const dog = watchdog((itsOwn) => die(itsOwn ? ENDLESS : ourFault()), undefined, begun);
    dogs.add(dog);
    function finish(outcome: Partial<Outcome>): void {
      dog.stop();
      dogs.delete(dog);
      port.close();
      pending.delete(finish);
      const stale = outcome.trouble && printer !== rulings.length;
      resolve({ rulings, printed: stale ? [] : printed, ...outcome });
    }
    port.onmessage = ({ data }: MessageEvent<Report>) => {
      if (data === null || Array.isArray(data)) {
        begun = true;
        dog.progress();
        if (data) rulings.push(data);
      } else if ("call" in data) {
        if (data.call !== printer) [printed, printer] = [[], data.call];
        (data.call < 0 ? opening : printed).push(lineOf(data));
      } else {
        finish({ unknown: data.unknown, ...(data.halt && haltFault(data.halt, program, ownLine)) });
      }
    };
    pending.add(finish);
    return finish;
  }

  async function run(calls: string[], budget = Number.POSITIVE_INFINITY): Promise<Outcome> {
    if (!(await sandbox.started)) die(NO_WORKER);
    return new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      const finish = follow(port1, resolve);
      if (death) finish(death);
      else sandbox.post({ calls, budget, python } satisfies Job, port2);
      python = undefined;
    });
  }
  return { run, opening, alive: () => !death, stop: () => die({ trouble: t("It was stopped.") }) };
}
