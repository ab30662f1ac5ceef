const COLORS = ["#ef476f", "#f78c4b", "#ffd166", "#06d6a0"];

// Change 1: how fast the ball flies.
const SPEED = 5;

// Change 2: add a round bumper, such as collide.Circle(320, 220, 24).
const bumpers = [];
const walls = [
  collide.Rect(-20, 0, 20, 600),
  collide.Rect(640, 0, 20, 600),
  collide.Rect(-20, -20, 680, 20),
];
const paddle = collide.Rect(270, 368, 100, 12);
const ball = collide.Ball(collide.Circle(0, 0, 8), 0, 0);
let bricks, lives, waiting;

function setup() {
  createCanvas(640, 400);
  noStroke();
  newGame();
}

function newGame() {
  bricks = [];
  for (let y = 48; y < 144; y += 24) {
    for (let x = 0; x < 640; x += 80)
      bricks.push(collide.Rect(x, y, 80, 24));
  }
  lives = 3;
  serve();
}

function serve() {
  [ball.shape.x, ball.shape.y] = [paddle.x + paddle.w / 2, paddle.y - 20];
  waiting = 45;
  aim(0.4);
}

// Sends the ball up: -1 is far to the left, and 1 far to the right.
function aim(slant) {
  [ball.dx, ball.dy] = [SPEED * sin(slant), -SPEED * cos(slant)];
}

function update() {
  paddle.x += 8 * (keyIsDown(RIGHT_ARROW) - keyIsDown(LEFT_ARROW));
  paddle.x = constrain(paddle.x, 0, width - paddle.w);
  waiting--;
  if (waiting > 0) return;
  for (const thing of collide.bounce(ball, [
    paddle,
    walls,
    bumpers,
    bricks,
  ])) {
    if (thing === paddle && ball.shape.y < paddle.y) {
      aim((ball.shape.x - paddle.x - paddle.w / 2) / (paddle.w * 0.55));
    } else if (bricks.includes(thing)) {
      // Change 3: make the paddle shrink with each brick.
      bricks = bricks.filter((brick) => brick !== thing);
    }
  }
  if (abs(ball.dy) < 1) ball.dy = 1;
  if (ball.shape.y > height + 20) {
    lives--;
    serve();
  }
}

function mouseMoved() {
  paddle.x = mouseX - paddle.w / 2;
}

function mouseDragged() {
  mouseMoved();
}

function draw() {
  const over = lives === 0 || bricks.length === 0;
  if (!over) update();
  else if (keyIsDown(" ")) newGame();

  background("#14213d");
  for (const brick of bricks) {
    fill(COLORS[(brick.y / 24) % 4]);
    rect(brick.x + 2, brick.y + 2, 76, 20);
  }
  fill("#8ecae6");
  for (const bumper of bumpers) circle(bumper.x, bumper.y, 2 * bumper.r);
  rect(paddle.x, paddle.y, paddle.w, paddle.h);
  fill("white");
  circle(ball.shape.x, ball.shape.y, 16);
  textSize(18);
  text(`Lives: ${lives}   Bricks: ${bricks.length}`, 12, 28);
  textSize(32);
  if (over)
    text(`${lives ? "You win!" : "Game over"}\nPress Space`, 230, 220);
}
