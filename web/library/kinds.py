"""The classes that collide.py adds to those of the listings."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from shapes import Outline, Point, Rect


# An edge or a middle of a rect, some share of the way across it.
# Setting it moves the rect.
def rect_place(start: str, size: str, share: float) -> Any:
    return property(
        lambda rect: getattr(rect, start) + getattr(rect, size) * share,
        lambda rect, to: setattr(rect, start, to - getattr(rect, size) * share),
    )


def rect_alias(name: str) -> Any:
    return property(lambda rect: getattr(rect, name), lambda rect, to: setattr(rect, name, to))


def rect_pair(first: str, second: str) -> Any:
    def set_both(rect: Rect, to: Any) -> None:
        setattr(rect, first, to[0])
        setattr(rect, second, to[1])

    return property(lambda rect: (getattr(rect, first), getattr(rect, second)), set_both)


# It keeps fractions. It has pygame's edges and centres, and pygame.draw
# takes it. An angle turns it about its centre, in degrees clockwise.
class PublicRect(Rect):
    angle = 0.0
    left, centerx, right = rect_alias("x"), rect_place("x", "w", 0.5), rect_place("x", "w", 1)
    top, centery, bottom = rect_alias("y"), rect_place("y", "h", 0.5), rect_place("y", "h", 1)
    width, height, size = rect_alias("w"), rect_alias("h"), rect_pair("w", "h")
    topleft, topright = rect_pair("left", "top"), rect_pair("right", "top")
    bottomleft, bottomright = rect_pair("left", "bottom"), rect_pair("right", "bottom")
    midleft, midright = rect_pair("left", "centery"), rect_pair("right", "centery")
    midtop, midbottom = rect_pair("centerx", "top"), rect_pair("centerx", "bottom")
    center = rect_pair("centerx", "centery")

    def __iter__(self) -> Iterator[float]:
        return iter((self.x, self.y, self.w, self.h))

    def __len__(self) -> int:
        return 4

    def __getitem__(self, index: int) -> float:
        return (self.x, self.y, self.w, self.h)[index]

    def copy(self) -> PublicRect:
        return self.move(0, 0)

    def move(self, dx: float, dy: float) -> PublicRect:
        return PublicRect(self.x + dx, self.y + dy, self.w, self.h)

    def inflate(self, dw: float, dh: float) -> PublicRect:
        return PublicRect(self.x - dw / 2, self.y - dh / 2, self.w + dw, self.h + dh)


# One cell of a level. Its kind is its letter or its number.
@dataclass
class Tile(PublicRect):
    column: int
    row: int
    kind: Any
    slope = 0  # 1 if it is a triangle that rises to the right, and -1 if it falls


# Its corners in order, as in Polygon([(0, 0), (9, 0), (0, 9)]). They
# are turned about (0, 0) by the angle, and then moved by x and y.
class Polygon(Outline):
    x = y = angle = 0.0

    def __init__(self, corners: Iterable[Any], x: float = 0, y: float = 0, angle: float = 0):
        self.corners = [one if isinstance(one, Point) else Point(*one) for one in corners]
        self.x, self.y, self.angle = x, y, angle
        if not self.corners:
            raise ValueError("A Polygon needs at least one corner.")
