import collide

WIDTH, HEIGHT = 640, 400

# Change 1: how fast the player moves.
SPEED = 4

player = collide.Circle(100, 200, 16)
wall = collide.Rect(300, 120, 40, 160)


def update():
    player.x += SPEED * (keyboard.right - keyboard.left)
    player.y += SPEED * (keyboard.down - keyboard.up)
    # Change 2: make the wall solid. Help shows how, with move_and_slide.


def draw():
    screen.fill("midnightblue")
    touching = collide.hit(player, wall)
    screen.draw.filled_rect(Rect(wall), "tomato" if touching else "slategray")
    screen.draw.filled_circle((player.x, player.y), player.r, "white")
    # Change 3: add something to collect, and show a score.
    screen.draw.text("Arrows move", (12, 10))
