/** Play with my code: a game asks, the student's function rules, and a disagreement is shown. */

import { button, byId, make, point } from "../base/dom";
import { t, tn } from "../base/messages";
import type { Engine } from "../bridge/engine";
import type { Ui } from "../bridge/frame";
import { callText } from "./duel";
import type { Outcome, Runner } from "./runner";
import { showPrinted } from "./watching";

export interface MatchSetup {
  runner: Runner;
  /** Of the function. */
  name: string;
  say(...words: HTMLElement[]): void;
  halt(outcome: Outcome): void;
}

function matchWords(
  { send }: Engine,
  name: string,
  { disputes, dispute }: NonNullable<Ui["match"]>,
): HTMLElement[] {
  if (!dispute && disputes === 0)
    return [
      point(
        t("Your function is running the game."),
        t("It will pause on the first frame where the right test disagrees."),
      ),
    ];
  if (!dispute)
    return [
      point(
        "",
        tn(
          "Your function has been wrong in {count} frame.",
          "Your function has been wrong in {count} frames.",
          { count: disputes },
        ),
      ),
    ];
  const playOn = () => {
    send("play", "motion");
    byId("motion").focus();
  };
  return [
    point(
      t("Paused: here your function is wrong."),
      t("It says {theirs}, and the right answer is {right}.", dispute),
    ),
    make("code", {}, callText(name, dispute.call)),
    button(t("Play on, and see what the bug does"), playOn),
  ];
}

/** Returns what to call after each frame. One batch of calls is out at a time. */
export function followMatch(engine: Engine, { runner, name, say, halt }: MatchSetup): () => void {
  let answered = "";
  let [busy, batches] = [false, 0];
  let told = "";
  let failure: Outcome | undefined;
  async function follow(): Promise<void> {
    const { match, playing } = engine.frame().ui;
    // The same call would only fail again, so the game cannot go on.
    if (failure) return playing ? halt(failure) : undefined;
    if (!match || !runner.alive()) return;
    const news = JSON.stringify([match.disputes, match.dispute]);
    if (news !== told) say(...matchWords(engine, name, match));
    // Or a late jump, by Space, would press Play.
    if (news !== told && match.dispute && document.activeElement === byId("motion"))
      byId("write-words").focus();
    told = news;
    const batch = `${match.serial} ${match.calls}`;
    if (busy || match.calls.length === 0 || batch === answered) return;
    [busy, answered] = [true, batch];
    const outcome = await runner.run(match.calls);
    busy = false;
    if (outcome.printed.length > 0 || batches++ === 0) showPrinted(runner, outcome.printed);
    if (outcome.trouble) failure = outcome;
    if (outcome.trouble) return halt(outcome);
    // A frame with other calls may have come meanwhile. These rulings are for the first of them.
    const now = engine.frame().ui.match;
    if (now?.serial === match.serial) engine.send("rule", match.serial, ...outcome.rulings.flat());
    return follow();
  }
  return () => void follow();
}
