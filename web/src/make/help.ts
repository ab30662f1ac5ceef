/** Help: what the page offers a game, and the library's guide. The editor completes the same names. */
import { byId, make } from "../base/dom";
import { t, translated } from "../base/messages";
import type { Game } from "../kept/games";
import { type Block, libraryNames, parts } from "./parts";
import { RECIPES } from "./recipes";

type Language = Game["language"];

const inSpelling = (code: string, language: Language) =>
  language === "js"
    ? code.replace(/([a-z])_([a-z])/g, (_, before, letter) => before + letter.toUpperCase())
    : code;

const OFFERED: Record<Language, Block[]> = {
  python: [
    {
      kind: "paragraph",
      words: t(
        "Your game is a program for Pygame Zero. Sixty times a second, `update()` moves things and then `draw()` paints them. A function that changes a number needs `global`.",
      ),
    },
    {
      kind: "python",
      words: "",
      code: `import random
score = 0

def update():
    global score
    if keyboard.space:
        score += random.randint(1, 6)

def draw():
    screen.fill("navy")
    screen.draw.filled_rect(Rect(20, 60, 80, 30), (255, 0, 0))
    screen.draw.filled_circle((200, 75), 15, "gold")
    screen.draw.line((0, 100), (300, 100), "white")
    screen.draw.text(f"Score: {score}", (10, 10), color="white", fontsize=30)

def on_key_down(key):
    if key == keys.R:
        clock.schedule(say_hello, 1.5)

def on_mouse_down(pos, button):
    print(pos)

def say_hello():
    print("hello")`,
    },
    {
      kind: "paragraph",
      words: t(
        "There are also `on_key_up(key)`, `on_mouse_up(pos)` and `on_mouse_move(pos)`. A `Rect` and an `Actor` have `colliderect` and `collidepoint`. This Python is MicroPython, and there is no sound.",
      ),
    },
  ],
  js: [
    {
      kind: "paragraph",
      words: t(
        "Your game is a program for p5. `setup()` runs once, and then `draw()` runs sixty times a second.",
      ),
    },
    {
      kind: "js",
      words: "",
      code: `let score = 0;

function setup() {
  createCanvas(640, 400);
}

function draw() {
  if (keyIsDown(" ")) score += floor(random(1, 7));
  background("navy");
  fill(255, 0, 0);
  rect(20, 60, 80, 30);
  circle(mouseX, mouseY, 30);
  fill("white");
  text(\`Score: \${score}\`, 10, 20);
}

function keyPressed() {
  if (key === "r") score = 0;
}

function mousePressed() {
  print(mouseX, mouseY);
}`,
    },
    {
      kind: "paragraph",
      words: t(
        "There are also `keyReleased`, `mouseReleased`, `mouseClicked`, `mouseMoved` and `mouseDragged`. Angles are in radians, and there is no sound.",
      ),
    },
  ],
};

export function completions(language: Language): string[] {
  const { guide, offered } = parts();
  const lacking = language === "js" ? /^(Tile|record)$/ : /^(Mask|record)$/;
  const own = libraryNames(guide).filter((name) => !lacking.test(name));
  return [...own.map((name) => `collide.${inSpelling(name, language)}`), ...offered[language]];
}

function withCode(words: string, language: Language): (Node | string)[] {
  return words
    .split("`")
    .map((piece, i) => (i % 2 ? make("code", {}, inSpelling(piece, language)) : piece));
}

function nodeOf({ kind, words, code = "" }: Block, language: Language): HTMLElement[] {
  if (kind === "paragraph") return [make("p", {}, ...withCode(words, language))];
  if (kind === "name")
    return [
      make(
        "p",
        {},
        make("code", { class: "name" }, inSpelling(code, language)),
        " ",
        ...withCode(words, language),
      ),
    ];
  return kind === language ? [make("pre", { tabindex: "0", "data-translate": "no" }, code)] : [];
}

export function showHelp(language: Language): void {
  const { guide, offered } = parts();
  const blocks: Block[] = [
    { kind: "heading", words: t("How do I draw, and use the keys?") },
    ...OFFERED[language],
    { kind: "name", words: "", code: offered[language].join(" ") },
    ...RECIPES,
    ...guide.map((block) => ({ ...block, words: block.words && translated(block.words) })),
  ];
  const sections: HTMLElement[] = [];
  for (const block of blocks) {
    if (block.kind === "heading")
      sections.push(make("details", {}, make("summary", {}, block.words)));
    else sections[sections.length - 1]?.append(...nodeOf(block, language));
  }
  byId("game-guide").replaceChildren(...sections);
}
