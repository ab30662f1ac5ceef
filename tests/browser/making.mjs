/** Ways to use Make. */
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { deflateSync, strToU8, unzipSync } from "fflate";
import { expect } from "./playground.mjs";

export const PATIENT = { timeout: 40_000 };

export function linkOf(code, language) {
  const json = JSON.stringify({ format: "collision-playground-code", version: 1, language, code });
  return `make?code=${Buffer.from(deflateSync(strToU8(json))).toString("base64url")}`;
}

export const frameNumber = async (page) =>
  Number(/\d+/.exec(await page.locator("#game-count").textContent()));
export const reaches = (page, frame) =>
  expect.poll(() => frameNumber(page), PATIENT).toBeGreaterThanOrEqual(frame);
export const gameCode = (page) => page.locator("#game-text").evaluate(({ value }) => value);
export const typeGame = (page, code) =>
  page.locator("#game-text").evaluate((node, text) => {
    node.value = text;
  }, code);

/** Presses Download, and unpacks it into a folder. */
export async function downloadInto(app, folder) {
  const zip = await app.download("Download");
  for (const [name, bytes] of Object.entries(unzipSync(zip))) {
    const file = `${folder}/${name.replace(/^[^/]*\//, "")}`;
    if (name.endsWith("/")) continue;
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, bytes);
  }
  return zip;
}
