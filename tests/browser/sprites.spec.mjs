import { readFileSync } from "node:fs";
import { framesOf, path } from "../support.mjs";
import { expect, test } from "./playground.mjs";

const picture = (name) => path(`tests/pictures/${name}`);
const file = (name, content) => ({
  name,
  mimeType: "application/octet-stream",
  buffer: Buffer.from(content),
});
const svg = (attributes, inside) =>
  `<svg xmlns="http://www.w3.org/2000/svg" ${attributes}>${inside}</svg>`;

/** Chooses a file, and returns what the page says about it. */
async function choose(page, source, key = "a") {
  if (await page.getByRole("alert").isVisible())
    await page.getByLabel("Close this message").click();
  await page.locator(`input[data-sprite="${key}"]`).setInputFiles(source);
  return page.getByRole("alert").textContent();
}

const spriteOf = async (app, key = "a") => (await app.frame()).sprites[key];

test("files as people save them give their listed masks", async ({ app, page }) => {
  await app.open("pixel");
  for (const line of readFileSync(picture("expected.tsv"), "utf8").trim().split("\n").slice(1)) {
    const [name, w, h, solid] = line.split("\t");
    const before = await app.scene();
    const said = await choose(page, picture(name));
    if (solid === "refused") {
      expect(said, name).toMatch(/is cut short|is a web page/);
      expect(await app.scene(), name).toBe(before);
      continue;
    }
    const sprite = await spriteOf(app);
    expect(said, name).toMatch(/Transparency decides|background colour|whole picture/);
    expect(sprite, name).toMatchObject({ w: Number(w), h: Number(h) });
    const slack = solid.startsWith("~") ? 0.03 : 0;
    expect(Math.abs(sprite.solid / Number(solid.replace("~", "")) - 1), name).toBeLessThanOrEqual(
      slack,
    );
  }
});

test("bad files are refused with the cause, and the scene stays", async ({ app, page }) => {
  const huge = readFileSync(picture("alpha.png"));
  huge.writeUInt32BE(30000, 16);
  huge.writeUInt32BE(30000, 20);
  const cut = (name) => file(name, readFileSync(picture(name)).subarray(0, -30));
  await app.open("compare");
  const before = await app.scene();
  for (const [source, cause] of [
    [file("huge.png", huge), "30000 × 30000 pixels, which passes the limit of 64 megapixels"],
    [file("huge.svg", svg('width="9000" height="9000"', "")), "64 megapixels"],
    [file("big.png", Buffer.alloc(33 * 2 ** 20)), "32 MiB"],
    [file("<img src=x>.png", "words"), "“<img src=x>.png” cannot be opened. It is not a PNG"],
    [file("empty.png", ""), "is empty"],
    ...["palette.gif", "magenta.bmp", "lossless.webp", "drawn.svg"].map((name) => [
      cut(name),
      "cut short",
    ]),
    [file("new.json", '{"format":"collision-playground-scene","version":2}'), "newer playground"],
    [file("half.json", '{"format":"collision-pl'), "cut short"],
  ]) {
    expect(await choose(page, source)).toContain(cause);
    expect(await app.scene()).toBe(before);
  }
});

test("a large picture is scaled to fit, with a notice", async ({ app, page }) => {
  await app.open("pixel");
  const said = await choose(
    page,
    file("wide.svg", svg('viewBox="0 0 4000 1000"', '<rect width="2000" height="1000"/>')),
  );
  expect(said).toContain("scaled from 4000 × 1000 to 640 × 160");
  expect(await spriteOf(app)).toEqual({ w: 640, h: 160, solid: 320 * 160 });
});

test("falsified read-back is reported, and slight noise is not", async ({ app, page }) => {
  await app.open("pixel");
  const falsify = (mask) =>
    page.evaluate((bits) => {
      const { prototype } = CanvasRenderingContext2D;
      window.realRead ??= prototype.getImageData;
      prototype.getImageData = function (...args) {
        const image = realRead.apply(this, args);
        for (let i = 0; i < image.data.length; i += 5) image.data[i] ^= bits;
        return image;
      };
    }, mask);
  await falsify(1);
  await choose(page, picture("magenta.bmp"));
  expect((await spriteOf(app)).solid).toBe(1663);
  await falsify(0x55);
  expect(await choose(page, picture("brick.png"))).toContain("fingerprinting");
  expect((await spriteOf(app)).solid).toBe(1663);
});

test("a picture can be dropped on a shape, or pasted", async ({ app, page }) => {
  await app.open("pixel");
  const deliver = (type, name, at) =>
    page.evaluate(
      ([kind, bytes, { x, y }]) => {
        const data = new DataTransfer();
        data.items.add(new File([new Uint8Array(bytes)], "given.png"));
        const init = {
          bubbles: true,
          dataTransfer: data,
          clipboardData: data,
          clientX: x,
          clientY: y,
        };
        document
          .querySelector("#stage")
          .dispatchEvent(new (kind === "drop" ? DragEvent : ClipboardEvent)(kind, init));
      },
      [type, [...readFileSync(picture(name))], at],
    );
  await deliver("drop", "brick.png", await app.centre("b"));
  await expect.poll(() => spriteOf(app, "b")).toMatchObject({ solid: 256 });
  await app.handle("a").focus();
  await deliver("paste", "alpha.png", { x: 0, y: 0 });
  await expect.poll(() => spriteOf(app)).toMatchObject({ solid: 1663 });
});

test("the rule can be changed, with the mask following", async ({ app, page }) => {
  await app.open("pixel");
  await choose(page, picture("white-eye.png"));
  await app.click("Edit A");
  await page.getByLabel("Keep enclosed areas solid").check();
  expect((await spriteOf(app)).solid).toBe(1663);
  await page.getByLabel("Keep enclosed areas solid").uncheck();
  await app.click("Pick from the picture");
  const { x, y } = await app.centre("a");
  await page.mouse.click(x, y);
  expect((await spriteOf(app)).solid).toBe(70 * 45 - 1638);
  await page.getByLabel("Tolerance", { exact: true }).fill("255");
  expect((await spriteOf(app)).solid).toBe(0);
  await app.click("Whole picture");
  expect((await spriteOf(app)).solid).toBe(70 * 45);
});

test("a painting changes the verdict live, and outlasts a change of mode and a reload", async ({
  app,
  page,
}) => {
  await app.open("pixel?a=10,10,ring&b=21,21,coin");
  await app.click("Edit A");
  await app.drag("a", 0, -9, { release: false });
  await app.expectHit(true);
  await page.mouse.up();
  await app.click("Undo");
  await app.expectHit(false);
  await page.locator("#key-pad").focus();
  await page.keyboard.down("Space");
  await page.keyboard.press("Shift+ArrowDown");
  await page.keyboard.up("Space");
  await app.expectHit(true);
  const painted = await app.scene();
  await app.click("Circle");
  await app.reload();
  await app.click("Pixel");
  expect(await app.scene()).toBe(painted);
});

test("the keys' cursor keeps its place on a sprite that is scaled", async ({ app, page }) => {
  const cursor = async () => (await app.frame()).ui.editor.cursor.match(/\d+/g).join();
  await app.open("pixel?a=10,10,ring&b=60,21,coin");
  await app.click("Edit A");
  await page.locator("#key-pad").press("Shift+ArrowRight");
  expect(await cursor()).toBe("26,16");
  await page.getByLabel("Scale %", { exact: true }).fill("400");
  expect(await cursor()).toBe("106,66");
  await app.click("Undo");
  expect(await cursor()).toBe("26,16");
});

test("a link carries posed masks, briefly, and the program agrees", async ({ app, page }) => {
  const star =
    '<path d="M50 0 62 35 100 38 70 60 82 98 50 76 18 98 30 60 0 38 38 35zM50 40a9 9 0 1 0 1 0z" fill-rule="evenodd"/>';
  await app.open("pixel");
  await choose(page, file("star.svg", svg('width="100" height="100"', star)));
  await choose(
    page,
    file("word.svg", svg('width="100" height="100"', '<text y="80" font-size="80">&amp;g</text>')),
    "b",
  );
  await app.click("Edit A");
  await page.getByLabel("Scale %", { exact: true }).fill("400");
  await page.getByLabel("Turn °", { exact: true }).fill("37");
  await page.getByLabel("Flip left to right").check();
  const { scene, sprites, contact } = await app.frame();
  expect(scene).toContain("a.flip=x&a.scale=400&a.turn=37");
  expect(scene.length).toBeLessThan(2000);
  expect(framesOf([scene])[0]).toMatchObject({ sprites, contact });
});

test("a scene file carries the pictures, and a reload keeps them", async ({
  app,
  page,
  browser,
}) => {
  await app.open("pixel");
  await choose(page, picture("Poisson rouge é.JPG"));
  await page.waitForFunction(() => localStorage["collision-playground 1 database changed"]);
  await app.reload();
  const { scene, ui } = await app.frame();
  expect(ui.shapes[0].sprite.title).toBe("Poisson rouge é.JPG");
  await page.getByText("Share", { exact: true }).click();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    app.click("Save scene file"),
  ]);

  const elsewhere = await browser.newPage();
  await elsewhere.goto(page.url().split("#")[0]);
  await elsewhere.evaluate(() => playground.ready);
  await elsewhere.locator("#open-scene").setInputFiles(await download.path());
  await expect.poll(() => elsewhere.evaluate(() => playground.frame().scene)).toBe(scene);
  await expect(elsewhere.getByLabel("A: sprite")).toContainText("Poisson rouge é.JPG");
  await elsewhere.close();
});
