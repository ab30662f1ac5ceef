/** The student's function on whatever is on the stage, beside the right answer. */

import { byId, setText } from "../base/dom";
import { t } from "../base/messages";
import type { Engine } from "../bridge/engine";
import type { Ruling } from "../worker/protocol";
import { callText, duel, isRight } from "./duel";
import { ask, type Call, type Topic, unlessDeclined } from "./requests";
import type { Outcome, Runner } from "./runner";

export interface Watched {
  topic: Topic;
  /** Of the function. */
  name: string;
  /** None until Check is pressed. */
  runner?: Runner;
  /** It is being checked. */
  busy: boolean;
}

export function showPrinted({ opening }: Runner, lines: string[]): void {
  setText(byId("printed"), [...opening, ...lines].join("\n"));
}

/** Returns what to call after each frame. If the stage moves on during a run, the next catches up. */
export function watching(
  engine: Engine,
  watched: () => Watched,
  halt: (outcome: Outcome) => void,
): () => void {
  const showDuel = duel(byId("write-duel"), {
    says: t("Your function says"),
    agrees: t("Your function agrees with the right one."),
    disagrees: t("Your function disagrees with the right one."),
  });
  let ran: [Runner?, string?] = [];
  let running = false;
  let contrasting = false;

  /** Only a wrong ruling is drawn on the stage. */
  function contrast({ decision, answer }: Topic, call?: Call, theirs?: Ruling): void {
    const before = contrasting;
    contrasting = false;
    if (call && theirs && !isRight(answer, call, theirs)) {
      contrasting = true;
      const givens = call.shapes.filter((one) => typeof one === "number");
      engine.send("contrast", decision, ...theirs, ...(call.right[0] ?? []), ...givens);
    } else if (before) engine.send("contrast");
  }

  async function follow(): Promise<void> {
    const [{ topic, name, runner, busy }, { scene, ui }] = [watched(), engine.frame()];
    const place = `${scene} ${ui.inGesture}`;
    if (runner?.alive() && (busy || running || (ran[0] === runner && ran[1] === place))) return;
    let lacking = "";
    const call = unlessDeclined(
      () => ask(engine, "shapes", topic.name),
      (why) => {
        lacking = why;
      },
    );
    setText(byId("write-call"), call ? callText(name, JSON.stringify(call.shapes)) : "");
    if (!call || !runner?.alive()) {
      ran = [];
      contrast(topic);
      return showDuel(
        topic.answer,
        runner ? t("Nothing") : t("Press Check"),
        call ?? lacking,
        true,
      );
    }
    [running, ran] = [true, [runner, place]];
    const outcome = await runner.run([JSON.stringify(call.shapes)]);
    running = false;
    if (watched().runner === runner) {
      showDuel(topic.answer, outcome.rulings[0] ?? t("Nothing"), call, !ui.inGesture);
      showPrinted(runner, outcome.printed);
      if (engine.frame().scene === scene && !ui.inGesture)
        contrast(topic, call, outcome.rulings[0]);
      if (outcome.trouble) halt(outcome);
    }
    return follow();
  }
  return () => void follow();
}
