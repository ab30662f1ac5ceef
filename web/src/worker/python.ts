/** Starts MicroPython, and calls a student's Python through python/harness.py. */
import type { Printer } from "./printer";
import type { Halt, PythonParts, Setup, Student } from "./protocol";
import { forMicroPython } from "./python-rewriting";
import { firstSlip } from "./python-slips";

interface Interpreter {
  registerJsModule(name: string, module: object): void;
  FS: { writeFile(path: string, text: string): void };
  runPython(code: string): void;
  globals: { get(name: string): (...values: string[]) => string };
}

export async function startPython(parts: PythonParts, output: Printer): Promise<Interpreter> {
  // The loader fetches its WebAssembly, and the page allows no request. It also takes Android's
  // WebView for Safari 4, and refuses to start. So it is given a fetch, and no navigator.
  const headers = { "Content-Type": "application/wasm" };
  const fetch = async () => new Response(parts.wasm as BodyInit, { headers });
  const body = `return (async () => {${parts.loader}})()`;
  const start = await new Function("fetch", "navigator", body)(fetch);
  const decoder = new TextDecoder();
  const stdout = (bytes: Uint8Array) => output.write(decoder.decode(bytes, { stream: true }));
  const python: Interpreter = await start({
    url: "blob:python",
    linebuffer: false,
    stdout,
    stderr: stdout,
  });
  for (const [name, text] of Object.entries(parts.modules)) python.FS.writeFile(`/${name}`, text);
  python.runPython("import gaps\ngaps.close()");
  return python;
}

export async function loadPython(
  { name, earlier }: Setup,
  { code, ...parts }: PythonParts & { code: string },
  output: Printer,
  begin: () => void,
): Promise<Student | Halt> {
  const python = await startPython(parts, output);
  python.runPython("from harness import call, load, offer");
  const [call, load, offer] = ["call", "load", "offer"].map((one) => python.globals.get(one));
  function guarded(action: () => string | undefined) {
    try {
      return JSON.parse(action() ?? "");
    } catch (error) {
      return { threw: String(error).slice(0, 200) };
    }
  }
  for (const [other, its] of earlier) offer?.(forMicroPython(its), other);
  begin();
  const halt = guarded(() => load?.(forMicroPython(code), name));
  const slip = firstSlip(code);
  // MicroPython takes a word processor's quotes for letters of a name.
  if (slip?.name === "quotes") return { traceback: "", slip };
  if (/^(Syntax|Indentation)Error/m.test(halt.traceback)) return { ...halt, slip };
  if (Object.keys(halt).length > 0) return halt;
  return { call: (json) => guarded(() => call?.(name, json)) };
}
