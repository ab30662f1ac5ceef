"""Runs a program for Pygame Zero. zero.ts calls `load` once, and then `play` for each frame."""

import builtins
import json
import random

from gaps import supply
from harness import failure
from own_typing import Any
from zero_host import Lacking, Module, collide
from zero_input import KEY_NAMES, Clock, Keyboard, keys, mouse
from zero_marks import drawn
from zero_pictures import Picture, images, mask_of
from zero_rect import Actor, Rect
from zero_screen import (
    Screen,
    draw_circle,
    draw_line,
    draw_lines,
    draw_polygon,
    draw_rect,
)

screen, keyboard, clock = Screen(), Keyboard(), Clock()
scope: Any = {"__name__": "game", "Rect": Rect, "Actor": Actor, "images": images, "clock": clock}
scope.update(keyboard=keyboard, keys=keys, mouse=mouse)
# The code until it has run, what each hook takes, and where the mouse is.
game: Any = {"code": None, "hooks": {}, "pos": (0, 0), "buttons": set(), "heard": False}


def at_line(line: int, function: Any) -> Any:
    def call(*given: Any, **named: Any) -> Any:
        collide.RECORDER.line = line
        return function(*given, **named)

    return call


def shuffle(items: Any) -> None:
    for i in range(len(items) - 1, 0, -1):
        j = random.randint(0, i)
        items[i], items[j] = items[j], items[i]


def sample(items: Any, k: int) -> Any:
    mixed = list(items)
    shuffle(mixed)
    return mixed[:k]


def load(code: str, about: str) -> None:
    game["code"], (game["hooks"], sizes) = code, json.loads(about)
    for index, (name, w, h) in enumerate(sizes):
        images.all[name] = Picture(index, w, h)
    draw = Module("pygame.draw", rect=draw_rect, circle=draw_circle, polygon=draw_polygon)
    supply(draw, line=draw_line, lines=draw_lines)
    Module("pygame", Rect=Rect, draw=draw, mask=Module("pygame.mask", from_surface=mask_of))
    Module("pgzrun", go=lambda: None)
    Module("warnings", warn=print)
    Module("random", shuffle=shuffle, sample=sample, **{name: getattr(random, name) for name in ["seed", "random", "randint", "randrange", "choice", "uniform"]})
    supply(builtins, _at=at_line)
    collide.record_calls({})
    collide.record = lambda: None


def hook(name: str, **offered: Any) -> None:
    wanted = game["hooks"].get(name, [])
    for one in wanted:
        if one not in offered:
            raise Lacking(f"hook: {name}({', '.join(sorted(offered))})")
    if name in scope:
        game["heard"] = True
        scope[name](*[offered[one] for one in wanted])


def follow(event: Any) -> None:
    kind = event["type"]
    if "code" in event:
        name = KEY_NAMES.get(event["code"]) or KEY_NAMES.get(event["key"].upper())
        if name and kind == "keydown":
            keyboard.pressed.add(name)
            letter = event["key"] if len(event["key"]) == 1 else ""
            hook("on_key_down", key=getattr(keys, name), mod=0, unicode=letter)
        elif name:
            keyboard.pressed.discard(name)
            hook("on_key_up", key=getattr(keys, name), mod=0)
        return
    was, pos = game["pos"], (int(event["x"]), int(event["y"]))
    game["pos"] = pos
    if kind == "move":
        hook("on_mouse_move", pos=pos, rel=(pos[0] - was[0], pos[1] - was[1]), buttons=set(game["buttons"]))
        return
    button = getattr(mouse, ("LEFT", "MIDDLE", "RIGHT")[event["button"] % 3])
    (game["buttons"].add if kind == "down" else game["buttons"].discard)(button)
    hook(f"on_mouse_{kind}", pos=pos, button=button)


def fit_screen() -> None:
    size = scope.get("WIDTH", 800), scope.get("HEIGHT", 600)
    if not all(isinstance(side, int) and 1 <= side <= 2048 for side in size):
        raise Lacking("limit: screen")
    screen.width, screen.height = size


def step(events: Any) -> None:
    code = game.pop("code", None)
    if code is not None:
        exec(compile(code, "student", "exec"), scope)  # noqa: S102 (running it is the point)
        fit_screen()
        scope.setdefault("screen", screen)
        screen.clear()
    for event in events:
        follow(event)
    clock.tick(1 / 60)
    if "update" in scope:
        scope["update"](*[1 / 60 for _ in game["hooks"].get("update", [])])
    fit_screen()
    # Pygame Zero draws again only when something may have changed.
    if code is not None or "update" in scope or clock.fired or game["heard"]:
        hook("draw")
    game["heard"] = False


def play(events: str) -> str:
    frame = collide.next_frame()
    collide.RECORDER.frames = [frame]
    drawn.begin(False)
    try:
        step(json.loads(events))
    except BaseException as error:  # noqa: BLE001 (each is shown to the student)
        frame["halt"] = json.loads(failure(error))
    frame.update(size=screen.get_size(), marks=drawn.marks, texts=drawn.texts, fresh=drawn.fresh)
    return json.dumps(frame)
