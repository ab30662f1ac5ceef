/** What the docs' recipes for a mode, a shape and a topic give, in the program and in the page. */
import { execFileSync } from "node:child_process";
import { readFileSync, rmSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, test } from "../browser/playground.mjs";
import { path } from "../support.mjs";
import { followRecipes } from "./follow-recipes.mjs";

const cwd = path("build/recipes");
const PAGE = pathToFileURL(`${cwd}/dist/index.html`).href;
const collide = (scene) => String(execFileSync("build/collide", [scene], { cwd }));
const ask = (request) =>
  String(execFileSync("build/ask", { cwd, input: `${request}\n`, maxBuffer: 2 ** 28 }));

// They share one build.
test.describe.configure({ mode: "serial" });
test.beforeAll(() => {
  test.setTimeout(360_000);
  followRecipes(cwd);
});
test.afterAll(() => rmSync(cwd, { recursive: true, force: true }));

function expectAsStored(ask, name) {
  const [, ...blocks] = readFileSync(path(`tests/stored/${name}`), "utf8").split("\n> ");
  expect(blocks.length).toBeGreaterThan(0);
  for (const block of blocks) {
    const [request, ...lines] = block.trim().split("\n");
    const answer = ask(request);
    for (const line of lines) {
      const [member] = line.split(" ");
      const found = answer.matchAll(new RegExp(`"${member}":("[^"]*"|\\[[^\\]]*\\]|\\w+)`, "g"));
      expect([member, ...[...found].map(([, value]) => value)].join(" "), request).toBe(line);
    }
  }
}

/** Worked out from the question's scene text alone. */
function rightAnswer({ scene, asking }) {
  const [x, y, , bx, by, r] = scene.match(/\d+/g).map(Number);
  const beyondRim = (at) => (at - bx) ** 2 + (y - by) ** 2 - r * r;
  if (asking === "hit") return Number(beyondRim(x) <= 0);
  return Array.from({ length: 30 }, (_, step) => x + step).find((at) => beyondRim(at) === 0);
}

test("following the docs adds a mode and a shape", () => {
  expect(collide("ring")).toMatch(/^Collision\. B holds all of A\..*11600 ≤ 19600/s);
  expect(collide("bullet?a=0,0,10,0&b=dot,15,0")).toMatch(/^Tunnelling\..*\(15, 0\)/);
  expect(collide("bullet?a=0,0,10,0&b=dot,15,1")).toMatch(/^No collision/);
});

test("the one file that docs/adding-a-topic.md shows is a whole topic, and changes no other", () => {
  const json = (request) => JSON.parse(ask(request));
  expect(json("topics").topics.at(-1)).toMatchObject({
    name: "point",
    title: "Point",
    task: false,
    asks: true,
    decision: "hit",
    scene: "point",
  });
  expect(json("mistakes").mistakes.at(-1)).toMatchObject({ id: "box", topic: "point" });

  const { questions } = json("questions topics=point&count=20");
  expect(new Set(questions.map(({ asking }) => asking))).toEqual(new Set(["hit", "touch"]));
  expect(questions[0].prompt).toBe("Is point A in circle B? The rim counts.");
  const marked = json(`mark topics=point&count=20 ${questions.map(rightAnswer).join(";")} Ada`);
  expect(marked.score).toBe(20);

  const mixed = json("questions topics=point,rect&count=2&seed=2");
  expect(mixed.questions.map(({ topic }) => topic)).toEqual(["rect", "point"]);
  for (const answer of [marked, json(`mark ${mixed.assignment} 1;1 Ada`)]) {
    expect(answer.code).toMatch(/^CPR2-/);
  }

  expectAsStored(ask, "questions-v1.txt");
  expectAsStored(ask, "codes-v1.txt");
  expectAsStored(ask, "practice-v2.txt");
});

test("the page has the mode last in its menu, with its steps and its code, and the shape", async ({
  app,
  page,
}) => {
  await app.open("", PAGE);
  expect((await app.frame()).ui.modes.at(-1).name).toBe("ring");
  await app.click("Ring");
  await expect(page.locator("#reason")).toHaveText("B holds all of A.");
  await expect(page.locator("#working")).toContainText("Is A that near?");
  await page.getByRole("tab", { name: "Code" }).click();
  await expect(page.locator("#listing")).toContainText("dx * dx + dy * dy <= room * room");
  await app.drag("a", -100, 0);
  await app.expectHit(false);
  await app.open("bullet?a=0,0,10,0&b=dot,15,0", PAGE);
  await expect(page.locator("#headline")).toHaveText("Tunnelling");
});

test("the page asks about the topic, and shows its wrong test", async ({ app, page }) => {
  await app.open("practice?topics=point&count=1&seed=1", PAGE);
  await expect(page.getByText("Is point A in circle B? The rim counts.").first()).toBeVisible();
  await app.click(rightAnswer({ scene: await app.scene(), asking: "hit" }) ? "Hit" : "Miss");
  await expect(page.locator("#feedback")).toContainText("✓ Right");
  await page.evaluate(() => playground.load("practice?break=box"));
  await expect(page.locator("#break")).toContainText("a.x < b.x - b.r");
});

test("in Spanish, what the recipes say stays English until it is translated", async ({
  app,
  page,
}) => {
  await app.open("ring?lang=es", PAGE);
  await expect(page.locator("#headline")).toHaveText("Colisión");
  await expect(page.locator("#reason")).toHaveText("B holds all of A.");
});
