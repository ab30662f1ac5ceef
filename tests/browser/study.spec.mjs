/** A lesson on a student's own device, the hand-in, and what the teacher makes of a class's. */
import { LESSONS } from "../lessons.mjs";
import { predictAs } from "./perform.mjs";
import { expect, test } from "./playground.mjs";

const FOUR = "lesson?name=four";
const SLIDES = LESSONS.four.scenes;
const ticks = (page) => page.locator("#ticks button");

async function handIn({ app, page }, name) {
  await page.locator("[data-hands-in]").filter({ visible: true }).first().click();
  await page.locator("#worker-name").fill(name);
  const code = await page.locator("#work-code").inputValue();
  await app.click("Close");
  return code;
}

async function answerQuestion({ app, page }) {
  const inputs = await page.locator("#answer input").all();
  for (const input of inputs) await input.fill("1");
  await app.click(inputs.length > 0 ? "Check" : "Hit");
  await page.locator("#next-question").click();
}

test("each wrong prediction has a reply of its own, and every lesson has its parts", () => {
  for (const [name, { scenes, topics }] of Object.entries(LESSONS)) {
    expect(topics.length, name).toBeGreaterThan(0);
    for (const { title, ask, quick, task } of scenes) {
      const replies = ask?.wrong.map(([, reply]) => reply) ?? [];
      expect(new Set(replies.filter(Boolean)).size, title).toBe(replies.length);
      expect(quick ?? task, title).toBeDefined();
    }
  }
  expect(["motion", "shapes", "turned", "four"].map((name) => LESSONS[name].make)).toEqual(
    Array(4).fill(undefined),
  );
  for (const name of ["ball", "platformer", "rays"]) expect(LESSONS[name].make).toBeTruthy();
});

test("a prediction is committed, and progress outlasts a reload", async ({ app, page }) => {
  await app.open(FOUR);
  await page.locator("#lesson-name").fill("Ana");
  await expect(page.locator("#verdict")).toBeHidden();
  await page.getByRole("button", { name: "Yes: they overlap on x" }).dblclick();
  await expect(page.locator("#study-reply")).toContainText("One axis is not enough");
  await app.reload();
  await expect(page.locator("#study-answers")).toBeEmpty();
  await expect(page.locator("#goal-status")).toBeEmpty();
  await app.drag("a", 0, 20);
  await expect(page.locator("#goal-status")).toHaveText("Not yet.");
  await app.click("Hint");
  await expect(page.locator("#goal-status")).toContainText("drag A down");
  await app.drag("a", 0, 80);
  await app.click("Next scene");
  await app.click("Check");
  await expect(page.locator("#study-reply")).toHaveText("Type a number first.");
  await predictAs(app, 7);
  await expect(page.locator("#study-reply")).toContainText("The answer is “140”");
  await expect(ticks(page)).toHaveText(["✓", "↻", "3", "4", "5", "6", "7", "8", "⚑"]);
  expect((await ticks(page).first().boundingBox()).height).toBeGreaterThanOrEqual(36);
  await app.expectAccessible("a student's lesson");

  const tomorrow = await app.secondTab({ address: FOUR });
  await tomorrow.continueAs("Ana");
  await expect(tomorrow.page.locator("#lesson-title")).toHaveText(SLIDES[1].title);
  await tomorrow.click("Not Ana?");
  await tomorrow.click("Start as someone else");
  await expect(ticks(tomorrow.page).first()).toHaveText("1");
  await expect(tomorrow.page.locator("#study-reply")).toBeEmpty();
});

test("the quick break a test, and come back to a star", async ({ app, page }) => {
  await app.open(`${FOUR}&at=2`);
  await predictAs(app, 140);
  await app.drag("a", 41, 0);
  await page.locator('input[name="a.x"]').fill("141");
  await page.keyboard.press("Enter");
  await app.click("Break it");
  const [a, b] = [await app.fields(0), await app.fields(1)];
  for (const [name, value] of Object.entries({ "a.y": b.y, "a.x": b.x - a.w })) {
    await page.locator(`input[name="${name}"]`).fill(`${value}`);
    await page.keyboard.press("Enter");
  }
  await app.click("Back to the lesson");
  await expect(ticks(page).nth(1)).toHaveText("★");
});

test("a teacher's link has none of their dragging, and a student goes on where they stopped", async ({
  app,
  page,
}) => {
  await app.open(`${FOUR}&at=2`);
  await predictAs(app, SLIDES[1].ask.right);
  await app.drag("a", 0, 20);
  await app.click("Share");
  const link = (await page.locator("#link").inputValue()).split("#")[1];
  expect(link).toBe(`${FOUR}&listing=python`);
  await app.click("Close");
  await ticks(page).nth(2).click();
  await app.open(link);
  await app.continueAs();
  await expect(page.locator("#lesson-title")).toHaveText(SLIDES[2].title);
  await predictAs(app, 300);
  await app.drag("a", 3, 0);
  await expect(page.locator("#goal-status")).toContainText("must stay as it was");
});

test("keys go straight to the question, to the stage, and back", async ({ app, page }) => {
  await app.open(FOUR);
  const press = async (keys) => {
    for (const key of keys.split(" ")) await page.keyboard.press(key);
  };
  await press("Tab Tab Enter");
  await expect(page.locator("#study-reply")).toContainText("is right");
  await press("Tab Enter");
  await expect(app.handle("a")).toBeFocused();
  await press(Array(7).fill("Shift+ArrowDown").join(" "));
  await press("Shift+Tab Enter");
  await expect(page.locator("#quick-words")).toBeFocused();
  await page.locator("#study-next").press("Enter");
  await press("Tab 1 4 0 Enter");
  await expect(page.locator("#study-reply")).toContainText("is right");
});

test("a lesson ends in Make, which leads back", async ({ app, page }) => {
  await app.open("lesson?name=ball&at=end&listing=js");
  await app.click("Make: Breakout");
  await expect(page.locator("#game-title")).toHaveValue("Breakout");
  await page.locator("#game-text").pressSequentially("// mine ");
  for (const name of ["Back to the lesson", "Make: Breakout"]) await app.click(name);
  await expect(page.locator("#game-text")).toContainText("// mine");
});

test("a figure that is walked out of a scene's close view is still seen", async ({ app }) => {
  await app.open("lesson?name=platformer");
  await predictAs(app, LESSONS.platformer.scenes[0].ask.right);
  for (let step = 0; step < 10; step++) await app.handle("a").press("ArrowRight");
  const { ui } = await app.frame();
  expect([ui.shapes[0].fields.x > 170, ui.handles[0].away]).toEqual([true, false]);
});

test("Present shows the class's view of the same scene", async ({ app, page }) => {
  await app.open(`${FOUR}&at=3`);
  await app.click("Present");
  await expect(page.locator("#study")).toBeHidden();
  await expect(page.locator("#lesson-predict")).toContainText(SLIDES[2].predict);
  await page.keyboard.press("PageDown");
  await expect(page.locator("#lesson-point")).toContainText(SLIDES[2].point);
});

test("neighbours end on different questions, which lead to the homework", async ({ app, page }) => {
  const addresses = new Set();
  for (const name of ["Ana", "Ben", "Cy"]) {
    await app.open(`${FOUR}&at=end`);
    if (name !== "Ana") await app.click("Start as someone else");
    await page.locator("#lesson-name").fill(name);
    await app.click("Answer them");
    addresses.add(await app.address());
  }
  expect(addresses.size).toBe(3);
  for (let count = 0; count < 3; count++) await answerQuestion({ app, page });
  await expect(page.locator("#quiz-words")).toContainText("of 3");
  await app.expectAccessible("a lesson's ending");
  await app.click("See them again");
  await expect(page.locator("#to-result")).toBeHidden();
  for (const name of ["Next question", "Next question"]) await app.click(name);
  await page.locator("#next-question").click();
  await app.click("Ten questions");
  await answerQuestion({ app, page });
  await app.click("Back to the lesson");
  expect(await handIn({ app, page }, "Cy")).toMatch(/^CPR3-\S+\nCPR[12]-/);
});

test("the desk shows who is stuck, and what to teach again", async ({ app, page }) => {
  const codes = [];
  for (const [name, answer, move] of [
    ["Ana", 300, 0],
    ["Ben", 420, 10],
    ["Cy", 420, 0],
    ["Di", undefined, 0],
  ]) {
    await app.open();
    await page.evaluate(() => [localStorage, sessionStorage].map((store) => store.clear()));
    await app.open(`${FOUR}&at=3`);
    if (answer) await predictAs(app, answer);
    if (move) await app.drag("a", move, 0);
    if (name === "Ana") {
      await page.locator('input[name="b.r"]').fill("210");
      await page.keyboard.press("Enter");
    }
    codes.push(await handIn({ app, page }, name));
  }
  await app.open("practice?teacher");
  await page.locator("#codes").fill(codes.map((code) => `Here it is: ${code}`).join("\n"));
  await expect(page.locator("#marking-status")).toHaveText("4 marked.");
  const rows = page.getByRole("group", { name: "The four tests" }).locator("tbody tr");
  await expect(rows.locator("td:nth-child(5)")).toHaveText(["✓", "✕↻", "✕↻", "–"]);
  await expect(rows.locator("td:nth-last-child(2)")).toHaveText(["3", "3", "3", "3"]);
  await expect(page.locator("#reteach")).toContainText("The commonest wrong answer: “420” (2).");
  await app.expectAccessible("the desk");
  await page.locator("#reteach button").click();
  await expect(page.locator("#lesson-predict")).toContainText(SLIDES[2].predict);
});

test("each lesson prints as a handout without answers, and a key with them", async ({
  app,
  page,
}) => {
  await app.open("practice?teacher");
  for (const [name, { scenes }] of Object.entries(LESSONS)) {
    for (const sheet of ["worksheet", "key"]) {
      await page.evaluate(
        (link) => void playground.load(link),
        `practice?teacher&sheet=${sheet}&name=${name}`,
      );
      const text = await page.locator("#paper").textContent();
      for (const { goal, point, title } of scenes) {
        expect(text, title).toContain(goal.words);
        expect(text.includes(point), title).toBe(sheet === "key");
      }
    }
  }
  await app.click("Back");
  await app.click("Handout");
  await expect(page.locator("#paper h2")).toHaveText("The four tests");
});

test("a teacher's own scene can have a question and a goal", async ({ app, page }) => {
  await app.open("rect?a=0,0,100,100&b=200,0,100,100");
  for (const name of ["Lessons", "Add the scene on the stage"]) await app.click(name);
  await page.getByText("For students on their own devices").click();
  const own = page.locator("#own-scenes");
  await own.getByLabel("Question").selectOption("verdict");
  await own.getByLabel("Goal").selectOption("miss");
  await expect(own).toContainText("meets that goal before anything is moved");
  await own.getByLabel("Goal").selectOption("hit; edge");
  await app.click("Share as a link");
  const link = await page.locator("#link").inputValue();
  await page.evaluate(() => localStorage.clear());
  await app.open(link.split("#")[1]);
  await predictAs(app, "Miss");
  await expect(page.locator("#study-reply")).toContainText("is right");
  for (const [x, status] of [
    ["150", "Not yet."],
    ["101", "✓ You did it."],
  ]) {
    await page.locator('input[name="a.x"]').fill(x);
    await page.keyboard.press("Enter");
    await expect(page.locator("#goal-status")).toHaveText(status);
  }
});

test("one choice of language serves the whole page, and links carry it", async ({ app, page }) => {
  await app.open("rect");
  const menu = page.locator("#listing-choice select");
  await expect(menu).toHaveValue("python");
  await menu.selectOption("js");
  await app.click("Share");
  const link = await page.locator("#link").inputValue();
  await app.open("practice?write=rect");
  expect(await app.code()).toContain("function");
  await menu.selectOption("python");
  expect(await app.code()).toContain("def ");
  await app.open(link.split("#")[1]);
  await expect(menu).toHaveValue("js");
});
