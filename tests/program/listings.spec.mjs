/** The parts of web/listings/ that no frame's values can vouch for. */
import { execFileSync } from "node:child_process";
import { expect, test } from "@playwright/test";
import { readSource, runListing, shapeMakers } from "../listings.mjs";
import { path, seededDice } from "../support.mjs";
import { askProgram } from "./ask.mjs";

/** Those whose scenes are not two shapes of their topic's name. `args` is given C's own arguments. */
function gameCase(topic, make, roll) {
  const pair = (mode, ...kinds) => {
    const [a, b] = kinds.map((kind) => make[kind]());
    return {
      scene: `${mode}?a=${mode === "ray" ? "" : `${kinds[0]},`}${a.text}&b=${kinds[1]},${b.text}`,
      args: () => [a.shape, b.shape],
    };
  };
  const speed = `&a.speed=${roll(19) - 9},${roll(19) - 9}`;
  if (topic === "nearest") return pair("mixed", "circle", "rect");
  if (topic === "sight") return pair("ray", "line", "rect");
  if (topic === "push") return pair("mixed", "rect", "rect");
  if (topic === "axes") return pair("polygon", "outline", "outline");
  if (topic === "bounce")
    return {
      scene: `bounce?a=circle,0,0,9${speed}&b=line,${make.line().text}`,
      args: (given) => given,
    };
  if (topic === "balls")
    return {
      scene: `pool?a=circle,0,0,9${speed}&a.mass=${1 + roll(3)}&b=circle,${roll(19) - 9},${roll(19) - 9},6`,
      args: (given) => given.map((ball) => ({ is: "Puck", ...ball })),
    };
  const { text, shape } = make.level();
  return {
    scene: `tiles?a=${roll(20) - 9},${roll(20) - 9},2,3${speed}&${text}`,
    args: ([box, dx, dy]) => [{ is: "Rect", ...box }, dx, dy, shape],
  };
}

function wrongCase({ id, topic }, make, roll) {
  if (!(topic in make)) return { id, ...gameCase(topic, make, roll) };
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
  return { id, scene, args: () => pair };
}

for (const language of ["js", "python"]) {
  test(`Break it's ${language} is wrong just where its C is`, async () => {
    const [ask, roll] = [askProgram(), seededDice(15)];
    const [{ mistakes }] = ask(["mistakes"]);
    const { wrongTests } = (await readSource())[language];
    expect(Object.keys(wrongTests).sort()).toEqual(mistakes.map(({ id }) => id).sort());
    const cases = Array.from({ length: 300 }, (_, index) =>
      mistakes.map((mistake) =>
        wrongCase(mistake, shapeMakers(roll, [2, 6, 600][index % 3]), roll),
      ),
    ).flat();
    const inC = ask(cases.flatMap(({ id, scene }) => [`stage ${scene}`, `wrong ${id}`]));
    expect(inC).toHaveLength(cases.length);
    const asked = cases
      .map((one, index) => ({ ...one, ...inC[index] }))
      .filter(({ ruling }) => ruling);
    expect(new Set(asked.map(({ id }) => id)).size).toBe(mistakes.length);
    const runs = await runListing(
      language,
      asked.map(({ id, args, shapes }) => [[`wrong_${id}`, ...args(shapes)]]),
    );
    const differs = ({ ruling }, index) =>
      [runs[index].results[0]].flat().some((part, axis) => Math.abs(part - ruling[axis]) > 0.001);
    expect(asked.filter(differs)).toEqual([]);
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

for (const [pygame, version] of [
  ["pygame", /pygame 2\./],
  ["newer-pygame", /pygame 2\.6\./],
]) {
  test(`what the page says of pygame is true of ${pygame}`, () => {
    test.slow();
    const env = { ...process.env, PYTHONPATH: path("web/listings") };
    const command = [pygame, "-B", path("tests/program/pygame_claims.py")];
    const said = execFileSync(path("web/scripts/tool.sh"), command, { env, encoding: "utf8" });
    expect(said).toMatch(version);
    expect(said).toContain("all hold");
  });
}
