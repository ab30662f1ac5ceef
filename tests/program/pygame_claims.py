"""What the page says of pygame, tried on pygame. Run it with web/listings on PYTHONPATH."""

import random

import pygame
from circle import circles_hit
from path import path_meets_rect
from pixel import sprites_hit
from rect import rects_hit
from shapes import Circle, Segment, Sprite

roll = random.Random(15).randrange


def disc():
    sprite = pygame.sprite.Sprite()
    sprite.rect, sprite.radius = pygame.Rect(roll(12), roll(12), 2, 2), roll(6)
    return sprite, Circle(*sprite.rect.center, sprite.radius)


def masked():
    rows = [[roll(2) for _ in range(3)] for _ in range(3)]
    mask = pygame.Mask((3, 3))
    for i in range(9):
        mask.set_at((i % 3, i // 3), rows[i // 3][i % 3])
    return mask, Sprite(roll(5), roll(5), 3, 3, rows)


for _ in range(3000):
    a, *rects = (pygame.Rect(roll(9), roll(9), roll(6), roll(6)) for _ in range(4))
    assert a.colliderect(rects[0]) == rects_hit(a, rects[0])
    assert a.collidelistall(rects) == [i for i in range(3) if rects_hit(a, rects[i])]
    (a_disc, a), (b_disc, b) = disc(), disc()
    assert pygame.sprite.collide_circle(a_disc, b_disc) == circles_hit(a, b)
    (a_mask, a), (b_mask, b) = masked(), masked()
    assert (a_mask.overlap(b_mask, (b.x - a.x, b.y - a.y)) is not None) == sprites_hit(a, b)

wall = pygame.Rect(120, 0, 180, 10)
assert wall.right == 300
assert wall.clipline((299, 0), (299, 5)) and not wall.clipline((300, 0), (300, 5))
assert path_meets_rect(Segment(300, 0, 300, 5), wall)
for speed, old, new in [(0.75, 0, 60), (0.25, 0, 0), (-0.25, -60, 0), (-0.75, -60, -60)]:
    box = pygame.Rect(100, 0, 8, 8)
    for _ in range(60):
        box.x += speed
    assert box.x - 100 == (new if pygame.version.vernum >= (2, 6) else old), speed
print("all hold")
