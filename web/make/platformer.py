import collide
import pygame

WIDTH, HEIGHT = 640, 320

# Change 1: how high a jump goes.
JUMP = 9

# Change 2: press Level to paint. An o is a coin, and an E is an enemy.
ROWS = [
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
]
level = collide.Level(ROWS, 32, slopes="<>")
ground, ledges, hills = level.find("#"), level.find("="), level.find("<>")
flags = level.find("F")


def new_game():
    global player, coins, enemies, finished
    start = level.find("P")[0]
    player = collide.Body(Actor("figure", topleft=start.topleft))
    coins = [Actor("coin", tile.center) for tile in level.find("o")]
    enemies = [collide.Body(Actor("robot", e.center), -1) for e in level.find("E")]
    finished = False


def update():
    global finished
    player.dx = 3 * (keyboard.right - keyboard.left)
    # Change 3: allow a second jump, in the air.
    if player.grounded and (keyboard.up or keyboard.space):
        player.dy = -JUMP
    feet = player.box.bottom
    collide.move_on_tiles(player, level, gravity=0.45)

    for enemy in enemies:
        way = enemy.dx
        collide.move_on_tiles(enemy, level, gravity=0.45)
        if enemy.blocked.left or enemy.blocked.right:
            enemy.dx = -way
    for coin in collide.hits(player, coins):
        coins.remove(coin)
    for enemy in collide.hits(player, enemies):
        if feet > enemy.box.centery:
            return new_game()
        enemies.remove(enemy)
        player.dy = -6
    if not coins and collide.hit(player, flags):
        finished = True
    if player.box.top > HEIGHT:
        new_game()


def draw():
    screen.fill("#bde0fe")
    for tile in ground:
        screen.draw.filled_rect(Rect(tile.x, tile.y, 32, 32), "#3a7d44")
    for tile in ledges:
        screen.draw.filled_rect(Rect(tile.x, tile.y, 32, 7), "#8d5524")
    for tile in hills:
        box = tile.inflate(2, 0)
        top = box.topright if tile.kind == "<" else box.topleft
        corners = [top, box.bottomright, box.bottomleft]
        pygame.draw.polygon(screen.surface, "#3a7d44", corners)
    for flag in flags:
        screen.draw.filled_rect(Rect(flag.x + 6, flag.y, 3, 32), "#22223b")
        screen.draw.filled_rect(Rect(flag.x + 9, flag.y, 18, 12), "#e63946")
    for actor in coins + [enemy.box for enemy in enemies] + [player.box]:
        actor.draw()
    words = f"Coins left: {len(coins)}" if coins else "Now reach the flag"
    screen.draw.text("You win!" if finished else words, (44, 10), color="#22223b")


new_game()
