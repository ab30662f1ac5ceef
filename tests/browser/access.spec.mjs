import { expect, test } from "./playground.mjs";

const announcement = (page) => page.locator("#announcement");

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds no fault in any mode, in the ${colorScheme} theme`, async ({ app, page }) => {
    await page.emulateMedia({ colorScheme });
    await app.open();
    for (const { title } of (await app.frame()).ui.modes) {
      await app.click(title);
      for (const name of ["Code", "Steps"]) {
        await page.getByRole("tab", { name }).click();
        await app.expectAccessible(`${title}, ${name}`);
      }
    }
  });

  test(`axe finds no fault in Make or a student's lesson, in the ${colorScheme} theme`, async ({
    app,
    page,
  }) => {
    await page.emulateMedia({ colorScheme });
    await app.open("make?listing=js");
    await app.expectAccessible("the starters");
    await page.locator("[data-starter=platformer]").click();
    await page.locator("#call-rows li button").first().waitFor();
    for (const name of ["Help", "Pictures", "Close", "Level", "Back to the game"]) {
      await app.click(name);
      await app.expectAccessible(name);
    }
    await page.locator("#call-rows li button").first().click();
    await app.expectAccessible("Why?");
    await page.evaluate(() => void playground.load("lesson?name=four"));
    await app.expectAccessible("a question");
    await app.click("Yes: they overlap on x");
    await app.drag("a", 0, 100);
    for (const name of ["Hint", "Next scene", "The last three questions"]) {
      await app.click(name);
      await app.expectAccessible(name);
    }
    await page.locator("#ending-hand-in").click();
    await page.keyboard.type("Ana");
    await app.expectAccessible("the hand-in");
  });

  test(`axe finds no fault in any dialog or view, in the ${colorScheme} theme`, async ({
    app,
    page,
  }) => {
    await page.emulateMedia({ colorScheme });
    await app.open("pixel");
    const path = [
      "Edit A",
      "Done",
      "Hide answer",
      "Hide picture",
      "Share",
      "Show large",
      "Close",
      "EN · ? Keys and About",
      "Close",
      "Lessons",
      "Add the scene on the stage",
      "Start: Rects and circles",
      "Present",
      "Reveal the answer",
    ];
    for (const name of path) {
      await app.click(name);
      await app.expectAccessible(name);
    }
    await app.open("circle?embed=1");
    await app.handle("a").click();
    await app.expectAccessible("embedded, with a shape picked up");
  });
}

test("a screen reader hears where a move ends, and no more", async ({ app, page }) => {
  await app.open("rect?a=100,100,100,100&b=242,100,100,100");
  await announcement(page).evaluate((node) => {
    window.heard = [];
    new MutationObserver(() => heard.push(node.textContent)).observe(node, { childList: true });
  });
  await app.drag("a", 20, 0, { release: false });
  await page.waitForTimeout(600);
  await page.mouse.up();
  await app.handle("a").evaluate((node) => {
    for (const type of Array(10).fill(["keydown", "keyup"]).flat()) {
      node.dispatchEvent(new KeyboardEvent(type, { key: "ArrowRight" }));
    }
  });
  await expect(announcement(page)).toHaveText("A is 12 pixels left of B. No collision.");
  const heard = await page.evaluate(() => window.heard);
  expect(heard.filter((words) => !words.startsWith("A is 22 "))).toHaveLength(1);
});

test("steps read as sentences", async ({ app, page }) => {
  await app.open("rect?a=120,100,180,140&b=240,300,240,120");
  await expect(page.locator('.row[data-state="current"] .unseen')).toHaveText(
    /Step 3\. Does A reach down to B’s first row\? 240 is more than 300: no\.$/,
  );
  await app.click("Back");
  await expect(announcement(page)).toHaveText(
    "Step 2. Does A start before B ends? 120 is less than 480: yes.",
  );
});

test("each dialog opens by keys, and gives the focus back", async ({ app, page }) => {
  await app.open("rect");
  for (const id of ["share", "lessons", "help"]) {
    await page.locator(`#${id}`).press("Enter");
    await expect(page.locator("dialog[open] :focus")).toHaveCount(1);
    await page.keyboard.press("Escape");
    await expect(page.locator(`#${id}`)).toBeFocused();
  }
});

test("? lists the keys, and the letters can be switched off", async ({ app, page }) => {
  await app.open("walk");
  const scene = await app.scene();
  await page.keyboard.press("?");
  await expect(page.getByRole("dialog")).toContainText("Page Down");
  await page.keyboard.press("d");
  await page.getByLabel("Use the single-letter keys").uncheck();
  await app.reload();
  for (const key of "hnd") await page.keyboard.press(key);
  expect(await app.scene()).toBe(scene);
});

test.describe("with WebGL", () => {
  test.use({ hideWebGl: false });

  test("forced colours reach the picture", async ({ app, page }) => {
    await page.emulateMedia({ forcedColors: "active", colorScheme: "dark" });
    await app.open("rect?a=100,100,200,200&b=200,200,200,200");
    expect(await app.inkOnScreen("contact")).toBeGreaterThan(1000);
    await page.evaluate(() => document.body.style.setProperty("--black", "#000000"));
    expect(await app.inkOnScreen("black")).toBeGreaterThan(100_000);
  });
});

test("under forced colours, no words have the colour of the plate behind them", async ({
  app,
  page,
}) => {
  await page.emulateMedia({ forcedColors: "active", colorScheme: "dark" });
  for (const link of ["walk", "lesson", "practice?write", "practice?teacher"]) {
    await app.open(link);
    const lost = await page.locator("body *:visible").evaluateAll((nodes) =>
      nodes.flatMap((node) => {
        const { color, forcedColorAdjust } = getComputedStyle(node);
        return color === "rgb(0, 0, 0)" && forcedColorAdjust !== "none"
          ? node.textContent || []
          : [];
      }),
    );
    expect(lost, link).toEqual([]);
  }
});

for (const [width, height] of [
  [320, 256],
  [390, 844],
  [683, 340],
  [820, 1180],
  [1180, 820],
]) {
  test(`at ${width} × ${height} nothing scrolls sideways`, async ({ app, page }) => {
    await page.setViewportSize({ width, height });
    await app.open();
    const overflow = () =>
      page.evaluate(() =>
        [document.documentElement, ...document.querySelectorAll("dialog[open]")]
          .map((node) => node.scrollWidth - node.clientWidth)
          .filter(Boolean),
      );
    for (const name of [
      "Pixel",
      "Bullet",
      "Crowd",
      "Share",
      "Close",
      "Lessons",
      "Add the scene on the stage",
      "Start: Rects and circles",
      "Present",
    ]) {
      await app.click(name);
      expect(await overflow(), name).toEqual([]);
    }
  });
}

test.describe("by single taps", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 820, height: 1180 } });

  test("a shape is moved, nudged and resized", async ({ app, page }) => {
    await app.open("rect?a=100,100,100,100&b=300,200,200,200");
    const { scale } = (await app.frame()).ui;
    const tapBeside = async (name, dx, dy) => {
      const { x, y } = await app.centre(name);
      await page.touchscreen.tap(x + dx * scale, y + dy * scale);
    };
    await app.handle("a").tap();
    await page.getByRole("button", { name: "Move right" }).tap();
    expect((await app.fields()).x).toBe(101);
    await tapBeside("b", 0, 0);
    await app.expectHit(true);
    expect(await app.scene()).toContain("&b=300,200,200,200");
    await app.handle("b.2").tap();
    await tapBeside("b.2", 60, 0);
    expect(Math.abs((await app.fields(1)).w - 260)).toBeLessThan(2);
  });

  test("a zoomed view is moved", async ({ app, page }) => {
    await app.open("rect");
    for (const name of ["View", "Zoom in", "View"])
      await page.getByRole("button", { name, exact: true }).tap();
    const before = await app.centre("a");
    await page.getByRole("button", { name: "Move left" }).tap();
    expect((await app.centre("a")).x - before.x).toBeCloseTo(60, 0);
  });
});
