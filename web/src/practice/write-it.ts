/** Write it: the student's own test, checked against the core and then run live on the stage. */
import { byId, make, onSecondPress, setAttribute, setHidden, setText } from "../dom";
import { menuField } from "../fields";
import { readDocument, writeDocument } from "../files/document";
import { pack, unpack } from "../files/packed";
import { bytesOf, nameOf, onChoice, textOf } from "../files/reading";
import { Refused, refusalWords } from "../files/refused";
import type { Page } from "../page";
import { openShare } from "../share/share";
import { inTab } from "../storage";
import { codeArea } from "./code-area";
import { duel } from "./duel";
import type { Pane } from "./practice";
import { keep, keepingWarning, kept, tick, ticks } from "./progress";
import { ask, Declined, unlessDeclined } from "./requests";
import { type Runner, startRunner } from "./runner";
import { STARTERS } from "./starters";
import { trial, troubleWords } from "./trial";

const LONGEST_CODE = 100_000;

function allowed(code: unknown): string {
  if (typeof code !== "string") throw new Refused("is damaged: its code is missing.");
  if (code.length > LONGEST_CODE)
    throw new Refused("passes the limit of 100,000 characters of code.");
  return code;
}

export function writeIt(page: Page): Pane {
  const { send, frame, refresh, router } = page;
  const say = (...words: (HTMLElement | string)[]) => byId("write-words").replaceChildren(...words);
  const showDuel = duel(byId("write-duel"), "Your function");
  const menu = menuField("Which test to write", (name) => router.go(`practice?write=${name}`));
  const area = codeArea(edited, check);
  byId("write-check").before(menu.node);
  let topic = "rect";
  /** Only Check makes one, so code never runs merely by being opened. */
  let runner: Runner | undefined;
  let running = false;
  let ranOn = "";

  /** Code from a link or a file. It lies over the student's own, which is left as it was. */
  const guest = () => inTab.get(`guest code ${topic}`);
  function setGuest(code: string, changed = false): void {
    inTab.set(`guest code ${topic}`, code);
    inTab.set(`guest changed ${topic}`, changed ? "yes" : "");
  }
  const starter = () => STARTERS.get(topic) ?? { name: "", text: "" };

  function stop(): void {
    runner?.stop();
    runner = undefined;
    ranOn = "";
    setText(byId("printed"), "");
  }

  function edited(): void {
    stop();
    if (guest() === undefined) keep(`code ${topic}`, area.text());
    else setGuest(area.text(), true);
    if (byId("write-words").dataset.mark === "right") say();
    setText(byId("write-warning"), keepingWarning());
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
    area.replace(guest() ?? kept(`code ${topic}`) ?? starter().text);
    setHidden(byId("guest"), guest() === undefined);
  }

  async function check(): Promise<void> {
    stop();
    const own = startRunner(area.text(), starter().name);
    runner = own;
    running = true;
    say("Checking…");
    const { passed, words, scene, line } = await trial(page, own, topic, area.text());
    running = false;
    if (runner !== own) {
      if (!runner) say();
      return;
    }
    say(...words);
    area.markLine(line);
    setAttribute(byId("write-words"), "data-mark", passed ? "right" : "wrong");
    if (passed && guest() === undefined) tick("written", topic);
    byId("write-words").scrollIntoView({ block: "nearest" });
    showMenu();
    if (scene) send(`alter ${scene}`);
    else refresh();
  }

  /** One run at a time. If the stage has moved on meanwhile, the next catches up. */
  async function followStage(): Promise<void> {
    const [own, { scene, hit, ui }] = [runner, frame()];
    const place = `${scene} ${ui.inGesture}`;
    if (!own?.alive()) showDuel(own ? "Nothing" : "Press Check", hit, true);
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
    showDuel(outcome.trouble ? "Nothing" : outcome.said === "1", hit, !ui.inGesture);
    setText(byId("printed"), outcome.printed.join("\n"));
    if (outcome.trouble && !byId("write-words").textContent?.includes(outcome.trouble)) {
      say(troubleWords(outcome));
      setAttribute(byId("write-words"), "data-mark", "wrong");
      area.markLine(outcome.line);
    }
    followStage();
  }

  function dismissGuest(): void {
    inTab.forget(`guest code ${topic}`);
    showCode();
    refresh();
    byId("own-code").focus();
  }

  byId("write-check").onclick = check;
  onSecondPress(byId("guest-leave"), "Lose these changes?", dismissGuest, () =>
    Boolean(inTab.get(`guest changed ${topic}`)),
  );
  onSecondPress(
    byId("guest-keep"),
    "Replace your own?",
    () => {
      keep(`code ${topic}`, area.text());
      dismissGuest();
    },
    () => (kept(`code ${topic}`) ?? starter().text) !== starter().text,
  );
  onSecondPress(byId("write-restart"), "Press again to erase", () => {
    area.replace(starter().text);
    say();
    edited();
  });
  byId("write-share").onclick = () =>
    openShare(
      `practice?write=${topic}&code=${pack(writeDocument("code", { code: area.text() }))}`,
      "this code",
    );
  onChoice(byId("open-code"), async ([file]) => {
    if (!file) return;
    try {
      setGuest(allowed(textOf(await bytesOf(file))));
      showCode();
      refresh();
    } catch (error) {
      say(make("p", { class: "warning" }, refusalWords(nameOf(file), error)));
    }
  });

  return {
    query: () => `write=${topic}`,
    state: () => "trying",
    close: stop,
    show: () => void followStage(),
    open(keys, begin) {
      const packed = keys.get("code");
      const code =
        packed === null ? undefined : allowed(readDocument(unpack(packed), "code").members.code);
      if (keys.get("write") && !STARTERS.has(keys.get("write") ?? ""))
        throw new Declined("The tests to write are rect, circle, pixel and line.");
      topic =
        [keys.get("write"), kept("writing")].find((name) => STARTERS.has(name ?? "")) ?? topic;
      keep("writing", topic);
      if (code !== undefined) setGuest(code);
      showCode();
      begin();
      send(`visit anything ${topic}`);
    },
  };
}
