import { expect, test } from "./playground.mjs";

test("Push A out frees the ball, a second press does nothing, and Undo goes back", async ({
  app,
  page,
}) => {
  await app.open("mixed");
  const before = await app.frame();
  await expect(page.locator("#labels")).toContainText("push out 40");
  await page.getByRole("button", { name: "Push A out" }).dblclick();
  await app.expectHit(false);
  expect(await app.fields()).toEqual({ x: 192 + before.push.x, y: 164 + before.push.y, r: 100 });
  await app.click("Undo");
  expect(await app.scene()).toBe(before.scene);
});

test("with the answer hidden, the button does not tell whether they hit", async ({ app, page }) => {
  await app.open("mixed?answer=0");
  await expect(page.getByRole("button", { name: "Push A out" })).toBeDisabled();
  await expect(page.locator("#labels")).not.toContainText("push");
});

test("every pair of kinds can be chosen, and says why if it has no push", async ({ app, page }) => {
  await app.open("mixed");
  const kinds = (await app.frame()).ui.shapes[0].kinds.map(({ name }) => name);
  expect(kinds).toHaveLength(7);
  for (const kind of kinds) {
    await page.getByLabel("A: kind of shape").selectOption(kind);
    expect(await app.scene()).toContain(`a=${kind},`);
  }
  await expect(page.locator("#facts")).toContainText("A sprite is only pixels");
});

test("a corner is added, dragged inward to a false alarm, and removed", async ({ app, page }) => {
  await app.open("polygon?a=370,210,440,240,370,270&b=180,110,450,110,450,370,180,370");
  await page.getByLabel("B: kind of shape").waitFor();
  await app.handle("b").focus();
  await app.click("Add a corner");
  expect((await app.frame()).ui.handles.filter(({ name }) => /^b\./.test(name))).toHaveLength(6);
  await app.click("Remove a corner");
  await app.drag("b.4", -260, -220);
  await app.expectHit(false);
  await expect(page.locator("#facts")).toContainText("a false alarm");
});

test("a rect is turned by its handle, by keys and by its field", async ({ app, page }) => {
  await app.open("polygon?a=rect,150,150,170,110&b=rect,400,200,100,100");
  await app.drag("a.1", 80, 80);
  expect((await app.fields()).turn).toBeGreaterThan(80);
  await page.getByLabel("A turn", { exact: true }).fill("0");
  await app.handle("a.1").press("ArrowRight");
  expect(await app.scene()).toContain("a.turn=1&");
});
