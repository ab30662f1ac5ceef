/** What a student's code can find of the page's stores, asked in the same way in every engine. */
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { expect } from "@playwright/test";
import { path } from "../support.mjs";

/** A page from a disk has fewer stores. */
export async function servePage() {
  const server = createServer((_, response) =>
    response.setHeader("Content-Type", "text/html").end(readFileSync(path("dist/index.html"))),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  const address = `http://127.0.0.1:${server.address().port}/index.html`;
  return { address, close: () => server.close() };
}

/** Runs in the page. It leaves something in every store that a worker could open. */
async function plant() {
  await new Promise((done) => {
    indexedDB.open("planted").onsuccess = done;
  });
  await caches.open("planted");
  await new Promise((held) => navigator.locks.request("planted", () => new Promise(held)));
  window.planted = new BroadcastChannel("planted");
  planted.onmessage = () => planted.postMessage("heard");
}

/** Runs anywhere, and names the stores in which it finds what was planted. */
async function look() {
  const ways = {
    indexedDB: async () => (await indexedDB.databases()).some(({ name }) => name === "planted"),
    caches: () => caches.has("planted"),
    locks: async () => (await navigator.locks.query()).held.length > 0,
    channel: () =>
      new Promise((done) => {
        const channel = new BroadcastChannel("planted");
        channel.onmessage = ({ data }) => data === "heard" && done(true);
        channel.postMessage("anyone?");
        setTimeout(() => done(false), 1500);
      }),
  };
  const found = [];
  for (const [name, way] of Object.entries(ways)) {
    if (await (async () => way())().catch(() => false)) found.push(name);
  }
  return found.join();
}

const STUDENT = `const look = ${look};
const inner = new Promise((done) => {
  const source = new Blob(["(" + look + ")().then(postMessage)"], { type: "text/javascript" });
  const worker = new Worker(URL.createObjectURL(source));
  worker.onmessage = ({ data }) => done(data);
  worker.onerror = (event) => done("an error: " + event.message);
});
let found;
Promise.all([look(), inner]).then((both) => { found = both; });
function rectsHit(a, b) {
  if (found) console.log("found [" + found.join("] [") + "]");
  return a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;
}`;

/** `run(script, argument)` calls a function in the page that `servePage` serves. */
export async function expectOutOfReach(run) {
  await run(plant);
  expect(await run(look), "from the page itself").toBe("indexedDB,caches,locks,channel");
  await run((code) => {
    playground.load("practice?write=rect&listing=js");
    document.querySelector("#own-code").value = code;
    document.querySelector("#write-check").click();
  }, STUDENT);
  // Each move of A runs the function again.
  const printed = (key) => {
    const move = new KeyboardEvent("keydown", { key, bubbles: true });
    document.querySelector('[data-handle="a"]').dispatchEvent(move);
    return document.querySelector("#printed").textContent;
  };
  await expect.poll(() => run(printed, "ArrowRight"), { timeout: 40_000 }).toContain("found");
  expect(await run(printed, "ArrowLeft")).toContain("found [] []");
}
