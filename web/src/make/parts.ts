/** What web/scripts/make-parts.ts stows for Make. */
import { withComments } from "../base/comments";
import { t, translated } from "../base/messages";
import { stowedText } from "../base/stowed";
import type { Game } from "../kept/games";

export interface Block {
  kind: "heading" | "paragraph" | "name" | Game["language"];
  /** A message, with code between backticks. */
  words: string;
  code?: string;
}

export interface MakeParts {
  /** By their files' names. */
  starters: Record<string, string>;
  guide: Block[];
  offered: Record<Game["language"], string[]>;
  /** The real tool's names, whether or not the page has them. */
  real: Record<Game["language"], string[]>;
  /** The Python that stands in for Pygame Zero. */
  modules: Record<string, string>;
}

let unpacked: MakeParts | undefined;

export function parts(): MakeParts {
  unpacked ??= JSON.parse(stowedText("make")) as MakeParts;
  return unpacked;
}

/** As Python spells them. */
export const libraryNames = (guide: Block[]) =>
  guide
    .filter(({ kind }) => kind === "name")
    .flatMap(({ code = "" }) => code.replace(/\(.*?\)(?=, |$)/g, "").split(", "));

export const STARTERS = new Map([
  ["breakout", [t("Breakout"), t("A ball, a paddle and a wall of bricks.")]],
  ["platformer", [t("Platformer"), t("A hill, ledges, coins and an enemy.")]],
  ["stealth", [t("Night shift"), t("Take the coins without being seen.")]],
  ["blank", [t("Blank"), t("A player and a wall. The rest is yours.")]],
]);

/** With its comments in the page's language. */
export function starter(name: string, language: Game["language"]): Game | undefined {
  const [title] = STARTERS.get(name) ?? [];
  const code = parts().starters[`${name}.${language === "js" ? "js" : "py"}`];
  if (!title || !code) return undefined;
  const lines = withComments(code.split("\n"), language === "python", translated);
  return { title, language, code: lines.filter((line) => line !== null).join("\n") };
}
