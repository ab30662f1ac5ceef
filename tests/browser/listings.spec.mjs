/** The JavaScript and Python on show must give the values that the page puts beside them. */
import { python, readSource, runListing, shapeMakers } from "../listings.mjs";
import { seededDice } from "../support.mjs";
import { expect, test } from "./playground.mjs";

const isHit = (result) => result;
const foundFrame = (result) => result >= 0;

function pairCases(make) {
  return [
    ["rect", "rect", "", "rects_hit"],
    ["circle", "circle", "", "circles_hit"],
    ["circle", "circle", "&boxes=1", "boxes_then_circles"],
    ["pixel", "pixel", "&method=bits", "sprites_hit"],
    ["pixel", "pixel", "&method=points", "any_point_lands"],
    ["pixel", "pixel", "&method=overlay", "shows_through"],
    ["line", "line", "", "segments_hit"],
    ["line", "outline", "&inside=1", "solid_outlines_hit"],
  ].map(([mode, kind, keys, name]) => {
    const [a, b, tag] = [make[kind](), make[kind](), kind === mode ? "" : `${kind},`];
    const scene = `${mode}?a=${tag}${a.text}&b=${tag}${b.text}${keys}`;
    return { scene, calls: [[name, a.shape, b.shape]], verdict: isHit };
  });
}

function mixedCases(make) {
  const skeleton = (value) => ({ through: "rounded", value });
  const pair = (first, second, calls, verdict = isHit) => {
    const [a, b] = [make[first](), make[second]()];
    const scene = `mixed?a=${first},${a.text}&b=${second},${b.text}`;
    return { scene, calls: calls(a.shape, b.shape), verdict };
  };
  const [a, b] = [make.outline(), make.outline()];
  return [
    pair("circle", "rect", (a, b) => [["circle_hits_rect", a, b]]),
    pair("circle", "line", (a, b) => [["circle_hits_segment", a, b]]),
    pair("rect", "rect", (a, b) => [
      ["rects_hit", a, b],
      ["nearest_side", a, b],
    ]),
    ...["rect", "circle", "capsule", "point"].map((kind) =>
      pair("pixel", kind, (a, b) => [["sprite_hits", a, b]]),
    ),
    ...["capsule outline", "rect capsule", "outline rect", "circle outline"].map((kinds) =>
      pair(...kinds.split(" "), (a, b) => [["rounded_hit", skeleton(a), skeleton(b)]]),
    ),
    {
      scene: `polygon?a=${a.text}&b=${b.text}`,
      calls: [["no_axis_separates", a.shape, b.shape]],
      verdict: isHit,
    },
  ];
}

function bulletCases(make) {
  return ["rect", "circle", "line", "pixel", "outline"].flatMap((kind) => {
    const [a, b] = [make.bullet(), make[kind]()];
    const pair = [
      { ...a.shape, frames: 2 },
      { is: "Target", shape: b.shape, dx: 1, dy: 0 },
    ];
    const scene = `bullet?a=${a.text}&b=${kind},${b.text}&frames=2&b.speed=1,0`;
    const swept = ["test_paths", ...pair];
    return [
      { scene, calls: [swept, swept], verdict: foundFrame },
      {
        scene: `${scene}&explain=positions`,
        calls: [swept, ["test_positions", ...pair]],
        verdict: foundFrame,
      },
    ];
  });
}

function walkCases(make, roll) {
  const clearOfTheWalls = () => make.pixel(50);
  const [a, b, c] = [clearOfTheWalls(), clearOfTheWalls(), clearOfTheWalls()];
  const [dx, dy] = [1 + roll(3), roll(7) - 3];
  const scene = `walk?a=${a.text}&b=${b.text}&c=${c.text}&dx=${dx}&dy=${dy}`;
  const [room, ahead] = [[b.shape, c.shape], { ...a.shape, x: a.shape.x + dx, y: a.shape.y + dy }];
  return [
    { scene: `${scene}&policy=look`, calls: [["blocked", a.shape, ahead, room]], verdict: isHit },
    { scene: `${scene}&policy=notice`, calls: [["blocked", null, a.shape, room]], verdict: isHit },
    { scene, calls: [["slide", a.shape, dx, dy, room]], from: a.shape },
  ];
}

function agrees({ id, shown, holds, value, left, right }, [recorded, result, ...operands]) {
  const near = (exact, number) => {
    const [num, den = 1] = String(exact).split("/");
    return Math.abs(num / den - number) < 1e-9;
  };
  if (id !== recorded) return false;
  if (holds === undefined) return near(value, result);
  return holds === result && (!shown || (near(left, operands[0]) && near(right, operands[1])));
}

for (const language of ["js", "python"]) {
  test(`${language} gives the core's verdicts, and the values shown`, async ({ app, page }) => {
    const roll = seededDice(15);
    const cases = Array.from({ length: 60 }, (_, index) => {
      const make = shapeMakers(roll, [2, 5, 20][index % 3]);
      return [
        ...pairCases(make),
        ...mixedCases(make),
        ...bulletCases(make),
        ...walkCases(make, roll),
      ];
    }).flat();
    await app.open(`rect?listing=${language}`);
    const frames = await page.evaluate(
      (scenes) =>
        scenes.map((scene) => {
          const { hit, moved, ui, error, notices } = playground.load(scene);
          return { hit, moved, values: ui?.values, faults: error ? [error] : notices };
        }),
      cases.map(({ scene }) => scene),
    );
    const runs = await runListing(
      language,
      cases.map(({ calls }) => calls),
    );
    const marks = (await readSource())[language].functions.flatMap(({ marks }) => marks);
    const untried = new Set(marks.map(({ id }) => id));
    const faults = cases.flatMap(({ scene, verdict, from }, index) => {
      const [{ hit, moved, values = [], faults }, { results, records }] = [
        frames[index],
        runs[index],
      ];
      const right = from
        ? results[0].x - from.x === moved?.dx && results[0].y - from.y === moved?.dy
        : verdict(results[0]) === hit;
      if (!right) faults.push("the verdict");
      // A slide's closer look is at a pixel of the page's choosing.
      const shown = values.filter(({ id }) => !(from && id.startsWith("room.")));
      let place = 0;
      for (const value of shown.filter(({ id }) => marks.some((mark) => mark.id === id))) {
        while (place < records.length && !agrees(value, records[place])) place++;
        if (place++ === records.length) faults.push(JSON.stringify(value));
        untried.delete(value.id);
      }
      return faults.map((fault) => `${scene}: ${fault}`);
    });
    expect(faults.slice(0, 10)).toEqual([]);
    // A crowd's boxes stay inside the engine, so tests/program/listings.spec.mjs tries these.
    expect([...untried].sort()).toEqual([
      "every.tests",
      "grid.listed",
      "sweep.sorted",
      "test.boxes",
    ]);
  });
}

test("Python ends a rect as pygame does, is remembered, and travels", async ({ app, page }) => {
  await app.open("rect?a=120,100,180,140&b=300,120,100,100");
  await expect(page.locator("#rows li").first()).toContainText(/a\.right >= b\.left.*299 ≥ 300/s);
  await page.locator("#listing-choice select").selectOption("python");
  await expect(page.locator("#rows li").first()).toContainText(/a\.x \+ a\.w > b\.x.*300 > 300/s);
  await expect.poll(() => app.address()).toContain("&listing=python");
  await app.open("practice?break=root");
  await expect(page.locator("#wrong-code")).toContainText("def hit(a: Circle, b: Circle)");
  await app.open("circle?tab=code&listing=js");
  await expect(page.locator("#listing")).toContainText("function circlesHit(a, b)");
  await expect(page.locator("#ready-made")).toContainText("In p5");
  await page.locator("#listing-choice select").selectOption("c");
  await expect.poll(() => app.address()).not.toContain("listing");
  await app.open("rect?listing=cobol");
  await expect(page.getByRole("alert")).toContainText("c, js, python");
});

test("what Copy takes runs as it is", async ({ app, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  async function copied(listing) {
    await app.open(`bullet?tab=code&listing=${listing}`);
    await app.click("Copy");
    await expect(page.locator("#copy")).toHaveText("Copied");
    return page.evaluate(() => navigator.clipboard.readText());
  }
  const wall = "Target(Rect(340, 90, 14, 300), 0, 0)";
  const inPython = `print(test_paths(Bullet(40, 240, 90, 0, 6), ${wall}))`;
  expect(python(`${await copied("python")}\n${inPython}`)).toBe("3\n");
  const testPaths = new Function(`${await copied("js")}; return testPaths;`)();
  const target = { shape: { x: 340, y: 90, w: 14, h: 300 }, dx: 0, dy: 0 };
  expect(testPaths({ x: 40, y: 240, dx: 90, dy: 0, frames: 6 }, target)).toBe(3);
});
