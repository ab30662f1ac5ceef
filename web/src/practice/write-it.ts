/** Write it: the student's own test, checked against the core and then run live on the stage. */

import { byId, make, onSecondPress, setAttribute, setHidden, setText } from "../base/dom";
import { t } from "../base/messages";
import { fileRefusal, Refused } from "../base/refused";
import type { Page } from "../bridge/page";
import { readDocument, writeDocument } from "../files/document";
import { pack, unpack } from "../files/packed";
import { bytesOf, nameOf, onChoice, textOf } from "../files/reading";
import { keptCode } from "../kept/code";
import { leaveAt, leftAt, tick, ticks } from "../kept/progress";
import { menuField } from "../panels/fields";
import { openShare } from "../share/share";
import { codeArea } from "./code-area";
import { duel } from "./duel";
import { type Pane, UNSAVED } from "./pane";
import { ask, Declined, unlessDeclined } from "./requests";
import { type Runner, startRunner } from "./runner";
import { STARTERS } from "./starters";
import { trial, troubleWords } from "./trial";

const LONGEST_CODE = 100_000;

function allowed(code: unknown): string {
  if (typeof code !== "string") throw new Refused(t("It is damaged: its code is missing."));
  if (code.length > LONGEST_CODE)
    throw new Refused(t("It passes the limit of 100,000 characters of code."));
  return code;
}

export function writeIt(page: Page): Pane {
  const { send, frame, refresh, router } = page;
  /** The trouble that the words on show are about. */
  let told: string | undefined;
  function say(...words: (HTMLElement | string)[]): void {
    told = undefined;
    byId("write-words").replaceChildren(...words);
  }
  const showDuel = duel(byId("write-duel"), {
    says: t("Your function says"),
    agrees: t("Your function agrees with the right one."),
    disagrees: t("Your function disagrees with the right one."),
  });
  const menu = menuField(t("Which test to write"), (name) => router.go(`practice?write=${name}`));
  const area = codeArea(edited, check);
  byId("write-check").before(menu.node);
  let topic = "rect";
  /** Only Check makes one, so code never runs merely by being opened. */
  let runner: Runner | undefined;
  let running = false;
  let ranOn = "";

  let kept = keptCode(topic);
  let stored = kept.read();
  const guest = () => stored.guests[stored.guests.length - 1];
  const starter = () => STARTERS.get(topic) ?? { name: "", text: "" };

  function stop(): void {
    runner?.stop();
    runner = undefined;
    ranOn = "";
    setText(byId("printed"), "");
  }

  function edited(): void {
    stop();
    const written = kept.edit(area.text());
    if (written === "stale") {
      follow();
      return;
    }
    stored = kept.read();
    if (byId("write-words").dataset.mark === "right") say();
    setText(byId("write-warning"), written === "kept" ? "" : UNSAVED);
    refresh();
  }

  function showMenu(): void {
    const passed = ticks("written");
    const choices = [...STARTERS].map(([name, { title }]) => ({
      name,
      title: `${title}${passed.includes(name) ? " ✓" : ""}`,
    }));
    menu.show({ choices, chosen: topic }, 0);
  }

  function showCode(): void {
    stop();
    say();
    showMenu();
    stored = kept.read();
    area.replace(guest()?.code ?? stored.own ?? starter().text);
    setHidden(byId("guest"), guest() === undefined);
    withdrawLeaving();
    setText(
      byId("guest-leave"),
      stored.guests.length > 1 ? t("Back to the earlier code") : t("Back to mine"),
    );
  }

  function follow(): void {
    showMenu();
    if (!kept.stale()) return;
    showCode();
    say(
      make(
        "p",
        { class: "hint" },
        t("This code was changed in another tab. Here it is as it stands."),
      ),
    );
    refresh();
  }

  async function check(): Promise<void> {
    stop();
    const own = startRunner(area.text(), starter().name);
    runner = own;
    running = true;
    say(t("Checking…"));
    const { passed, words, scene, line, trouble } = await trial(page, own, topic, area.text());
    running = false;
    if (runner !== own) {
      if (!runner) say();
      return;
    }
    say(...words);
    told = trouble;
    area.markLine(line);
    setAttribute(byId("write-words"), "data-mark", passed ? "right" : "wrong");
    if (passed && guest() === undefined) tick("written", topic);
    byId("write-words").scrollIntoView({ block: "nearest" });
    showMenu();
    if (scene) send("alter", scene);
    else refresh();
  }

  /** One run at a time. If the stage has moved on meanwhile, the next catches up. */
  async function followStage(): Promise<void> {
    const [own, { scene, hit, ui }] = [runner, frame()];
    const place = `${scene} ${ui.inGesture}`;
    if (!own?.alive()) showDuel(own ? t("Nothing") : t("Press Check"), hit, true);
    if (!own?.alive() || running || place === ranOn) return;
    const shapes = unlessDeclined(
      () => ask(page, "shapes", topic).shapes,
      () => {},
    );
    if (!shapes) return;
    [running, ranOn] = [true, place];
    const outcome = await own.run([shapes]);
    running = false;
    if (runner !== own) return;
    showDuel(outcome.trouble ? t("Nothing") : outcome.said === "1", hit, !ui.inGesture);
    setText(byId("printed"), outcome.printed.join("\n"));
    if (outcome.trouble && outcome.trouble !== told) {
      say(troubleWords(outcome));
      told = outcome.trouble;
      setAttribute(byId("write-words"), "data-mark", "wrong");
      area.markLine(outcome.line);
    }
    followStage();
  }

  function dismissGuest(adopted: boolean): void {
    kept.dropGuest(adopted);
    showCode();
    refresh();
    byId("own-code").focus();
  }

  byId("write-check").onclick = check;
  const withdrawLeaving = onSecondPress(
    byId("guest-leave"),
    t("Lose these changes?"),
    () => dismissGuest(false),
    () => guest()?.changed === true,
  );
  onSecondPress(
    byId("guest-keep"),
    t("Replace your own?"),
    () => dismissGuest(true),
    () => (stored.own ?? starter().text) !== starter().text,
  );
  onSecondPress(byId("write-restart"), t("Press again to erase"), () => {
    area.replace(starter().text);
    say();
    edited();
  });
  byId("write-share").onclick = () =>
    openShare(
      `practice?write=${topic}&code=${pack(writeDocument("code", { code: area.text() }))}`,
      "code",
    );
  onChoice(byId("open-code"), async ([file]) => {
    if (!file) return;
    try {
      kept.addGuest(allowed(textOf(await bytesOf(file))));
      showCode();
      refresh();
    } catch (error) {
      say(make("p", { class: "warning" }, fileRefusal(nameOf(file), error)));
    }
  });

  return {
    query: () => `write=${topic}`,
    state: () => "trying",
    follow,
    close: stop,
    show: () => void followStage(),
    open(keys, begin) {
      const packed = keys.get("code");
      const code =
        packed === null ? undefined : allowed(readDocument(unpack(packed), "code").members.code);
      if (keys.get("write") && !STARTERS.has(keys.get("write") ?? ""))
        throw new Declined(
          t("The tests to write are: {names}.", { names: [...STARTERS.keys()].join(", ") }),
        );
      topic =
        [keys.get("write"), leftAt("writing")].find((name) => STARTERS.has(name ?? "")) ?? topic;
      leaveAt("writing", topic);
      kept = keptCode(topic);
      if (code !== undefined) kept.addGuest(code);
      showCode();
      begin();
      send("visit", "anything", topic);
    },
  };
}
