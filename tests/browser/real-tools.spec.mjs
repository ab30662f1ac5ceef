/** A game from Make is downloaded, and run in the real Pygame Zero or p5. It must reach the same states, and look alike. */
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { eventsAt, read, startGame } from "../games.mjs";
import { modules } from "../modules.mjs";
import { path } from "../support.mjs";
import { downloadInto, linkOf, PATIENT, reaches } from "./making.mjs";
import { expect, test } from "./playground.mjs";

const SMALL = read("tests/answers/games.txt")
  .split(/^== /m)
  .slice(1)
  .map((entry) => {
    const [name, language, script = ""] = entry.slice(0, entry.indexOf("\n")).split(": ");
    return {
      name,
      language,
      script,
      code: entry.slice(entry.indexOf("\n") + 1),
      frames: 40,
      drawn: name.startsWith("drawn"),
    };
  });

/** Each starter's input, and what tells its state, in words that both languages have. */
const STARTERS = {
  breakout: [
    "ArrowRight 60-75; move 150 300,300; ArrowLeft 200-230",
    "ball.shape.x, ball.shape.y, paddle.x, lives",
  ],
  platformer: [
    "ArrowRight 20-260; Space 60-64; ArrowUp 130-150",
    "player.box.x, player.box.y, player.dy",
  ],
  stealth: ["ArrowRight 5-200; ArrowUp 50-120", "player.x, player.y, guards[0].shape.x, alarm"],
  blank: ["ArrowRight 5-80; ArrowDown 9-12", "player.x, player.y"],
};
const starters = Object.entries(STARTERS)
  .flatMap(([name, [script, state]]) => [
    {
      name,
      script,
      language: "python",
      code: `${read(`web/make/${name}.py`)}\nplain = draw\ndef draw():\n    plain()\n    print(${state})\n`,
    },
    {
      name,
      script,
      language: "js",
      code: `${read(`web/make/${name}.js`)}\nconst plain = draw;\ndraw = () => { plain(); print(${state}); };\n`,
    },
  ])
  .map((one) => ({ ...one, frames: 300, drawn: true }));

/** Numbers are compared to four places, however each tool spells them. */
const tidy = (lines) =>
  lines.map((line) =>
    line.replace(/-?\d+(\.\d+)?(e-?\d+)?/g, (number) =>
      String(Number(Number(number).toFixed(4)) + 0),
    ),
  );

function inPygameZero(folder, events) {
  const command = [
    "pygame",
    "-B",
    path("tests/starters/real_zero.py"),
    `${folder}/game.py`,
    JSON.stringify(events),
    `${folder}/first.png`,
  ];
  const said = execFileSync(path("web/scripts/tool.sh"), command, {
    encoding: "utf8",
    stdio: "pipe",
  });
  return { printed: said.split("\n").slice(0, -1), picture: readFileSync(`${folder}/first.png`) };
}

async function inP5(context, folder, events) {
  const page = await context.newPage();
  await page.route(/^http/, (route) =>
    route.request().url().endsWith("/p5@2.4.0/lib/p5.min.js")
      ? route.fulfill({ path: path("node_modules/p5/lib/p5.min.js") })
      : route.abort(),
  );
  // p5 draws its first frame by itself. The rest are asked for.
  await page.addInitScript(() => {
    window.printed = [];
    console.log = (...values) => printed.push(values.join(" "));
    const ask = requestAnimationFrame;
    window.requestAnimationFrame = (draw) => (window.frameCount ? 0 : ask(draw));
  });
  await page.goto(pathToFileURL(`${folder}/index.html`).href);
  await expect.poll(() => page.evaluate(() => window.frameCount), PATIENT).toBe(1);
  const result = await page.evaluate(async (all) => {
    const canvas = document.querySelector("canvas");
    const [picture, { left, top }] = [canvas.toDataURL(), canvas.getBoundingClientRect()];
    const keyCodes = {
      ArrowLeft: 37,
      ArrowUp: 38,
      ArrowRight: 39,
      ArrowDown: 40,
      Enter: 13,
      Space: 32,
      KeyA: 65,
    };
    for (const frame of all.slice(1)) {
      for (const { type, x, y, ...rest } of frame) {
        const at = {
          bubbles: true,
          clientX: left + x,
          clientY: top + y,
          buttons: Number(type === "down"),
          pointerType: "mouse",
        };
        canvas.dispatchEvent(
          rest.code
            ? new KeyboardEvent(type, { ...rest, bubbles: true, keyCode: keyCodes[rest.code] })
            : new PointerEvent(`pointer${type}`, at),
        );
        if (type === "up") canvas.dispatchEvent(new PointerEvent("click", at));
      }
      await redraw();
    }
    return { printed, picture };
  }, events);
  await page.close();
  return { ...result, picture: Buffer.from(result.picture.split(",")[1], "base64") };
}

/** Runs in the page. Of 16 by 10 patches, the largest difference in a mean colour, from 0 to 255. */
async function unlikeness(pngs) {
  const [one, other] = await Promise.all(
    pngs.map(async (png) => {
      const image = await createImageBitmap(
        new Blob([Uint8Array.from(atob(png), (c) => c.charCodeAt(0))]),
      );
      const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
      pen.drawImage(image, 0, 0);
      const [w, h] = [image.width / 16, image.height / 10];
      return Array.from(
        { length: 160 },
        (_, i) => pen.getImageData((i % 16) * w, (i >> 4) * h, w, h).data,
      ).flatMap((data) =>
        [0, 1, 2].map(
          (channel) =>
            data.reduce((sum, value, at) => sum + (at % 4 === channel ? value : 0), 0) /
            (data.length / 4),
        ),
      );
    }),
  );
  return Math.max(...one.map((mean, i) => Math.abs(mean - other[i])));
}

let sprites;

async function builtInSprites(app, page) {
  await app.click("Pictures");
  await page.locator("#picture-list li").first().waitFor();
  const found = await page.locator("#picture-list li").evaluateAll((items) =>
    items.map(({ firstChild: canvas, textContent }) => ({
      name: textContent.replace(".png", ""),
      w: canvas.width,
      h: canvas.height,
      rgba: [...canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data],
    })),
  );
  await page.keyboard.press("Escape");
  return found;
}

for (const language of ["python", "js"]) {
  for (const [title, games] of Object.entries({
    "the small games": SMALL,
    "the starters": starters,
  })) {
    test(`${title} run alike in the page and in the real tool, in ${language}`, async ({
      app,
      page,
      context,
    }) => {
      test.slow();
      await app.open();
      for (const { name, code, script, frames, drawn } of games.filter(
        (one) => one.language === language,
      )) {
        await page.evaluate((link) => playground.load(link), linkOf(code, language));
        await app.click("See the code");
        sprites ??= await builtInSprites(app, page);
        const folder = test.info().outputPath(name.replace(/\W/g, "-"));
        await downloadInto(app, folder);
        const events = Array.from({ length: frames }, (_, frame) => eventsAt(script, frame));
        const real =
          language === "js" ? await inP5(context, folder, events) : inPygameZero(folder, events);
        const { play, printed } = await startGame(code, language, sprites);
        for (const some of events) expect((await play(some)).halt, name).toBeUndefined();
        expect(drawn || printed.length > 0, name).toBe(true);
        expect.soft(tidy(printed), name).toEqual(tidy(real.printed));
        if (!drawn) continue;
        await app.click("Play");
        await page.keyboard.press("Escape");
        await reaches(page, 1);
        const ours = await page.locator("#game-words").screenshot();
        const apart = await page.evaluate(
          unlikeness,
          [ours, real.picture].map((png) => png.toString("base64")),
        );
        expect.soft(apart, `${name} looks alike`).toBeLessThan(40);
      }
    });
  }
}

test("those games use every name that Make offers", async () => {
  const { makeParts, P5 } = await modules("scripts/make-parts", "src/worker/p5");
  for (const [language, names] of Object.entries(makeParts().offered)) {
    const all = [...SMALL, ...starters]
      .filter((one) => one.language === language)
      .map(({ code }) => code)
      .join();
    // p5.spec.mjs has the helpers for numbers.
    expect(names.filter((name) => !(name in P5) && !RegExp(`\\b${name}\\b`).test(all))).toEqual([]);
  }
});

test("with no p5 to be had, the folder says what it needs", async ({ page }) => {
  await page.route(/^http/, (route) => route.abort());
  await page.goto(pathToFileURL(path("dist/starter-games/p5/index.html")).href);
  await expect(page.getByText("This game needs p5.")).toBeVisible();
});
