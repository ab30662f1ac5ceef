// Change 1: for how many frames you may be seen.
const PATIENCE = 50;

// Change 2: press Level to paint. An o is a coin, and a G is a guard.
const ROWS = [
  "####################",
  "#o    #      G    o#",
  "#     #            #",
  "#  ####   ####  ####",
  "#            #     #",
  "#     o      #  o  #",
  "###  ####          #",
  "#       #   G  ##  #",
  "#       #      ##  #",
  "# P        o      o#",
  "####################",
];
const level = collide.Level(ROWS, 32);
let player, coins, guards, watching, alarm;

function setup() {
  createCanvas(640, 352);
  newGame();
}

function circlesAt(letter, r) {
  return level
    .find(letter)
    .map(({ x, y }) => collide.Circle(x + 16, y + 16, r));
}

function newGame() {
  [player] = circlesAt("P", 11);
  coins = circlesAt("o", 6);
  guards = circlesAt("G", 12).map((shape) => collide.Ball(shape, 1.5, 0));
  [watching, alarm] = [[], 0];
}

function update() {
  const dx = 3 * (keyIsDown(RIGHT_ARROW) - keyIsDown(LEFT_ARROW));
  const dy = 3 * (keyIsDown(DOWN_ARROW) - keyIsDown(UP_ARROW));
  collide.moveAndSlide(player, dx, dy, level);
  const taken = collide.hits(player, coins);
  coins = coins.filter((coin) => !taken.includes(coin));

  watching = [];
  for (const guard of guards) {
    collide.bounce(guard, level);
    const facing = (player.x - guard.shape.x) * guard.dx > 0;
    if (facing && collide.canSee(guard, player, level)) {
      // Change 3: let the guard give chase.
      watching.push(guard.shape);
    }
  }
  alarm = watching.length > 0 ? alarm + 1 : max(0, alarm - 0.5);
}

function draw() {
  const over = alarm >= PATIENCE || coins.length === 0;
  if (!over) update();
  else if (keyIsDown(" ")) newGame();

  background("#10163a");
  stroke("#ff8fa3");
  for (const eye of watching) line(eye.x, eye.y, player.x, player.y);
  noStroke();
  fill("#4a5682");
  for (const { x, y } of level.find("#")) square(x + 1, y + 1, 30);
  fill("gold");
  for (const coin of coins) circle(coin.x, coin.y, 2 * coin.r);
  fill("#ef233c");
  for (const { shape } of guards) circle(shape.x, shape.y, 24);
  rect(200, 10, (240 * alarm) / PATIENCE, 12);
  fill("white");
  for (const { shape, dx } of guards) circle(shape.x + 4 * dx, shape.y, 8);
  circle(player.x, player.y, 2 * player.r);
  textSize(18);
  text(`Coins left: ${coins.length}`, 12, 23);
  textSize(32);
  if (over)
    text(
      `${coins.length > 0 ? "Caught!" : "You win!"}\nPress Space`,
      230,
      170,
    );
}
