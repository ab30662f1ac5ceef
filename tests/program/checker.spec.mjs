/** The checker must catch every small change to a right answer that makes it wrong. */
import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { shapeMakers } from "../listings.mjs";
import { path, seededDice } from "../support.mjs";
import { askProgram } from "./ask.mjs";

const SWAPS = [
  [/ (<=|<|>=|>) /g, [" < ", " <= ", " > ", " >= "]],
  [/ (===|!==) /g, [" === ", " !== "]],
  [/ [-+*] /g, [" + ", " - ", " * "]],
  [/ (&&|\|\|) /g, [" && ", " || "]],
  [/\b(true|false)\b/g, ["true", "false"]],
  [/\b(min|max)\(/g, ["min(", "max("]],
  [/\bfloor\(/g, ["Math.trunc(", "Math.round("]],
  [/(?<![\w.])\d\b/g, ["0", "1", "2"]],
  [/(?<![\w.])[ab](?=\.)/g, ["a", "b"]],
  [/\.[xy]\b/g, [".x", ".y"]],
  [/\.[wh]\b/g, [".w", ".h"]],
  [/\.[xy][12]\b/g, [".x1", ".y1", ".x2", ".y2"]],
  [/(?<=[ (])(dx|dy|nx|ny)\b/g, ["dx", "dy", "nx", "ny"]],
  [/(?<=[[ (])[-!](?=\w)/g, [""]],
  [/^ +if .*;$/gm, [""]],
];

function mutantsOf(code) {
  return SWAPS.flatMap(([pattern, others]) =>
    [...code.matchAll(pattern)].flatMap(({ 0: found, index }) =>
      others
        .filter((other) => other !== found)
        .map((other) => code.slice(0, index) + other + code.slice(index + found.length)),
    ),
  );
}

/** Gives its ruling, or undefined if it throws or loops for ever. */
function compiled(code) {
  const name = [...code.matchAll(/^function (\w+)\((?:a, b|circle|dx|box|ray)/gm)].pop()[1];
  const guarded = code.replace(/while \(|(?<=for \([^;]*; )/g, "$&spend() && ");
  let fuel;
  const helpers = {
    spend: () => fuel-- > 0 || undefined.loop,
    floor: Math.floor,
    sq: (n) => n * n,
    constrain: (n, low, high) => Math.max(low, Math.min(n, high)),
  };
  const test = new Function(...Object.keys(helpers), `${guarded}; return ${name};`)(
    ...Object.values(helpers),
  );
  return (args) => {
    fuel = 20000;
    try {
      const result = test(...args);
      const side = ["top", "left", "right", "bottom"].indexOf(result);
      return Array.isArray(result) ? result : [side < 0 ? Number(result) : side];
    } catch {
      return undefined;
    }
  };
}

const near = (one, other) => one?.every((part, axis) => Math.abs(part - other[axis]) <= 0.01);
const usable = (args) =>
  args.map((one) => (one.size ? { ...one, solid: (x, y) => one.rows[y]?.[x] === 1 } : one));

/** Inputs of this test's own, with no ties between ways out, to tell which mutants differ at all. */
function ownInputs(task, right) {
  const roll = seededDice(18);
  const inputs = Array.from({ length: 30000 }, (_, index) => {
    const make = shapeMakers(roll, [2, 3, 5, 40][index % 4]);
    const pair = (...kinds) => kinds.map((kind) => make[kind]().shape);
    if (task in make) return pair(task, task);
    if (task === "sight") return pair("line", "rect");
    if (task === "nearest") return pair("circle", "rect");
    const speed = () => ({ dx: roll(41) - 20, dy: roll(41) - 20 });
    const [cos, sin] = [Math.cos(index), Math.sin(index)];
    if (task === "bounce" || task === "slide") return [...Object.values(speed()), cos, sin];
    if (task === "balls")
      return [3, 12].map((far) => ({ x: far * cos, y: far * sin, mass: 1 + roll(4), ...speed() }));
    if (task !== "tiles") return pair("rect", "rect");
    const { size, rows } = make.level().shape;
    const box = { x: roll(30) - 9, y: roll(30) - 9, w: 1 + roll(7), h: 1 + roll(7) };
    return usable([
      box,
      roll(25) - 12,
      roll(25) - 12,
      { size, rows: rows.map((row) => [...row].map(Number)) },
    ]);
  });
  const clear = ([{ x, y, w, h }, , , { size, solid }]) =>
    Array.from({ length: w * h }).every(
      (_, i) =>
        !solid(Math.floor((x + (i % w)) / size), Math.floor((y + Math.floor(i / w)) / size)),
    );
  const oneWayOut = ([a, b]) => {
    const ways = [a.y + a.h - b.y, a.x + a.w - b.x, b.x + b.w - a.x, b.y + b.h - a.y].sort(
      (p, q) => p - q,
    );
    return Math.min(a.w, a.h, b.w, b.h, ways[0]) > 0 && ways[0] < ways[1];
  };
  const filled = (args) => args.every(({ w = 1, h = 1 }) => w > 0 && h > 0); // the rest are only a challenge
  const wanted = { tiles: clear, side: oneWayOut, push: oneWayOut }[task] ?? filled;
  return inputs.filter(wanted).map((args) => [args, right(args)]);
}

function checkerFor(task) {
  const [{ cases }] = askProgram()([`cases ${task}`]);
  const counted = cases.filter(({ shapes }) => shapes.every(({ w, h }) => w !== 0 && h !== 0));
  const calls = counted.map(({ shapes, right }) => [usable(shapes), right]);
  return (test) => calls.every(([args, right]) => right.some((one) => near(test(args), one)));
}

for (const task of [
  "rect",
  "circle",
  "nearest",
  "side",
  "push",
  "bounce",
  "slide",
  "balls",
  "tiles",
  "pixel",
  "line",
  "sight",
]) {
  test(`every mutant of the ${task} answer that differs is caught`, () => {
    test.slow();
    const code = readFileSync(path(`tests/answers/${task}.js`), "utf8").replace(/\/\/.*/g, "");
    const [passes, right] = [checkerFor(task), compiled(code)];
    expect(passes(right)).toBe(true);
    const inputs = ownInputs(task, right);
    const mutants = mutantsOf(code).flatMap((text) => {
      try {
        return [{ text, run: compiled(text) }];
      } catch {
        return []; // it does not parse
      }
    });
    const passing = mutants.filter(({ run }) => passes(run));
    const missed = passing.filter(({ run }) =>
      inputs.some(([args, answer]) => !near(run(args), answer)),
    );
    expect(missed.map(({ text }) => text)).toEqual([]);
    expect(mutants.length - passing.length).toBeGreaterThan(15);
    expect(inputs.length).toBeGreaterThan(1000);
  });
}

test("segment tests that are wrong only on one line are caught", () => {
  const passes = checkerFor("line");
  const right = compiled(readFileSync(path("tests/answers/line.js"), "utf8"));
  const side = (s, x, y) => (s.x2 - s.x1) * (y - s.y1) - (s.y2 - s.y1) * (x - s.x1);
  const inLine = (a, b) =>
    !side(a, b.x1, b.y1) && !side(a, b.x2, b.y2) && !side(b, a.x1, a.y1) && !side(b, a.x2, a.y2);
  const long = (s) => s.x1 !== s.x2 || s.y1 !== s.y2;
  const holds = (a, x, y) => right([a, { x1: x, y1: y, x2: x, y2: y }])[0];
  for (const onOneLine of [
    (a, b) => holds(a, b.x1, b.y1) || holds(a, b.x2, b.y2),
    (a, b) =>
      Math.max(a.y1, a.y2) >= Math.min(b.y1, b.y2) && Math.max(b.y1, b.y2) >= Math.min(a.y1, a.y2),
  ]) {
    const wrong = ([a, b]) =>
      inLine(a, b) && long(a) && long(b) ? [Number(onOneLine(a, b))] : right([a, b]);
    expect(passes(wrong)).toBe(false);
  }
});
