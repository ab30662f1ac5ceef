/** The parts of web/listings/ that no frame's values can vouch for. */
import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { readSource, runListing, shapeMakers } from "../listings.mjs";
import { path, seededDice } from "../support.mjs";

function askProgram() {
  const program = test.info().outputPath("ask");
  const objects = readdirSync(path("src"), { recursive: true })
    .filter((file) => file.endsWith(".c") && !/^(sdl|cli)\//.test(file))
    .map((file) => path(`build/native/src/${file.slice(0, -1)}o`));
  const source = path("tests/program/ask.c");
  execFileSync("cc", [`-I${path("src")}`, source, ...objects, "-lm", "-o", program]);
  return (lines) =>
    execFileSync(program, { input: `${lines.join("\n")}\n`, encoding: "utf8" })
      .trimEnd()
      .split("\n")
      .map(JSON.parse);
}

function wrongCase({ id, topic }, make) {
  const [a, b] = [make[topic](), make[topic === "bullet" ? "rect" : topic]()];
  let [scene, pair] = [`${topic}?a=${a.text}&b=${b.text}`, [a.shape, b.shape]];
  if (topic === "pixel") pair = pair.map((one) => ({ ...one, is: "Picture", colours: one.rows }));
  if (topic === "bullet") {
    scene = `bullet?a=${a.text}&b=rect,${b.text}&frames=3`;
    pair = [
      { ...a.shape, frames: 3 },
      { is: "Target", shape: b.shape, dx: 0, dy: 0 },
    ];
  }
  return { id, scene, calls: [[`wrong_${id}`, ...pair]] };
}

for (const language of ["js", "python"]) {
  test(`Break it's ${language} is wrong just where its C is`, async () => {
    const [ask, roll] = [askProgram(), seededDice(15)];
    const [{ mistakes }] = ask(["mistakes"]);
    const { wrongTests } = (await readSource())[language];
    expect(Object.keys(wrongTests).sort()).toEqual(mistakes.map(({ id }) => id).sort());
    const cases = Array.from({ length: 300 }, (_, index) =>
      mistakes.map((mistake) => wrongCase(mistake, shapeMakers(roll, [2, 6, 600][index % 3]))),
    ).flat();
    const inC = ask(cases.flatMap(({ id, scene }) => [`stage ${scene}`, `wrong ${id}`]));
    const runs = await runListing(
      language,
      cases.map(({ calls }) => calls),
    );
    expect(inC).toHaveLength(cases.length);
    expect(cases.filter((_, index) => runs[index].results[0] !== inC[index].hit)).toEqual([]);
  });

  test(`a crowd's three methods find the same pairs in ${language}`, async () => {
    const roll = seededDice(15);
    const boxes = Array.from({ length: 80 }, () => {
      const [left, top] = [roll(200) - 100, roll(200) - 100];
      return { is: "Box", left, top, right: left + roll(40), bottom: top + roll(40) };
    });
    const apart = (a, b) => a.right < b.left || a.bottom < b.top;
    const pairs = boxes.flatMap((a, i) =>
      boxes.flatMap((b, j) => (i < j && !apart(a, b) && !apart(b, a) ? [`${i},${j}`] : [])),
    );
    const calls = ["every_pair", "by_grid", "by_sweep"].map((name) => [name, boxes]);
    const [{ results }] = await runListing(language, [[["pairs_among", 80], ...calls]]);
    expect(pairs.length).toBeGreaterThan(50);
    expect(results.shift()).toBe(3160);
    for (const found of results) expect(found.sort()).toEqual(pairs.sort());
  });
}

test("what the page says of pygame is true", () => {
  test.slow();
  const env = { ...process.env, PYTHONPATH: path("web/listings") };
  const command = ["pygame", "-B", path("tests/program/pygame_claims.py")];
  const said = execFileSync(path("web/scripts/tool.sh"), command, { env, encoding: "utf8" });
  expect(said).toContain("all hold");
});
