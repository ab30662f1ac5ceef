/** Help's whole small games, for what every project needs and the library has no part in. */
import { t } from "../base/messages";
import type { Block } from "./parts";

const recipe = (heading: string, words: string, python: string, js: string): Block[] => [
  { kind: "heading", words: heading },
  { kind: "paragraph", words },
  { kind: "python", words: "", code: python },
  { kind: "js", words: "", code: js },
];

export const RECIPES = [
  ...recipe(
    t("How do I make a level?"),
    t(
      "Write it as `ROWS` of letters, where `#` is solid. Then the Level button can paint it. `find` gives the tiles of any letter, to draw them or to put things there.",
    ),
    `import collide
WIDTH, HEIGHT = 240, 160
ROWS = [
    "######",
    "#   o#",
    "# #  #",
    "######",
]
level = collide.Level(ROWS, 40)
walls, coins = level.find("#"), level.find("o")
player = collide.Circle(60, 60, 14)

def update():
    dx = 3 * (keyboard.right - keyboard.left)
    dy = 3 * (keyboard.down - keyboard.up)
    collide.move_and_slide(player, dx, dy, level)
    for coin in collide.hits(player, coins):
        coins.remove(coin)

def draw():
    screen.fill("navy")
    for wall in walls:
        screen.draw.filled_rect(Rect(wall), "gray")
    for coin in coins:
        screen.draw.filled_circle(coin.center, 20, "gold")
    screen.draw.filled_circle((player.x, player.y), player.r, "white")
    screen.draw.text(f"Coins: {len(coins)}", (8, 8))`,
    `const ROWS = [
  "######",
  "#   o#",
  "# #  #",
  "######",
];
const level = collide.Level(ROWS, 40);
const walls = level.find("#");
let coins = level.find("o");
const player = collide.Circle(60, 60, 14);

function setup() {
  createCanvas(240, 160);
}

function draw() {
  const dx = 3 * (keyIsDown(RIGHT_ARROW) - keyIsDown(LEFT_ARROW));
  const dy = 3 * (keyIsDown(DOWN_ARROW) - keyIsDown(UP_ARROW));
  collide.moveAndSlide(player, dx, dy, level);
  coins = coins.filter((coin) => !collide.hit(player, coin));
  background("navy");
  fill("gray");
  for (const wall of walls) rect(wall.x, wall.y, wall.w, wall.h);
  fill("gold");
  for (const coin of coins) circle(coin.x + 20, coin.y + 20, 40);
  fill("white");
  circle(player.x, player.y, 2 * player.r);
  text(\`Coins: \${coins.length}\`, 8, 20);
}`,
  ),
  ...recipe(
    t("How do I move an enemy, win, lose and start again?"),
    t(
      "Keep a message that is empty while the game is on. Once it is set, nothing moves until Space starts the game again.",
    ),
    `import collide
WIDTH, HEIGHT = 400, 200

def start():
    global player, enemy, speed, message
    player = collide.Circle(30, 100, 12)
    enemy = collide.Rect(180, 0, 40, 40)
    speed, message = 3, ""

def update():
    global speed, message
    if message:
        if keyboard.space:
            start()
        return
    player.x += 4 * (keyboard.right - keyboard.left)
    enemy.y += speed
    if enemy.top < 0 or enemy.bottom > HEIGHT:
        speed = -speed
    if collide.hit(player, enemy):
        message = "You lose"
    elif player.x > WIDTH:
        message = "You win"

def draw():
    screen.fill("navy")
    screen.draw.filled_rect(Rect(enemy), "tomato")
    screen.draw.filled_circle((player.x, player.y), player.r, "white")
    screen.draw.text(message, center=(200, 30), fontsize=40)

start()`,
    `let player, enemy, speed, message;

function setup() {
  createCanvas(400, 200);
  start();
}

function start() {
  player = collide.Circle(30, 100, 12);
  enemy = collide.Rect(180, 0, 40, 40);
  [speed, message] = [3, ""];
}

function move() {
  player.x += 4 * (keyIsDown(RIGHT_ARROW) - keyIsDown(LEFT_ARROW));
  enemy.y += speed;
  if (enemy.y < 0 || enemy.y + enemy.h > height) speed = -speed;
  if (collide.hit(player, enemy)) message = "You lose";
  else if (player.x > width) message = "You win";
}

function draw() {
  if (!message) move();
  else if (keyIsDown(" ")) start();
  background("navy");
  fill("tomato");
  rect(enemy.x, enemy.y, enemy.w, enemy.h);
  fill("white");
  circle(player.x, player.y, 2 * player.r);
  textSize(30);
  textAlign(CENTER);
  text(message, 200, 40);
}`,
  ),
];
