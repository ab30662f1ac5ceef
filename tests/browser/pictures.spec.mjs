/** Drawings, large pictures, sprite sheets, and files that carry many pictures. */
import { truncateSync, writeFileSync } from "node:fs";
import { path } from "../support.mjs";
import { expect, test } from "./playground.mjs";

test.use({ hideWebGl: false });

const picture = (name) => path(`tests/pictures/${name}`);
const file = (name, content) => ({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
const svg = (attributes, inside) =>
  file("drawn.svg", `<svg xmlns="http://www.w3.org/2000/svg" ${attributes}>${inside}</svg>`);
const spriteOf = async (app) => (await app.frame()).sprites.a;

/** Chooses a file for A, and returns what the page says about it. */
async function choose(page, source) {
  await page.evaluate(() => document.querySelector("#message-close").click());
  await page.locator('input[data-sprite="a"]').setInputFiles(source);
  return page.getByRole("alert").textContent();
}

/** A PNG of [colour, x, y, w, h] rects. */
async function png(page, width, height, rects) {
  const address = await page.evaluate(
    ([size, all]) => {
      const canvas = Object.assign(document.createElement("canvas"), size);
      const context = canvas.getContext("2d");
      for (const [colour, ...rect] of all) {
        context.fillStyle = colour;
        context.fillRect(...rect);
      }
      return canvas.toDataURL();
    },
    [{ width, height }, rects],
  );
  return file("made.png", Buffer.from(address.split(",")[1], "base64"));
}

test.beforeEach(({ app }) => app.open("pixel"));

test("an SVG with no size is opened whole", async ({ app, page }) => {
  for (const [source, radius] of [
    [picture("no-size.svg"), 200],
    [svg('width="100%" height="100%"', '<circle cx="-900" cy="3000" r="50"/>'), 50],
    [svg('width="20"', '<circle r="30"/>'), 30],
    [svg("", '<circle cx="9000" cy="9000" r="8000"/>'), 240],
  ]) {
    expect(await choose(page, source)).not.toContain("left out");
    const { w, h, solid } = await spriteOf(app);
    expect(Math.abs(w - 2 * radius) + Math.abs(h - 2 * radius)).toBeLessThanOrEqual(4);
    expect(solid / (Math.PI * radius ** 2)).toBeCloseTo(1, 1.3);
  }
  expect(await choose(page, svg("", ""))).toContain("has no size, and draws nothing");
});

test("an SVG that was copied out of a web page opens", async ({ app, page }) => {
  await choose(page, picture("no-namespace.svg"));
  const { w, h, solid } = await spriteOf(app);
  expect([w, h, Math.round(Math.sqrt(solid / Math.PI))]).toEqual([24, 24, 10]);
});

test("an SVG that its own frame cuts says so", async ({ app, page }) => {
  for (const [attributes, width, cut] of [
    ['width="40" height="30"', 40, false],
    ['width="40" height="30"', 45, true],
    ['viewBox="0 0 40 30"', "100%", false],
    ['viewBox="0 0 40 30"', 4000, true],
  ]) {
    const said = await choose(page, svg(attributes, `<rect width="${width}" height="30"/>`));
    expect(said.includes("outside the SVG’s own frame"), `${attributes}, ${width}`).toBe(cut);
    expect(await spriteOf(app)).toEqual({ w: 40, h: 30, solid: 1200 });
  }
});

test("thin lines survive shrinking", async ({ app, page }) => {
  const lines = [
    ["#333", 1001, 320, 1, 1600],
    ["#333", 2000, 803, 2400, 1],
  ];
  const drawn = lines.map(
    ([, x, y, w, h]) => `<rect x="${x}" y="${y}" width="${w}" height="${h}"/>`,
  );
  for (const source of [
    await png(page, 5120, 2560, lines),
    await png(page, 5120, 2560, [["white", 0, 0, 5120, 2560], ...lines]),
    svg('viewBox="0 0 5120 2560"', drawn.join("")),
  ]) {
    expect(await choose(page, source)).toContain("scaled from 5120 × 2560 to 640 × 320");
    expect(await spriteOf(app)).toEqual({ w: 640, h: 320, solid: (1600 + 2400) / 8 });
  }
  // A frame of 568 × 301 and a ring, both unbroken: they enclose all that is inside the frame.
  await choose(page, picture("thin-lines.png"));
  await app.click("Edit A");
  await page.getByLabel("Keep enclosed areas solid").check();
  expect((await spriteOf(app)).solid).toBeGreaterThan(566 * 300);
});

test("a thin line is drawn wherever it lies, when the stage is zoomed out", async ({
  app,
  page,
}) => {
  const ink = await page.evaluate(() =>
    getComputedStyle(document.body).getPropertyValue("--contact"),
  );
  const drawn = [];
  for (let y = 100; y < 105; y++) {
    await choose(page, await png(page, 640, 480, [[ink, 0, y, 500, 1]]));
    drawn.push(await app.inkOnScreen("contact"));
  }
  const { scale } = (await app.frame()).ui;
  expect(scale).toBeLessThan(0.7);
  expect(Math.min(...drawn)).toBeGreaterThan(450 * scale);
});

test("a sprite sheet is cut at its full size, and a frame chosen", async ({ app, page }) => {
  expect(await choose(page, picture("sprite-sheet.png"))).toContain("“Cut A…”");
  await app.click("Cut A…");
  await expect(page.locator("#cutter")).toContainText("frame 1 of 64");
  await app.expectAccessible("the cutter");
  await app.click("Use this frame");
  expect(await spriteOf(app)).toMatchObject({ w: 32, h: 32 });

  // Six frames of 20 × 10 with gaps of 2. Frame n holds a block of n × 3 pixels.
  const blocks = [0, 1, 2, 3, 4, 5].map((n) => ["teal", (n % 3) * 22, n < 3 ? 0 : 12, n + 1, 3]);
  await choose(page, await png(page, 64, 22, blocks));
  await app.click("Cut A…");
  await page.getByLabel("Frame width").fill("65");
  await expect(page.locator("#cutter")).toContainText("fits in the sheet’s 64 × 22 pixels");
  for (const [label, value] of Object.entries({ "Frame width": 20, "Frame height": 10, Gap: 2 }))
    await page.getByLabel(label).fill(`${value}`);
  const sheet = page.getByLabel("The sheet, with its frames");
  const { width, height } = await sheet.boundingBox();
  await sheet.click({ position: { x: width / 2, y: height * 0.8 } });
  await app.click("Use this frame");
  expect(await spriteOf(app)).toEqual({ w: 20, h: 10, solid: 15 });
  await expect(page.getByLabel("A: sprite")).toContainText("made.png, frame 5");

  await app.click("Cut A…");
  await page.getByLabel("Frame number").fill("7");
  await expect(page.locator("#cutter")).toContainText("must be from 1 to 6");
  await page.getByLabel("Frame number").fill("3");
  await page.keyboard.press("Enter");
  expect(await spriteOf(app)).toEqual({ w: 20, h: 10, solid: 9 });
});

for (const [colorScheme, name] of [
  ["light", "white.png"],
  ["dark", "black.png"],
]) {
  test(`${name} is outlined on ${colorScheme} paper, and a coloured picture is not`, async ({
    app,
    page,
  }) => {
    await page.emulateMedia({ colorScheme });
    await choose(page, picture("alpha.png"));
    const coloured = await app.inkOnScreen("a");
    await choose(page, picture(name));
    expect(await app.inkOnScreen("a")).toBeGreaterThan(coloured + 300);
  });
}

test("a scene file may be larger than a picture file", async ({ app, page }) => {
  const rgba = Buffer.alloc(640 * 480 * 4, 255).toString("base64");
  const pictures = Array(32).fill({ name: "white", w: 640, h: 480, rgba });
  const scene = "circle?a=1,2,3&b=4,5,6";
  const saved = test.info().outputPath("large.json");
  writeFileSync(
    saved,
    JSON.stringify({ format: "collision-playground-scene", version: 1, scene, pictures }),
  );
  await page.locator("#open-scene").setInputFiles(saved);
  await expect.poll(() => app.scene(), { timeout: 20_000 }).toBe(scene);
  truncateSync(saved, 384 * 2 ** 20 + 1);
  await page.locator("#open-scene").setInputFiles(saved);
  await expect(page.getByRole("alert")).toContainText("passes the limit of 384 MiB");
});

test("a file in another encoding, or of another kind, is refused as such", async ({ page }) => {
  const lesson = '{"format":"collision-playground-lesson","version":1,"title":"Café","scenes":[]}';
  expect(await choose(page, file("old.json", Buffer.from(lesson, "latin1")))).toContain(
    "“old.json” cannot be opened. It is not UTF-8 text",
  );
  expect(await choose(page, file("a.tif", [0x49, 0x49, 42, 0, 0xe9]))).toContain("is not a PNG");
  await page.locator("#open-scene").setInputFiles(picture("alpha.png"));
  await expect(page.getByRole("alert")).toContainText("is not a Collision Playground scene");
});
