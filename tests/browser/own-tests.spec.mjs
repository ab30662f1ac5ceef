/** Break it and Write it. */
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { path } from "../support.mjs";
import { expect, test } from "./playground.mjs";

const words = (page) => page.locator("#write-words");

async function check(page, code) {
  await page.locator("#own-code").fill(code);
  await page.keyboard.press("Control+Enter");
}

const rects = (body) => `function rectsHit(a, b) {\n${body}\n}`;
const overlap = (op) =>
  `return a.x ${op} b.x + b.w && b.x ${op} a.x + a.w && a.y ${op} b.y + b.h && b.y ${op} a.y + a.h;`;

test("a wrong test is broken by a drag, or by keys, and the tick lasts", async ({ app, page }) => {
  await app.open("practice?break=corners");
  await expect(page.locator("#wrong-code")).toContainText("inside(corner(a, i), b)");
  await expect(page.locator("#break-duel")).toHaveAttribute("data-differ", "false");
  await app.drag("a", 140, 160);
  await expect(page.locator("#break-words")).toContainText(
    /You broke it! This test only checks corners.*The fix:/,
  );
  await app.click("Next test");
  await app.handle("a").press("Shift+ArrowRight");
  await app.handle("a").press("Shift+ArrowRight");
  await expect(page.locator("#break-words")).toContainText("counts x + w as inside");
  await app.reload();
  await expect(page.locator("#break-count")).toHaveText("2 of 27 broken");
});

test("each wrong test has its code, a hint, and a counterexample that earns no tick", async ({
  app,
  page,
}) => {
  await app.open("practice?break&listing=c");
  for (let left = 22; left > 0; left--) {
    await expect(page.locator("#wrong-code")).toHaveText(/^(bool hit|\w+ answer)\(.*return.*}$/s);
    await app.click("Hint");
    await expect(page.locator("#break-duel")).toHaveAttribute("data-differ", "false");
    await app.click("Show me");
    await expect(page.locator("#break-duel")).toHaveAttribute("data-differ", "true");
    await app.click("Next test");
  }
  await expect(page.locator("#break-count")).toHaveText("0 of 27 broken");
});

test("a known mistake is named and shrunk, and mended code drives the stage", async ({
  app,
  page,
}) => {
  await app.open("practice?write=rect&listing=js");
  await check(page, rects(overlap("<=")));
  await expect(words(page)).toContainText("It looks as if it counts x + w as inside.");
  expect(await app.scene()).toMatch(/^rect\?a=[01],[01],1,1&b=[01],[01],1,1$/);
  await expect(page.locator("#write-duel strong")).toHaveText(["Hit", "Miss"]);
  await check(page, rects(overlap("<")));
  await expect(words(page)).toContainText(/✓ It agrees.*A further challenge.*a width of 0/);
  const right = rects(`if (!a.w || !a.h || !b.w || !b.h) return false;\n${overlap("<")}`);
  await check(page, right);
  await expect(words(page)).toContainText(
    "agrees with the right test. Edge cases tried: 22. Other scenes tried: 9,561.",
  );
  await app.click("Reset");
  await expect(page.locator("#write-duel strong")).toHaveText(["Miss", "Miss"]);
  await app.drag("a", 100, 150, { release: false });
  await expect(page.locator("#write-duel strong")).toHaveText(["Hit", "Hit"]);
  await page.mouse.up();
  await page.locator("#own-code").press("Escape");
  await page.keyboard.press("Tab");
  await expect(page.locator("#own-code")).not.toBeFocused();
  await page.locator("#own-code").fill(`${right} `);
  await expect(words(page)).toBeEmpty();
  await app.reload();
  await expect(page.locator("#own-code")).toHaveJSProperty("value", `${right} `);
});

test("the Code tab's short versions pass as a student's own", async ({ app, page }) => {
  await app.open("practice?write&listing=js");
  for (const topic of ["rect", "circle", "pixel", "line"]) {
    await page.getByLabel("Which test to write").selectOption(topic);
    await check(page, readFileSync(path(`tests/answers/${topic}.js`), "utf8"));
    await expect(words(page), topic).toContainText("✓ It agrees");
  }
});

test("each kind of trouble gets a friendly message, and its line", async ({ app, page }) => {
  await app.open("practice?write=rect&listing=js");
  for (const [code, message] of [
    [rects("\nreturn a.x <;"), /^Line 3: JavaScript cannot read this/],
    ["function rectsHit(a, b) {\nreturn true;", /^Line 2: .*bracket left open/],
    [rects("\n\nreturn a.size.w > 0;"), /^Line 4: It stopped with an error: TypeError/],
    [rects("throw '<b>no</b>';"), /It stopped with an error: <b>no<\/b>/],
    [`\nnothing();\n${rects("")}`, /^Line 2: .*nothing is not defined/],
    [rects("return 1;"), /returned 1, not true or false/],
    [rects(""), /returned undefined.*end in a return/],
    [rects("return rectsHit(b, a);"), /^Line \d: .*RangeError/],
    [rects("return a.right >= b.x;"), /no “right”\. It has x, y, w, h\./],
    [rects("return a.x ^ 2;"), /\^ does not square/],
    ["function other() {}", /no function called rectsHit/],
    [rects("while (a.w > 0);"), /still running after 3 seconds/],
    [rects("return true;"), /Wrong on/],
  ]) {
    await check(page, code);
    await expect(words(page), code).toHaveText(message, { timeout: 20_000 });
    await expect(page.locator("#own-code")).toHaveJSProperty("value", code);
  }
});

test("a student's code has no network", async ({ page }) => {
  const asked = [];
  const server = createServer((request, response) => response.end(String(asked.push(request.url))));
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${server.address().port}/`;
  await page.goto(`file://${path("dist/index.html")}#practice?write=rect&listing=js`);
  for (const attempt of [
    `const request = new XMLHttpRequest(); request.open("GET", "${url}", false); request.send();`,
    `importScripts("${url}");`,
  ]) {
    await check(page, rects(`fetch("${url}").catch(() => {});\n${attempt}\nreturn true;`));
    await expect(words(page)).toContainText("NetworkError");
  }
  server.close();
  expect(asked).toEqual([]);
});

test("code from a link or a file waits to be run, and leaves one's own alone", async ({
  app,
  page,
}) => {
  const [theirs, mine] = [rects("return true; // </textarea>"), rects("// mine")];
  await app.open("practice?write=rect&listing=js");
  await page.locator("#own-code").fill(theirs);
  await app.click("Link");
  const link = await page.locator("#link").inputValue();
  await app.click("Close");
  await page.locator("#own-code").fill(mine);
  let workers = 0;
  page.on("worker", () => workers++);
  await app.open(link.split("#")[1]);
  await app.continueAs();
  await expect(page.locator("#own-code")).toHaveJSProperty("value", theirs);
  await page.locator("#own-code").fill(`${theirs} // changed`);
  await app.click("Back to mine");
  await app.reload();
  await expect(page.locator("#own-code")).toHaveJSProperty("value", `${theirs} // changed`);
  await app.drag("a", 30, 30);
  await page.locator("#open-code").setInputFiles({
    name: "t.js",
    mimeType: "text/plain",
    buffer: Buffer.from(`\uFEFF${theirs}\r\n`),
  });
  await expect(page.locator("#own-code")).toHaveJSProperty("value", `${theirs}\n`);
  await expect(page.locator("#guest")).toContainText("runs only if you press Check");
  expect(workers).toBe(0);
  await app.click("Check");
  await expect(words(page)).toContainText("Wrong on");
  expect(workers).toBe(1);
  for (const name of ["Back to the earlier code", "Back to mine", "Lose these changes?"])
    await app.click(name);
  await expect(page.locator("#own-code")).toHaveJSProperty("value", mine);
});

test("code runs in a bare sandbox too", async ({ app }) => {
  const inside = await app.framed("practice?write=circle&listing=js");
  await inside.getByRole("button", { name: "Check" }).click();
  await expect(inside.locator("#write-words")).toContainText("Wrong on");
});
