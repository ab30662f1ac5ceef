import { once } from "node:events";
import { createServer } from "node:http";
import jsQR from "jsqr";
import { expect, PAGE, test } from "./playground.mjs";

function pixelsOf(page, png) {
  return page.evaluate(async (base64) => {
    const image = await createImageBitmap(
      new Blob([Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))]),
    );
    const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
    context.drawImage(image, 0, 0);
    const { data, width, height } = context.getImageData(0, 0, image.width, image.height);
    return { data: new Uint8Array(data.buffer), width, height };
  }, png.toString("base64"));
}

test("a copied link opens exactly this view", async ({ app, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.open("rect?magnifier=1");
  for (const name of ["Back", "Zoom in", "Zoom in"]) await app.click(name);
  await page.getByRole("tab", { name: "Code" }).click();
  for (const name of ["Hide answer", "Share", "Copy link"]) await app.click(name);
  await expect(page.locator("#link-warning")).toContainText("will not work on other machines");
  const { scene, ui } = await app.frame();
  expect(scene).toMatch(/answer=0&magnifier=1&step=2/);
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await app.open(link.split("#")[1]);
  expect(await app.frame()).toMatchObject({
    scene,
    notices: [],
    ui: { scale: expect.closeTo(ui.scale, 1) },
  });
  await app.click("Show answer");
  await expect(page.locator("#code")).toBeVisible();
});

test("the large QR code scans as the link", async ({ app, page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await app.open("line");
  for (const name of ["Share", "Show large"]) await app.click(name);
  const { data, width, height } = await pixelsOf(page, await page.locator("#qr").screenshot());
  expect(width).toBeGreaterThan(480);
  expect(jsQR(new Uint8ClampedArray(data), width, height).data).toBe(
    `${PAGE}#${await app.scene()}&listing=python`,
  );
});

test("the snippet embeds a compact view", async ({ app, page }) => {
  const inside = await app.framed("circle?a=200,320,100&b=400,170,150");
  await inside.getByRole("button", { name: "Share" }).click();
  await expect(inside.locator("#link-warning")).toBeEmpty();
  const snippet = await inside.locator("#snippet").inputValue();
  expect(snippet).toMatch(/allow-modals allow-downloads.*allowfullscreen/);
  await page.setContent(`<div style="width: 760px">${snippet}</div>`);
  await expect(inside.locator("#verdict")).toHaveAttribute("data-hit", "true");
  await expect(inside.locator("#presets")).toBeHidden();
  for (const id of ["stage", "verdict", "stepper"])
    await expect(inside.locator(`#${id}`)).toBeInViewport({ ratio: 1 });
});

test("the saved picture holds the shapes and their labels", async ({ app, page }) => {
  await app.open("rect?a=100,100,200,200&b=400,100,200,200&grid=0");
  const [stage, centre] = [await page.locator("#stage").boundingBox(), await app.centre("a")];
  await app.click("Share");
  const { data, width } = await pixelsOf(page, await app.download("Save picture"));
  expect(width).toBe(1920);
  const blueNear = (x, y) => {
    const [left, top] = [x - stage.x - 10, y - stage.y - 10].map((at) =>
      Math.round((at * width) / stage.width),
    );
    const at = (i) => 4 * ((top + Math.floor(i / 50)) * width + left + (i % 50));
    return Array.from({ length: 2500 }, (_, i) => data.subarray(at(i), at(i) + 3).join()).filter(
      (rgb) => rgb === "11,98,208",
    ).length;
  };
  expect(blueNear(centre.x, centre.y), "the letter A").toBeGreaterThan(200);
  expect(blueNear(centre.x + 40, centre.y + 40), "plain fill").toBe(0);
  expect(await page.locator("#canvas").evaluate((canvas) => canvas.width)).toBe(
    Math.round(stage.width),
  );
});

test("pasted text opens, or says why not and stays", async ({ app, page }) => {
  await app.open();
  await app.click("Share");
  await page.locator("#pasted").fill("circle?a=1,2");
  await page.keyboard.press("Enter");
  await expect(page.locator("#paste-problem")).toContainText("r is missing");
  await expect(page.locator("#pasted")).toHaveValue("circle?a=1,2");
  await page.locator("#pasted").fill("<https://x.test/#circle?a=0,0,2&amp;b=3,4,3&amp;tab=code>.");
  await app.click("Open");
  expect(await app.frame()).toMatchObject({ scene: "circle?a=0,0,2&b=3,4,3", notices: [] });
  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "line?a=0,0,9,9&b=0,9,9,0");
    window.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  });
  expect(await app.scene()).toBe("line?a=0,0,9,9&b=0,9,9,0");
});

test("in a bare sandbox, what cannot be copied or saved is shown to select", async ({ app }) => {
  const inside = await app.framed("circle");
  const click = (name) => inside.getByRole("button", { name, exact: true }).click();
  await inside
    .locator("body")
    .evaluate(() => Object.assign(document, { execCommand: () => false }).title);
  for (const name of ["Share", "Copy link"]) await click(name);
  await expect(inside.locator("#copy-link")).toHaveText("Press Ctrl+C");
  expect(
    await inside
      .locator("#link")
      .evaluate(({ value, selectionEnd }) => value.slice(0, selectionEnd)),
  ).toContain("#circle?a=");
  await click("Save scene file");
  expect(JSON.parse(await inside.locator("#saved-content textarea").inputValue()).scene).toMatch(
    /^circle/,
  );
  for (const name of ["Close", "Share", "Save picture"]) await click(name);
  await expect
    .poll(() => inside.locator("#saved-content img").evaluate((image) => image.naturalWidth))
    .toBe(1920);
});

test("the page's policy lets nothing reach the network", async ({ page }) => {
  const asked = [];
  const server = createServer((request, response) => response.end(String(asked.push(request.url))));
  await once(server.listen(0, "127.0.0.1"), "listening");
  await page.goto(PAGE);
  const blocked = await page.evaluate(async (url) => {
    const directives = [];
    document.addEventListener("securitypolicyviolation", (event) =>
      directives.push(event.effectiveDirective),
    );
    await fetch(url).catch(() => {});
    for (const tag of ["img", "script", "iframe"])
      document.body.append(Object.assign(document.createElement(tag), { src: url }));
    while (directives.length < 4) await new Promise(requestAnimationFrame);
    return directives.sort();
  }, `http://127.0.0.1:${server.address().port}/`);
  server.close();
  expect(blocked).toEqual(["connect-src", "frame-src", "img-src", "script-src-elem"]);
  expect(asked).toEqual([]);
});
