/** Make: its links, and which of its screens is on show. */
import { openDialog } from "../base/dialogs";
import { byId, setAttribute, setHidden, setText, takeDoubleClicksAsOne } from "../base/dom";
import { inkMarks } from "../base/ink";
import { t } from "../base/messages";
import { fileRefusal, Refused, withCause } from "../base/refused";
import type { View } from "../bridge/engine";
import type { Frame, Refusal } from "../bridge/frame";
import type { Page } from "../bridge/page";
import { askWho, watchForNextStudent } from "../classroom/who";
import { looksLikeDocument, type Members, readDocument } from "../files/document";
import { TILE } from "../files/level-files";
import { bytesOf, nameOf, onChoice, opensWith, textOf } from "../files/reading";
import { type Game, keptGame } from "../kept/games";
import { stillSeated, studentKey } from "../kept/students";
import { writtenIn } from "../panels/listing-choice";
import { openShare } from "../share/share";
import { callWords } from "./call-words";
import { download, gameAddress, gameInFile, gameInLink } from "./carrying";
import { showChooser } from "./chooser";
import { showHelp } from "./help";
import { sceneOfLevel, withLevel } from "./level-code";
import { STARTERS, starter } from "./parts";
import { showPictures } from "./pictures";
import { gamePlayer } from "./player";
import { type Call, readRecording } from "./recording";
import { explain } from "./why";
import { workbench } from "./workbench";

/** `alone` is a shared game with no code beside it. The last three borrow the usual stage and panels. */
type Screen = "choose" | "game" | "alone" | "recording" | "why" | "level" | "paint";

/** It lies under the game, where it takes in any picture that is dropped or chosen. */
const UNDERNEATH = "pixel";
const BLANK_SPRITE = `pixel?a=0,0,${Array(24).fill("0".repeat(24)).join(".")}&b=200,0,ship&method=points&counts=0`;

/** A level that is no wider than this would be a thumbnail in the editor's usual view. */
const SMALL_LEVEL = 14 * TILE;

let showRecording = (_members: Members) => {};
export const openRecording = (_: Page, members: Members) => showRecording(members);

export function makeGames(page: Page): View {
  const { router, send, frame, refresh } = page;
  let [screen, home]: [Screen, Screen] = ["choose", "choose"];
  /** The keys that opened the game, until it is kept. */
  let source = "";
  /** Whose game is open. */
  let owner = "";
  /** The level as the editor was given it, or last wrote it back. */
  let painted = "";
  let asker: HTMLElement | undefined;
  /** The line whose call is being explained, and the collision that the game's link came with. */
  let askedLine = 0;
  let linked: string | undefined;
  const isOpen = () => router.activity()?.name === "make";
  const bench = workbench(refresh, () => player.start(true));
  const player = gamePlayer(page, { game: bench.game, markLine: bench.markLine, ask });

  const place = () =>
    home === "choose" ? "make" : `make?${bench.id() ? `game=${bench.id()}` : source}`;
  const whyKeys = () => (screen === "why" ? `&line=${askedLine}&scene=${frame().scene}` : "");
  const address = () => place() + (home === "alone" ? whyKeys() : "");

  function enter(next: Screen, scene = UNDERNEATH): void {
    screen = next;
    if (scene === UNDERNEATH) home = next;
    router.begin({ name: "make", address, place: () => `make ${home} ${source}`, share });
    send("visit", "anything", scene);
  }

  function borrow(next: Screen, scene: string, words: string, note = ""): void {
    asker = document.activeElement as HTMLElement;
    enter(next, scene);
    inkMarks(byId("away-words"), words);
    setText(byId("away-note"), note);
    byId("to-game").focus({ preventScroll: true });
  }

  function ask(call: Call, code: string): string | undefined {
    const { scene, view, note } = explain(
      call,
      (text) => page.request(`frame ${text}`) as Frame | Refusal,
    );
    if (!scene) return note;
    askedLine = call.file ? 0 : call.line;
    borrow(
      "why",
      scene,
      `${t("Line {line}:", { line: call.line })} ${callWords(call, code)}`,
      note,
    );
    if (view && !scene.startsWith("pixel")) send("look", ...view);
    return undefined;
  }

  /** Code that came from elsewhere runs only once Play is pressed. */
  function load(game: Game, keys: string, how: "own" | "guest" | "alone", id?: string): void {
    [source, owner, linked] = [keys, studentKey(""), undefined];
    bench.open(game, id);
    showHelp(game.language);
    enter(how === "alone" ? "alone" : "game");
    if (how === "own") player.start(false);
    else player.clear();
  }

  function offerLinked(scene: string, line: number): void {
    const code = bench.game()?.code.split("\n")[line - 1]?.trim().slice(0, 120);
    function show(): void {
      askedLine = code ? line : 0;
      borrow(
        "why",
        scene,
        code ? t("Line {line}:", { line }) : t("A collision from this game."),
        code,
      );
    }
    linked = scene;
    byId("game-linked").onclick = show;
    show();
  }

  function open(keys: URLSearchParams): void {
    const [packed, id, name, scene] = ["code", "game", "starter", "scene"].map((key) =>
      keys.get(key),
    );
    if (packed) {
      load(gameInLink(packed), `code=${packed}`, "alone");
      if (scene) offerLinked(scene, Number(keys.get("line")));
    } else if (!stillSeated()) {
      send("leave");
      askWho(() => router.go(`make?${keys}`));
    } else if (id) {
      const game = keptGame(id).read();
      if (!game)
        throw new Refused(
          t(
            "It names a game that someone else has made, or that is on another computer. Ask for its link, from Share.",
          ),
        );
      if (id === bench.id() && game.code === bench.game()?.code && owner === studentKey(""))
        enter("game");
      else load(game, `game=${id}`, "own", id);
    } else if (name) {
      const game = starter(name, writtenIn(frame()));
      if (!game)
        throw new Refused(
          t("It names no starter. The starters are: {names}.", {
            names: [...STARTERS.keys()].join(", "),
          }),
        );
      load(game, `starter=${name}`, "own");
    } else {
      showChooser(page);
      enter("choose");
    }
  }
  router.add("make", open);
  watchForNextStudent(router, () => isOpen() && home !== "alone" && home !== "recording");

  showRecording = (members) => {
    const recording = readRecording(members);
    source = "";
    bench.display(
      recording.code || `// ${t("A recording from JavaScript does not hold its code.")}`,
      recording.language,
    );
    enter("recording");
    player.clear(recording);
    bench.markLine(recording.line);
  };

  function share(): boolean {
    const game = bench.game();
    if (!game || home === "choose")
      return screen === "why" && Boolean(openShare(frame().scene, "view") ?? true);
    const why = whyKeys();
    gameAddress(page, game).then(
      (link) => openShare(link + why, "game"),
      (error) =>
        send(
          "complain",
          withCause(t("This game cannot be made into a link. Download it instead."), error),
        ),
    );
    return true;
  }

  onChoice(byId("open-game"), async ([file]) => {
    if (!file) return;
    try {
      const bytes = await bytesOf(file);
      const text = opensWith(bytes, "{") ? textOf(bytes) : "";
      if (looksLikeDocument(text)) showRecording(readDocument(text, "recording").members);
      else load(await gameInFile(file.name, bytes), "", "guest");
    } catch (error) {
      setText(byId("make-problem"), fileRefusal(nameOf(file), error));
    }
  });

  takeDoubleClicksAsOne(byId("make-choice"));
  byId("make").onclick = () =>
    router.go(isOpen() || !bench.id() || owner !== studentKey("") ? "make" : place());
  byId("game-list").onclick = byId("recording-leave").onclick = () => {
    router.go("make");
    byId("make-title").focus();
  };
  byId("game-see-code").onclick = () => {
    if (stillSeated()) enter("game");
    else askWho(() => enter("game"));
  };
  byId("to-game").onclick = () => {
    const edited = screen === "level";
    enter(home);
    if (edited) player.start(false);
    (asker?.offsetParent ? asker : byId("game-play")).focus({ preventScroll: true });
  };
  byId("game-level").onclick = () => {
    const scene = sceneOfLevel(bench.game()?.code ?? "");
    if (!scene) {
      send(
        "remark",
        t(
          "To paint a level, your code needs its ROWS. Help shows how, under “How do I make a level?”",
        ),
      );
      return;
    }
    painted = "";
    borrow(
      "level",
      scene,
      t("What you paint goes into ROWS, in your code."),
      t("Other letters, such as coins, stay where they are. Move those in the code."),
    );
    const rows = /\bmap=([\d.]+)/.exec(scene)?.[1]?.split(".") ?? [];
    const [w, h] = [rows[0]?.length ?? 0, rows.length].map((cells) => (cells + 1) * TILE);
    if (w && h && w <= SMALL_LEVEL) send("look", -TILE / 2, -TILE / 2, w, h);
    painted = frame().ui.problem ? "" : levelIn(frame());
  };
  byId("game-pictures").onclick = () => {
    pictureCount = -1;
    openDialog("pictures-dialog");
    refresh();
  };
  byId("picture-add").onclick = () =>
    document.querySelector<HTMLElement>("input[data-sprite=a]")?.click();
  byId("picture-paint").onclick = () => {
    byId<HTMLDialogElement>("pictures-dialog").close();
    borrow(
      "paint",
      BLANK_SPRITE,
      t("Paint a sprite. It is kept as you go, and Pictures lists its name."),
    );
    send("edit", "a");
    send("set", "edit.tool", 1);
    send("look", -2, -2, 28, 28);
  };
  byId("game-help").onclick = () => {
    const opening = byId("game-guide").hidden;
    setHidden(byId("game-guide"), !opening);
    setAttribute(byId("game-help"), "aria-expanded", Boolean(opening));
  };
  byId("game-download").onclick = () => {
    const game = bench.game();
    if (game) void download(page, game);
  };

  const levelIn = ({ scene }: Frame) => scene.match(/\b(map|start|goal)=[^&]*/g)?.join() ?? "";
  let pictureCount = -1;

  return (shown) => {
    const [on, game] = [isOpen(), bench.game()];
    setAttribute(byId("make"), "aria-current", on);
    setHidden(byId("game-linked"), !linked || screen === "recording");
    setAttribute(document.documentElement, "data-make", on ? screen : "");
    if (screen !== "choose") setText(byId("make-problem"), "");
    else if (on && shown.ui.problem) setText(byId("make-problem"), shown.ui.problem.error);
    player.show(on && /game|alone|recording/.test(screen));
    if (!on || !game) return;
    if (screen === "level" && painted && !shown.ui.dragging && levelIn(shown) !== painted) {
      painted = levelIn(shown);
      bench.type(withLevel(game.code, shown.scene));
    }
    if (
      byId<HTMLDialogElement>("pictures-dialog").open &&
      pictureCount !== page.sprites.choices().length
    ) {
      pictureCount = page.sprites.choices().length;
      void showPictures(page, game);
    }
  };
}
