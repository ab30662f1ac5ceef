"""A platformer. Run with the arrow keys, jump with Up or Space, and reach the flag.

Make it your own: draw another level below, add spikes, or allow a second jump in the air.
"""

import collide
import pygame

TILE = 32
RUN_SPEED = 3.5  # pixels in each frame
JUMP_SPEED = 10.2
GRAVITY = 0.6

# A # is solid, and an = is solid only from above. P is the player, o a coin and F the flag.
ROWS = [
    "#                      #",
    "#                      #",
    "#                      #",
    "#                    F #",
    "#               o  #####",
    "#              ===     #",
    "#          o           #",
    "#         ====         #",
    "#     o                #",
    "#    ###               #",
    "# P  ###      o        #",
    "#########   #######   ##",
    "#########   #######   ##",
]
LEVEL = collide.Level(ROWS, TILE)
WIDTH, HEIGHT = len(ROWS[0]) * TILE, len(ROWS) * TILE


def cells_with(letter: str) -> "list[pygame.Rect]":
    return [
        pygame.Rect(column * TILE, row * TILE, TILE, TILE)
        for row, letters in enumerate(ROWS)
        for column, found in enumerate(letters)
        if found == letter
    ]


class Game:
    def __init__(self) -> None:
        self.coins = [collide.Circle(c.centerx, c.centery, 8) for c in cells_with("o")]
        self.flag = cells_with("F")[0]
        self.score = 0
        self.won = False
        self.respawn()

    def respawn(self) -> None:
        self.box = cells_with("P")[0].inflate(-10, -4)
        self.player = collide.Body(self.box)

    def update(self, steering: int, jumping: bool) -> None:
        self.player.dx = steering * RUN_SPEED
        if jumping and self.player.grounded:
            self.player.dy = -JUMP_SPEED

        # This one call adds gravity, moves along x and then y, and stops at tiles.
        collide.move_on_tiles(self.player, LEVEL, GRAVITY)

        for coin in list(self.coins):
            if collide.hit(coin, self.box):
                self.coins.remove(coin)
                self.score += 1
        self.won = self.won or collide.hit(self.box, self.flag)
        if self.box.top > HEIGHT:
            self.respawn()

    def draw(self, screen: pygame.Surface, font: pygame.font.Font) -> None:
        screen.fill("lightskyblue")
        for cell in cells_with("#"):
            pygame.draw.rect(screen, "sienna", cell)
        for cell in cells_with("="):
            pygame.draw.rect(screen, "saddlebrown", (cell.x, cell.y, TILE, 8))
        for coin in self.coins:
            pygame.draw.circle(screen, "gold", (coin.x, coin.y), coin.r)
        flag = self.flag
        pygame.draw.polygon(screen, "crimson", [flag.topleft, flag.center, flag.midleft])
        pygame.draw.line(screen, "black", flag.topleft, flag.bottomleft, 3)
        pygame.draw.rect(screen, "navy", self.box)
        words = f"Coins: {self.score}" + ("   You made it!" if self.won else "")
        screen.blit(font.render(words, True, "black"), (TILE + 10, 10))


def main() -> None:
    pygame.init()
    screen = pygame.display.set_mode((WIDTH, HEIGHT))
    font = pygame.font.Font(None, 30)
    clock = pygame.time.Clock()
    game = Game()
    while not any(event.type == pygame.QUIT for event in pygame.event.get()):
        keys = pygame.key.get_pressed()
        jumping = keys[pygame.K_UP] or keys[pygame.K_SPACE]
        game.update(keys[pygame.K_RIGHT] - keys[pygame.K_LEFT], jumping)
        game.draw(screen, font)
        pygame.display.flip()
        clock.tick(60)
    pygame.quit()


if __name__ == "__main__":
    main()
