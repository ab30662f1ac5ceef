/** Checking a student's function against the core, and putting the outcome into words. */

import { button, point } from "../base/dom";
import { grouped, sentences, t, tn } from "../base/messages";
import type { Engine } from "../bridge/engine";
import type { Ruling } from "../worker/protocol";
import { isRight } from "./duel";
import { ask, type Case, type Finding, type Topic } from "./requests";
import type { Outcome, Runner } from "./runner";
import { edgeSlip, slips } from "./slips";

const MOST_SHRINKS = 300;
const BUDGET_MS = { small: 20_000, large: 3000 };
const FEWEST_TRIED = 2000;

export interface Verdict {
  passed: boolean;
  words: HTMLElement[];
  /** To put on the stage. */
  scene?: string;
  line?: number;
  /** What stopped the function, if something did. */
  trouble?: string;
  /** By the call that was stopped. */
  printed?: string[];
}

const callsOf = (cases: Case[]) => cases.map(({ shapes }) => JSON.stringify(shapes));

export function troubleWords({ trouble, line }: Pick<Outcome, "trouble" | "line">): HTMLElement {
  return point(line ? t("Line {line}:", { line }) : "", trouble);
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

async function shrink(
  engine: Engine,
  runner: Runner,
  { answer }: Topic,
  start: Case,
  keeping: string,
): Promise<Case> {
  let smallest = start;
  for (let round = 0; round < MOST_SHRINKS; round++) {
    const { cases } = ask(engine, "smaller", keeping, smallest.scene);
    const { rulings } = await runner.run(callsOf(cases), BUDGET_MS.large);
    const next = cases.find(
      (one, index) => rulings[index] && !isRight(answer, one, rulings[index]),
    );
    if (!next) break;
    smallest = next;
  }
  return smallest;
}

interface Attempt {
  rulings: Map<Case, Ruling | undefined>;
  outcome: Outcome;
  /** The case that it had trouble with, if it had any. */
  stopped?: Case;
}

/** Slow is not wrong. So large cases come last, and a function that is slow on them is excused the rest. */
async function attempt(runner: Runner, cases: Case[]): Promise<Attempt> {
  const rulings: Attempt["rulings"] = new Map();
  let outcome: Outcome = { rulings: [], printed: [] };
  for (const size of ["small", "large"] as const) {
    const some = cases.filter(({ large = false }) => large === (size === "large"));
    const next = await runner.run(callsOf(some), BUDGET_MS[size]);
    for (const [index, ruling] of next.rulings.entries()) rulings.set(some[index] as Case, ruling);
    if (size === "large" && next.timedOut) break;
    outcome = next;
    if (outcome.trouble) return { rulings, outcome, stopped: some[outcome.rulings.length] };
  }
  return { rulings, outcome };
}

function passWords(
  { edgeCount, challenges, failedEdges }: Finding,
  tried: number,
  all: number,
  showChallenge: () => void,
): HTMLElement[] {
  const counts = t("Edge cases tried: {edges}. Other scenes tried: {others}.", {
    edges: grouped(edgeCount),
    others: grouped(tried - edgeCount),
  });
  const slow = tried < all && t("It is slow, so the largest scenes were left out.");
  const words = [point(t("✓ It agrees with the right test."), sentences(counts, slow))];
  const cases = [...new Set(failedEdges)].join("; ");
  if (challenges === 0) return words;
  const challenge = point(
    t("A further challenge:"),
    t("an empty rect has no pixels, so it hits nothing. Yours does not yet say so for: {cases}.", {
      cases,
    }),
  );
  challenge.append(" ", button(t("Show me"), showChallenge));
  return [...words, challenge];
}

export async function trial(
  engine: Engine,
  runner: Runner,
  topic: Topic,
  code: string,
): Promise<Verdict> {
  const { cases } = ask(engine, "cases", topic.name);
  const { rulings, outcome, stopped } = await attempt(runner, cases);
  if (outcome.trouble) {
    const [scene, { line, trouble, printed }] = [stopped?.scene, outcome];
    const shown = scene ? [point("", t("The stage shows the scene that it was given."))] : [];
    const words = [troubleWords(outcome), ...slips(outcome, code), ...shown];
    return { passed: false, words, scene, line, trouble, printed };
  }
  const marks = cases.map((one) => {
    const ruling = rulings.get(one);
    return !ruling ? "-" : isRight(topic.answer, one, ruling) ? "r" : "w";
  });
  const finding = ask(engine, "judge", topic.name, marks.join(""));
  const { failed, mistake, smallest } = finding;
  if (failed === 0 && rulings.size < Math.min(FEWEST_TRIED, cases.length)) {
    const why = t(
      "It was right so far, but is too slow to try on enough scenes. Can it do less work?",
    );
    return { passed: false, words: [point("", why)] };
  }
  if (failed === 0 || !smallest) {
    const showChallenge = () => smallest && engine.send("alter", smallest.scene);
    return { passed: true, words: passWords(finding, rulings.size, cases.length, showChallenge) };
  }

  const wrong = tn(
    "✕ Wrong on {failed} of {count} scene.",
    "✕ Wrong on {failed} of {count} scenes.",
    { failed: grouped(failed), count: rulings.size },
  );
  const words = [point(wrong, t("The stage shows a small one.")), ...slips(outcome, code)];
  if (mistake && words.length === 1)
    words.push(edgeSlip(mistake.id, code) ?? point(mistake.guess, mistake.why));
  const failedEdges = [...new Set(finding.failedEdges)];
  if (failedEdges.length > 0) words.push(point("", edgeWords(failedEdges)));
  return {
    passed: false,
    words,
    scene: (await shrink(engine, runner, topic, smallest, mistake?.id ?? topic.name)).scene,
  };
}
