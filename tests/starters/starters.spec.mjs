/** Each starter game is played to its end, without a screen, against the real library that it uses. */
import { execFileSync, spawnSync } from "node:child_process";
import { copyFileSync, cpSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, test } from "@playwright/test";
import { path } from "../support.mjs";

const GAMES = path("dist/starter-games");
const tool = (...command) =>
  execFileSync(path("web/scripts/tool.sh"), command, { encoding: "utf8" });
test.beforeEach(() => test.slow());

function expectWon(program) {
  const said = tool("pygame", "-B", path("tests/starters/pygame_player.py"), program);
  expect(said).toMatch(/^won after/m);
}

for (const game of ["breakout", "platformer"]) {
  test(`pygame's ${game} can be won`, () => expectWon(`${GAMES}/pygame/${game}.py`));

  test(`version 1.1's ${game} can be won, on today's collide.py`, () => {
    const program = test.info().outputPath(`${game}.py`);
    copyFileSync(path(`tests/stored/games-of-1.1/${game}.py`), program);
    copyFileSync(path("dist/collide.py"), test.info().outputPath("collide.py"));
    expectWon(program);
  });
}

test("C's Breakout can be won", () => {
  const program = test.info().outputPath("breakout");
  const flags = tool("sdl2-config", "--cflags", "--libs").trim().split(/\s+/);
  const sources = [path("tests/starters/breakout_player.c"), `${GAMES}/c/collide.c`];
  execFileSync("cc", [
    "-std=c11",
    "-Wall",
    "-Werror",
    `-I${GAMES}/c`,
    ...sources,
    ...flags,
    "-o",
    program,
  ]);
  const env = { ...process.env, SDL_VIDEODRIVER: "dummy", SDL_RENDER_DRIVER: "software" };
  const { status, stderr } = spawnSync(program, { env, encoding: "utf8" });
  expect([status, stderr]).toEqual([0, expect.stringContaining("You win!")]);
});

test("p5's Breakout can be won, and no name of p5's is taken", async ({ page }) => {
  const folder = test.info().outputPath("p5");
  cpSync(`${GAMES}/p5`, folder, { recursive: true });
  copyFileSync(path("node_modules/p5/lib/p5.min.js"), `${folder}/p5.min.js`);
  const complaints = [];
  page.on("pageerror", (error) => complaints.push(error.message));
  await page.goto(pathToFileURL(`${folder}/index.html`).href);
  await page.locator("canvas").waitFor();
  const end = await page.evaluate(async () => {
    noLoop();
    const hold = (key, down) =>
      dispatchEvent(new KeyboardEvent(down ? "keydown" : "keyup", { key, code: key }));
    for (let frame = 0; frame < 20000 && bricks.length > 0 && lives > 0; frame++) {
      const off = ball.shape.x - paddle.x - 55 + (Math.floor(frame / 97) % 7) * 12 - 36;
      hold("ArrowLeft", off < -8);
      hold("ArrowRight", off > 8);
      await redraw();
    }
    return { bricks: bricks.length, taken: "collide" in p5.prototype, push: push === collide.push };
  });
  expect([end, complaints]).toEqual([{ bricks: 0, taken: false, push: false }, []]);
});
