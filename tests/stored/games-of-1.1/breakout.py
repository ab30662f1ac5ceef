"""Breakout. Steer with the arrow keys. Space starts again.

Make it your own: bricks that take two hits, a second ball, or a round bumper
(put a collide.Circle among the walls, and draw it).
"""

import math

import collide
import pygame

WIDTH, HEIGHT = 640, 480
BALL_SPEED = 5.5  # pixels in each frame
PADDLE_SPEED = 8
COLOURS = ["firebrick", "chocolate", "goldenrod", "seagreen"]

# Just outside the window: left, right and top.
WALLS = [
    pygame.Rect(-20, 0, 20, HEIGHT),
    pygame.Rect(WIDTH, 0, 20, HEIGHT),
    pygame.Rect(-20, -20, WIDTH + 40, 20),
]


class Game:
    def __init__(self) -> None:
        self.paddle = pygame.Rect(265, 440, 110, 14)
        self.bricks = [
            pygame.Rect(column * 80, 60 + row * 26, 80, 26)
            for row in range(len(COLOURS))
            for column in range(8)
        ]
        self.lives = 3
        self.serve()

    def serve(self) -> None:
        self.circle = collide.Circle(self.paddle.centerx, self.paddle.top - 30, 9)
        self.ball = collide.Ball(self.circle, 0, 0)
        self.aim(0.5)
        self.waiting = 60  # frames in which to get ready

    def aim(self, slant: float) -> None:
        """Sends the ball up: -1 is far to the left, and 1 far to the right."""
        angle = math.radians(55 * max(-1, min(slant, 1)))
        self.ball.dx = BALL_SPEED * math.sin(angle)
        self.ball.dy = -BALL_SPEED * math.cos(angle)

    def update(self, steering: int) -> None:
        self.paddle.x += steering * PADDLE_SPEED
        self.paddle.x = max(0, min(self.paddle.x, WIDTH - self.paddle.width))

        if self.waiting > 0:
            self.waiting -= 1
            return

        # This one call moves the ball, bounces it, and tells what it has hit.
        for struck in collide.bounce(self.ball, [self.paddle, *WALLS, *self.bricks]):
            if struck in self.bricks:
                self.bricks.remove(struck)
            elif struck is self.paddle and self.circle.y < self.paddle.top:
                self.aim((self.circle.x - self.paddle.centerx) / 55)

        # A corner can send it almost level, and then it would hardly come down.
        if abs(self.ball.dy) < 1.5:
            self.ball.dy = math.copysign(1.5, self.ball.dy)
        if self.circle.y > HEIGHT + 20:
            self.lives -= 1
            self.serve()

    def draw(self, screen: pygame.Surface, font: pygame.font.Font) -> None:
        screen.fill("midnightblue")
        for brick in self.bricks:
            colour = COLOURS[(brick.y - 60) // 26]
            pygame.draw.rect(screen, colour, brick.inflate(-2, -2))
        pygame.draw.rect(screen, "white", self.paddle)
        pygame.draw.circle(screen, "white", (self.circle.x, self.circle.y), self.circle.r)
        words = f"Lives: {self.lives}" if self.lives else "Game over. Press Space."
        if not self.bricks:
            words = "You win! Press Space."
        screen.blit(font.render(words, True, "white"), (12, 16))


def main() -> None:
    pygame.init()
    screen = pygame.display.set_mode((WIDTH, HEIGHT))
    font = pygame.font.Font(None, 30)
    clock = pygame.time.Clock()
    game = Game()
    while not any(event.type == pygame.QUIT for event in pygame.event.get()):
        keys = pygame.key.get_pressed()
        if game.lives and game.bricks:
            game.update(keys[pygame.K_RIGHT] - keys[pygame.K_LEFT])
        elif keys[pygame.K_SPACE]:
            game = Game()
        game.draw(screen, font)
        pygame.display.flip()
        clock.tick(60)
    pygame.quit()


if __name__ == "__main__":
    main()
