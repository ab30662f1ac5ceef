"""collide.py on what only a Python game has. dist/ must be the working folder."""

import os
import sys
from dataclasses import dataclass

os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
sys.path.insert(0, os.getcwd())

import collide
import pgzero.loaders
import pygame
from pgzero.actor import Actor

screen = pygame.display.set_mode((64, 64))


@dataclass
class Brick(collide.Rect):
    colour: str


class Ring(pygame.sprite.Sprite):
    def __init__(self, x, y, *groups):
        super().__init__(*groups)
        image = pygame.Surface((20, 20), pygame.SRCALPHA)
        pygame.draw.rect(image, "white", (0, 0, 20, 20), 2)
        self.rect, self.mask = image.get_rect(x=x, y=y), pygame.mask.from_surface(image)


brick, group = Brick(0, 30, 50, 10, "red"), pygame.sprite.Group()
ring, far = Ring(0, 0, group), Ring(90, 0, group)
assert collide.hits(collide.Circle(1, 25, 6), [group, (brick,)]) == [ring, brick]
assert collide.hits(ring, group) == [] and collide.pairs(group) == []
assert not collide.hit(ring, collide.Circle(10, 10, 7.5)) and collide.hit(ring, (10, 1))
assert not collide.hit(pygame.Rect(2, 2, 16, 16), ring) and collide.hit(ring, (2, 2, 17, 16))
for far.rect.x in range(-25, 25):
    far.rect.y = far.rect.x // 2
    assert collide.hit(ring, far) == bool(pygame.sprite.collide_mask(ring, far))

pgzero.loaders.images.load = lambda _: pygame.Surface((10, 20))
actor = Actor("hero", (20.5, 0))
assert collide.hit(actor, pygame.Vector2(15.5, -10)) and not collide.hit(actor, (15, 0))
body, level = collide.Body(actor), collide.Level(["."], 16, [brick])
for _ in range(30):
    collide.move_on_tiles(body, level, 0.5)
assert (actor.x, actor.bottom, body.grounded) == (20.5, 30, True)
collide.move_lift(brick, 0.25, 0, body, level)
assert actor.x == 20.75

ball = collide.Ball(collide.Circle(10, 50, 4), 0, -9)
assert collide.bounce(ball, (one for one in [ring, brick])) == [brick]

ours, theirs = collide.Rect(4, 6, 10, 20), pygame.Rect(4, 6, 10, 20)
NAMES = "left right top bottom centerx centery center size topleft topright bottomleft bottomright"
for name in (NAMES + " midleft midright midtop midbottom width height").split():
    assert getattr(ours, name) == getattr(theirs, name), name
    to = (8, 12) if isinstance(getattr(theirs, name), tuple) else 16
    setattr(ours, name, to)
    setattr(theirs, name, to)
    assert tuple(ours) == tuple(theirs), name
assert pygame.draw.rect(screen, "white", collide.Rect(1.5, 2, 3, 4)) == (1, 2, 3, 4)

screen.fill("black")
collide.draw(screen, [collide.Circle(20, 20, 9), collide.Level(["..#"], 16)], "white")
lit = [screen.get_at(at)[0] for at in [(20, 11), (20, 20), (40, 16), (40, 8)]]
assert lit == [255, 0, 255, 0], lit
print("all hold")
