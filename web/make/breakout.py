import math

import collide

WIDTH, HEIGHT = 640, 400
COLORS = ["#ef476f", "#f78c4b", "#ffd166", "#06d6a0"]

# Change 1: how fast the ball flies.
SPEED = 5

# Change 2: add a round bumper, such as collide.Circle(320, 220, 24).
bumpers = []
walls = [(-20, 0, 20, 600), (640, 0, 20, 600), (-20, -20, 680, 20)]
paddle = collide.Rect(270, 368, 100, 12)
ball = collide.Ball(collide.Circle(0, 0, 8), 0, 0)


def new_game():
    global bricks, lives
    places = [(x, y) for y in range(48, 144, 24) for x in range(0, 640, 80)]
    bricks = [collide.Rect(x, y, 80, 24) for x, y in places]
    lives = 3
    serve()


def serve():
    global waiting
    ball.shape.x, ball.shape.y = paddle.centerx, paddle.top - 20
    waiting = 45
    aim(0.4)


# Sends the ball up: -1 is far to the left, and 1 far to the right.
def aim(slant):
    ball.dx, ball.dy = SPEED * math.sin(slant), -SPEED * math.cos(slant)


def update():
    global lives, waiting
    paddle.x += 8 * (keyboard.right - keyboard.left)
    paddle.x = max(0, min(paddle.x, WIDTH - paddle.w))
    waiting -= 1
    if not (lives and bricks) and keyboard.space:
        new_game()
    if waiting > 0 or not (lives and bricks):
        return
    for thing in collide.bounce(ball, [paddle, walls, bumpers, bricks]):
        if thing is paddle and ball.shape.y < paddle.top:
            aim((ball.shape.x - paddle.centerx) / (paddle.w * 0.55))
        elif thing in bricks:
            # Change 3: make the paddle shrink with each brick.
            bricks.remove(thing)
    if abs(ball.dy) < 1:
        ball.dy = 1
    if ball.shape.y > HEIGHT + 20:
        lives -= 1
        serve()


def on_mouse_move(pos):
    paddle.centerx = pos[0]


def draw():
    screen.fill("#14213d")
    for brick in bricks:
        face = Rect(brick.x + 2, brick.y + 2, 76, 20)
        screen.draw.filled_rect(face, COLORS[brick.y // 24 % 4])
    for bumper in bumpers:
        screen.draw.filled_circle((bumper.x, bumper.y), bumper.r, "#8ecae6")
    screen.draw.filled_rect(Rect(paddle), "#8ecae6")
    screen.draw.filled_circle((ball.shape.x, ball.shape.y), 8, "white")
    screen.draw.text(f"Lives: {lives}   Bricks: {len(bricks)}", (12, 12))
    if not (lives and bricks):
        words = "Game over" if bricks else "You win!"
        screen.draw.text(words + "\nPress Space", center=(320, 230), fontsize=48)


new_game()
