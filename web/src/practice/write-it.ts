/** Write it: the student's own function, checked against the core, watched on the stage, and played. */

import { byId, make, onSecondPress, point, setAttribute, setHidden, setText } from "../base/dom";
import { t } from "../base/messages";
import { fileRefusal } from "../base/refused";
import type { Page } from "../bridge/page";
import { readDocument, writeDocument } from "../files/document";
import { pack, unpack } from "../files/packed";
import { bytesOf, nameOf, onChoice, textOf } from "../files/reading";
import { codeKey, hasCode, keepPassedCode, passedCode } from "../kept/code";
import { leaveAt, leftAt, tick, ticks } from "../kept/progress";
import { menuField } from "../panels/fields";
import { LANGUAGE_NAMES, listingWasChosen, writtenIn } from "../panels/listing-choice";
import { openShare } from "../share/share";
import type { Earlier } from "../worker/protocol";
import { followMatch } from "./match";
import { GAP, OUTLINES } from "./outlines";
import { allowed, ownCode } from "./own-code";
import type { Pane } from "./pane";
import { Declined, type Topic, topicNamed, topicsOf } from "./requests";
import { type Language, type Outcome, type Runner, startRunner } from "./runner";
import { nameIn, starterIn, TASKS, type Task } from "./starters";
import { trial, troubleWords } from "./trial";
import { showPrinted, watching } from "./watching";

export function writeIt(page: Page): Pane {
  const { send, frame, refresh, router } = page;
  let topic = topicsOf(page)[0] as Topic;
  let language: Language = "python";
  /** Only Check and Play make one, so code never runs merely by being opened. */
  let runner: Runner | undefined;
  let busy = false;
  let followGame: (() => void) | undefined;
  let hints = 0;
  /** The trouble that the words on show are about. */
  let told: string | undefined;
  /** A guest that has passed, and will earn its tick if it is adopted as it is. */
  let passedGuest: string | undefined;

  const task = () => TASKS.get(topic.name) as Task;
  const listed = () => writtenIn(frame());
  const taskMenu = menuField(t("Which test to write"), (name) =>
    router.go(`practice?write=${name}`),
  );
  byId("write-listing").before(taskMenu.node);
  const followStage = watching(
    page,
    () => ({ topic, runner, busy, name: nameIn(language, task()) }),
    halt,
  );
  const code = ownCode({
    submit: check,
    adopted() {
      if (code.text() !== passedGuest) return;
      keepPass();
      say("right", point(t("✓ It is yours now, and has its tick."), ""));
    },
    edited() {
      stop();
      if (byId("write-words").dataset.mark === "right") say("");
      refresh();
    },
    replaced(...words) {
      stop();
      say("", ...words);
      refresh();
    },
  });

  function say(mark: "right" | "wrong" | "", ...words: (HTMLElement | string)[]): void {
    told = undefined;
    byId("write-words").replaceChildren(...words);
    setAttribute(byId("write-words"), "data-mark", mark);
  }

  function keepPass(): void {
    tick("written", topic.name);
    keepPassedCode(codeKey(topic.name, language), code.text());
    showMenus();
  }

  /** The functions of the other tasks that have been passed. */
  function earlier(): Earlier[] {
    return [...TASKS].flatMap(([name, other]): Earlier[] => {
      const passed = name !== topic.name && ticks("written").includes(name);
      const text = passed && passedCode(codeKey(name, language));
      return text ? [[nameIn(language, other), text]] : [];
    });
  }

  /** True, after saying so, if the outline still has one. */
  function hasGap(): boolean {
    const bare = (line: string) => line.replace(language === "js" ? /\/\/.*/ : /#.*/, "");
    const line =
      code
        .text()
        .split("\n")
        .findIndex((one) => bare(one).split(/\W/).includes(GAP)) + 1;
    if (line === 0) return false;
    stop();
    say(
      "",
      troubleWords({ line, trouble: t("Put your own code in place of {gap}.", { gap: GAP }) }),
    );
    code.markLine(line);
    return true;
  }

  function halt(outcome: Outcome): void {
    if (followGame && frame().ui.playing) send("play");
    if (outcome.trouble === told || !runner) return;
    say("wrong", troubleWords(outcome));
    told = outcome.trouble;
    code.markLine(outcome.line);
  }

  function stop(): void {
    const [old, playing] = [runner, followGame];
    runner = followGame = undefined;
    old?.stop();
    setText(byId("printed"), "");
    if (playing && frame().ui.match) send("visit", "anything", topic.scene);
  }

  function start(): Runner {
    stop();
    runner = startRunner({
      code: code.text(),
      language,
      name: nameIn(language, task()),
      answer: topic.answer,
      earlier: earlier(),
    });
    return runner;
  }

  async function check(): Promise<void> {
    if (hasGap()) return;
    tick("tried", `write:${topic.name}`);
    const own = start();
    busy = true;
    say("", t("Checking…"));
    const verdict = await trial(page, own, topic, code.text());
    const { passed, words, scene, line, trouble } = verdict;
    if (runner === own || !runner) busy = false;
    if (!runner && byId("write-words").textContent === t("Checking…")) say("");
    if (runner !== own) return;
    if (passed && !own.alive()) start(); // it was stopped on a large scene
    passedGuest = passed && code.isGuest() ? code.text() : undefined;
    if (passedGuest) words.push(point("", t("Press Make it mine to get the tick.")));
    say(passed ? "right" : "wrong", ...words);
    showPrinted(own, verdict.printed ?? []);
    told = trouble;
    code.markLine(line);
    if (passed && !code.isGuest()) keepPass();
    byId("write-words").scrollIntoView({ block: "nearest" });
    showMenus();
    if (scene) send("alter", scene);
    else refresh();
  }

  async function play(): Promise<void> {
    if (followGame) {
      stop();
      return say("");
    }
    if (hasGap()) return;
    const own = start();
    busy = true;
    say("", t("Starting…"));
    const outcome = await own.run([]);
    if (runner !== own) return;
    busy = false;
    showPrinted(own, []);
    if (outcome.trouble) return halt(outcome);
    send("visit", "anything", topic.game ?? "");
    followGame = followMatch(page, {
      runner: own,
      name: nameIn(language, task()),
      say: (...words) => say("", ...words),
      halt,
    });
    send("referee", topic.decision);
    send("play", "motion");
    byId("motion").focus();
  }

  function showMenus(): void {
    const passed = ticks("written");
    const choices = [...TASKS].map(([name, { title }], index) => ({
      name,
      title: `${index + 1}. ${title}${passed.includes(name) ? " ✓" : ""}`,
    }));
    taskMenu.show({ choices, chosen: topic.name }, 0);
    const other = storedOnlyInOther(language);
    setHidden(byId("other-code"), !other);
    if (!other) return;
    const words = t("Open the {language} that you wrote for this", {
      language: LANGUAGE_NAMES[other],
    });
    setText(byId("other-code"), words);
    byId("other-code").onclick = () => {
      openCode(other);
      byId("own-code").focus();
    };
  }

  /** The other language, if the student has code for this task in it and none in this one. */
  function storedOnlyInOther(one: Language): Language | undefined {
    const other = one === "js" ? "python" : "js";
    const has = (which: Language) => hasCode(codeKey(topic.name, which));
    return has(other) && !has(one) ? other : undefined;
  }

  function showHints(count: number): void {
    const all = task().hints;
    hints = Math.min(count, all.length);
    const lead = (index: number) =>
      t("Hint {number} of {total}:", { number: index + 1, total: all.length });
    byId("write-hints").replaceChildren(
      ...all.slice(0, hints).map((hint, index) => point(lead(index), hint)),
    );
    setAttribute(byId("write-hint"), "aria-disabled", hints === all.length);
  }

  /** Code that comes in one language sets the page to it. */
  function openCode(wanted: Language, guest?: string): void {
    language = wanted;
    if (listed() !== wanted) send("listing", wanted);
    code.open(topic.name, language, starterIn(language, task()), guest);
    showMenus();
  }

  byId("write-check").onclick = check;
  byId("write-play").onclick = play;
  byId("write-hint").onclick = () => showHints(hints + 1);
  onSecondPress(
    byId("write-outline"),
    t("Replace your code?"),
    () => {
      code.type(starterIn(language, task(), OUTLINES[topic.name]?.[language]));
      hasGap();
    },
    () => code.text() !== starterIn(language, task()),
  );
  byId("write-share").onclick = () => {
    const document = writeDocument("code", {
      code: code.text(),
      ...(language === "python" && { language }),
    });
    openShare(`practice?write=${topic.name}&code=${pack(document)}`, "code");
  };
  onChoice(byId("open-code"), async ([file]) => {
    if (!file) return;
    try {
      const named = { py: "python", js: "js" }[file.name.toLowerCase().split(".").pop() ?? ""];
      openCode((named as Language | undefined) ?? language, allowed(textOf(await bytesOf(file))));
    } catch (error) {
      say("", make("p", { class: "warning" }, fileRefusal(nameOf(file), error)));
    }
  });

  return {
    query: () => `write=${topic.name}`,
    state: () => "trying",
    follow() {
      showMenus();
      code.follow();
    },
    close: stop,
    show({ ui }) {
      if (listed() !== language) openCode(listed());
      if (followGame && !ui.match) stop();
      setText(byId("write-play"), followGame ? t("Back to the task") : t("Play with my code"));
      setHidden(byId("write-play"), !topic.game);
      setHidden(byId("write-duel"), followGame !== undefined);
      (followGame ?? followStage)();
    },
    open(keys, begin) {
      const packed = keys.get("code");
      const members = packed === null ? undefined : readDocument(unpack(packed), "code").members;
      const guest = members && allowed(members.code);
      if (keys.get("write") && !TASKS.has(keys.get("write") ?? ""))
        throw new Declined(
          t("The tests to write are: {names}.", { names: [...TASKS.keys()].join(", ") }),
        );
      stop();
      topic =
        topicNamed(
          [keys.get("write"), leftAt("writing")].find((name) => TASKS.has(name ?? "")) ?? "",
        ) ?? topic;
      leaveAt("writing", topic.name);
      showHints(0);
      begin();
      send("visit", "anything", topic.scene);
      if (members) openCode(members.language === "python" ? "python" : "js", guest);
      else openCode((!listingWasChosen() && storedOnlyInOther(listed())) || listed());
    },
  };
}
