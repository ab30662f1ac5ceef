/** Make, used as a student would. */
import { spawnSync } from "node:child_process";
import { copyFileSync, cpSync, readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { read } from "../games.mjs";
import { path } from "../support.mjs";
import {
  downloadInto,
  frameNumber,
  gameCode,
  linkOf,
  PATIENT,
  reaches,
  typeGame,
} from "./making.mjs";
import { expect, test } from "./playground.mjs";

const rows = (page) => page.locator("#call-rows li");
const fault = (page) => page.locator("#game-fault");
const marked = (page) => page.locator("#game-code .failing");

async function openBlank(app, code, language = "js") {
  await app.open(`make?starter=blank&listing=${language}`);
  await reaches(app.page, 1);
  if (code) await typeGame(app.page, code);
}

for (const language of ["python", "js"]) {
  test(`a game in ${language} is played, taken back to a hit, and asked why`, async ({
    app,
    page,
  }) => {
    await app.open("make");
    await page.locator("#listing-choice select").selectOption(language);
    await page.locator("[data-starter=blank]").dblclick();
    await reaches(page, 1);
    await expect(rows(page)).toHaveText([/player misses wall\./]);
    await app.click("Play");
    await page.keyboard.down("ArrowRight");
    await reaches(page, 90);
    await page.keyboard.press("Escape");
    const [mark] = await page
      .locator("#game-hits i")
      .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
    await page.mouse.click(mark.x + 2, mark.y + 12);
    await expect(rows(page)).toHaveText([/player hits wall\./]);
    const frame = await frameNumber(page);
    await rows(page).hover();
    await expect(marked(page)).toContainText("collide.hit(player, wall)");
    await app.expectAccessible("a paused game");
    await rows(page).getByRole("button").click();
    expect(await app.scene()).toContain("mixed?a=circle,284,200,16&b=rect,300,120,40,160");
    await app.expectHit(true);
    await expect(page.locator('.row[data-state="current"]')).toContainText("≤");
    await app.click("Share");
    await expect(page.locator("#link")).toHaveValue(/make\?code=/);
    const teacher = await app.secondTab({
      address: (await page.locator("#link").inputValue()).split("#")[1],
    });
    for (const name of ["Back to the game", "See the collision"]) await teacher.click(name);
    await expect(teacher.page.locator("#make-away")).toContainText(
      /Line \d+: .*collide\.hit\(player, wall\)/,
    );
    await teacher.expectHit(true);
    await teacher.page.close();
    await app.click("Close");
    await app.click("Back to the game");
    expect(await frameNumber(page)).toBe(frame);
    await app.click("Previous frame");
    await rows(page).getByRole("button").click();
    await app.expectHit(false);
  });

  test(`in ${language}, an error stops the game on its line, and an endless loop is stopped`, async ({
    app,
    page,
  }) => {
    const [wrong, endless] =
      language === "js"
        ? [
            "function draw() {\n  print('frame', frameCount);\n  if (frameCount === 3)\n    oops();\n}",
            "function draw() { for (;;) { print(1); postMessage(1); } }",
          ]
        : [
            "n = [0]\ndef update():\n    n[0] += 1; print('frame', n[0])\n    if n[0] == 3: oops()",
            "def update():\n    while True: print(1)",
          ];
    await openBlank(app, wrong, language);
    await app.click("Play");
    await expect(fault(page)).toContainText(/^Line 4: .*oops/, PATIENT);
    await expect(marked(page)).toContainText("oops()");
    await expect(page.locator("#game-printed")).toHaveText("frame 1\nframe 2\nframe 3");
    expect(await frameNumber(page)).toBe(3);
    await typeGame(page, endless);
    await app.click("Play");
    await expect(fault(page)).toContainText("still running after 3 seconds", PATIENT);
  });
}

test("a game that would stall the page with its drawing is stopped", async ({ app, page }) => {
  await openBlank(
    app,
    "function setup() { createCanvas(640, 480); }\nfunction draw() { for (let i = 0; i < 2000; i++) circle(0, 0, 5000); }",
  );
  await app.click("Play");
  await expect(fault(page)).toContainText("more than 100 times", PATIENT);
});

test("games are kept as they are typed, for each student, and another tab follows", async ({
  app,
  page,
}) => {
  await openBlank(app, "// mine");
  await page.getByLabel("The game’s name").fill("Zoë’s <b>");
  await app.reload();
  expect(await gameCode(page)).toBe("// mine");
  const other = await app.secondTab({ asleep: true });
  await other.continueAs();
  await typeGame(page, "// newer");
  await typeGame(other.page, "// stale");
  expect(await gameCode(other.page)).toBe("// newer");
  await app.click("Games");
  await page.locator("[data-starter=blank]").click();
  await typeGame(page, "// afresh");
  await app.click("Games");
  await expect(page.locator("#own-games li > :first-child")).toHaveText(["Blank", "Zoë’s <b>"]);
  await app.expectAccessible("the starters");
  await app.open("make");
  await app.click("Start as someone else");
  await expect(page.locator("#own-games li")).toHaveCount(0);
});

test("the editor completes names, and Help's examples run", async ({ app, page }) => {
  for (const language of ["js", "python"]) {
    await page.evaluate(() => localStorage.clear()).catch(() => {});
    await openBlank(app, " ", language);
    await page.locator("#game-text").pressSequentially("collide.can");
    await expect(page.getByRole("option")).toContainText([
      language === "js" ? "collide.canSee" : "collide.can_see",
    ]);
    await app.click("Help");
    await typeGame(page, await page.locator("#game-guide pre").first().textContent());
    await app.click("Play");
    await page.keyboard.down("Space");
    await expect(page.locator("#game-words")).toContainText(/Score: [1-9]/, PATIENT);
    await page.keyboard.up("Space");
  }
});

for (const language of ["js", "python"]) {
  test(`in ${language}, Help's level and its game with an enemy do what they say`, async ({
    app,
    page,
  }) => {
    test.slow();
    await openBlank(app, " ", language);
    const example = (words) =>
      page.locator("#game-guide details", { hasText: words }).locator("pre").textContent();
    await typeGame(page, await example("make a level"));
    await app.click("Play");
    await page.keyboard.down("ArrowRight");
    await expect(page.locator("#game-words")).toContainText("Coins: 0", PATIENT);
    await page.keyboard.up("ArrowRight");
    for (const name of ["Level", "Back to the game"]) await app.click(name);

    // Here the enemy is in the way at once, so the end is the same on every run.
    await typeGame(page, (await example("win, lose")).replace("180, 0, 40", "20, 0, 40"));
    await app.click("Play");
    await expect(page.locator("#game-words")).toContainText("You lose", PATIENT);
    await reaches(page, 750);
    await page.keyboard.press("Escape");
    await expect(page.locator("#game-hits i"), "the losing hit can still be reached").toHaveCount(
      1,
    );
    await app.click("Play");
    await page.keyboard.down("ArrowRight");
    await page.keyboard.press("Space");
    await expect(page.locator("#game-words")).not.toContainText("You lose");
  });
}

test("a function that nothing calls is pointed out", async ({ app, page }) => {
  await openBlank(app, "function Draw() {}");
  await app.click("Play");
  await expect(page.locator("#game-printed")).toHaveText(
    "Nothing calls Draw. Write its name as draw.",
  );
});

test("the level editor writes into the code", async ({ app, page }) => {
  await app.open("make?starter=stealth&listing=js");
  await app.click("Level");
  await app.click("Erase");
  await app.click("Paint the cell");
  await app.click("Back to the game");
  const [before, after] = [read("web/make/stealth.js"), await gameCode(page)];
  expect(after.length).toBe(before.length);
  expect([...after].filter((letter, i) => letter !== before[i])).toEqual([" "]);
  await reaches(page, 1);
});

test("a picture of one's own is drawn, travels in the link, and comes back from the folder", async ({
  app,
  page,
  browser,
}) => {
  const code =
    'let a;\nasync function setup() { a = await loadImage("alpha.png"); print(a.width, collide.Mask(a).h); }\nfunction draw() { image(a, 0, 0); }';
  await openBlank(app, code);
  await app.click("Pictures");
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    app.click("Add a picture…"),
  ]);
  await chooser.setFiles(path("tests/pictures/alpha.png"));
  await expect(page.locator("#picture-list li").first()).toHaveText("alpha.png");
  await page.keyboard.press("Escape");
  await app.click("Play");
  await expect(page.locator("#game-printed")).toHaveText(/^\d+ \d+$/, PATIENT);
  const size = await page.locator("#game-printed").textContent();
  const zip = await downloadInto(app, test.info().outputPath("game"));
  await app.click("Share");
  await expect(page.locator("#link")).toHaveValue(/make\?code=/);
  const friend = await (await browser.newContext()).newPage();
  await friend.goto(await page.locator("#link").inputValue());
  await friend.locator("#game-cover").click();
  await expect(friend.locator("#game-printed")).toHaveText(size, PATIENT);
  await friend.locator("#make").click();
  await friend
    .locator("#open-game")
    .setInputFiles({ name: "Mine.zip", mimeType: "application/zip", buffer: zip });
  await expect.poll(() => gameCode(friend)).toBe(code);
  await friend.locator("#game-play").click();
  await expect(friend.locator("#game-printed")).toHaveText(size, PATIENT);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 375, height: 667 }, hasTouch: true, colorScheme: "dark" });

  test("a link shows the game alone, runs only on Play, reaches nothing, and has buttons", async ({
    app,
    page,
  }) => {
    const code = `function setup() { fetch("http://127.0.0.1:9/").catch(() => print("no network")); try { indexedDB.open("collision-playground"); } catch { print("no storage"); } }
function draw() { if (keyIsDown(" ")) text("jump", 9, 9); }`;
    const workers = [];
    page.on("worker", (worker) => workers.push(worker));
    await app.open(linkOf(code, "js"));
    await expect(page.locator("#workbench")).toBeHidden();
    await app.expectAccessible("a shared game");
    expect(workers).toEqual([]);
    await page.locator("#game-cover").tap();
    await reaches(page, 2);
    await page.locator("#game-buttons button").tap();
    await expect(page.locator("#game-words")).toHaveText("jump");
    await expect(page.locator("#game-printed")).toHaveText("no storage\nno network");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
  });
});

test("a recording of the pygame starter, which has crashed, opens with its lines", async ({
  app,
  page,
}) => {
  const folder = test.info().outputPath("pygame");
  cpSync(path("dist/starter-games/pygame"), folder, { recursive: true });
  const crash = "collide.record(); FRAMES.append(1); assert len(FRAMES) < 700, 'too long'";
  const code = readFileSync(`${folder}/breakout.py`, "utf8")
    .replace("import collide\n", "$&FRAMES = []\n")
    .replace(/^( +)game\.update\(.*/m, `$&\n$1${crash}`)
    .replace(/tick\(\w+\)/, "tick()")
    .replace("self.lives = 3", "self.lives = 99");
  writeFileSync(`${folder}/breakout.py`, code);
  const { stderr } = spawnSync(path("web/scripts/tool.sh"), ["pygame", "-B", "breakout.py"], {
    cwd: folder,
    encoding: "utf8",
    env: { ...process.env, SDL_VIDEODRIVER: "dummy" },
  });
  expect(stderr).toContain("too long");
  await app.open("make");
  await page.locator("#open-game").setInputFiles(`${folder}/collisions.json`);
  await expect(fault(page)).toContainText("AssertionError: too long");
  await expect(marked(page)).toContainText("collide.record()");
  await expect(page.locator("#game-frame")).toHaveAttribute("max", "599");
  await page
    .locator("#game-hits i")
    .first()
    .evaluate((mark) => {
      const slider = document.getElementById("game-frame");
      slider.value = Math.round(Number.parseFloat(mark.style.left) * 5.99);
      slider.dispatchEvent(new Event("input"));
    });
  await expect(rows(page)).toHaveText([/self\.ball bounces/]);
  await rows(page).getByRole("button").click();
  expect(await app.frame()).toMatchObject({ hit: true, ui: { mode: "bounce" } });
});

test("a recording of the p5 starter opens", async ({ app, page, context }) => {
  const folder = test.info().outputPath("p5");
  cpSync(path("dist/starter-games/p5"), folder, { recursive: true });
  copyFileSync(path("node_modules/p5/lib/p5.min.js"), `${folder}/p5.min.js`);
  const code = readFileSync(`${folder}/sketch.js`, "utf8").replace(
    "function draw() {",
    "$& collide.record();",
  );
  writeFileSync(`${folder}/sketch.js`, code);
  const game = await context.newPage();
  await game.route(/^http/, (route) => route.abort());
  await game.goto(pathToFileURL(`${folder}/index.html`).href);
  await game.waitForFunction(() => window.frameCount > 70);
  const [saved] = await Promise.all([
    game.waitForEvent("download"),
    game.evaluate(() => void collide.saveRecording()),
  ]);
  await app.open("make");
  await page.locator("#open-game").setInputFiles(await saved.path());
  const line = code.split("\n").findIndex((one) => one.includes("collide.bounce(")) + 1;
  await expect(rows(page)).toHaveText([RegExp(`^Line ${line}bounce`)]);
});

test("stored games and recordings still open", async ({ app, page }) => {
  const { link, storage } = JSON.parse(read("tests/stored/games-v1.json"));
  await app.open(link);
  await page.locator("#game-cover").click();
  await expect(page.locator("#game-printed")).toHaveText("2 1", PATIENT);
  await page.evaluate((all) => Object.assign(localStorage, all), storage);
  await app.open("make");
  await app.continueAs();
  await app.click("Kept");
  expect(await gameCode(page)).toBe("print('kept')\n");
  await app.click("Games");
  await page.locator("#open-game").setInputFiles(path("tests/stored/recording-v1.json"));
  await expect(rows(page)).toHaveText([
    /hero hits wall/,
    /Yes: nothing is between hero and coin/,
    /body is in the air/,
  ]);
});

test("scene text with fractions is offered rounded", async ({ app, page }) => {
  await app.open("circle?a=10.4,20.6,5&b=30,20,7.5");
  await app.click("Open it rounded");
  expect(await app.scene()).toContain("circle?a=10,21,5&b=30,20,8");
  await app.click("Share");
  await page.locator("#pasted").fill("bounce?a=circle,9.5,9,4&a.speed=0.75,1&b=rect,0,30.2,50,5");
  await app.click("Open");
  await app.click("Open it rounded");
  expect(await app.scene()).toContain("a=circle,10,9,4&a.speed=0.75,1&b=rect,0,30,50,5");
});
