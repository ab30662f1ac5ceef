"""Refusing what makes no sense, with its cause."""

from __future__ import annotations

import math
from typing import Any

from shapes import Circle, Outline, Rect, Shape


def check_numbers(owner: str, **numbers: Any) -> None:
    for name, value in numbers.items():
        if not isinstance(value, (int, float)) or not math.isfinite(value):
            raise TypeError(f"{owner}: {name} must be a number, not {value!r}.")
        if name in ("w", "h", "r") and value < 0:
            raise ValueError(f"{owner}: {name} cannot be negative, and is {value}.")


# Nearly every shape is, and this is far quicker than naming each number.
def is_sound(shape: Shape) -> bool:
    try:
        if isinstance(shape, Rect):
            return math.isfinite(shape.x + shape.y + shape.w + shape.h) and shape.w >= 0 <= shape.h
        return isinstance(shape, Circle) and math.isfinite(shape.x + shape.y + shape.r) and shape.r >= 0
    except TypeError:
        return False


def check_shape(shape: Shape, name: str) -> None:
    if is_sound(shape):
        return
    if isinstance(shape, Outline):
        for corner in shape.corners:
            if not math.isfinite(corner.x + corner.y):
                check_numbers(name, x=corner.x, y=corner.y)
        return
    fields = ("x", "y", "w", "h", "r", "x1", "y1", "x2", "y2")
    own = [key for key in shape.__dataclass_fields__ if key in fields]
    check_numbers(name, **{key: getattr(shape, key) for key in own})


def check_normal(dx: float, dy: float, nx: float, ny: float) -> None:
    check_numbers("The speed or the normal", dx=dx, dy=dy, nx=nx, ny=ny)
    if abs(math.hypot(nx, ny) - 1) > 0.01:
        raise ValueError(f"The normal ({nx}, {ny}) must be 1 long.")
