/** collide.py and collide.js on what a real game has: fractions, its own things, and level files. */
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { runInNewContext } from "node:vm";
import { deflateSync } from "node:zlib";
import { expect, test } from "@playwright/test";
import { mangled, pick, retyped, roll } from "../mangling.mjs";
import { path, seededDice } from "../support.mjs";

const run = (tool, words, input) =>
  execFileSync(path("web/scripts/tool.sh"), [tool, "-B", ...words], {
    input,
    cwd: path("dist"),
    encoding: "utf8",
  }).trimEnd();
const loadJs = (more = {}) =>
  runInNewContext(`${readFileSync(path("dist/collide.js"), "utf8")}; collide`, { atob, ...more });

for (const language of ["py", "js"]) {
  test(`collide.${language} agrees with exact fractions, by seed`, () => {
    const said = run("python3", [path("tests/library/by_seed.py"), language, process.execPath]);
    expect(said).toMatch(/^4800 tried, of which \d{3,} pairs hit$/);
  });
}

test("collide.py takes sprites, groups, masks, Actors and dataclasses", () => {
  test.slow();
  expect(run("pygame", [path("tests/library/with_pygame.py")])).toContain("all hold");
});

/** Each is lines that read alike in both languages, and then what the last one must give. */
const ALIKE = [
  [
    `b = Body(Rect(100, 0, 8, 40 / 3)); floor = Level(["....................", "....................", "....................", "####################"], 16)
     90 times move_on_tiles(b, floor, 0.5); [b.grounded, b.box.y < 35]`,
    [true, true],
  ],
  ["a = Rect(0.4, 0, 16, 16); b = Rect(15.3, 0, 16, 16); a.x += push(a, b).x; hit(a, b)", false],
  ["segments_hit(Segment(0, 0.7, 0.5, 3.7), Segment(0.2, 1.9, 0.9, 6.1))", true],
  ["rects_hit(Rect(0.1, 0, 0.2, 1), Rect(0.3, 0, 0.2, 1))", false],
  [
    `lift = Rect(99.2, 58.4, 40, 8); b = Body(Rect(120.2, 44.6, 8, 13.8)); air = Level(["."], 16, [lift])
     10 times move_lift(lift, 0, -0.7, b, air); b.box.y`,
    37.6,
  ],
  [
    `crate = Body(Rect(0, 0, 8, 8)); floor = Level([".", "#"], 16, [crate.box])
     60 times move_on_tiles(crate, floor, 0.5); crate.box.y`,
    8,
  ],
  [
    `lift = Rect(0, 10, 40, 4); a = Body(Rect(0, 0, 8, 10)); b = Body(Rect(20, 0, 8, 10))
     move_lift(lift, 2, 0, [a, b], Level(["."], 16, [lift])); [lift.x, a.box.x, b.box.x]`,
    [2, 2, 22],
  ],
  [
    `one = Rect(0, 10, 20, 4); two = Rect(20, 10, 20, 4); a = Body(Rect(15, 0, 10, 10)); air = Level(["."], 16, [one, two])
     5 times [move_lift(one, 1, 0, a, air), move_lift(two, 1, 0, a, air), move_on_tiles(a, air, 0.5)]; a.box.x`,
    20,
  ],
  [
    `a = Body(Rect(0, 6, 8, 10)); ledge = Level([".", "=", ".", "#"], 16); dropped = drop_through(a, ledge)
     60 times move_on_tiles(a, ledge, 0.5); [dropped, a.box.y, drop_through(a, ledge)]`,
    [true, 38, false],
  ],
  [
    `p = Polygon([[0, -1], [20, -1], [20, 1], [0, 1]]); p.x = 100; flat = hit(p, Point(115, 0)); p.angle = 90
     [flat, hit(p, Point(115, 0)), hit(p, Point(100, 15))]`,
    [true, false, true],
  ],
  [
    "r = Rect(0, 9, 20, 2); r.angle = 90; [hit(r, Point(1, 10)), hit(r, Point(10, 1))]",
    [false, true],
  ],
  [
    "r = Rect(0, 0, 8, 8); r.angle = 30; move_on_tiles(Body(r), Level(['.'], 16))",
    "body.box has an angle, but here it must stay upright.",
  ],
  [
    `dent = Polygon([[0, 0], [99, 0], [99, 20], [20, 20], [20, 99], [0, 99]]); b = Ball(Circle(50, 50, 5), 0, -30)
     t = sweep(b.shape, 0, -50, [dent]).t; bounce(b, [b, dent]); [t, b.shape.y, b.dy, not push(Point(5, 5), dent)]`,
    [0.5, 30, 30, true],
  ],
  ["sweep(Polygon([[0, 0], [9, 0], [2, 2], [0, 9]]), 1, 0, Point(50, 0))", /^a has a dent/],
  [
    `b = Ball(Circle(11, 8, 4), 0, 30); tile = bounce(b, Level(["..", "..", ".#", "#."], 12))[0]
     [tile.column, tile.row, tile.kind, tile.y]`,
    [1, 2, "#", 24],
  ],
  [
    `c = Circle(8, 10, 6); tiles = Level(["........", "########"], 16)
     30 times move_and_slide(c, 0.5, 3, tiles); [c.x, c.y, move_and_slide(c, 0, 1, tiles)[0].column]`,
    [23, 10, 1],
  ],
  [
    `c = Circle(-30, 1, 3); wedge = [Segment(-50, -90, 0, 0), Segment(-50, 90, 0, 0)]
     60 times move_and_slide(c, 2, 0, wedge); x = c.x; move_and_slide(c, 2, 0, wedge)
     [c.x - x < 1e-9, x - c.x < 1e-9, x > -3.5, c.y * c.y < 1e-9]`,
    [true, true, true, true],
  ],
  [
    `a = Ball(Circle(0, 0, 10), 25, 0); b = Ball(Circle(66, 12, 10), 0, 0)
     2 times bounce_balls([a, b]); bounce_balls([a, b])[0][1].shape.x`,
    82,
  ],
  [
    "a = Ball(Circle(0, 0, 1), 0, 0); a.mass = 0; bounce_balls([a])",
    "ball.mass must be above 0, and is 0.",
  ],
  [
    "a = Ball(Circle(0, 0, 1), 0, 0); a.bounciness = 2; bounce(a, [])",
    "ball.bounciness must be from 0 to 1, and is 2.",
  ],
  [
    "b = Body(Rect(0, 4, 4, 4), 9, 0); move_on_tiles(b, Level(['.3', '##'], 8), 0.5); [b.box.x, b.box.y]",
    [9, 4],
  ],
  [
    `guard = Rect(0, 0, 8, 8); thief = Circle(60, 4, 4); all = [guard, thief, Level(["..=."], 16)]
     met = raycast(guard, thief, all); [can_see(guard, thief, all), met.thing.r, met.x, met.nx]`,
    [true, 4, 56, -1],
  ],
  [
    `met = raycast(Point(8, 8), Point(24, 24), [Circle(40, 40, 3), Level([".#", "#."], 16)])
     [met.t, met.thing.column, met.thing.row]`,
    [0.5, 1, 0],
  ],
  ["Level([[-1, 0], [5, -1]], 8).find()[0].x", 8],
  ["Level([['0', '3'], ['0', '0']], 8).find()[0].kind", 3],
  ["Level(['P.', '.o'], 8).find('o')[0].y", 8],
  [
    "Level.parse('Level one;;\\n0;1\\n1;1;1', 8).rows",
    [
      [0, 1, 0],
      [1, 1, 1],
    ],
  ],
  [
    "Level.parse('0\\t1\\r1\\t1\\r', 8).rows",
    [
      [0, 1],
      [1, 1],
    ],
  ],
  [
    "Level.parse('0 1\\n1 1', 8).rows",
    [
      [0, 1],
      [1, 1],
    ],
  ],
  ["Level.parse('#,,#\\n#,#,#', 8).rows", ["# #", "###"]],
  ["Level.parse('0,1\\nfloor,1\\n1,1', 8)", /^Line 2 of this level is not all tiles/],
  ["Level.parse('0,1')", /does not say how large a tile is/],
  [`Level.parse('{"tilewidth": 8, "infinite": true, "layers": []}')`, /This map is endless/],
  [`Level.parse('<map orientation="isometric" tilewidth="8"></map>')`, /This map is isometric/],
];

function statementsOf(code, language) {
  const lines = code.split(/; |\n */);
  const loop = language === "py" ? "for _ in range($1): " : "for (let i = 0; i < $1; i++) ";
  const own = lines.map((line) => line.replace(/^(\d+) times /, loop));
  const text = [...own.slice(0, -1), `return ${own.at(-1)}`].join(
    language === "py" ? "\n    " : ";",
  );
  if (language === "py") return text;
  return text.replace(/_([a-z])/g, (_, letter) => letter.toUpperCase()).replace(/not /g, "!");
}

function expectAlike(results) {
  for (const [index, [code, wanted]] of ALIKE.entries())
    expect.soft(results[index], code).toEqual(wanted.test ? expect.stringMatching(wanted) : wanted);
}

test("collide.js does what a game expects", () => {
  const result = ([code]) => {
    try {
      return new Function("collide", `with (collide) { ${statementsOf(code, "js")} }`)(loadJs());
    } catch (error) {
      return error.message;
    }
  };
  expectAlike(JSON.parse(JSON.stringify(ALIKE.map(result))));
});

const IN_PYTHON = `import json\nfrom collide import *\nresults = []\n${ALIKE.map(
  ([code]) => `def case():\n    ${statementsOf(code, "py")}
try: results.append(case())
except ValueError as error: results.append(str(error))\n`,
).join("")}print(json.dumps(results))`;

test("collide.py does what a game expects", () => {
  expectAlike(JSON.parse(run("python3", ["-"], IN_PYTHON)));
});

test("pairs are those that trying every pair finds, in both languages", () => {
  const [collide, roll] = [loadJs(), seededDice(28)];
  const size = (index) => (index % 50 ? 1 + roll(60) / 3 : 400);
  const specs = Array.from({ length: 150 }, (_, i) =>
    [[size(i)], [size(i), size(i)]][i % 2].toSpliced(0, 0, roll(900) / 3 - 99, roll(900) / 3 - 99),
  );
  const things = specs.map((one) => (one.length === 3 ? collide.Circle : collide.Rect)(...one));
  const all = things.flatMap((a, i) =>
    things.flatMap((b, j) => (i < j && collide.hit(a, b) ? [[i, j]] : [])),
  );
  const across = all.filter(([i, j]) => i < 60 && j >= 40);
  const places = (pairs) =>
    Array.from(pairs, (pair) => Array.from(pair, (one) => things.indexOf(one)));
  const sorted = (pairs) => pairs.map((pair) => `${pair.toSorted((a, b) => a - b)}`).sort();
  expect(all.length).toBeGreaterThan(100);
  expect(places(collide.pairs(things))).toEqual(all);
  expect(sorted(places(collide.pairs(things.slice(0, 60), [things.slice(40)])))).toEqual(
    sorted(across),
  );
  const level = collide.Level(["#.", ".#"], 50);
  const onTiles = things.flatMap((one) => collide.hits(one, level)).length;
  expect(collide.pairs(level, things).filter(([tile]) => tile.kind)).toHaveLength(onTiles);
  const said = run(
    "python3",
    ["-"],
    `import json\nfrom collide import *
things = [(Circle if len(one) == 3 else Rect)(*one) for one in ${JSON.stringify(specs)}]
places = lambda found: [[things.index(one) for one in pair] for pair in found]
print(json.dumps([places(pairs(things)), places(pairs(things[:60], [things[40:]])), len(pairs(things, Level(["#.", ".#"], 50)))]))`,
  );
  const [together, apart, tiles] = JSON.parse(said);
  expect([together, sorted(apart), tiles]).toEqual([all, sorted(across), onTiles]);
});

test("every level file gives the same level, in both languages", () => {
  const files = readdirSync(path("tests/levels")).filter((name) => name !== "expected.txt");
  const read = (name) => readFileSync(path(`tests/levels/${name}`), "utf8");
  const wanted = read("expected.txt").trim().split("\n");
  const cells = wanted.flatMap((row, y) =>
    [...row].flatMap((one, x) => (one === "#" ? [[x, y]] : [])),
  );
  const inPython = run(
    "python3",
    ["-"],
    `import json, collide
levels = [collide.Level.load("${path("tests/levels")}/" + name, None if "tm" in name or "json" in name else 32, "Ground") for name in ${JSON.stringify(files)}]
print(json.dumps([[one.size, len(one.rows), len(one.rows[0]), [[t.column, t.row] for t in one.find()]] for one in levels]))`,
  );
  const { Level } = loadJs();
  const inJs = files
    .map((name) => Level.parse(read(name), /tm|json/.test(name) ? undefined : 32, "Ground"))
    .map((one) => [
      one.size,
      one.rows.length,
      one.rows[0].length,
      one.find().map((t) => [t.column, t.row]),
    ]);
  expect(files).toHaveLength(9);
  for (const found of [inPython, JSON.stringify(inJs)])
    expect(JSON.parse(found)).toEqual(files.map(() => [32, 6, 12, cells]));
  expect(() => Level.parse(read("two-layers.tmx"))).toThrow("They are: Sky, Ground.");
});

test("a mangled level file is read, or refused in words of our own, in both languages", () => {
  const sound = readdirSync(path("tests/levels")).map((name) =>
    readFileSync(path(`tests/levels/${name}`)),
  );
  const texts = Array.from({ length: 3000 }, () => {
    const bytes = pick(sound);
    return `${bytes[0] === "{".charCodeAt(0) && roll(2) ? retyped(bytes) : mangled(bytes)}`;
  });
  const { Level } = loadJs();
  const inJs = texts.map((text) => {
    try {
      return Level.parse(text, 32, "Ground").rows.length > 0 ? "read" : "empty";
    } catch ({ name, message }) {
      return name === "RangeError" && /^(This|Line|Name|level) ?/.test(message)
        ? "refused"
        : `${name}: ${message} in ${text}`;
    }
  });
  const inPython = run(
    "python3",
    [
      "-W",
      "ignore",
      "-c",
      `import collide, json, sys
def outcome(text):
    try:
        return "read" if collide.Level.parse(text, 32, "Ground").rows else "empty"
    except Exception as error:
        return "refused" if type(error) is ValueError else f"{error!r} in {text}"
print(json.dumps([outcome(text) for text in json.load(sys.stdin)]))`,
    ],
    JSON.stringify(texts),
  );
  for (const outcomes of [inJs, JSON.parse(inPython)])
    expect.soft([...new Set(outcomes)].sort().slice(0, 6)).toEqual(["read", "refused"]);
});

test("collide.js unpacks a layer however it was deflated", () => {
  const roll = seededDice(3);
  const tiles = Uint32Array.from({ length: 3000 }, () => (roll(3) ? 0 : roll(70000)));
  for (const options of [{ level: 0 }, { level: 9 }, { strategy: 4 }]) {
    const data = deflateSync(tiles, options).toString("base64");
    const layer = { data, compression: "zlib", width: 3000, height: 1 };
    const { rows } = loadJs().Level.parse({ tilewidth: 8, tileheight: 8, layers: [layer] });
    expect([...rows[0]]).toEqual([...tiles]);
  }
});

test("a level of X warns once, and names solid", () => {
  const warnings = [];
  const { Level } = loadJs({ console: { warn: (words) => warnings.push(words) } });
  const counts = [{}, {}, { solid: "X" }].map(
    (named) => Level(["X P", "XXX"], 8, named).find().length,
  );
  expect([counts, warnings]).toEqual([[0, 0, 4], [expect.stringContaining('solid: "X"')]]);
  const said = run(
    "python3",
    ["-"],
    `import sys, collide
sys.stderr = sys.stdout
print([len(collide.Level(["X P", "XXX"], 8, **named).find()) for named in ({}, {}, {"solid": "X"})])`,
  );
  expect(said.match(/say solid="X"/g)).toHaveLength(1);
  expect(said).toContain("[0, 0, 4]");
});

test("collide.js takes p5's vectors and pictures, and draws on its canvas", async ({ page }) => {
  await page.route("**", (route) => route.abort());
  await page.addScriptTag({ path: path("dist/collide.js") });
  await page.addScriptTag({
    content: `function setup() {
      const ring = createGraphics(20, 20);
      ring.noFill(); ring.strokeWeight(4); ring.rect(0, 0, 20, 20);
      const hoop = { x: 5, y: 5, mask: collide.Mask(ring) };
      const dot = { x: 12, y: 12, mask: collide.Mask(new ImageData(new Uint8ClampedArray(4).fill(255), 1)) };
      const things = [hoop, { shape: collide.Circle(40, 40, 3) }];
      collide.draw(window, things, "red");
      window.found = [
        [createVector(6, 6), createVector(15, 15), createVector(41, 41), dot, { ...dot, x: 24 }]
          .map((one) => collide.hits(one, new Set(things)).map((thing) => things.indexOf(thing)).join()),
        get(42, 40)[0] > 200, get(60, 60)[3]];
    }`,
  });
  await page.addScriptTag({ path: path("node_modules/p5/lib/p5.min.js") });
  const found = await (await page.waitForFunction(() => window.found)).jsonValue();
  expect(found).toEqual([["0", "", "1", "", "0"], true, 0]);
});
