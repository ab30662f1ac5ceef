/** What a newcomer does first: `make run`, open the address that it prints, and drag a shape. */
import assert from "node:assert";
import { execFileSync, spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { chromium } from "@playwright/test";

const executablePath = String(execFileSync("web/scripts/tool.sh", ["chromium"])).trim();
const browser = await chromium.launch({ executablePath });
const server = spawn("make", ["run", "PORT=0"], { detached: true });
server.stderr.pipe(process.stderr);
try {
  let address;
  for await (const line of createInterface(server.stdout)) {
    address = /^Open (\S+)/.exec(line)?.[1];
    if (address) break;
  }
  assert(address, "make run printed no address");
  const page = await browser.newPage();
  await page.goto(address);
  await page.locator('#verdict[data-hit="false"]').waitFor();
  await page
    .locator('[data-handle="a"]')
    .dragTo(page.locator('[data-handle="b"]'), { force: true });
  await page.locator('#verdict[data-hit="true"]').waitFor();
  console.log(`the page runs at ${address}, and a drag makes a hit`);
} finally {
  await browser.close();
  server.stderr.unpipe(); // make would report being stopped as an error
  if (server.exitCode === null) process.kill(-server.pid);
}
