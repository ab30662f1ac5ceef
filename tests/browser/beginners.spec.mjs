/** Write it, as a beginner meets it: the editor, printing, and what is said of a slip. */
import { expect, test } from "./playground.mjs";
import { answer, PATIENT, run, words } from "./writing.mjs";

test("Tab indents, Escape and Tab leaves, and a huge paste is refused aloud", async ({
  app,
  page,
}) => {
  await app.open("practice?write=rect&listing=python");
  await expect(page.locator("#editor-keys")).toContainText(/Escape and then Tab.*MicroPython/);
  await page.locator("#own-code").fill("pass");
  await page.keyboard.press("Tab");
  await page.keyboard.type(" p");
  expect(await app.code()).toBe("    pass p");
  await page.keyboard.insertText("x".repeat(100_000));
  await expect(words(page)).toContainText("limit of 100,000 characters");
  expect(await app.code()).toBe("    pass p");
  await page.keyboard.press("Escape");
  await page.keyboard.press("Tab");
  await expect(page.locator("#own-code")).not.toBeFocused();
});

for (const [listing, top, endless] of [
  [
    "python",
    'print("top")\ndef rects_hit(a, b):\n    print("in")\n',
    '    while True: print("on")',
  ],
  ["js", 'print("top");\nfunction rectsHit(a, b) {\nprint("in");\n', 'for (;;) print("on");'],
]) {
  const end = listing === "js" ? ["return false; }", "}"] : ["    return False", ""];
  test(`print shows at the top level, in a game and in an endless loop, in ${listing}`, async ({
    app,
    page,
  }) => {
    await app.open(`practice?write=rect&listing=${listing}`);
    await run(app, top + end[0], "Play with my code");
    await expect(page.locator("#printed")).toHaveText("top\nin", PATIENT);
    await run(app, top + endless + end[1]);
    await expect(words(page)).toContainText("a loop that never ends", PATIENT);
    await expect(page.locator("#printed")).toHaveText(/^top\sin(\son)+\s… It printed more/);
  });
}

test("the Code tab's own Python passes as it is copied", async ({ app, page }) => {
  test.slow();
  for (const [task, scene] of [
    ["rect", "rect?a=1,2,3,4"],
    ["nearest", "mixed?a=circle,192,164,90&b=rect,240,200,280,160"],
    ["pixel", "pixel?method=scan"],
    ["line", "line?a=0,0,9,9&b=0,9,9,0"],
  ]) {
    await app.open(`${scene}&tab=code&listing=python`);
    await page.evaluate(
      () => (navigator.clipboard.writeText = async (text) => (window.copied = text)),
    );
    await app.click("Copy");
    await page.evaluate(() => localStorage.clear());
    await page.evaluate((link) => void playground.load(link), `practice?write=${task}`);
    await run(app, await page.evaluate(() => window.copied));
    await expect(words(page), task).toContainText("✓ It agrees", PATIENT);
  }
});

test("a passed function can be called from a later task, and a file earns its tick", async ({
  app,
  page,
}) => {
  const push = `function pushOut(a, b) {
    const ways = { top: [0, b.y - a.y - a.h], left: [b.x - a.x - a.w, 0],
      right: [b.x + b.w - a.x, 0], bottom: [0, b.y + b.h - a.y] };
    return createVector(...ways[sideHit(a, b)]);
  }`;
  const menu = page.getByLabel("Which test to write");
  await app.open("practice?write=push&listing=js");
  await run(app, push);
  await expect(words(page)).toContainText("first pass task 4");
  await menu.selectOption("side");
  const buffer = Buffer.from(answer("side.js"));
  await page.locator("#open-code").setInputFiles({ name: "s.js", mimeType: "text/plain", buffer });
  await expect(page.locator("#guest")).toBeVisible();
  await app.click("Check");
  await expect(words(page)).toContainText("Press Make it mine to get the tick.");
  await app.click("Make it mine");
  await expect(menu).toContainText("Which side? ✓");
  await page.locator("#own-code").fill("broken since");
  await menu.selectOption("push");
  await app.click("Check");
  await expect(words(page)).toContainText("✓ It agrees");
  await app.click("Hand in");
  await page.locator("#worker-name").fill("Ada");
  await expect(page.locator("#copy-work")).toBeInViewport({ ratio: 0.95 });
});

test("a lesson's a.right >= b.left is told its real cause, and the advice works", async ({
  app,
  page,
}) => {
  const code = (sign) => `def rects_hit(a, b):
    return a.right ${sign} b.left and b.right ${sign} a.left and a.bottom ${sign} b.top and b.bottom ${sign} a.top`;
  await app.open("practice?write=rect&listing=python");
  await run(app, code(">="));
  await expect(words(page)).toContainText("a.right is one past A’s last column", PATIENT);
  await expect(words(page)).not.toContainText("x + w");
  await run(app, code(">"));
  await expect(words(page)).toContainText("✓ It agrees", PATIENT);
});

test("an outline points at its gaps, and does not take code away unasked", async ({
  app,
  page,
}) => {
  await app.open("practice?write=circle&listing=js");
  await page.locator("#own-code").fill("// mine");
  await app.click("Fill the gaps");
  expect(await app.code()).toBe("// mine");
  await app.click("Replace your code?");
  await app.click("Check");
  await expect(words(page)).toHaveText("Line 6: Put your own code in place of ___.");
  await expect(page.locator("#own-code .failing")).toHaveText("const dy = ___;");
});

test("after an error a game says Paused, even if Play is pressed again", async ({ app, page }) => {
  await app.open("practice?write=rect&listing=js");
  await run(app, "function rectsHit(a, b) { return a.size.w; }", "Play with my code");
  await expect(words(page)).toContainText("TypeError");
  await expect(page.locator("#headline")).toHaveText("Paused");
  await page.locator("#motion").click();
  await expect(page.locator("#headline")).toHaveText("Paused");
});

test.describe("in Android's WebView", () => {
  test.use({
    userAgent:
      "Mozilla/5.0 (Linux; Android 14; wv) AppleWebKit/537.36 (KHTML, like Gecko) Version/4.0 Chrome/130.0.0.0 Mobile Safari/537.36",
  });

  test("Python starts, and a failure to start is not blamed on the code", async ({ app, page }) => {
    await app.open("practice?write=circle&listing=python");
    await app.click("Check");
    await expect(words(page)).toContainText("Wrong on", PATIENT);
    await page.evaluate(() => {
      const part = (name) => document.getElementById(`stowed-${name}`);
      part("python-wasm").textContent = part("python-modules").textContent;
    });
    await app.click("Check");
    await expect(words(page)).toContainText("That is no fault of yours.", PATIENT);
  });
});
