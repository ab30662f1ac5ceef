"""Pictures and their masks."""

import math

from own_typing import Any
from zero_host import Lacking, Thin, host
from zero_marks import PICTURE, mark


class Mask(Thin):
    """Each row is a number, whose lowest bit is its left pixel."""

    called = "Mask"

    def __init__(self, rows: "list[str]") -> None:
        self.w, self.solid = len(rows[0]), sum([row.count("1") for row in rows])
        self.rows = [int("".join(reversed(row)), 2) for row in rows]

    def get_size(self) -> "tuple[int, int]":
        return self.w, len(self.rows)

    def get_at(self, at: Any) -> int:
        return int(self.rows[at[1]] >> at[0] & 1)

    def count(self) -> int:
        return self.solid

    def overlap(self, other: "Mask", offset: Any) -> Any:
        dx, dy = int(offset[0]), int(offset[1])
        for y in range(max(0, dy), min(len(self.rows), dy + len(other.rows))):
            theirs = other.rows[y - dy]
            shared = self.rows[y] & (theirs << dx if dx > 0 else theirs >> -dx)
            if shared:
                return len(bin(shared & -shared)) - 3, y
        return None


class Picture(Thin):
    """One of the game's, turned anticlockwise."""

    called = "Surface"

    def __init__(self, index: int, w: int, h: int, angle: float = 0) -> None:
        self.index, self.w, self.h = index, w, h
        self.known: Any = None
        cos, sin = math.cos(math.radians(angle)), math.sin(math.radians(angle))
        self.cos: float = cos if angle % 90 else round(cos)
        self.sin: float = sin if angle % 90 else round(sin)
        self.wide = int(abs(w * self.cos) + abs(h * self.sin))
        self.high = int(abs(w * self.sin) + abs(h * self.cos))

    def get_size(self) -> "tuple[int, int]":
        return self.wide, self.high

    def get_width(self) -> int:
        return self.wide

    def get_height(self) -> int:
        return self.high

    def draw_at(self, left: float, top: float) -> None:
        edges = [self.w * self.cos, -self.w * self.sin, self.h * self.sin, self.h * self.cos]
        x = int(left) + (self.wide - edges[0] - edges[2]) / 2
        y = int(top) + (self.high - edges[1] - edges[3]) / 2
        mark(PICTURE, (0, 0, 0), 0, [self.index, x, y] + edges)


def turned(picture: Picture, angle: float) -> Picture:
    return Picture(picture.index, picture.w, picture.h, angle)


def mask_of(picture: Any) -> Any:
    if picture.sin or picture.cos != 1:
        raise Lacking("turned mask")
    picture.known = picture.known or Mask(host.solid(picture.index).split("."))
    return picture.known


class Images:
    def __init__(self) -> None:
        self.all: dict[str, Picture] = {}

    def load(self, name: str) -> Picture:
        found = self.all.get(name.split(".png")[0])
        if not found:
            raise Lacking(f"picture: {name}")
        return found

    def __getattr__(self, name: str) -> Picture:
        return self.load(name)


images = Images()
