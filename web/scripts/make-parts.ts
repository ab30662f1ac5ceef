/** What Make carries: its starters, the library's guide, and the names of the page's and the real tools. */
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { Lexer, type Tokens } from "marked";
import type { Block, MakeParts } from "../src/make/parts";
import { sketchNames } from "../src/worker/sketch";
import { filesIn } from "./source-files";

/** These are about files on a real computer. */
const LEFT_OUT = /Tiled map|on my own computer/;

const ZERO_NAMES =
  `WIDTH HEIGHT Actor Rect images screen.fill screen.clear screen.blit screen.draw.line
screen.draw.circle screen.draw.filled_circle screen.draw.rect screen.draw.filled_rect screen.draw.text
keyboard.left keyboard.right keyboard.up keyboard.down keyboard.space keys.SPACE mouse.LEFT clock.schedule
clock.schedule_unique clock.schedule_interval clock.unschedule pygame.draw.polygon pygame.draw.line
pygame.draw.lines pygame.draw.circle pygame.draw.rect pygame.mask.from_surface random.randint
random.choice random.uniform random.shuffle`.split(/\s+/);

function guide(): Block[] {
  let skipping = true;
  return new Lexer().lex(readFileSync("docs/games.md", "utf8")).flatMap((token): Block[] => {
    if (token.type === "heading") skipping = token.depth === 1 || LEFT_OUT.test(token.text);
    if (skipping) return [];
    if (token.type === "code") return [{ kind: token.lang, words: "", code: token.text }];
    if (token.type === "table")
      return (token as Tokens.Table).rows.map(([name, what]) => ({
        kind: "name",
        code: name?.text.replace(/`/g, ""),
        words: what?.text ?? "",
      }));
    if (token.type !== "heading" && token.type !== "paragraph") return [];
    return [{ kind: token.type, words: token.text.replace(/\s+/g, " ").replace(/\*\*/g, "") }];
  });
}

export function makeParts(): Omit<MakeParts, "modules"> {
  const declared = readFileSync("node_modules/p5/types/global.d.ts", "utf8");
  const inP5 = [...declared.matchAll(/^\s*(?:function|const|let) (\w+)/gm)].map(
    ([, name = ""]) => name,
  );
  const starters = filesIn("web/make", /\.(py|js)$/).map(({ path, text }) => [
    basename(path),
    text,
  ]);
  return {
    starters: Object.fromEntries(starters),
    guide: guide(),
    offered: { js: sketchNames(), python: ZERO_NAMES },
    real: {
      js: [...new Set(inP5)],
      python: ["sounds", "music", "tone", "animate", "keymods", "ZRect", "exit"],
    },
  };
}
