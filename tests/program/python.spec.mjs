/** The page's Python agrees with CPython on students' answers, or says what it lacks. */
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { inWorker } from "../games.mjs";
import { modules } from "../modules.mjs";
import { path } from "../support.mjs";
import { askProgram } from "./ask.mjs";

const read = (name) => readFileSync(path(`tests/answers/${name}`), "utf8");
const ANSWERS = read("students.txt")
  .split(/^== /m)
  .slice(1)
  .map(
    (entry) => /^(?<task>\w+): (?<lacks>lacks )?(?<fate>.*)\n(?<code>[\s\S]*)/.exec(entry).groups,
  );

async function tools() {
  const own = await modules(
    ...["python", "printer", "ruling"].map((name) => `src/worker/${name}`),
    ...["halts", "starters", "outlines"].map((name) => `src/practice/${name}`),
    "scripts/stowed",
  );
  const [{ topics }] = askProgram()(["topics"]);
  const parts = inWorker(own.pythonParts());
  const known = new Map();

  /** The edge cases, and 300 of the small ones. */
  function casesOf(task) {
    if (known.has(task)) return known.get(task);
    const all = askProgram()([`cases ${task}`])[0].cases.filter(
      ({ large, shapes }) => !large && shapes.every(({ w, h }) => w !== 0 && h !== 0),
    );
    known.set(
      task,
      all.filter((_, i) => i < 24 || i % Math.ceil(all.length / 300) === 0),
    );
    return known.get(task);
  }

  function jobOf(task, code) {
    const name = own.nameIn("python", own.TASKS.get(task));
    const earlier = task === "push" ? [["side_hit", read("answers.py")]] : [];
    const calls = casesOf(task).map(({ shapes }) => JSON.stringify(shapes));
    const { answer } = topics.find((topic) => topic.name === task);
    return { task, code, name, earlier, calls, answer, language: "python" };
  }

  async function inPage(job, printed = []) {
    const output = own.printer(({ line }) => printed.push(line));
    const student = await own.loadPython(job, { ...parts, code: job.code }, output, () => {});
    const results = student.call ? job.calls.map((one) => student.call(one)) : [student];
    output.begin(0);
    return results;
  }

  /** "right", "wrong", or the page's words. */
  function fateOf(job, results) {
    const rulings = results.map(({ value }) => own.rulingOf(job.answer, value));
    const stopped = results[rulings.indexOf(undefined)];
    if (stopped) {
      const halt = "shown" in stopped ? { returned: stopped.shown } : stopped;
      const { line, trouble } = own.haltFault(halt, job, () => undefined);
      return `${line ? `Line ${line}: ` : ""}${trouble}`;
    }
    const near = (one, index) => one.every((part, i) => Math.abs(part - rulings[index][i]) <= 0.01);
    const agrees = ({ right }, index) => right.some((one) => near(one, index));
    return casesOf(job.task).every(agrees) ? "right" : "wrong";
  }
  return { ...own, jobOf, inPage, fateOf };
}

const inCPython = (jobs) =>
  JSON.parse(
    execFileSync(
      path("web/scripts/tool.sh"),
      ["python3", "-B", path("tests/answers/in_cpython.py")],
      {
        input: JSON.stringify(jobs),
        env: { ...process.env, PYTHONPATH: path("web/src/worker/python") },
        maxBuffer: 2 ** 28,
      },
    ),
  );

/** To six decimals, and an error of any kind as one word. */
const comparable = (results) =>
  JSON.parse(
    JSON.stringify(results.map((one) => ("shown" in one ? one.value : "error"))),
    (_, value) => (typeof value === "number" ? Math.round(value * 1e6) + 0 : value),
  );

test("students' answers fare alike in the page's Python and in CPython", async () => {
  const { jobOf, inPage, fateOf } = await tools();
  expect(ANSWERS.length).toBeGreaterThan(60);
  const jobs = ANSWERS.map(({ task, code }) => jobOf(task, code));
  const theirs = inCPython(jobs);
  for (const [index, { lacks, fate, code }] of ANSWERS.entries()) {
    const ours = await inPage(jobs[index]);
    expect.soft(fateOf(jobs[index], ours).slice(0, fate.length + 99), code).toContain(fate);
    if (lacks) expect.soft(comparable(theirs[index]), code).not.toContainEqual("error");
    else expect.soft(comparable(ours), code).toEqual(comparable(theirs[index]));
  }
});

test("a rect prints as a rect, and a dict as a dict, in its order", async () => {
  const { jobOf, inPage } = await tools();
  const code = `def rects_hit(a, b):
    print(a, {"z": 1, "y": 2, "x": 3}, end="!")`;
  const printed = [];
  await inPage({ ...jobOf("rect", code), calls: ['[{"x":1,"y":2,"w":3,"h":4},0]'] }, printed);
  expect(printed).toEqual(["Rect(x=1, y=2, w=3, h=4) {'z': 1, 'y': 2, 'x': 3}!"]);
});

test("collide.py runs in the page's Python, and the guide's examples print the same", async () => {
  const { jobOf, inPage } = await tools();
  const guide = readFileSync(path("docs/games.md"), "utf8");
  const examples = [...guide.matchAll(/^```python\n(.*?)^```/gms)]
    .map(([, code]) => code)
    .filter((code) => !/pygame|\.load\(/.test(code));
  const library = readFileSync(path("dist/collide.py"), "utf8");
  const code = `${library}\n${examples.join("").replaceAll("collide.", "")}`;
  const printed = [];
  const results = await inPage({ ...jobOf("rect", code), calls: [] }, printed);
  expect(results).toEqual([]);
  expect(printed).toEqual(
    [...examples.join("").matchAll(/print\(.* # (.*)/g)].map(([, line]) => line),
  );
});

/** What goes into each outline's gaps, as the Python has it. */
const FILLINGS = {
  rect: "a.x|b.y|b.y + b.h <= a.y",
  circle: "b.y - a.y|a.r + b.r|reach * reach",
  nearest: "max(rect.y, min(circle.y, rect.y + rect.h))|circle.y - y|circle.r * circle.r",
  side: 'b.y + b.h - a.y|b.x + b.w - a.x|"bottom"|least == left',
  push: "b.y + b.h - a.y|b.x + b.w - a.x|down|-left",
  bounce: "dy * ny|part >= 0|dy - 2 * part * ny",
  sight:
    "wall.y + wall.h|max(y1, y2) < wall.y or min(y1, y2) > bottom|(y2 - y1) * (x - x1)|max(sides) < 0",
  slide: "dy * ny|part >= 0|dy - part * ny",
  balls: "(b.y - a.y) / apart|(a.dy - b.dy) * ny|closing <= 0|impulse / b.mass",
  tiles: "(x + box.w - 1) // size|blocked(x, y + step_y)|step_y",
  pixel: "row + a.y - b.y|0 <= y < b.h|b.rows[y][x]",
  line: "max(s.y1, s.y2) >= min(t.y1, t.y2)|side(b, a.x1, a.y1) * side(b, a.x2, a.y2)|reaches(b, a)",
};
const IN_JS = {
  sight:
    "wall.y + wall.h|!(max(y1, y2) >= wall.y && min(y1, y2) <= bottom)|(y2 - y1) * (x - x1)|max(sides) < 0",
  tiles: "cell(x + box.w - 1)|blocked(x, y + Math.sign(dy))|Math.sign(dy)",
  pixel: "row + a.y - b.y|y >= 0 && y < b.h|b.rows[y][x]",
  line: "side(b, a.x1, a.y1) * side(b, a.x2, a.y2)|max(s.y1, s.y2) >= min(t.y1, t.y2)|reaches(b, a)",
};

test("every task's outline is right once its gaps are filled, in both languages", async () => {
  const { jobOf, inPage, fateOf, starterIn, TASKS, OUTLINES, GAP } = await tools();
  const { P5, loadJavaScript } = await modules("src/worker/p5", "src/worker/javascript");
  for (const [name, task] of TASKS) {
    const filled = (language, fillings) => {
      const left = fillings.split("|");
      return starterIn(language, task, OUTLINES[name][language]).replaceAll(GAP, () =>
        left.shift(),
      );
    };
    const job = jobOf(name, filled("python", FILLINGS[name]));
    expect(fateOf(job, await inPage(job)), job.code).toBe("right");
    const code = `${filled("js", IN_JS[name] ?? FILLINGS[name])}; return ${task.name}`;
    const student = loadJavaScript(
      "",
      new Function(...Object.keys(P5), code)(...Object.values(P5)),
    );
    expect(fateOf(job, job.calls.map(student.call)), code).toBe("right");
  }
});
