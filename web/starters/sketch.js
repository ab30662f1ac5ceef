// Breakout. Steer with the arrow keys or the mouse. A click starts again.
//
// Make it your own: bricks that take two hits, a second ball, or a round
// bumper (put a collide.Circle among the walls, and draw it).

const BALL_SPEED = 5.5; // pixels in each frame
const PADDLE_SPEED = 8;
const COLOURS = ["firebrick", "chocolate", "goldenrod", "seagreen"];

// Just outside the canvas: left, right and top.
const WALLS = [
  collide.Rect(-20, 0, 20, 480),
  collide.Rect(640, 0, 20, 480),
  collide.Rect(-20, -20, 680, 20),
];

let paddle;
let bricks;
let ball;
let lives;
let waiting;

function setup() {
  createCanvas(640, 480);
  noStroke();
  textSize(20);
  newGame();
}

function newGame() {
  paddle = collide.Rect(265, 440, 110, 14);
  bricks = [];
  for (let row = 0; row < COLOURS.length; row++) {
    for (let column = 0; column < 8; column++) {
      bricks.push({ x: column * 80, y: 60 + row * 26, w: 80, h: 26, colour: COLOURS[row] });
    }
  }
  lives = 3;
  serve();
}

function serve() {
  ball = collide.Ball(collide.Circle(paddle.x + paddle.w / 2, paddle.y - 30, 9), 0, 0);
  aim(0.5);
  waiting = 60; // frames in which to get ready
}

// Sends the ball up: -1 is far to the left, and 1 far to the right.
function aim(slant) {
  const angle = radians(55 * constrain(slant, -1, 1));
  ball.dx = BALL_SPEED * sin(angle);
  ball.dy = -BALL_SPEED * cos(angle);
}

function update() {
  if (keyIsDown(LEFT_ARROW)) paddle.x -= PADDLE_SPEED;
  if (keyIsDown(RIGHT_ARROW)) paddle.x += PADDLE_SPEED;
  paddle.x = constrain(paddle.x, 0, width - paddle.w);

  if (waiting > 0) {
    waiting--;
    return;
  }

  // This one call moves the ball, bounces it, and tells what it has hit.
  const struck = collide.bounce(ball, [paddle, ...WALLS, ...bricks]);
  bricks = bricks.filter((brick) => !struck.includes(brick));
  if (struck.includes(paddle) && ball.shape.y < paddle.y) {
    aim(map(ball.shape.x, paddle.x, paddle.x + paddle.w, -1, 1));
  }

  // A corner can send it almost level, and then it would hardly come down.
  if (abs(ball.dy) < 1.5) ball.dy = ball.dy < 0 ? -1.5 : 1.5;
  if (ball.shape.y > height + 20) {
    lives--;
    serve();
  }
}

function draw() {
  if (lives > 0 && bricks.length > 0) update();

  background("midnightblue");
  for (const brick of bricks) {
    fill(brick.colour);
    rect(brick.x + 1, brick.y + 1, brick.w - 2, brick.h - 2);
  }
  fill("white");
  rect(paddle.x, paddle.y, paddle.w, paddle.h);
  circle(ball.shape.x, ball.shape.y, 2 * ball.shape.r);
  if (bricks.length === 0) text("You win! Click to play again.", 12, 32);
  else if (lives === 0) text("Game over. Click to play again.", 12, 32);
  else text(`Lives: ${lives}`, 12, 32);
}

function mouseMoved() {
  paddle.x = mouseX - paddle.w / 2;
}

function mousePressed() {
  if (lives === 0 || bricks.length === 0) newGame();
}
