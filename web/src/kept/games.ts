/** The seated student's games. */
import { inBrowser, parsed } from "../base/stores";
import { draftAt, type Written } from "./draft";
import { noteWork, studentKey } from "./students";

export interface Game {
  title: string;
  language: "js" | "python";
  code: string;
  /** Those that came with its link or its folder, packed. */
  pictures?: string;
}

function gameIn(text: string | undefined): Game | undefined {
  const { title, language, code, pictures } = (parsed(text) ?? {}) as Record<string, unknown>;
  if (typeof code !== "string") return undefined;
  return {
    title: String(title ?? ""),
    language: language === "js" ? "js" : "python",
    code,
    pictures: typeof pictures === "string" ? pictures : undefined,
  };
}

export interface KeptGame {
  read(): Game | undefined;
  stale(): boolean;
  /** With no game, it is removed. */
  write(game?: Game): Written;
}

export function keptGame(id: string): KeptGame {
  const draft = draftAt(studentKey(`game ${id}`));
  return {
    stale: draft.stale,
    read: () => gameIn(draft.read()),
    write(game) {
      noteWork();
      return draft.write(game && JSON.stringify(game));
    },
  };
}

/** The newest first. */
export function keptGames(): [id: string, game: Game][] {
  const prefix = studentKey("game ");
  const keys = inBrowser.keys().filter((key) => key.startsWith(prefix));
  return keys
    .sort()
    .reverse()
    .flatMap((key) => {
      const game = gameIn(inBrowser.get(key));
      return game ? [[key.slice(prefix.length), game]] : [];
    });
}
