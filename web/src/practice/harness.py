"""Runs a student's Python, in MicroPython. python.ts calls `load` once, and then `call`."""

import io
import json
import math
import sys

FILE = "student"
scope: "dict[str, object]" = {"__name__": "__main__"}


class Shape:
    def __init__(self, fields: "dict[str, object]") -> None:
        for name, value in fields.items():
            setattr(self, name, value)

    def __repr__(self) -> str:
        return str(self.__dict__)


class Rect(Shape):
    x = y = w = h = 0
    left = property(lambda rect: rect.x)
    top = property(lambda rect: rect.y)
    right = property(lambda rect: rect.x + rect.w)
    bottom = property(lambda rect: rect.y + rect.h)
    width = property(lambda rect: rect.w)
    height = property(lambda rect: rect.h)
    centerx = property(lambda rect: rect.x + rect.w // 2)
    centery = property(lambda rect: rect.y + rect.h // 2)


class Tiles(Shape):
    rows: "list[list[int]]"

    def solid(self, column: float, row: float) -> bool:
        inside = 0 <= row < len(self.rows) and 0 <= column < len(self.rows[0])
        return inside and self.rows[int(row)][int(column)] == 1


class FullerMath:
    """MicroPython's math, and the two functions that it lacks."""

    def __init__(self) -> None:
        for name in dir(math):
            if not name.startswith("_"):
                setattr(self, name, getattr(math, name))
        self.hypot = lambda *sides: math.sqrt(sum(side * side for side in sides))
        self.dist = lambda p, q: math.sqrt(sum((a - b) ** 2 for a, b in zip(p, q)))


def argument(value: object) -> object:
    if not isinstance(value, dict):
        return value
    return (Tiles if "size" in value else Rect if "w" in value else Shape)(value)


def failure(error: BaseException) -> str:
    told = io.StringIO()
    vars_of_sys: dict[str, object] = sys.__dict__
    printer = vars_of_sys["print_exception"]
    if callable(printer):
        printer(error, told)
    return json.dumps({"traceback": told.getvalue()})


def load(code: str, name: str) -> str:
    modules: dict[str, object] = sys.__dict__["modules"]
    modules["math"] = FullerMath()
    try:
        exec(compile(code, FILE, "exec"), scope)  # noqa: S102 (running it is the point)
    except BaseException as error:  # noqa: BLE001 (each is shown to the student)
        return failure(error)
    return json.dumps({} if callable(scope.get(name)) else {"missing": name})


def call(name: str, arguments: str) -> str:
    try:
        function = scope[name]
        values = [argument(value) for value in json.loads(arguments)]
        result = function(*values) if callable(function) else None
    except BaseException as error:  # noqa: BLE001 (each is shown to the student)
        return failure(error)
    parts = result if isinstance(result, (list, tuple)) else [result]
    plain = all(
        isinstance(part, (bool, int, str)) or (isinstance(part, float) and math.isfinite(part))
        for part in parts
    )
    return json.dumps({"value": result if plain else None, "shown": repr(result)[:200]})
