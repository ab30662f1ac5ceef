"""usage: pygame_player.py GAME.py. Runs a starter game's own main() in real pygame, and holds its keys."""

import collections
import os
import runpy
import sys

os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"

import pygame

path = sys.argv[1]
sys.path.insert(0, os.path.dirname(path))
frames = 0


def follow_the_ball(game):
    off = game.circle.x - game.paddle.centerx + frames // 97 % 7 * 12 - 36
    return {pygame.K_LEFT: off < -8, pygame.K_RIGHT: off > 8}, not game.bricks


def run_and_jump(game):
    """It jumps at a wall, and at the end of whatever it stands on."""
    rows = sys._getframe(2).f_globals["ROWS"]
    ahead, below = int(game.box.right + 4) // 32, int(game.box.bottom) // 32
    ledge = 0 < below < len(rows) and rows[below][min(ahead, 23)] == " "
    return {pygame.K_RIGHT: True, pygame.K_UP: ledge or game.player.blocked.right}, game.won


def get_pressed():
    global frames
    frames += 1
    game = sys._getframe(1).f_locals["game"]
    keys, won = (follow_the_ball if "breakout" in path else run_and_jump)(game)
    if won or frames > 20000:
        print("won" if won else "gave up", "after", frames, "frames")
        pygame.event.post(pygame.event.Event(pygame.QUIT))
    return collections.defaultdict(bool, keys)


class HurriedClock:
    def tick(self, _rate):
        pass


pygame.key.get_pressed = get_pressed
pygame.time.Clock = HurriedClock
runpy.run_path(path, run_name="__main__")
