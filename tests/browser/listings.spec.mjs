/** Choosing the listing's language, and copying its code. */
import { python } from "../listings.mjs";
import { expect, test } from "./playground.mjs";

test("Python ends a rect as pygame does, and another choice is remembered and travels", async ({
  app,
  page,
}) => {
  await app.open("rect?a=120,100,180,140&b=300,120,100,100");
  await expect(page.locator("#rows li").first()).toContainText(/a\.x \+ a\.w > b\.x.*300 > 300/s);
  await page.locator("#listing-choice select").selectOption("c");
  await expect(page.locator("#rows li").first()).toContainText(/a\.right >= b\.left.*299 ≥ 300/s);
  await expect.poll(() => app.address()).toContain("&listing=c");
  await app.open("practice?break=root");
  await expect(page.locator("#wrong-code")).toContainText("bool hit(");
  await app.open("circle?tab=code&listing=js");
  await expect(page.locator("#listing")).toContainText("function circlesHit(a, b)");
  await expect(page.locator("#ready-made")).toContainText("In p5");
  await page.locator("#listing-choice select").selectOption("python");
  await expect.poll(() => app.address()).not.toContain("listing");
  await app.open("rect?listing=cobol");
  await expect(page.getByRole("alert")).toContainText("c, js, python");
});

/** Runs in the page. What Copy takes for each preset, and what the stage says of that scene. */
async function copyPresets() {
  const copies = [];
  let text;
  navigator.clipboard.writeText = async (copied) => (text = copied);
  for (const { name } of playground.frame().ui.modes) {
    playground.load(name);
    for (const preset of document.querySelectorAll("#preset-list button")) {
      preset.click();
      document.querySelector("#copy").click();
      const { ui, steps, ...frame } = playground.frame();
      copies.push({ text, frame, falseAlarm: ui.facts.some(({ tone }) => tone === "warning") });
    }
  }
  return copies;
}

/** What the last line must print, as a pattern for both languages. */
function printed({ frame: { scene, hit, after, moved, sampled, meeting, balls }, falseAlarm }) {
  if (balls) {
    const speeds = meeting?.speeds ?? balls.flatMap(({ dx, dy }) => [dx, dy]);
    const near = (number, index) => Math.abs(number - speeds[index]) < 0.002;
    return { asymmetricMatch: (line) => line.match(/-?[\d.]+(e-\d+)?/g).every(near) };
  }
  const [mode, keys] = [scene.split("?")[0], new URLSearchParams(scene.split("?")[1])];
  const [x, y] = keys.get("a")?.split(",").map(Number) ?? [];
  if (mode === "crowd") return hit ? /\d, ?\d/ : /^(set\(|\[|\{)/;
  if (keys.has("lift.speed")) return /x\W+\d/; // the copy leaves the lift where it is
  if (mode === "ray") return RegExp(`^${!(keys.get("method") === "steps" ? sampled : hit)} `, "i");
  if (mode === "compare") return /^(true|false)$/i;
  if (after) return RegExp(`x\\W+?${after.x}(\\.0)?,\\W*y\\W+?${after.y}\\b`);
  if (mode === "bullet") return (keys.has("explain") ? sampled : hit) ? /^\d+$/ : /^-1$/;
  if (mode === "walk" && !keys.has("policy")) return RegExp(`^${x + moved.dx} ${y + moved.dy}$`);
  return RegExp(`^${hit || (mode === "polygon" && falseAlarm)}$`, "i");
}

for (const listing of ["python", "js"]) {
  test(`what Copy takes in ${listing} runs as it is, on the scene`, async ({ app, page }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await app.open(`rect?tab=code&listing=${listing}`);
    const copies = await page.evaluate(copyPresets);
    const texts = copies.map(({ text }) => text);
    const inJs = (text) => {
      const shown = (value) => (value instanceof Set ? [...value] : value);
      let line;
      const log = (...values) => (line = values.map((one) => JSON.stringify(shown(one))).join(" "));
      new Function("console", text)({ log });
      return line;
    };
    const lines =
      listing === "js"
        ? texts.map(inJs)
        : python(`for text in ${JSON.stringify(texts)}: exec(text, {})`).split("\n");
    expect(copies.length).toBeGreaterThan(90);
    for (const [index, one] of copies.entries()) {
      const wanted = printed(one);
      const matcher = wanted instanceof RegExp ? expect.stringMatching(wanted) : wanted;
      expect.soft(lines[index], one.frame.scene).toEqual(matcher);
    }
  });
}

test("Copy says that it has", async ({ app, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.open("rect?a=1,2,3,4&b=5,6,7,8&tab=code&listing=python");
  await expect(page.locator("#listing .lit .value")).toHaveText("not (4 > 5) → True");
  await app.click("Copy");
  await expect(page.locator("#copy")).toHaveText("Copied");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /\nprint\(rects_hit\(Rect\(1, 2, 3, 4\), Rect\(5, 6, 7, 8\)\)\)\n$/,
  );
});
