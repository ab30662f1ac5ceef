import { expect, test } from "./playground.mjs";

// Worked by hand. The second is answered by moving A.
const SET = "practice?topics=rect,circle,pixel,line,bullet&count=5&seed=1";
const ANSWERS = ["Hit", [4], [5, 0], [16, 6], "Hit"];

async function answer(page, given) {
  if (typeof given === "string") {
    await page.getByRole("button", { name: given, exact: true }).press("Enter");
    return;
  }
  await page.locator("#answer input").first().focus();
  for (const key of given.join(",")) await page.keyboard.press(key === "," ? "Tab" : key);
  await page.keyboard.press("Enter");
}

/** By keys alone. Returns the result code. */
async function sit(page, answers, name) {
  for (const given of answers) {
    await answer(page, given);
    await expect(page.locator("#next-question")).toBeFocused();
    await page.keyboard.press("Enter");
  }
  await expect(page.locator("#score")).toBeFocused();
  await page.keyboard.press("Tab");
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.type(name);
  return page.locator("#result-code").inputValue();
}

test("a question hides its answer until it is answered, and then opens its working", async ({
  app,
  page,
}) => {
  await app.open(SET);
  await expect(page.locator("#numbers")).toContainText("A x = 6 y = 9 r = 2");
  for (const key of ["h", "n", "PageDown", "PageUp"]) await page.keyboard.press(key);
  expect(await page.locator("main").ariaSnapshot()).not.toMatch(/collision|17 |reach/i);
  await expect(page.locator("#verdict")).not.toHaveAttribute("data-hit");
  await app.click("Miss");
  await expect(page.locator("#feedback")).toHaveText(/You said Miss\. The answer: Hit\./);
  await expect(page.locator("#rows")).toContainText("17 ≤ 25");
  await app.reload();
  await expect(page.getByRole("button", { name: "Question 1: wrong" })).toBeVisible();

  await app.drag("a", 4, 2);
  expect(await app.scene()).toMatch(/^pixel\?a=4,2,/);
  await expect(page.locator("#answer input")).toHaveValue("4");
  await app.click("Check");
  await expect(page.locator("#feedback")).toHaveText("✓ Right: x = 4.");
});

test("an answer that is no whole number is explained, and costs nothing", async ({ app, page }) => {
  await app.open(SET);
  await app.click("Question 3: not answered");
  await answer(page, [5]);
  await expect(page.locator("#feedback")).toHaveText("Type a whole number first.");
  await page.keyboard.type("0.5\n");
  await expect(page.locator("#feedback")).toContainText("whole number");
  await expect(page.getByRole("button", { name: "Question 3: not answered" })).toBeVisible();
  for (const [query, cause] of [
    ["topics=cube", "no topic called “cube”"],
    ["seed=-1", "seed"],
    ["break=nope", "names no test"],
    [
      "write=bullet",
      "rect, circle, nearest, side, push, bounce, slide, balls, tiles, pixel, line, sight",
    ],
  ]) {
    await app.open(`practice?${query}`);
    await expect(page.locator("#message")).toContainText(cause);
  }
});

test("a double click answers one question, and a second tab loses none", async ({
  app,
  page,
  context,
}) => {
  await app.open(SET);
  const other = await context.newPage();
  await other.goto(page.url());
  await other.getByRole("button", { name: "Question 5: not answered" }).click();
  await page.getByRole("button", { name: "Hit" }).click();
  await other
    .getByRole("button", { name: "Miss" })
    .click({ clickCount: 2, position: { x: 240, y: 20 } });
  await expect(other.locator("#feedback")).toContainText("You said Miss");
  await other.getByRole("button", { name: "Result" }).click();
  await other.getByRole("button", { name: "Do these again" }).dblclick();
  await app.reload();
  await expect(page.locator("#dots button")).toHaveText(["✓", "2", "3", "4", "✕"]);
});

test("each kind of value comes with its own arithmetic", async ({ app, page }) => {
  const WORKED = {
    rect: "2 + 6 − 1 = 7",
    circle: "(-5)² + (-6)² = 61",
    pixel: "A has 0010 and B has 1110",
    line: "(-9) × (-2) − (-5) × (-3) = 3",
  };
  for (const [topic, working] of Object.entries(WORKED)) {
    await app.open(`practice?teacher&sheet=key&topics=${topic}&count=2&seed=1`);
    await expect(page.locator("#paper li").last()).toContainText(working);
  }
});

test("a class's codes become a table, the most missed questions and a CSV", async ({
  app,
  page,
}) => {
  await app.open(SET);
  const first = await sit(page, ANSWERS, "Zoë <b>");
  await expect(page.locator("#score")).toHaveText("5 of 5 right");
  for (const name of ["Do these again", "Press again to erase"]) await app.click(name);
  const second = await sit(page, ANSWERS.with(2, [5, 1]), '=1+1,"x"');

  await app.click("For teachers");
  await expect(page.locator("#desk")).toContainText("practice, not a secure exam");
  const damaged = `${first.slice(0, 20)}${first[20] === "7" ? 8 : 7}${first.slice(21)}`;
  const wrapped = `${second.slice(0, 25)}\r\n${second.slice(25)}`;
  await page
    .locator("#codes")
    .fill(`Here is mine: ${first}, thanks\n\nLate ${damaged}\n${wrapped}`);
  await expect(page.locator("#marks tbody tr")).toHaveText([
    /^=1\+1,"x"4 of 5✓✓✕✓✓$/,
    /^Zoë <b>5 of 5/,
  ]);
  await expect(page.locator("#marking-status")).toContainText(
    /Line 3, “Late”: This code is damaged/,
  );
  await expect(page.locator("#marks li")).toHaveText([/^Question 3, missed by 1 of 2/]);
  expect(String(await app.download("Save CSV"))).toBe(
    `\uFEFFName,Right,Out of,Q1,Q2,Q3,Q4,Q5,Note\r\n"'=1+1,""x""",4,5,1,1,0,1,1,\r\n"Zoë <b>",5,5,1,1,1,1,1,\r\n"Late",,,,,,,,"Line 3, “Late”: This code is damaged or cut short. Ask for it again."\r\n`,
  );
  await app.click("Key for these");
  await expect(page.locator("#paper")).toContainText("x = 1 + 3 × 5, and y = 6 + 3 × 0.");
  await page.goBack();
  await app.click("Go over these with the class");
  await expect(page.locator("#lesson-predict")).toContainText("At which point?");
});

test("a teacher gets a link, a worksheet and a separate key", async ({ app, page }) => {
  await app.open("practice?teacher");
  await page.getByLabel("Seed").fill("1");
  await page.getByLabel("Questions", { exact: true }).fill("5");
  await app.click("Get the link");
  expect(await page.locator("#link").inputValue()).toContain(`#${SET}`);
  for (const name of ["Close", "Worksheet"]) await app.click(name);
  await expect(page.locator("#paper li svg:not(svg svg)")).toHaveCount(5);
  await expect(page.locator("#paper")).not.toContainText("x = 5, y = 0");
  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("button")).toHaveCount(0);
  await page.emulateMedia({ media: "screen" });
  for (const name of ["Back", "Answer key"]) await app.click(name);
  await expect(page.locator("#paper .key")).toHaveText([
    "Hit",
    "x = 4",
    "x = 5, y = 0",
    "x = 16, y = 6",
    "Hit",
  ]);
});

test("with no storage, an assignment can still be done and handed in", async ({ app, page }) => {
  await page.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage"])
      Object.defineProperty(window, name, {
        get: () => {
          throw new DOMException("blocked", "SecurityError");
        },
      });
  });
  await app.open(SET);
  await expect(page.locator("#predict-warning")).toContainText("not saving your work");
  expect(await sit(page, ANSWERS, "A")).toMatch(/^CPR1-\w{20,40}$/);
  await expect(page.locator("#score")).toHaveText("5 of 5 right");
});

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds no fault in Practice, in the ${colorScheme} theme`, async ({ app, page }) => {
    await page.emulateMedia({ colorScheme });
    await app.open(SET);
    await app.expectAccessible("a question");
    const press = async (...names) => {
      for (const name of names) {
        await page
          .locator("button:visible")
          .and(page.getByText(name, { exact: true }))
          .click();
        await app.expectAccessible(name);
      }
    };
    await press("Miss", "Next question", "Result");
    await page.locator("#student-name").fill("A");
    const code = await page.locator("#result-code").inputValue();
    await press("Break it", "Hint", "Show me", "Write it", "Check", "For teachers");
    await page.locator("#codes").fill(`${code} CPR1-0`);
    await expect(page.locator("#marks table")).toBeVisible();
    await press("Worksheet", "Back", "Answer key");
  });
}
