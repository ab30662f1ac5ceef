/** collide.py, collide.js, collide.c and the npm package, as `make dist` writes them. */
import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { runInNewContext } from "node:vm";
import { expect, test } from "@playwright/test";
import { buildSync } from "esbuild";
import { shapeMakers } from "../listings.mjs";
import { framesOf, path, seededDice } from "../support.mjs";

const TOOL = path("web/scripts/tool.sh");
const inPygame = (input) =>
  execFileSync(TOOL, ["pygame", "-B", "-"], {
    input,
    cwd: path("dist"),
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  })
    .trimEnd()
    .split("\n")
    .pop();
const loadJs = () => runInNewContext(`${readFileSync(path("dist/collide.js"), "utf8")}; collide`);
const loadPackage = () => import(pathToFileURL(path("build/package/index.js")));

function seededJobs() {
  const roll = seededDice(19);
  const kinds = ["point", "rect", "circle", "line", "capsule", "outline"];
  return Array.from({ length: 3000 }, (_, index) => {
    const make = shapeMakers(roll, [3, 8, 300][index % 3]);
    const [a, b] = [roll(6), roll(6)].map((at) => ({ kind: kinds[at], ...make[kinds[at]]() }));
    const [dx, dy] = [(roll(81) - 40) / 4, (roll(81) - 40) / 4];
    if (index % 10 > 1)
      return { scene: `mixed?a=${a.kind},${a.text}&b=${b.kind},${b.text}`, a: a.shape, b: b.shape };
    const [level, box] = [make.level(), { x: roll(9), y: roll(9), w: 1 + roll(5), h: 1 + roll(5) }];
    const moving = `${Object.values(box)}&a.speed=${dx},${dy}&frames=8`;
    if (index % 10)
      return { scene: `tiles?a=${moving}&${level.text}`, box, dx, dy, level: level.shape };
    return { scene: `bounce?a=rect,${moving}&b=${b.kind},${b.text}`, box, dx, dy, b: b.shape };
  });
}

/** As a flat list of numbers. */
function expectAsTheCore(jobs, answers) {
  const wanted = framesOf(jobs.map(({ scene }) => scene)).map(({ hit, push, after, grounded }) =>
    after ? [...Object.values(after), grounded ?? 0] : [hit, ...Object.values(push ?? {})],
  );
  const differs = (_, i) =>
    answers[i].length !== wanted[i].length ||
    answers[i].some((one, at) => !(Math.abs(one - wanted[i][at]) < 1e-7));
  expect(jobs.filter(differs).map(({ scene }) => scene)).toEqual([]);
}

const pairAnswer = (library, { a, b }) => [
  library.hit(a, b),
  ...Object.values(library.push(a, b) ?? {}),
];
const endOf = ({ box, shape = box, dx, dy, grounded = 0 }) => [shape.x, shape.y, dx, dy, grounded];

test("collide.js gives the core's answers on whole numbers", () => {
  const [collide, jobs] = [loadJs(), seededJobs()];
  const answers = jobs.map((job) => {
    if (!job.box) return pairAnswer(collide, job);
    const mover = (job.level ? collide.Body : collide.Ball)(job.box, job.dx, job.dy);
    for (let frame = 0; frame < 8; frame++) {
      if (job.level) collide.moveOnTiles(mover, job.level, 0.5);
      else collide.bounce(mover, [job.b]);
    }
    return endOf(mover);
  });
  expectAsTheCore(jobs, answers);
});

test("collide.py gives the core's answers, with pygame's rects", () => {
  const jobs = seededJobs();
  const answers = inPygame(`import json, pygame, collide
def made(o):
    kind = o.pop("is", None)
    if kind == "Outline": return collide.Polygon([(p.x, p.y) for p in o["corners"]])
    return pygame.Rect(*o.values()) if kind == "Rect" else getattr(collide, kind)(**o) if kind else o
def answer(a=None, b=None, box=None, dx=0, dy=0, level=None, scene=""):
    if not box: return [collide.hit(a, b), *(vars(way).values() if (way := collide.push(a, b)) else [])]
    box = pygame.Rect(*box.values())
    mover = (collide.Body if level else collide.Ball)(box, dx, dy)
    for _ in range(8):
        collide.move_on_tiles(mover, level, 0.5) if level else collide.bounce(mover, [b])
    return [box.x, box.y, mover.dx, mover.dy, getattr(mover, "grounded", 0)]
print(json.dumps([answer(**job) for job in json.loads('${JSON.stringify(jobs)}', object_hook=made)]))`);
  expectAsTheCore(jobs, JSON.parse(answers));
});

test("the npm package gives the core's answers, and its sweeps are collide.js's", async () => {
  const [core, collide] = [await loadPackage(), loadJs()];
  const jobs = seededJobs().filter(({ box, level }) => !box || level);
  const answers = jobs.map((job) => {
    if (!job.box) return pairAnswer(core, job);
    const [level, body] = [
      new core.Level(job.level.rows, job.level.size),
      new core.Body(job.box, job.dx, job.dy),
    ];
    for (let frame = 0; frame < 8; frame++) level.move(body, 0.5);
    level.free();
    return endOf(body);
  });
  expectAsTheCore(jobs, answers);
  function timeIn(library, { a, b }, i) {
    try {
      return library.sweep(a, (i % 23) - 11, (i % 17) - 8, b)?.t ?? 9;
    } catch (error) {
      expect(error.message).toContain("has a dent"); // and then the package must find no touch
      return 9;
    }
  }
  const pairs = jobs.filter(({ a }) => a);
  expect(
    pairs
      .filter((job, i) => Math.abs(timeIn(core, job, i) - timeIn(collide, job, i)) > 1e-7)
      .map(({ scene }) => scene),
  ).toEqual([]);
});

test("fractions work, and a wrong argument is named", () => {
  const collide = loadJs();
  expect(collide.push({ x: 0.5, y: 0, w: 2, h: 9 }, { x: 2.25, y: 0, w: 9, h: 9 })).toMatchObject({
    depth: 0.25,
    x: -0.25,
  });
  const body = collide.Body({ x: 0.3, y: 0.1, w: 2.5, h: 2.2 }, 0.7);
  for (let frame = 0; frame < 60; frame++)
    collide.moveOnTiles(body, collide.Level([".#", "##"], 8), 0.3);
  expect([body.box.x, body.box.y, body.grounded]).toEqual([5.5, 5.8, true]);
  expect(() => collide.hit({ x: 0, y: 0, width: 3 }, body.box)).toThrow(
    "a has width, but a rect needs w and h",
  );
  expect(() => collide.Circle(1, 2)).toThrow("r must be a number, not undefined");
  expect(() => collide.circleHitsRect(body.box, body.box)).toThrow(
    "circle must be a Circle, not a Rect",
  );
  const said = inPygame(`import collide as c, pygame
def why(action):
    try: action()
    except (TypeError, ValueError) as error: return str(error)
sprite = pygame.sprite.Sprite(); sprite.rect = box = pygame.Rect(0, 0, 9, 9)
print(c.push(c.Rect(8.75, 0, 2, 9), box).x, why(lambda: c.hit(object(), sprite)), why(lambda: c.hit(box, c.Circle(0, "1", 2))), why(lambda: c.hit(box, (0, 0, -1, 1))), why(lambda: c.circle_hits_rect(box, box)))`);
  expect(said).toMatch(
    /^0.25 a must be a shape, or have a .rect.* b: y must be a number, not '1'. b: w cannot be negative.* circle must be a Circle/,
  );
});

test("a fraction that pygame would drop is refused rather than ignored", () => {
  const said = inPygame(`import collide as c, pygame
def why(action):
    try: action()
    except ValueError as error: return str(error)
def lifted(rect):
    lift, body = rect(0, 100, 50, 8), c.Body(rect(0, 90, 9, 10))
    for _ in range(60): c.move_lift(lift, 0.5, 0, body, c.Level(["."], 16, [lift]))
    return lift.x, body.box.x
print(why(lambda: lifted(pygame.Rect)), lifted(c.Rect))`);
  expect(said).toMatch(/^lift cannot hold a fraction.* \(30.0, 30.0\)$/);
});

test("the npm package checks its arguments, and makes freeing plain", async () => {
  const { hit, push, Mask, PairFinder, Polygon, Level } = await loadPackage();
  const point = { x: 0, y: 0 };
  const mask = new Mask({ width: 1, height: 1, data: new Uint8Array([0, 0, 0, 255]) });
  const finder = new PairFinder(400);
  const crowd = finder.find(new Int32Array(1600));
  const large = new Mask({ width: 2000, height: 2000, data: new Uint8Array(16e6) }); // the memory grows
  expect([
    crowd.length,
    hit({ mask, ...point }, point),
    hit({ mask: large, ...point }, point),
  ]).toEqual([400 * 399, true, false]);
  const corners = [point, { x: 9, y: 0 }, { x: 0, y: 9 }];
  expect(push(new Polygon(corners, 8, 0), new Polygon(corners))).toMatchObject({
    depth: expect.closeTo(Math.SQRT1_2),
    x: 1,
    y: 1,
  });
  for (const freed of [mask, mask, large]) freed.free();
  for (const [action, cause] of [
    [() => hit({ mask, ...point }, point), "This Mask has been freed"],
    [
      () => push({ x: 0.5, y: 0, r: 1 }, { x: 0, y: 0, w: 1, h: 1 }),
      "x must be a whole number, not 0.5",
    ],
    [() => hit({ x: 16380, y: 0, w: 5, h: 1 }, point), "w must be from 0 to 4"],
    [() => hit(undefined, point), "A shape must be an object"],
    [() => finder.find([0, 0, 1, 1]), "must be an Int32Array"],
    [() => finder.find(new Int32Array(1604)), "must be from 0 to 400"],
    [() => finder.find(new Int32Array([0, 0, 1, 1, 0, 0, 16385, 1])), "Box 1 is outside"],
    [() => new Mask({ width: 2, height: 2, data: new Uint8Array(4) }), "needs 16 bytes"],
    [() => new Polygon([point, point]), "must be convex"],
    [() => new Level(["#", "##"], 8), "rows[1] is not as long"],
  ])
    expect(action).toThrow(cause);
});

test("the npm package goes through esbuild and Vite, with their default settings", async () => {
  const folder = test.info().outputPath();
  const main = `import { hit } from "${path("build/package/index.js")}";
    globalThis.found = hit({ x: 0, y: 0, r: 2 }, { x: 1, y: 1 });`;
  writeFileSync(`${folder}/main.js`, main);
  writeFileSync(`${folder}/index.html`, '<script type="module" src="/main.js"></script>');
  const [bundle] = buildSync({
    entryPoints: [`${folder}/main.js`],
    bundle: true,
    write: false,
  }).outputFiles;
  const { output } = await (await import("vite")).build({ root: folder, logLevel: "silent" });
  const document = { createElement: () => ({ relList: { supports: () => true } }) };
  for (const code of [bundle.text, output[0].code])
    expect(runInNewContext(`${code}; found`, { atob, document })).toBe(true);
});

test("the npm package runs in a browser, on ImageData", async ({ page }) => {
  const answer = await page.evaluate(
    async (source) => {
      const { hit, Mask } = await import(
        URL.createObjectURL(new Blob([source], { type: "text/javascript" }))
      );
      const context = new OffscreenCanvas(8, 8).getContext("2d");
      context.fillRect(0, 0, 4, 8);
      const mask = new Mask(context.getImageData(0, 0, 8, 8));
      return [3, 4].map((x) => hit({ mask, x: 0, y: 0 }, { mask, x, y: 0 }));
    },
    readFileSync(path("build/package/index.js"), "utf8"),
  );
  expect(answer).toEqual([true, false]);
});

test("the doc's examples run outside the checkout", () => {
  test.slow();
  expect(
    execFileSync(process.execPath, ["tests/library-examples.mjs"], {
      cwd: path(""),
      encoding: "utf8",
    }),
  ).toContain("print what");
});

for (const compiler of [["cc"], [TOOL, "clang"], [TOOL, "mingw"]]) {
  test(`collide.c compiles without a warning under ${compiler.at(-1)}`, () => {
    test.slow();
    spawnSync(compiler[0], [...compiler.slice(1), "--version"]); // installs it
    const flags = [
      "-std=c11",
      "-O2",
      "-Wall",
      "-Wextra",
      "-Wpedantic",
      "-c",
      path("dist/collide.c"),
      "-o",
      test.info().outputPath("collide.o"),
    ];
    expect(
      spawnSync(compiler[0], [...compiler.slice(1), ...flags], { encoding: "utf8" }),
    ).toMatchObject({ status: 0, stderr: "" });
  });
}
