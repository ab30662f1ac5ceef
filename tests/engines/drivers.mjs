/** Firefox and WebKit, each behind the same few calls. Playwright cannot drive Debian's builds. */
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { expect } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { path } from "../support.mjs";

const installed = (name) => String(execFileSync(path("web/scripts/tool.sh"), [name])).trim();

async function firefox() {
  const executablePath = installed("firefox");
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath,
    defaultViewport: { width: 1366, height: 680 },
  });
  const page = await browser.newPage();
  return {
    open: (url) => page.goto(url),
    run: (source) => page.evaluate(source),
    screenshot: () => page.screenshot({ encoding: "base64" }),
    async drag(from, to) {
      await page.mouse.move(from.x, from.y);
      await page.mouse.down();
      await page.mouse.move(to.x, to.y, { steps: 3 });
      await page.mouse.up();
    },
    close: () => browser.close(),
  };
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function webkit() {
  const port = await freePort();
  const command = ["-a", "-s", "-screen 0 1400x900x24", installed("webkit"), `--port=${port}`];
  const driver = spawn("xvfb-run", command, { detached: true, stdio: "ignore" });
  const stop = () => driver.exitCode ?? process.kill(-driver.pid);
  async function ask(route, body, method = body ? "POST" : "GET") {
    const response = await fetch(`http://127.0.0.1:${port}/${route}`, {
      method,
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${route}: ${value.error}: ${value.message}`);
    return value;
  }
  let session;
  try {
    await expect(() => ask("status")).toPass({ timeout: 60_000 });
    session = `session/${(await ask("session", { capabilities: {} })).sessionId}`;
    await ask(`${session}/window/rect`, { width: 1366, height: 760 });
  } catch (error) {
    stop();
    throw error;
  }
  const move = ({ x, y }) => ({ type: "pointerMove", x: Math.round(x), y: Math.round(y) });
  return {
    open: (url) => ask(`${session}/url`, { url }),
    run: (source) => ask(`${session}/execute/sync`, { script: `return ${source}`, args: [] }),
    screenshot: () => ask(`${session}/screenshot`),
    drag(from, to) {
      const actions = [
        move(from),
        { type: "pointerDown", button: 0 },
        move(to),
        { type: "pointerUp", button: 0 },
      ];
      return ask(`${session}/actions`, { actions: [{ type: "pointer", id: "mouse", actions }] });
    },
    close: () => ask(session, undefined, "DELETE").finally(stop),
  };
}

export const DRIVERS = { Firefox: firefox, WebKit: webkit };
