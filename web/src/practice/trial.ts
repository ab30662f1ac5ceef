/** Checking a student's function against the core, and putting the outcome into words. */
import { point } from "../base/dom";
import type { Engine } from "../bridge/engine";
import { ask, type Case, type Finding } from "./requests";
import type { Outcome, Runner } from "./runner";

const MOST_SHRINKS = 300;

export interface Verdict {
  passed: boolean;
  words: HTMLElement[];
  /** To put on the stage. */
  scene?: string;
  line?: number;
}

const shapesOf = (cases: Case[]) => cases.map(({ shapes }) => shapes);

export function troubleWords({ trouble, line }: Outcome): HTMLElement {
  return point(line ? `Line ${line}:` : "", trouble);
}

/** Slips that JavaScript lets pass in silence. */
function slips({ unknown }: Outcome, code: string): HTMLElement[] {
  const found = [
    unknown && point(`A shape has no “${unknown[0]}”.`, `It has ${unknown[1].join(", ")}.`),
    /\^\s*2/.test(code) && point("^ does not square.", "Write n * n, or n ** 2."),
  ];
  return found.filter((one) => one instanceof HTMLElement);
}

async function shrink(
  engine: Engine,
  runner: Runner,
  start: Case,
  { mistake }: Finding,
): Promise<Case> {
  let smallest = start;
  for (let round = 0; round < MOST_SHRINKS; round++) {
    const { cases } = ask(engine, "smaller", mistake?.id ?? "none", smallest.scene);
    const { said } = await runner.run(shapesOf(cases));
    const next = cases.find(({ hit }, index) => said[index] === (hit ? "0" : "1"));
    if (!next) break;
    smallest = next;
  }
  return smallest;
}

export async function trial(
  engine: Engine,
  runner: Runner,
  topic: string,
  code: string,
): Promise<Verdict> {
  const { cases } = ask(engine, "cases", topic);
  const outcome = await runner.run(shapesOf(cases));
  if (outcome.trouble) {
    const scene = cases[outcome.at ?? -1]?.scene;
    const words = [
      troubleWords(outcome),
      ...slips(outcome, code),
      ...(scene ? [point("", "The stage shows the scene that it was given.")] : []),
    ];
    return { passed: false, words, scene, line: outcome.line };
  }
  const finding = ask(engine, "judge", topic, outcome.said);
  const { failed, edgeCount, mistake, smallest } = finding;
  const failedEdges = [...new Set(finding.failedEdges)];
  const count = (number: number) => number.toLocaleString("en");
  if (!smallest) {
    const tried = `${edgeCount} edge cases and ${count(cases.length - edgeCount)} random scenes`;
    return {
      passed: true,
      words: [
        point("✓ It agrees with the right test", `on ${tried}. Drag the shapes to watch it work.`),
      ],
    };
  }
  const words: HTMLElement[] = [
    point(
      `✕ Wrong on ${count(failed)} of ${count(cases.length)} scenes.`,
      "The stage shows a small one.",
    ),
  ];
  words.push(...slips(outcome, code));
  if (mistake && words.length === 1)
    words.push(point(`It looks as if it ${mistake.name}.`, mistake.why));
  const more = failedEdges.length > 3 ? `; and ${failedEdges.length - 3} more` : "";
  if (failedEdges.length > 0)
    words.push(point("", `Edge cases that fail: ${failedEdges.slice(0, 3).join("; ")}${more}.`));
  return { passed: false, words, scene: (await shrink(engine, runner, smallest, finding)).scene };
}
