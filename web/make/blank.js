// Change 1: how fast the player moves.
const SPEED = 4;

const player = collide.Circle(100, 200, 16);
const wall = collide.Rect(300, 120, 40, 160);

function setup() {
  createCanvas(640, 400);
  noStroke();
  textSize(18);
}

function draw() {
  player.x += SPEED * (keyIsDown(RIGHT_ARROW) - keyIsDown(LEFT_ARROW));
  player.y += SPEED * (keyIsDown(DOWN_ARROW) - keyIsDown(UP_ARROW));
  // Change 2: make the wall solid. Help shows how, with moveAndSlide.

  background("midnightblue");
  fill(collide.hit(player, wall) ? "tomato" : "slategray");
  rect(wall.x, wall.y, wall.w, wall.h);
  fill("white");
  circle(player.x, player.y, 2 * player.r);
  // Change 3: add something to collect, and show a score.
  text("Arrows move", 12, 26);
}
