"""Pygame Zero's keys, keyboard and clock."""

from own_typing import Any
from zero_host import Lacking, Thin


class Constant:
    def __init__(self, family: str, name: str) -> None:
        self.name, self.shown = name, f"{family}.{name}"

    def __repr__(self) -> str:
        return self.shown


class Constants(Thin):
    def __init__(self, called: str, names: "list[str]") -> None:
        self.called = called
        for name in names:
            setattr(self, name, Constant(called, name))


# By the browser's name for the key.
KEY_NAMES = {"Space": "SPACE", "Enter": "RETURN", "Backspace": "BACKSPACE", "Escape": "ESCAPE"}
KEY_NAMES.update({"ShiftLeft": "LSHIFT", "ShiftRight": "RSHIFT"})
KEY_NAMES.update({"Arrow" + way: way.upper() for way in ("Left", "Right", "Up", "Down")})
KEY_NAMES.update({letter: letter for letter in "ABCDEFGHIJKLMNOPQRSTUVWXYZ"})
KEY_NAMES.update({f"Digit{digit}": f"K_{digit}" for digit in range(10)})
keys = Constants("keys", list(KEY_NAMES.values()))
mouse = Constants("mouse", ["LEFT", "MIDDLE", "RIGHT"])


class Keyboard:
    def __init__(self) -> None:
        self.pressed: set[str] = set()

    def __getattr__(self, name: str) -> bool:
        if name.upper() not in keys.__dict__:
            raise Lacking(f"key: {name}")
        return name.upper() in self.pressed

    def __getitem__(self, key: Constant) -> bool:
        return key.name in self.pressed


class Clock(Thin):
    called = "clock"

    def __init__(self) -> None:
        self.now, self.fired = 0.0, False
        self.waiting: list[Any] = []

    def schedule(self, callback: Any, delay: float, again: Any = None) -> None:
        if not callable(callback):
            raise Lacking("not a function")
        self.waiting.append((self.now + delay, callback, again))
        self.waiting[:] = sorted(self.waiting, key=lambda one: one[0])

    def schedule_interval(self, callback: Any, delay: float) -> None:
        self.schedule(callback, delay, delay)

    def schedule_unique(self, callback: Any, delay: float) -> None:
        self.unschedule(callback)
        self.schedule(callback, delay)

    def unschedule(self, callback: Any) -> None:
        self.waiting = [one for one in self.waiting if one[1] != callback]

    def tick(self, seconds: float) -> None:
        self.now += seconds
        self.fired = bool(self.waiting) and self.waiting[0][0] <= self.now
        while self.waiting and self.waiting[0][0] <= self.now:
            _, callback, again = self.waiting.pop(0)
            if again is not None:
                self.schedule_interval(callback, again)
            callback()
