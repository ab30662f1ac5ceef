/** What runs in the worker. Each function goes there as its text, so it must use nothing outside itself. */

import type { Decision, Ruling } from "./requests";

/** Why the worker gave up. It has no words of its own. */
export type Halt =
  | { missing: string }
  | { returned: string }
  | { threw: string; stack?: string }
  | { traceback: string };

/** A field that it read, but that the shapes do not have, and those that they do. */
export type Unknown = [name: string, known: string[]];

export interface Job {
  /** Each is a JSON list of arguments. */
  calls: string[];
  /** No call is begun after this many milliseconds. */
  budget: number;
  python?: { loader: string; wasm: Uint8Array; harness: string; code: string };
}

/** A ruling after each call, or nothing to say that it has begun, and then the end. */
export type Report = Ruling | null | { halt?: Halt; printed: string[]; unknown?: Unknown };

interface Student {
  call(json: string): Halt | { value: unknown; shown: string };
  unknown?: () => Unknown | undefined;
}

type Loader = (job: Job, begin: () => void) => Promise<Student | Halt>;

export function serve(decision: Decision, load: Loader): void {
  let printed: string[] = [];
  let loaded: ReturnType<Loader> | undefined;
  console.log = (...values) => {
    const shown = (one: unknown) => (typeof one === "object" && JSON.stringify(one)) || String(one);
    if (printed.length < 6) printed.push(values.map((one) => shown(one).slice(0, 200)).join(" "));
  };

  function rulingOf(value: unknown): Ruling | undefined {
    if (decision === "hit") return typeof value === "boolean" ? [Number(value), 0] : undefined;
    const side = ["top", "left", "right", "bottom"].indexOf(value as string) + 1;
    if (decision === "side") return side > 0 ? [side, 0] : undefined;
    const { x, y, dx = x, dy = y } = Object(value);
    const pair = Array.isArray(value) ? value : [dx, dy];
    return pair.length === 2 && pair.every(Number.isFinite) ? [pair[0], pair[1]] : undefined;
  }

  addEventListener("message", async ({ data: job, ports: [port] }: MessageEvent<Job>) => {
    const report = (news: Report) => port?.postMessage(news);
    loaded ??= load(job, () => report(null));
    const student = await loaded;
    if (!("call" in student)) return report({ halt: student, printed });
    const end = (halt?: Halt) => report({ halt, printed, unknown: student.unknown?.() });
    const deadline = performance.now() + job.budget;
    report(null);
    for (const json of job.calls) {
      if (performance.now() > deadline) break;
      printed = [];
      const result = student.call(json);
      if (!("shown" in result)) return end(result);
      const ruling = rulingOf(result.value);
      if (!ruling) return end({ returned: result.shown });
      report(ruling);
    }
    return end();
  });
}

/** They are properties, so the student's own names of the same spelling take their place. */
export function offerP5(): void {
  const { abs, ceil, floor, max, min, pow, round, sqrt, hypot, trunc } = Math;
  Object.assign(
    globalThis,
    { abs, ceil, floor, max, min, pow, round, sqrt, mag: hypot, int: trunc },
    {
      sq: (n: number) => n * n,
      dist: (x1: number, y1: number, x2: number, y2: number) => hypot(x2 - x1, y2 - y1),
      constrain: (n: number, low: number, high: number) => max(low, min(n, high)),
      lerp: (from: number, to: number, share: number) => from + (to - from) * share,
      createVector: (x = 0, y = 0) => ({ x, y }),
    },
  );
}

export async function loadJavaScript(name: string, test: unknown): Promise<Student | Halt> {
  if (typeof test !== "function") return { missing: name };
  let unknown: Unknown | undefined;
  // Only a field that a shape lacks gets as far as this, so the others are read at full speed.
  const watcher = new Proxy(
    {},
    {
      get(plain, key, shape) {
        if (!unknown && typeof key === "string" && key !== "toJSON" && !(key in plain))
          unknown = [key.slice(0, 40), Object.keys(shape)];
        return Reflect.get(plain, key);
      },
    },
  );
  function argument(value: number | { size?: number; rows?: number[][] }): unknown {
    if (typeof value === "number") return value;
    const solid = (column: number, row: number) => value.rows?.[row]?.[column] === 1;
    return Object.setPrototypeOf(value.size ? Object.assign(value, { solid }) : value, watcher);
  }
  return {
    unknown: () => unknown,
    call(json) {
      try {
        const value = test(...JSON.parse(json).map(argument));
        const written = Array.isArray(value)
          ? `[${value.join(", ")}]`
          : typeof value === "object" || typeof value === "string"
            ? JSON.stringify(value)
            : String(value);
        return { value, shown: written.slice(0, 200) };
      } catch (error) {
        return {
          threw: String(error).slice(0, 200),
          stack: error instanceof Error ? error.stack : "",
        };
      }
    },
  };
}

export async function loadPython(
  name: string,
  { python }: Job,
  begin: () => void,
): Promise<Student | Halt> {
  if (!python) return { missing: name };
  // The interpreter fetches its WebAssembly, and the page allows no request.
  const headers = { "Content-Type": "application/wasm" };
  Object.assign(globalThis, {
    fetch: async () => new Response(python.wasm as BodyInit, { headers }),
  });
  const start = await new Function(`return (async () => {${python.loader}})()`)();
  const interpreter = await start({ url: "blob:python", stdout: console.log, stderr: console.log });
  interpreter.runPython(python.harness);
  const [load, call] = ["load", "call"].map((one) => interpreter.globals.get(one));
  function guarded(action: () => string) {
    try {
      return JSON.parse(action());
    } catch (error) {
      return { threw: String(error).slice(0, 200) };
    }
  }
  begin();
  const halt = guarded(() => load(python.code, name));
  return Object.keys(halt).length > 0 ? halt : { call: (json) => guarded(() => call(name, json)) };
}
