// Change 1: how high a jump goes.
const JUMP = 9;

// Change 2: press Level to paint. An o is a coin, and an E is an enemy.
const ROWS = [
  "#                  #",
  "#                 F#",
  "#          o    ####",
  "#    o    ===      #",
  "#   ===            #",
  "#o                 #",
  "###       o        #",
  "#        <##>    o #",
  "# P     <####>  E  #",
  "####################",
];
const level = collide.Level(ROWS, 32, { slopes: "<>" });
const flags = level.find("F");
const pictures = {};
let player, coins, enemies, finished;

async function setup() {
  createCanvas(640, 320);
  noStroke();
  textSize(18);
  for (const name of ["figure", "robot", "coin"])
    pictures[name] = await loadImage(`${name}.png`);
  newGame();
}

function newGame() {
  const [start] = level.find("P");
  player = collide.Body(collide.Rect(start.x, start.y, 16, 24));
  coins = level
    .find("o")
    .map(({ x, y }) => collide.Rect(x + 11, y + 11, 10, 10));
  enemies = level
    .find("E")
    .map(({ x, y }) => collide.Body(collide.Rect(x, y, 16, 16), -1));
  finished = false;
}

function update() {
  player.dx = 3 * (keyIsDown(RIGHT_ARROW) - keyIsDown(LEFT_ARROW));
  // Change 3: allow a second jump, in the air.
  if (player.grounded && (keyIsDown(UP_ARROW) || keyIsDown(" ")))
    player.dy = -JUMP;
  const feet = player.box.y + player.box.h;
  collide.moveOnTiles(player, level, 0.45);

  for (const enemy of enemies) {
    const way = enemy.dx;
    collide.moveOnTiles(enemy, level, 0.45);
    if (enemy.blocked.left || enemy.blocked.right) enemy.dx = -way;
  }
  const taken = collide.hits(player, coins);
  coins = coins.filter((coin) => !taken.includes(coin));
  for (const enemy of collide.hits(player, enemies)) {
    if (feet > enemy.box.y + 8) return newGame();
    enemies = enemies.filter((other) => other !== enemy);
    player.dy = -6;
  }
  if (coins.length === 0 && collide.hit(player, flags)) finished = true;
  if (player.box.y > height) newGame();
}

function draw() {
  update();
  background("#bde0fe");
  fill("#3a7d44");
  for (const { x, y } of level.find("#")) square(x, y, 32);
  for (const { x, y, kind } of level.find("<>")) {
    triangle(kind === "<" ? x + 32 : x, y, x + 32, y + 32, x, y + 32);
  }
  fill("#8d5524");
  for (const { x, y } of level.find("=")) rect(x, y, 32, 7);
  fill("#e63946");
  for (const { x, y } of flags) rect(x + 9, y, 18, 12);
  fill("#22223b");
  for (const { x, y } of flags) rect(x + 6, y, 3, 32);
  for (const { x, y } of coins) image(pictures.coin, x, y);
  for (const { box } of enemies) image(pictures.robot, box.x, box.y);
  image(pictures.figure, player.box.x, player.box.y);
  const words =
    coins.length > 0 ? `Coins left: ${coins.length}` : "Now reach the flag";
  text(finished ? "You win!" : words, 44, 26);
}
