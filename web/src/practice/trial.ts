/** Checking a student's function against the core, and putting the outcome into words. */

import { point } from "../base/dom";
import { grouped, sentences, t, tn } from "../base/messages";
import type { Engine } from "../bridge/engine";
import { ask, type Case } from "./requests";
import type { Outcome, Runner } from "./runner";

const MOST_SHRINKS = 300;

export interface Verdict {
  passed: boolean;
  words: HTMLElement[];
  /** To put on the stage. */
  scene?: string;
  line?: number;
  /** What stopped the function, if something did. */
  trouble?: string;
}

const shapesOf = (cases: Case[]) => cases.map(({ shapes }) => shapes);

export function troubleWords({ trouble, line }: Outcome): HTMLElement {
  return point(line ? t("Line {line}:", { line }) : "", trouble);
}

/** Slips that JavaScript lets pass in silence. */
function slips({ unknown }: Outcome, code: string): HTMLElement[] {
  const found = [
    unknown &&
      point(
        t("A shape has no “{field}”.", { field: unknown[0] }),
        t("It has {fields}.", { fields: unknown[1].join(", ") }),
      ),
    /\^\s*2/.test(code) && point(t("^ does not square."), t("Write n * n, or n ** 2.")),
  ];
  return found.filter((one) => one instanceof HTMLElement);
}

function edgeWords(failed: string[]): string {
  const [cases, count] = [failed.slice(0, 3).join("; "), failed.length - 3];
  if (count <= 0) return t("Edge cases that fail: {cases}.", { cases });
  return tn(
    "Edge cases that fail: {cases}; and {count} more.",
    "Edge cases that fail: {cases}; and {count} more.",
    { cases, count },
  );
}

async function shrink(engine: Engine, runner: Runner, start: Case, keeping: string): Promise<Case> {
  let smallest = start;
  for (let round = 0; round < MOST_SHRINKS; round++) {
    const { cases } = ask(engine, "smaller", keeping, smallest.scene);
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
      ...(scene ? [point("", t("The stage shows the scene that it was given."))] : []),
    ];
    return { passed: false, words, scene, line: outcome.line, trouble: outcome.trouble };
  }
  const finding = ask(engine, "judge", topic, outcome.said);
  const { failed, edgeCount, mistake, smallest } = finding;
  const failedEdges = [...new Set(finding.failedEdges)];
  if (!smallest) {
    const tried = t("Edge cases tried: {edges}. Random scenes tried: {random}.", {
      edges: grouped(edgeCount),
      random: grouped(cases.length - edgeCount),
    });
    return {
      passed: true,
      words: [
        point(
          t("✓ It agrees with the right test."),
          sentences(tried, t("Drag the shapes to watch it work.")),
        ),
      ],
    };
  }
  const words: HTMLElement[] = [
    point(
      tn("✕ Wrong on {failed} of {count} scene.", "✕ Wrong on {failed} of {count} scenes.", {
        failed: grouped(failed),
        count: cases.length,
      }),
      t("The stage shows a small one."),
    ),
  ];
  words.push(...slips(outcome, code));
  if (mistake && words.length === 1) words.push(point(mistake.guess, mistake.why));
  if (failedEdges.length > 0) words.push(point("", edgeWords(failedEdges)));
  return {
    passed: false,
    words,
    scene: (await shrink(engine, runner, smallest, mistake?.id ?? topic)).scene,
  };
}
