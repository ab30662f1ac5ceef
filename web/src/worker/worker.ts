/** The worker that runs a student's function. It is built and stowed apart from the page's script. */
import { loadJavaScript, offerEarlier, shown } from "./javascript";
import { offerP5 } from "./p5";
import { printer } from "./printer";
import type { Halt, Job, Report, Setup, Student } from "./protocol";
import { loadPython } from "./python";
import { rulingOf } from "./ruling";

export { serveGame } from "./game";

/** `find` gives the student's JavaScript function, whose code runs straight after this call. */
export function serve(setup: Setup, find?: () => unknown): void {
  let report = (news: Report) => postMessage(news); // until there is a job to answer
  const output = printer((printed) => report(printed));
  let loaded: Promise<Student | Halt> | undefined;
  if (find) {
    console.log = (...values) => output.write(`${values.map(shown).join(" ")}\n`);
    offerP5();
    offerEarlier(setup.earlier, output);
    report(null);
  }

  async function load({ python }: Job): Promise<Student | Halt> {
    if (!python) return loadJavaScript(setup.name, find?.());
    return loadPython(setup, python, output, () => report(null));
  }

  async function work(job: Job): Promise<Report> {
    loaded ??= load(job);
    const student = await loaded;
    if (!("call" in student)) return { halt: student };
    const end = (halt?: Halt) => ({ halt, unknown: student.unknown?.() });
    const deadline = performance.now() + job.budget;
    report(null);
    for (const [index, json] of job.calls.entries()) {
      if (performance.now() > deadline) break;
      output.begin(index);
      const result = student.call(json);
      if (!("shown" in result)) return end(result);
      const ruling = rulingOf(setup.answer, result.value);
      if (!ruling) return end({ returned: result.shown });
      report(ruling);
    }
    return end();
  }

  addEventListener("message", async ({ data: job, ports: [port] }: MessageEvent<Job>) => {
    report = (news) => port?.postMessage(news);
    const end = await work(job).catch((error) => ({ halt: { ours: String(error) } }));
    output.begin(-1);
    report(end);
  });
}
