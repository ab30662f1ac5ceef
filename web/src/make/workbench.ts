/** The game that is open, and its editor. A starter or someone's link becomes the student's own at its first edit. */
import { byId, setText } from "../base/dom";
import { t } from "../base/messages";
import { onOutsideChange } from "../base/stores";
import { freshId } from "../kept/draft";
import { type Game, type KeptGame, keptGame, keptGames } from "../kept/games";
import { LANGUAGE_NAMES } from "../panels/listing-choice";
import type { CodeArea } from "../practice/code-editor";
import { LONGEST_CODE, openEditor, TOO_LONG } from "../practice/own-code";
import { UNSAVED } from "../practice/pane";
import { completions } from "./help";

export interface Workbench {
  game(): Game | undefined;
  /** If it is kept. */
  id(): string | undefined;
  open(game: Game, id?: string): void;
  /** A recording's code, which is only to be read. */
  display(code: string, language: Game["language"]): void;
  /** As an edit, which can be undone. */
  type(code: string): void;
  markLine(line?: number): void;
}

function freeTitle(title: string): string {
  const taken = keptGames().map(([, game]) => game.title);
  let free = title;
  for (let count = 2; taken.includes(free); count++) free = `${title} ${count}`;
  return free;
}

/** `changed` hears when the game gets an address of its own. */
export function workbench(changed: () => void, submit: () => void): Workbench {
  const title = byId<HTMLInputElement>("game-title");
  let game: Game | undefined;
  let [id, kept]: [string | undefined, KeptGame | undefined] = [undefined, undefined];
  let editor: CodeArea | undefined;
  const say = (words: string) => setText(byId("game-kept"), words);

  function area(): CodeArea {
    editor ??= openEditor({
      parent: byId("game-code"),
      names: { id: "game-text", "aria-describedby": "game-keys" },
      longest: LONGEST_CODE,
      submit,
      overflowed: () => say(TOO_LONG),
      changed: () => keep({ code: area().text() }),
    });
    return editor;
  }

  function show(code: string, language: Game["language"]): void {
    area().replace(code, language, t("Your game’s code"), {
      words: completions(language),
      fixed: !game,
    });
    setText(byId("game-language"), LANGUAGE_NAMES[language]);
    title.value = game?.title ?? "";
    setText(byId("game-cover-title"), title.value);
  }

  /** False if there was nothing to catch up with. */
  function catchUp(): boolean {
    const latest = kept?.stale() && kept.read();
    if (!latest) return false;
    game = latest;
    show(game.code, game.language);
    say(t("This game was changed in another tab, and that is what you see now."));
    return true;
  }

  function keep(changes: Partial<Game>): void {
    if (!game || catchUp()) return;
    const fresh = !kept;
    game = { ...game, title: fresh ? freeTitle(game.title) : game.title, ...changes };
    if (title.value !== game.title) title.value = game.title;
    id ??= freshId();
    kept ??= keptGame(id);
    say(kept.write(game) === "kept" ? t("Kept on this computer") : UNSAVED);
    if (fresh) changed();
  }

  title.oninput = () => keep({ title: title.value });
  onOutsideChange(catchUp);

  return {
    game: () => game,
    id: () => id,
    type: (code) => area().type(code),
    markLine: (line) => editor?.markLine(line && line > 0 ? line : undefined),
    open(opened, its) {
      [game, id, kept] = [opened, its, its ? keptGame(its) : undefined];
      show(game.code, game.language);
      say(
        kept
          ? t("Kept on this computer")
          : t("Change anything, and it is kept as a game of your own."),
      );
    },
    display(code, language) {
      [game, id, kept] = [undefined, undefined, undefined];
      show(code, language);
      say("");
    },
  };
}
