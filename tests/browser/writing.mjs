/** Ways to use Write it. */
import { readFileSync } from "node:fs";
import { path } from "../support.mjs";

export const words = (page) => page.locator("#write-words");
export const answer = (file) => readFileSync(path(`tests/answers/${file}`), "utf8");
export const PATIENT = { timeout: 60_000 };

export async function run(app, code, button = "Check") {
  await app.page
    .locator("#own-code")
    .evaluate((node, value) => Object.assign(node, { value }).id, code);
  await app.click(button);
}
