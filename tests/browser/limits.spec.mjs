/** Each limit in the page, just within and just past. The test's time-out is the cap on time. */
import { readFileSync } from "node:fs";
import { crc32, deflateRawSync, deflateSync } from "node:zlib";
import { launchWith } from "../launch.mjs";
import { SCENE_LIMITS } from "../limits.mjs";
import { path } from "../support.mjs";
import { expect, test } from "./playground.mjs";

// 256 MB for JavaScript's heap, and as much for WebAssembly's.
const CAPS = "--js-flags=--max-old-space-size=256 --wasm-max-mem-pages=4096";
test.use({ hideWebGl: false, launchOptions: launchWith(CAPS) });

const load = (page, text) => page.evaluate((link) => playground.load(link).error ?? "", text);
const jsonOf = (kind, members) =>
  JSON.stringify({ format: `collision-playground-${kind}`, version: 1, ...members });
const sceneFile = (members) => jsonOf("scene", { scene: "rect", ...members });
const packed = (text) => deflateRawSync(text).toString("base64url");

/** `attempt` tries something of a given size, and returns the refusal or an empty string. */
async function expectLimit(app, limit, named, attempt) {
  await app.open("circle?a=1,2,3&b=4,5,6");
  expect(await attempt(limit + 1), `past ${named}`).toContain(named);
  expect(await app.scene()).toBe("circle?a=1,2,3&b=4,5,6");
  expect(await attempt(limit), `within ${named}`).toBe("");
  expect(await app.scene()).not.toBe("circle?a=1,2,3&b=4,5,6");
}

test("scene text", async ({ app, page }) => {
  for (const { scene, limit, named } of SCENE_LIMITS)
    await expectLimit(app, limit, named, (n) => load(page, scene(n)));
});

test("lessons and code in links", async ({ app, page }) => {
  const lesson = (scenes, size = 0) =>
    load(page, `lesson?data=${packed(jsonOf("lesson", { scenes }).padEnd(size))}`);
  const slide = { scene: "rect" };
  await expectLimit(app, 100, "100 scenes", (n) => lesson(Array(n).fill(slide)));
  await expectLimit(app, 1000, "1,000 characters", (n) =>
    lesson([{ ...slide, try: "x".repeat(n) }]),
  );
  await expectLimit(app, 2 ** 20, "1 MiB", (n) => lesson([slide], n));
  await expectLimit(app, 100_000, "100,000", (n) =>
    load(page, `practice?write=rect&code=${packed(jsonOf("code", { code: "x".repeat(n) }))}`),
  );
  await page.evaluate(() => localStorage.clear());
  await expectLimit(app, 40, "40", (n) => load(page, `practice?count=${n}`));
  await expectLimit(app, 999_999, "999,999", (n) => load(page, `practice?seed=${n}`));
  // More than the whole heap, from a link of 400 KB.
  expect(await load(page, `lesson?data=${packed(Buffer.alloc(400e6, " "))}`)).toContain("1 MiB");
});

/** One bit a pixel, all black. */
function png(w, h) {
  const number = (value) => Buffer.from(value.toString(16).padStart(8, "0"), "hex");
  const chunk = (kind, data) => {
    const body = Buffer.concat([Buffer.from(kind), data]);
    return [number(data.length), body, number(crc32(body))];
  };
  return Buffer.concat([
    Buffer.from("89504e470d0a1a0a", "hex"),
    ...chunk("IHDR", Buffer.concat([number(w), number(h), Buffer.from([1, 0, 0, 0, 0])])),
    ...chunk("IDAT", deflateSync(Buffer.alloc((1 + Math.ceil(w / 8)) * h))),
    ...chunk("IEND", Buffer.alloc(0)),
  ]);
}

/** Drops a file on the page, and returns the refusal or an empty string. */
async function drop({ app, page }, bytes) {
  await page.evaluate(() => document.querySelector("#message-close").click());
  const before = await app.scene();
  const input = await page.evaluateHandle(() =>
    document.body.appendChild(Object.assign(document.createElement("input"), { type: "file" })),
  );
  await input.setInputFiles({ name: "f", mimeType: "application/octet-stream", buffer: bytes });
  await input.evaluate((node) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(node.files[0]);
    node.remove();
    window.dispatchEvent(new DragEvent("drop", { dataTransfer }));
  });
  await page.waitForFunction(
    (old) => playground.frame().scene !== old || playground.frame().ui.problem,
    before,
  );
  return (await app.frame()).ui.problem?.error ?? "";
}

test("files", async ({ app, page }) => {
  const give = (bytes) => drop({ app, page }, Buffer.from(bytes));
  const picture = readFileSync(path("tests/pictures/alpha.png"));
  const dot = { name: "dot", w: 1, h: 1, rgba: "AAAAAA==" };
  await expectLimit(app, 32 * 2 ** 20, "32 MiB", (n) => give(Buffer.concat([picture], n)));
  await expectLimit(app, 200, "200 pictures", (n) =>
    give(sceneFile({ pictures: Array(n).fill(dot) })),
  );
  await expectLimit(app, 8000, "64 megapixels", (n) => give(png(8000, n)));
  for (const [w, h, size] of [
    [640, 480, [640, 480]],
    [641, 480, [640, 479]],
    [640, 481, [639, 480]],
  ]) {
    await give(png(w, h));
    const { sprites, notices } = await app.frame();
    expect([sprites.a.w, sprites.a.h]).toEqual(size);
    expect(notices.join().includes("scaled")).toBe(w * h > 640 * 480);
  }
});
