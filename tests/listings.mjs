/** Runs the JavaScript and Python listings, and records what each marked line gave. */
import { execFileSync } from "node:child_process";
import { modules } from "./modules.mjs";
import { path } from "./support.mjs";

export const readSource = async () => (await modules("scripts/core-source")).readSource();

export const python = (input) =>
  execFileSync(path("web/scripts/tool.sh"), ["python3", "-"], {
    input,
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  });

function recording({ lines, marks }, inPython) {
  const text = [...lines];
  for (const { id, line, name, expression } of marks) {
    const indent = /^ */.exec(lines[line])[0] + (/^ *for /.test(lines[line]) ? "    " : "");
    const compared = /^(?:\w+ = )?(.*) (?:[<>]=?|[=!]==?) (.*)$/;
    const [, ...operands] = (/ if | \? /.test(expression) ? [] : compared.exec(expression)) ?? [];
    const values = name ? [name] : [inPython ? `bool(${expression})` : `!!(${expression})`];
    const record = `${indent}record("${id}", ${[...values, ...operands]});`;
    text[line] = name ? `${lines[line]}\n${record}` : `${record}\n${lines[line]}`;
  }
  return text.join("\n");
}

const RUNNERS = {
  js(text, jobs) {
    let records;
    const record = (...values) =>
      records.push(values.map((value) => (typeof value === "bigint" ? Number(value) : value)));
    const find = new Function("record", `${text}; return (name) => eval(name);`)(record);
    const named = (name) => find(name.replace(/_(.)/g, (_, letter) => letter.toUpperCase()));
    const made = (one) => (one?.through ? named(one.through)(...one.values) : one);
    return structuredClone(jobs).map((calls) => {
      records = [];
      const results = calls.map(([name, ...args]) => named(name)(...args.map(made)));
      const plain = results.map((one) => (one instanceof Set ? [...one] : one));
      return { results: plain, records, calls };
    });
  },
  python: (text, jobs) =>
    JSON.parse(
      python(`import json, math
from dataclasses import dataclass
${text}
def record(*values): records.append(values)
def plain(one): return [f"{i},{j}" for i, j in one] if isinstance(one, set) else getattr(one, "__dict__", None)
def made(one):
    return one if "through" in one else globals()[one.pop("is")](**one)
def passed(one):
    return globals()[one["through"]](*one["values"]) if isinstance(one, dict) else one
out = []
for calls in json.loads('${JSON.stringify(jobs)}', object_hook=made):
    records = []
    out.append({"results": [globals()[name](*map(passed, args)) for name, *args in calls], "records": records, "calls": calls})
print(json.dumps(out, default=plain))`),
    ),
};

/** A job is a list of calls, each a Python name and its arguments. An argument's `is` names its class,
 * and one with `through` is what the function of that name makes of its `values`. */
export async function runListing(language, jobs) {
  const { functions } = (await readSource())[language];
  const text = functions.map((one) => recording(one, language === "python")).join("\n\n");
  return RUNNERS[language](text, jobs);
}

/** Seeded shapes within `size`, each with its scene text. */
export function shapeMakers(roll, size) {
  const at = () => roll(2 * size) - size;
  const plain = (is, fields) => ({ text: Object.values(fields).join(), shape: { is, ...fields } });
  const many = (count, make) => Array.from({ length: count }, make);
  return {
    rect: () => plain("Rect", { x: at(), y: at(), w: roll(2 * size), h: roll(2 * size) }),
    circle: () => plain("Circle", { x: at(), y: at(), r: roll(size) }),
    line: () => plain("Segment", { x1: at(), y1: at(), x2: at(), y2: at() }),
    point: () => plain("Point", { x: at(), y: at() }),
    capsule: () => plain("Capsule", { x1: at(), y1: at(), x2: at(), y2: at(), r: roll(size) }),
    bullet: () => plain("Bullet", { x: at(), y: at(), dx: at(), dy: at() }),
    level(slopes = false) {
      const [columns, size] = [1 + roll(5), 2 + roll(5)];
      const rows = many(1 + roll(5), () =>
        many(columns, () => [0, 0, 0, 1, 1, 2, 0, 3, 4][roll(slopes ? 9 : 6)]).join(""),
      );
      return { text: `map=${rows.join(".")}&tile=${size}`, shape: { is: "Level", rows, size } };
    },
    pixel(middle = 0) {
      const [x, y, w, h] = [middle + roll(7) - 3, middle + roll(7) - 3, 1 + roll(6), 1 + roll(6)];
      const rows = many(h, () => many(w, () => roll(2)));
      const text = `${x},${y},${rows.map((row) => row.join("")).join(".")}`;
      return { text, shape: { is: "Sprite", x, y, w, h, rows } };
    },
    outline() {
      const [x, y, w, h] = [at(), at(), 1 + roll(3 * size), 1 + roll(3 * size)];
      const corners = [0, 1, 2].map((i) => ({
        is: "Point",
        x: x + (i % 2) * w,
        y: y + (i >> 1) * h,
      }));
      return { text: corners.map(({ x, y }) => [x, y]).join(), shape: { is: "Outline", corners } };
    },
  };
}
