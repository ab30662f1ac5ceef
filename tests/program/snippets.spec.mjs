/** The short versions in the Code tab must agree with the core. */
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { framesOf, path } from "../support.mjs";

let seed;
function random(low, high) {
  seed = (seed * 48271) % 2147483647;
  return low + (seed % (high - low + 1));
}
const many = (count, make) => Array.from({ length: count }, make);

function randomRows() {
  const width = random(1, 6);
  return many(random(1, 6), () => many(width, () => Number(random(0, 2) === 0)));
}

const MODES = {
  rect: {
    name: "rects",
    type: "Rect",
    shape: (n) => ({ x: random(-n, n), y: random(-n, n), w: random(0, n), h: random(0, n) }),
  },
  circle: {
    name: "circles",
    type: "Circle",
    shape: (n) => ({ x: random(-2 * n, 2 * n), y: random(-2 * n, 2 * n), r: random(0, 2 * n) }),
  },
  line: {
    name: "segments",
    type: "Segment",
    shape: (n) =>
      Object.fromEntries(["x1", "y1", "x2", "y2"].map((key) => [key, random(-n, n) * 2])),
  },
  pixel: {
    name: "sprites",
    type: "Sprite",
    shape: () => ({ x: random(-3, 3), y: random(-3, 3), rows: randomRows() }),
  },
};

function sceneValues({ rows, ...numbers }) {
  return [
    ...Object.values(numbers),
    ...(rows ? [rows.map((row) => row.join("")).join(".")] : []),
  ].join();
}

function cValues({ rows, ...numbers }) {
  const sprite = rows ? `,${rows[0].length},${rows.length},(const bool[]){${rows.flat()}}` : "";
  return `{${Object.values(numbers)}${sprite}}`;
}

const RUNNERS = {
  js(source, { name }, pairs) {
    const hit = new Function(`${source}; return ${name}Hit;`)();
    return pairs.map(([a, b]) => Number(hit(a, b))).join("");
  },
  py(source, { name }, pairs) {
    const values = JSON.stringify(pairs.map((pair) => pair.map(Object.values)));
    const input = `${source}\nprint("".join(str(int(${name}_hit(a, b))) for a, b in ${values}), end="")`;
    return execFileSync(path("web/scripts/tool.sh"), ["python3", "-"], { input, encoding: "utf8" });
  },
  c(source, { name, type }, pairs) {
    const program = test.info().outputPath("snippet");
    writeFileSync(
      `${program}.c`,
      `${source}
       #include <stdio.h>
       ${type} pairs[][2] = {${pairs.map((pair) => `{${pair.map(cValues)}}`)}};
       int main(void) { for (int i = 0; i < ${pairs.length}; i++) printf("%d", ${name}_hit(pairs[i][0], pairs[i][1])); }`,
    );
    execFileSync("cc", ["-std=c11", "-Wall", "-Werror", `${program}.c`, "-o", program]);
    return execFileSync(program, { encoding: "utf8" });
  },
};

for (const [mode, kind] of Object.entries(MODES)) {
  for (const [language, run] of Object.entries(RUNNERS)) {
    test(`${mode}.${language} agrees with the core`, () => {
      seed = 1992;
      const pairs = many(3000, (_, index) => many(2, () => kind.shape([1, 3, 8192][index % 3])));
      const scenes = pairs.map(([a, b]) => `${mode}?a=${sceneValues(a)}&b=${sceneValues(b)}`);
      const expected = framesOf(scenes).map(({ hit }) => Number(hit));
      const got = run(readFileSync(path(`web/snippets/${mode}.${language}`), "utf8"), kind, pairs);
      expect(scenes.filter((_, index) => got[index] !== String(expected[index]))).toEqual([]);
      expect(expected.filter(Boolean).length).toBeGreaterThan(100);
    });
  }
}
