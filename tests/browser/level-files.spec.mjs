/** The level editor opens what the libraries read, and copies a level that the starter runs. */
import { execFileSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { path } from "../support.mjs";
import { expect, test } from "./playground.mjs";

const keyOf = async (app, key) => new URLSearchParams((await app.scene()).split("?")[1]).get(key);
const choose = (page, name, text) =>
  page
    .locator("#level-file")
    .setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

test("every level file opens as the same level, and Undo brings back one's own", async ({
  app,
  page,
}) => {
  const read = (name) => readFileSync(path(`tests/levels/${name}`));
  const rows = String(read("expected.txt")).trim().split("\n");
  const wanted = rows.map((row) => row.replaceAll(".", "0").replaceAll("#", "1")).join(".");
  await app.open("tiles?map=000.111&paint=1");
  for (const name of readdirSync(path("tests/levels"))) {
    await choose(page, name, read(name));
    await expect.poll(() => keyOf(app, "map"), name).toBe(wanted);
    await app.click("Undo");
    expect(await keyOf(app, "map"), name).toBe("000.111");
  }
  await choose(page, "two.tmx", read("two-layers.tmx"));
  await expect(page.locator("#message")).toContainText("its layer “Ground”");
  await app.click("Level");
  await page.getByRole("combobox", { name: "Layer" }).selectOption("Sky");
  expect(await keyOf(app, "map")).not.toBe(wanted);
  await choose(page, "far.tmx", '<map infinite="1" tilewidth="8"></map>');
  await expect(page.locator("#message")).toContainText("This map is endless");
});

test("a level of X is copied as code that the platformer starter wins", async ({ app, page }) => {
  test.slow();
  const rows = ["X", "X", "X P      =          F  X", "X".repeat(24)].map(
    (row) => `${row.padEnd(23).slice(0, 23)}X`,
  );
  await app.open("tiles?paint=1");
  await choose(page, "mine.txt", rows.join("\n"));
  await expect.poll(() => keyOf(app, "start")).toBe("34,34");
  await app.click("Copy as code");
  const code = await page.locator("#level-code").inputValue();
  expect(code.match(/".*"/g)).toEqual(rows.map((row) => `"${row.replaceAll("X", "#")}"`));
  const game = test.info().outputPath("platformer.py");
  const starter = readFileSync(path("web/starters/platformer.py"), "utf8");
  writeFileSync(game, starter.replace(/^ROWS = \[.*?^\]\n/ms, code));
  cpSync(path("dist/collide.py"), test.info().outputPath("collide.py"));
  const player = ["pygame", "-B", path("tests/starters/pygame_player.py"), game];
  expect(String(execFileSync(path("web/scripts/tool.sh"), player))).toContain("won after");
});
