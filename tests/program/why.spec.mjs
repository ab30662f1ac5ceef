/** Recordings, and the scenes that Why? makes of their calls. */
import { execFileSync } from "node:child_process";
import { createContext, runInContext } from "node:vm";
import { expect, test } from "@playwright/test";
import { eventsAt, PLAIN_SPRITES, read, startGame } from "../games.mjs";
import { modules } from "../modules.mjs";
import { framesOf, path, seededDice } from "../support.mjs";

const tools = () =>
  modules(
    ...["why", "recording", "call-words", "game-faults", "level-code"].map(
      (name) => `src/make/${name}`,
    ),
    "src/practice/halts",
    "scripts/make-parts",
  );
const evaluate = (scene) => framesOf([scene])[0];

function freshLibrary() {
  const context = createContext({ console });
  runInContext(read("dist/collide.js"), context);
  return context.collide;
}

/** Each gives a call's name and its arguments, in decimals and often a hair from touching. */
function callMakers(collide, roll) {
  const at = (far = 60) => roll(far * 10) / 10 + (roll(4) ? 0 : roll(100) / 1000);
  const rect = () => collide.Rect(at(), at(), 4 + at(30), 4 + at(30));
  const circle = () => collide.Circle(at(), at(), 3 + at(20));
  const line = () => collide.Segment(at(), at(), at(), at());
  const polygon = () =>
    collide.Polygon(
      [
        [0, 0],
        [30, 4],
        [9, 25],
      ],
      at(),
      at(),
      roll(360),
    );
  const sprite = () => ({
    x: at(8),
    y: at(8),
    mask: { w: 5, h: 4, rows: [0, 1, 2, 3].map(() => [0, 1, 2, 3, 4].map(() => roll(2))) },
  });
  const any = () => [rect, circle, line, polygon][roll(4)]();
  const level = () => collide.Level(["      ", "   #  ", "#  = <", "######"], 16, { slopes: "<>" });
  const speed = () => at(24) - 12;
  const small = () => collide.Circle(20 + at(20), at(30), 3 + at(3));
  return [
    () => ["hit", any(), any()],
    () => ["hit", sprite(), sprite()],
    () => ["hits", any(), [any(), any(), [any()]]],
    () => ["hits", circle(), level()],
    () => ["hit", collide.Rect(0.2, 0, 10, 10), collide.Rect(10 + at(4) / 10, 0, 5, 5)],
    () => ["push", circle(), rect()],
    () => ["sideHit", rect(), rect()],
    () => ["pairs", [any(), any(), any()]],
    () => ["canSee", small(), collide.Circle(at(90), at(45), 2), [level(), small()]],
    () => ["raycast", { x: at(), y: at() }, { x: at(), y: at() }, [any(), any()]],
    () => ["sweep", small(), 3 * speed(), 3 * speed(), [collide.Rect(45, at(20), 9, 30)]],
    () => ["moveAndSlide", small(), speed(), speed(), level()],
    () => ["bounce", collide.Ball(small(), speed(), speed()), level()],
    () => [
      "moveOnTiles",
      collide.Body(collide.Rect(17 + at(18), at(34), 10, 12.5), speed(), speed()),
      level(),
      0.45,
    ],
    () => [
      "bounceBalls",
      [
        collide.Ball(collide.Circle(at(9), at(30), 8), at(20), 0),
        collide.Ball(collide.Circle(26, 15, 8), speed(), 0),
      ],
    ],
  ];
}

test("by seed, the scene that Why? opens gives the answer that the game got, or it says that it cannot", async () => {
  const { explain, readRecording, callWords } = await tools();
  const collide = freshLibrary();
  const makers = callMakers(collide, seededDice(31));
  const got = Array.from({ length: 40 * makers.length }, (_, i) => {
    const [name, ...given] = makers[i % makers.length]();
    collide.record();
    const result = collide[name](...given);
    if (name === "moveOnTiles") return Object.values(given[0].blocked).includes(true);
    return name === "canSee" ? !result : Boolean(Array.isArray(result) ? result.length : result);
  });
  const { moments } = readRecording(JSON.parse(collide.saveRecording()));
  const explained = moments.map(({ calls: [call] }) => ({
    ...explain(call, evaluate),
    words: callWords(call, ""),
  }));
  const shown = explained.flatMap((one, i) => (one.scene ? { ...one, i } : []));
  expect(framesOf(shown.map(({ scene }) => scene)).map(({ hit }) => hit)).toEqual(
    shown.map(({ i }) => got[i]),
  );
  expect(
    explained.filter(({ scene, note, words }) => !(scene || note) || /undefined|NaN/.test(words)),
  ).toEqual([]);
  makers.forEach((_, kind) => {
    const own = shown.filter(({ i }) => i % makers.length === kind);
    expect(own.length, `${moments[kind].calls[0].name}, kind ${kind}`).toBeGreaterThanOrEqual(35);
    expect(new Set(own.map(({ i }) => got[i])).size, `hits and misses of kind ${kind}`).toBe(2);
  });
  expect(shown.filter(({ note }) => /10 times as large/.test(note)).length).toBeGreaterThan(5);
});

for (const [language, ending] of Object.entries({ python: "py", js: "js" })) {
  test(`every call of the starters in ${language} has its line, and can be explained`, async () => {
    const { explain, readCalls } = await tools();
    for (const name of ["breakout", "platformer", "stealth", "blank"]) {
      const code = read(`web/make/${name}.${ending}`);
      expect(code.match(/Change \d/g)).toEqual(
        expect.arrayContaining(["Change 1", "Change 2", "Change 3"]),
      );
      const { play } = await startGame(code, language, PLAIN_SPRITES);
      for (let frame = 0; frame < 200; frame++) {
        const { calls } = await play(eventsAt("ArrowRight 5-190; ArrowUp 60-90", frame));
        for (const call of readCalls(calls, (grid) => grid).filter(
          ({ hit }) => frame % (hit ? 5 : 40) === 0,
        )) {
          expect(code.split("\n")[call.line - 1]).toContain(`collide.${call.called}(`);
          const { scene, note } = explain(call, evaluate);
          if (call.name === "hits" && call.count === 0) expect(note).toContain("nothing for it");
          else expect(scene, JSON.stringify(call)).toBeDefined();
        }
      }
    }
  });

  test(`a frame of thousands of calls keeps its hits and its nearest misses, in ${language}`, async () => {
    const test = "collide.hit(collide.Circle(0, 0, 5), collide.Circle(2000 - i, 0, 1))";
    const code =
      language === "js"
        ? `function draw() { for (let i = 0; i < 2000; i++) ${test}; }`
        : `import collide\ndef update():\n for i in range(2000): ${test}`;
    const { calls, more } = await (await startGame(code, language)).play([]);
    expect([more, calls.map(({ others }) => others[0][1])]).toEqual([
      1960,
      Array.from({ length: 40 }, (_, i) => 40 - i),
    ]);
    expect(calls.filter(({ hit }) => hit)).toHaveLength(6);
  });
}

const SLIPS = [
  ["python", "score = 0\ndef update():\n    score += 1", 3, "needs global"],
  ["python", "def update():\n    collide.hit(1, 2)", 2, "import collide"],
  [
    "python",
    "import collide\ndef draw():\n    screen.draw.filled_rect(collide.Rect(0, 0, 1, 1), 'red')",
    3,
    "Write Rect(wall)",
  ],
  ["python", "def draw():\n    screen.fill('rde')", 2, "no colour “rde”"],
  ["python", "def draw():\n    screen.draw.text(5, (0, 0))", 2, "str(score)"],
  ["python", "def draw():\n    screen.draw.textbox('a')", 2, "no screen.draw.textbox"],
  ["python", "sounds.boom.play()", 1, "This page has no sounds"],
  ["python", "screen.fill('red')", 1, "inside a function"],
  ["python", "Actor('alien')", 1, "no picture “alien”"],
  ["python", "def update():\n    keyboard.lfet", 2, "no key “lfet”"],
  ["python", "def update()\n    pass", 1, "needs a colon"],
  ["python", "import collide\ncollide.hit(None, 2)", 2, "must be a shape"],
  ["python", "import collide\ncollide.circle(1, 2, 3)", 2, "Write collide.Circle"],
  ["python", "import collide\ncollide.touch(1, 2)", 2, "Help lists every name"],
  ["python", "Circle(1, 2, 3)", 1, "write collide.Circle"],
  [
    "python",
    "import collide\nfor one in collide.hit((0, 0), []): pass",
    2,
    "collide.hits says which",
  ],
  ["python", "import collide\nfor one in collide.Level(['#'], 8): pass", 2, "find()"],
  ["python", "import collide\ncollide.move_and_slide(1, 2)", 2, "or too few"],
  ["python", "WIDTH = 2049", undefined, "from 1 to 2,048"],
  [
    "python",
    "WIDTH = 2048\ndef draw():\n    for i in range(4999): screen.draw.line((0, 0), (1, 1), 'red')",
  ],
  [
    "python",
    "def draw():\n    screen.clear()\n    for i in range(5000): screen.draw.line((0, 0), (1, 1), 'red')",
    3,
    "5,000 shapes",
  ],
  ["python", "def draw():\n    for i in range(200): screen.draw.text('a', (0, 0))"],
  ["python", "def draw():\n    for i in range(201): screen.draw.text('a', (0, 0))", 2, "200 texts"],
  ["js", "function draw() { noise(1); }", undefined, "This page has no noise"],
  ["js", "function draw() { keyIsDown(37); }", undefined, "Name the key"],
  ["js", "function preload() {}", undefined, "await loadImage"],
  ["js", "function setup() { return loadImage('cat.png'); }", undefined, "no picture “cat.png”"],
  ["js", "function draw() { for (let i = 0; i < 5000; i++) point(0, 0); }"],
  [
    "js",
    "function draw() { for (let i = 0; i <= 5000; i++) point(0, 0); }",
    undefined,
    "5,000 shapes",
  ],
];

test("a beginner's slips, and each limit, are put in plain words", async () => {
  const { haltFault, inGameWords, makeParts } = await tools();
  const names = makeParts();
  for (const [language, code, line, words] of SLIPS) {
    const { halt } = await (await startGame(code, language)).play([]);
    const fault =
      halt &&
      inGameWords(
        haltFault(halt, { language }, () => undefined),
        language,
        names,
      );
    expect
      .soft(fault && [fault.line, fault.trouble], code)
      .toEqual(words && [line, expect.stringContaining(words)]);
  }
});

test("a painted level goes back into the code, and its other letters stay", async () => {
  const { sceneOfLevel, withLevel } = await tools();
  for (const name of ["platformer.py", "stealth.py", "platformer.js"]) {
    const code = read(`web/make/${name}`);
    expect(withLevel(code, evaluate(sceneOfLevel(code)).scene)).toBe(code);
  }
  expect(withLevel("ROWS = ['o.', '11']\nx = 1", "tiles?a=0,0,1,1&map=000.013.100&tile=16")).toBe(
    "ROWS = [\n    '   ',\n    'o#<',\n    '1  ',\n]\nx = 1",
  );
});

test("without record(), nothing is kept and each call is the plain one", () => {
  const program =
    "import collide; print(collide.hit.__name__, collide.hit((0, 0), (0, 0)), collide.RECORDER.frames)";
  expect(
    execFileSync(path("web/scripts/tool.sh"), ["python3", "-B", "-c", program], {
      cwd: path("dist"),
      encoding: "utf8",
    }),
  ).toBe("hit True []\n");
  expect(() => freshLibrary().saveRecording()).toThrow("Nothing is recorded");
});

test("a mangled recording is refused or read, and never throws anything else", async () => {
  const { readRecording, explain, callWords } = await tools();
  const [text, roll] = [read("tests/stored/recording-v1.json"), seededDice(5)];
  const values = [...text.matchAll(/-?\d+(\.\d+)?|"[a-z_]+"(?!:)|true|false|\[[^[\]]*\]/g)];
  for (let round = 0; round < 300; round++) {
    const { 0: old, index } = values[roll(values.length)];
    const mangled =
      text.slice(0, index) +
      ["null", "[]", '"x"', "-1e300", "{}", "0"][roll(6)] +
      text.slice(index + old.length);
    let members;
    try {
      members = JSON.parse(mangled);
    } catch {
      continue; // The value was inside a string.
    }
    for (const call of readRecording(members).moments.flatMap(({ calls }) => calls)) {
      expect(callWords(call, "")).toMatch(/\w/);
      expect(explain(call, () => ({ error: "refused" })).note).toMatch(/\w/);
    }
  }
  const frames = (count, calls) => ({
    frames: Array(count).fill({ calls: Array(calls).fill({}) }),
  });
  expect(readRecording(frames(600, 40)).moments).toHaveLength(600);
  expect(() => readRecording(frames(601, 1))).toThrow("600 frames");
  expect(() => readRecording(frames(1, 41))).toThrow("40 calls");
});
