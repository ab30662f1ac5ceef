import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { path } from "../support.mjs";

/** Builds the program with the example, and with ask.c in place of its main. */
function buildExample(cwd) {
  const [, topic] = /```c\n(.*?)```/s.exec(readFileSync(path("docs/adding-a-topic.md"), "utf8"));
  for (const name of ["src", "Makefile"]) cpSync(path(name), `${cwd}/${name}`, { recursive: true });
  cpSync(path("tests/program/ask.c"), `${cwd}/src/cli/main.c`);
  writeFileSync(`${cwd}/src/practice/topics/point.c`, topic);
  const env = { ...process.env, MAKEFLAGS: "" };
  execFileSync("make", ["build/collide", "CFLAGS=-O0 -Werror"], { cwd, env, stdio: "pipe" });
  return (request) =>
    String(execFileSync("build/collide", { cwd, input: `${request}\n`, maxBuffer: 2 ** 28 }));
}

function expectAsStored(ask, name) {
  const [, ...blocks] = readFileSync(path(`tests/stored/${name}`), "utf8").split("\n> ");
  expect(blocks.length).toBeGreaterThan(0);
  for (const block of blocks) {
    const [request, ...lines] = block.trim().split("\n");
    const answer = ask(request);
    for (const line of lines) {
      const [member] = line.split(" ");
      const found = answer.matchAll(new RegExp(`"${member}":("[^"]*"|\\[[^\\]]*\\]|\\w+)`, "g"));
      expect([member, ...[...found].map(([, value]) => value)].join(" "), request).toBe(line);
    }
  }
}

/** Worked out from the question's scene text alone. */
function rightAnswer({ scene, asking }) {
  const [x, y, , bx, by, r] = scene.match(/\d+/g).map(Number);
  const beyondRim = (at) => (at - bx) ** 2 + (y - by) ** 2 - r * r;
  if (asking === "hit") return Number(beyondRim(x) <= 0);
  return Array.from({ length: 30 }, (_, step) => x + step).find((at) => beyondRim(at) === 0);
}

test("the one file that docs/adding-a-topic.md shows is a whole topic, and changes no other", () => {
  const ask = buildExample(test.info().outputPath());
  const json = (request) => JSON.parse(ask(request));
  expect(json("topics").topics.at(-1)).toEqual({
    name: "point",
    title: "Point",
    task: false,
    asks: true,
    decision: "hit",
    scene: "point",
  });
  expect(json("mistakes").mistakes.at(-1)).toMatchObject({ id: "box", topic: "point" });

  const { questions } = json("questions topics=point&count=20");
  expect(new Set(questions.map(({ asking }) => asking))).toEqual(new Set(["hit", "touch"]));
  expect(questions[0].prompt).toBe("Is point A in circle B? The rim counts.");
  const marked = json(`mark topics=point&count=20 ${questions.map(rightAnswer).join(";")} Ada`);
  expect(marked.score).toBe(20);

  const mixed = json("questions topics=point,rect&count=2&seed=2");
  expect(mixed.questions.map(({ topic }) => topic)).toEqual(["rect", "point"]);
  for (const answer of [marked, json(`mark ${mixed.assignment} 1;1 Ada`)]) {
    expect(answer.code).toMatch(/^CPR2-/);
  }

  expectAsStored(ask, "questions-v1.txt");
  expectAsStored(ask, "codes-v1.txt");
  expectAsStored(ask, "practice-v2.txt");
});
