/** Write it in Python, its further tasks, and playing a game with the student's function. */
import { expect, test } from "./playground.mjs";
import { answer, PATIENT, run, words } from "./writing.mjs";

for (const listing of ["python", "js"]) {
  test(`every task can be solved in ${listing}, and handed in`, async ({ app, page }) => {
    test.setTimeout(240_000);
    await app.open(`practice?write=rect&listing=${listing}`);
    const menu = page.getByLabel("Which test to write");
    const tasks = await menu.evaluate(({ options }) => [...options].map(({ value }) => value));
    expect(tasks).toHaveLength(12);
    for (const task of tasks) {
      await menu.selectOption(task);
      await run(app, answer(listing === "js" ? `${task}.js` : "answers.py"));
      await expect(words(page), task).toContainText("✓ It agrees", PATIENT);
      const challenged = (await words(page).textContent()).includes("A further challenge");
      expect(challenged).toBe(listing === "python" && ["rect", "nearest"].includes(task));
      await expect(page.locator("#write-duel .sign")).toHaveText("=");
      if (!challenged) continue;
      await app.click("Show me");
      await expect(page.locator("#write-duel .sign")).toHaveText("≠");
    }
    await app.click("Hand in");
    await page.locator("#worker-name").fill("Zoë");
    const code = await page.locator("#work-code").inputValue();
    await app.open("practice?teacher");
    await page.locator("#codes").fill(`here it is: ${code}`);
    await expect(page.locator("#marks tbody tr")).toHaveText(`Zoë12 of 12${"✓".repeat(12)}–`);
  });
}

test("Python's errors give the line in plain words, and print works", async ({ app, page }) => {
  test.slow();
  await app.open("practice?write=circle&listing=python");
  expect(await app.code()).toContain("def circles_hit(a, b):\n    return False");
  for (const [body, said] of [
    ["if a.x > 1\n        return True", /Line 2: This line needs a colon/],
    ["x = 1\n      return True", /Line 3: This line is indented too far/],
    ["if a.x = b.x:\n        return True", /Line 2: To compare, write ==/],
    ["return a.x > 1 && b.x > 1", /Line 2: Python writes and, or and not/],
    ["# the body\nreturn True", /Line 3: This line is not indented/],
    ["if a.x > 1:\n    return True", /Line 3: This line is not indented/],
    ["return sqrt(a.r) > 1", /Line 2: Write import math at the top, and then math.sqrt/],
    ["return true", /Line 2: Python writes True and False with a capital/],
    ["x = 1\n    return a.radius > 1", /Line 3: There is no “radius”/],
    ["return a.x / 0", /Line 2: It divided by zero/],
    ["import pygame", /Line 2: There is no module “pygame”/],
    ["pass", /It returned None, not True or False. Does every way/],
    ["while True: pass", /Is there a loop that never ends/],
  ]) {
    await run(app, `def circles_hit(a, b):\n    ${body}\n`);
    await expect(words(page)).toContainText(said, PATIENT);
    await expect(page.locator("#own-code .failing")).toHaveCount(Number(/Line/.test(said)));
  }
  await run(app, 'def circles_hit(a, b):\n    print("r is", a.r)\n    return True\n');
  await expect(page.locator("#printed")).toHaveText(/^r is \d+$/, PATIENT);
});

test("a failing scene shows what was given, and both answers", async ({ app, page }) => {
  test.slow();
  const labels = page.locator("#labels");
  await app.open("practice?write=rect&listing=js");
  for (const [task, code, call, shown] of [
    [
      "push",
      "pushOut = (a, b) => [0, b.y - a.y - a.h]",
      "pushOut({x: 0, y: 1, w: 3, h: 3}, {x: 0, y: 0, w: 3, h: 3})",
      ["yours: (0, -4)", "correct: (0, 2)"],
    ],
    [
      "tiles",
      "moveBox = (a, dx, dy) => [a.x + dx, a.y + dy]",
      "moveBox({x: 0, y: 0, w: 2, h: 2}, 3, 0, {size: 4, rows: …})",
      ["tries (3, 0)", "yours: (3, 0)", "correct: (2, 0)", "8"],
    ],
    [
      "bounce",
      "reflect = (dx, dy) => [dx, dy]",
      "reflect(3, 4, 0, -1)",
      ["in (3, 4)", "normal (0, -1)", "yours: (3, 4)", "correct: (3, -4)"],
    ],
  ]) {
    await page.getByLabel("Which test to write").selectOption(task);
    await run(app, `const ${code};`);
    await expect(words(page)).toContainText("Wrong on", PATIENT);
    await expect(page.locator("#write-call")).toHaveText(call);
    for (const label of shown) await expect(labels.getByText(label, { exact: true })).toBeVisible();
  }
  await expect(page.locator("#verdict")).not.toContainText("No bounce");
  await page.locator("#own-code").press("x");
  await expect(labels).not.toContainText("yours");
});

test("going pixel by pixel is slow, but not wrong", async ({ app, page }) => {
  test.slow();
  await app.open("practice?write=rect&listing=python");
  const loops = "for x in range(a.left, a.right):\n        for y in range(a.top, a.bottom):";
  const inside = "if b.left <= x < b.right and b.top <= y < b.bottom: return True";
  await run(app, `def rects_hit(a, b):\n    ${loops}\n            ${inside}\n    return False\n`);
  await expect(words(page)).toContainText(/✓ It agrees.*It is slow/, PATIENT);
});

test("each language keeps its own code, and a link brings its language", async ({ app, page }) => {
  await app.open("practice?write=rect&listing=js");
  await page.locator("#own-code").fill("// mine");
  await page.locator("#listing-choice select").selectOption("python");
  await page.locator("#own-code").fill("if True:");
  await page.keyboard.press("Enter");
  await page.keyboard.type("pass");
  expect(await app.code()).toBe("if True:\n    pass");
  await app.click("Link");
  const link = await page.locator("#link").inputValue();
  await page.keyboard.press("Escape");
  await page.locator("#listing-choice select").selectOption("js");
  expect(await app.code()).toBe("// mine");
  await app.open(link.split("#")[1].replace("&listing=python", ""));
  await app.continueAs();
  expect(await app.code()).toBe("if True:\n    pass");
  await expect(page.locator("#listing-choice select")).toHaveValue("python");
  await expect(page.locator("iframe")).toHaveCount(0);
  for (const count of [1, 2]) {
    await app.click("Hint");
    await expect(page.locator("#write-hints p")).toHaveCount(count);
  }
  await app.expectAccessible("the editor");
});

test("a right function plays each game, and is never stopped", async ({ app, page }) => {
  test.slow();
  await app.open("practice?write=rect&listing=python");
  for (const task of ["rect", "circle", "nearest", "side", "push", "bounce", "tiles"]) {
    await page.getByLabel("Which test to write").selectOption(task);
    await run(app, answer("answers.py"), "Play with my code");
    await expect(words(page)).toContainText("running the game", PATIENT);
    // It has bounced, or has walked up to the first block.
    const far = task === "tiles" ? /a=52,114/ : /a\.speed=[-\d.]+,\d/;
    await expect.poll(() => app.scene(), PATIENT).toMatch(far);
    expect((await app.frame()).ui, task).toMatchObject({
      playing: "motion",
      match: { disputes: 0 },
    });
  }
});

test("a wrong function pauses Breakout on that frame, and then plays on", async ({ app, page }) => {
  await app.open("practice?write=nearest&listing=js");
  await app.click("Play with my code");
  await expect(words(page)).toContainText("It says Miss, and the right answer is Hit.", PATIENT);
  await expect(words(page).locator("code")).toHaveText(
    /^circleHitsRect\({x: \d+, y: 176, r: 9}, {x: 320, y: 142, w: 76, h: 26}\)$/,
  );
  await expect(page.locator("#labels")).toContainText(/yours: Miss.*correct: Hit/);
  expect((await app.frame()).ui.playing).toBe("");
  for (const late of ["ArrowLeft", "Space"]) await page.keyboard.press(late);
  await app.click("Play on, and see what the bug does");
  await expect.poll(async () => (await app.fields()).y).toBeLessThan(100);
  await expect(words(page)).toContainText(/wrong in \d+ frames/);
  await app.click("Back to the task");
  expect(await app.scene()).toMatch(/^mixed/);
});

test("a function that hangs in mid-game leaves the page working", async ({ app, page }) => {
  await app.open("practice?write=bounce&listing=js");
  await run(app, "function reflect() { for (;;); }", "Play with my code");
  await expect(words(page)).toContainText("a loop that never ends", PATIENT);
  expect((await app.frame()).ui.playing).toBe("");
  await app.click("Circle");
  expect(await app.scene()).toMatch(/^circle/);
});

test("a lesson's scene leads to its task, once it is revealed", async ({ app, page }) => {
  await app.open("lesson?name=ball&at=2&teach=1");
  await expect(page.locator("#lesson-task")).toBeHidden();
  await app.click("Reveal the answer");
  await page.locator("#lesson-task").click();
  await expect(page.getByLabel("Which test to write")).toHaveValue("nearest");
});

test("the stage follows a box that is typed out of view, where Tiles' wrong test breaks", async ({
  app,
  page,
}) => {
  await app.open("practice?break=zero");
  await page.locator('input[name="a.x"]').fill("-34");
  await page.keyboard.press("Enter");
  await expect(page.locator("#break-words")).toContainText("You broke it!");
  expect((await app.frame()).ui.handles.find(({ name }) => name === "a").away).toBe(false);
});
