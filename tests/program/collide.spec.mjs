import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect, test } from "@playwright/test";
import { CASES, collide, expectCase, framesOf, path, VERSION } from "../support.mjs";

test("every case holds", () => {
  const frames = framesOf(CASES.map(({ scene }) => scene));
  expect(frames).toHaveLength(CASES.length);
  for (const [index, expected] of CASES.entries()) expectCase(expected, frames[index]);
});

test("people get the verdict and the working", () => {
  const { stdout, status } = collide(["rect?a=120,100,180,140&b=240,300,240,120"]);
  expect(status).toBe(0);
  expect(stdout).toContain("No collision. A ends above B, with 60 empty rows between them.");
  expect(stdout).toMatch(/a\.bottom >= b\.top +239 ≥ 300 +no\n$/);
});

test("the exit status tells a refusal from bad usage", () => {
  expect(collide(["rect?a=1"])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("y is missing"),
  });
  expect(collide(["--json"], "nothing\nrect").status).toBe(1);
  expect(collide(["--jason"]).status).toBe(2);
  expect(collide(["rect", "circle"]).status).toBe(2);
  expect(collide(["--help"]).status).toBe(0);
  expect(collide(["--version"]).stdout).toBe(`collide ${VERSION}\n`);
});

test("each line gets one answer, however it ends", () => {
  const frames = framesOf(["rect\r", "?", `rect?${"é".repeat(2 ** 20)}`, "circle"]);
  expect(frames.map(({ key }) => key)).toEqual([undefined, "mode", "mode", undefined]);
  expect(frames[2].error).toContain("1 MiB");
});

test("blank lines are passed over", () => {
  const { stdout, status } = collide(["--json"], "\uFEFF\r\nrect\n\n \t\r\ncircle\n\n");
  expect(status).toBe(0);
  expect(stdout.trimEnd().split("\n").map(JSON.parse)).toEqual(framesOf(["rect", "circle"]));
});

test("a wrong encoding is named", () => {
  const utf16 = () => Buffer.from("\uFEFFrect\r\ncircle\r\n", "utf16le");
  for (const input of [utf16(), utf16().swap16()]) {
    expect(collide([], input)).toMatchObject({
      status: 1,
      stderr: "collide: This text is UTF-16. Save it as UTF-8.\n",
    });
  }
  expect(collide([], Buffer.from("rect", "utf16le")).stderr).toContain("not UTF-8");
  const { stdout } = collide(["--json"], Buffer.from("rect?a=\x965,0,9,9\ncircle\n", "latin1"));
  expect(stdout.trimEnd().split("\n").map(JSON.parse)).toMatchObject([
    { key: "mode", error: expect.stringContaining("not UTF-8") },
    { scene: expect.stringMatching(/^circle/) },
  ]);
});

test("a 64-pixel row is exact in JSON", () => {
  const row = "1".repeat(64);
  const [{ steps }] = framesOf([`pixel?a=0,0,${row}&b=0,0,${row}`]);
  expect(steps.at(-1)).toMatchObject({
    left: "18446744073709551615",
    op: "!=",
    right: 0,
    holds: true,
  });
});

test("the server gives out the page and nothing else", async ({ request }) => {
  const server = spawn(process.execPath, [
    path("build/scripts/serve.mjs"),
    path("dist/index.html"),
    "0",
    "0.0.0.0",
  ]);
  try {
    const said = String(await once(server.stdout, "data"));
    const [address] = said.match(/http:\/\/127\.0\.0\.1:\d+\//);
    expect(said).toMatch(/For the classroom: http|on no network/);
    expect(await (await request.get(address)).text()).toContain(">Collision Playground</title>");
    for (const other of ["Makefile", "dist/", "index.html.bak"]) {
      expect((await request.get(address + other)).status()).toBe(404);
    }
  } finally {
    server.kill();
  }
});
