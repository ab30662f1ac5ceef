import collide

WIDTH, HEIGHT = 640, 352

# Change 1: for how many frames you may be seen.
PATIENCE = 50

# Change 2: press Level to paint. An o is a coin, and a G is a guard.
ROWS = [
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
]
level = collide.Level(ROWS, 32)
walls = [Rect(tile).inflate(-2, -2) for tile in level.find("#")]


def circles_at(letter, r):
    return [collide.Circle(*tile.center, r) for tile in level.find(letter)]


def new_game():
    global player, coins, guards, watching, alarm
    player = circles_at("P", 11)[0]
    coins = circles_at("o", 6)
    guards = [collide.Ball(shape, 1.5, 0) for shape in circles_at("G", 12)]
    watching, alarm = [], 0


def update():
    global watching, alarm
    if alarm >= PATIENCE or not coins:
        if keyboard.space:
            new_game()
        return
    dx = 3 * (keyboard.right - keyboard.left)
    dy = 3 * (keyboard.down - keyboard.up)
    collide.move_and_slide(player, dx, dy, level)
    for coin in collide.hits(player, coins):
        coins.remove(coin)

    watching = []
    for guard in guards:
        collide.bounce(guard, level)
        facing = (player.x - guard.shape.x) * guard.dx > 0
        if facing and collide.can_see(guard, player, level):
            # Change 3: let the guard give chase.
            watching.append(guard.shape)
    alarm = alarm + 1 if watching else max(0, alarm - 0.5)


def draw():
    screen.fill("#10163a")
    for wall in walls:
        screen.draw.filled_rect(wall, "#4a5682")
    for coin in coins:
        screen.draw.filled_circle((coin.x, coin.y), coin.r, "gold")
    for eye in watching:
        screen.draw.line((eye.x, eye.y), (player.x, player.y), "#ff8fa3")
    for guard in guards:
        x, y = guard.shape.x, guard.shape.y
        screen.draw.filled_circle((x, y), 12, "#ef233c")
        screen.draw.filled_circle((x + 4 * guard.dx, y), 4, "white")
    screen.draw.filled_circle((player.x, player.y), player.r, "white")
    screen.draw.filled_rect(Rect(200, 10, 240 * alarm / PATIENCE, 12), "#ef233c")
    screen.draw.text(f"Coins left: {len(coins)}", (12, 8))
    if alarm >= PATIENCE or not coins:
        words = "Caught!" if coins else "You win!"
        screen.draw.text(words + "\nPress Space", center=(320, 176), fontsize=48)


new_game()
