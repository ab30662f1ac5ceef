/** Break it: drag the shapes until a wrong test disagrees with the right one. */

import { byId, make, point, setHidden, setText } from "../base/dom";
import { highlight } from "../base/highlight";
import { sentences, t, tn } from "../base/messages";
import type { Listing } from "../bridge/frame";
import type { Page } from "../bridge/page";
import { SOURCE } from "../bridge/source";
import { leaveAt, leftAt, tick, ticks } from "../kept/progress";
import { menuField } from "../panels/fields";
import { duel, isRight } from "./duel";
import type { Pane } from "./pane";
import {
  ask,
  Declined,
  type Mistake,
  type Topic,
  topicNamed,
  topicsOf,
  topicTitle,
  unlessDeclined,
} from "./requests";

export function breakIt(page: Page): Pane {
  const { send, router } = page;
  topicsOf(page);
  const { mistakes } = ask(page, "mistakes");
  const showDuel = duel(byId("break-duel"), {
    says: t("This test says"),
    agrees: t("This test agrees with the right one."),
    disagrees: t("This test disagrees with the right one."),
  });
  const menu = menuField(t("Which test to break"), (id) => router.go(`practice?break=${id}`));
  byId("break-count").before(menu.node);
  let mistake = mistakes[0] as Mistake;
  /** 1 once the hint is read, and 2 once the answer has been shown, which earns no tick. */
  let help = 0;
  let explained = false;
  let shown = "";

  function nextUnbroken(): Mistake {
    const from = mistakes.indexOf(mistake) + 1;
    const inTurn = [...mistakes.slice(from), ...mistakes.slice(0, from)];
    return inTurn.find(({ id }) => !ticks("broken").includes(id)) ?? inTurn[0] ?? mistake;
  }

  function showMenu(): void {
    const done = ticks("broken");
    const choices = mistakes.map(({ id, topic }) => {
      const number =
        mistakes.filter((one) => one.topic === topic).findIndex((one) => one.id === id) + 1;
      const title = t("{topic} test {number}", { topic: topicTitle(topic), number });
      return { name: id, title: done.includes(id) ? `${title} ✓` : title };
    });
    menu.show({ choices, chosen: mistake.id }, 0);
    setText(
      byId("break-count"),
      tn("{count} of {total} broken", "{count} of {total} broken", {
        count: choices.filter(({ name }) => done.includes(name)).length,
        total: mistakes.length,
      }),
    );
  }

  function showCode(listing: Listing): void {
    if (shown === `${mistake.id} ${listing}`) return;
    shown = `${mistake.id} ${listing}`;
    const lines = SOURCE[listing].wrongTests[mistake.id] ?? SOURCE.c.wrongTests[mistake.id] ?? [];
    byId("wrong-code").replaceChildren(
      ...lines.map((line) =>
        make("div", { class: "line", "data-translate": "no" }, highlight(line)),
      ),
    );
  }

  function showWords(): void {
    showMenu();
    setHidden(byId("break-help"), explained);
    setHidden(byId("break-next"), !explained);
    setText(byId("break-help"), help === 0 ? t("Hint") : t("Show me"));
    byId("break-words").replaceChildren(
      ...(explained
        ? [
            point(sentences(help < 2 && t("You broke it!"), mistake.found), mistake.why),
            point(t("The fix:"), mistake.fix),
          ]
        : [
            help === 0
              ? make(
                  "p",
                  {},
                  t(
                    "This test has a bug. Move or resize the shapes until it gives the wrong answer.",
                  ),
                )
              : point(t("Hint:"), mistake.hint),
          ]),
    );
  }

  byId("break-help").onclick = () => {
    if (++help < 2) {
      showWords();
      return;
    }
    send("alter", mistake.counterexample);
    byId("break-next").focus();
  };
  byId("break-next").onclick = () => {
    router.go(`practice?break=${nextUnbroken().id}`);
    menu.node.focus();
  };

  return {
    query: () => `break=${mistake.id}`,
    state: () => "trying",
    follow: showMenu,
    open(keys, begin) {
      const wanted = keys.get("break") || leftAt("breaking");
      const found = mistakes.find(({ id }) => id === wanted);
      if (!found && keys.get("break")) throw new Declined(t("It names no test that is here."));
      mistake = found ?? mistake;
      leaveAt("breaking", mistake.id);
      [help, explained] = [0, false];
      showWords();
      begin();
      send("visit", "anything", mistake.start);
    },
    show({ ui }) {
      showCode(ui.listing);
      let lacking = "";
      const call = unlessDeclined(
        () => ask(page, "wrong", mistake.id),
        (why) => {
          lacking = why;
        },
      );
      const { answer } = topicNamed(mistake.topic) as Topic;
      showDuel(answer, call?.ruling ?? "–", call ?? lacking, !ui.inGesture);
      const broken = call && !isRight(answer, call, call.ruling);
      if (ui.altered && !ticks("tried").includes(`break:${mistake.id}`))
        tick("tried", `break:${mistake.id}`);
      if (!broken || ui.inGesture || ui.playing || explained) return;
      explained = true;
      if (help < 2) tick("broken", mistake.id);
      showWords();
    },
  };
}
