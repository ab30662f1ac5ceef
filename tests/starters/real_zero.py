"""usage: real_zero.py GAME.py EVENTS PICTURE. Runs a game in Pygame Zero on a list of each frame's
events, without a screen, and saves its first frame."""

import json
import os
import sys

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")

import pygame
from pgzero import runner

game, frames, picture = sys.argv[1], json.loads(sys.argv[2]), sys.argv[3]
NAMES = {"Enter": "return", "Space": "space"}


def real(event):
    if "code" in event:
        name = NAMES.get(event["code"]) or event["code"].replace("Arrow", "").replace("Key", "")
        key = pygame.key.key_code(name.replace("Digit", "").lower())
        kind = pygame.KEYDOWN if event["type"] == "keydown" else pygame.KEYUP
        return pygame.event.Event(kind, key=key, mod=0, unicode="")
    kinds = {"move": pygame.MOUSEMOTION, "down": pygame.MOUSEBUTTONDOWN, "up": pygame.MOUSEBUTTONUP}
    pos = event["x"], event["y"]
    return pygame.event.Event(kinds[event["type"]], pos=pos, rel=(0, 0), button=1, buttons=(0, 0, 0))


class Clock:
    def tick(self, _):
        return 1000 / 60


def flip():
    if not os.path.exists(picture):
        pygame.image.save(pygame.display.get_surface(), picture)


pygame.time.Clock, pygame.display.flip = Clock, flip
pygame.event.get = lambda: [real(one) for one in frames.pop(0)] if frames else [pygame.event.Event(pygame.QUIT)]
sys.argv[1:] = [game]
sys.path.insert(0, os.path.dirname(game))
runner.main()
