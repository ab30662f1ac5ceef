"""Levels, as tutorials keep them."""

from __future__ import annotations

import math
from typing import Any

from checks import check_numbers
from kinds import Tile
from level_files import grid_in
from push import TINY
from tiles import Level


# Every number but some.
class AllBut:
    def __init__(self, numbers: list[Any]) -> None:
        self.numbers = numbers

    def __contains__(self, number: Any) -> bool:
        return number not in self.numbers


# Rows of letters, or of numbers. `solid` and `one_way` name theirs: by
# default # and 1 are solid, and = and 2 are solid only from above. Of
# numbers, -1 is empty if there is any, or else 0, and the rest are solid.
# `slopes` names two more, such as "<>": one that rises to the right, and
# one that falls. The walls are solid things off the grid, such as lifts.
class PublicLevel(Level):
    def __init__(
        self,
        rows: Any,
        size: float,
        walls: Any = (),
        solid: Any = None,
        one_way: Any = None,
        slopes: Any = None,
    ) -> None:
        check_numbers("level", size=size)
        if size <= 0:
            raise ValueError(f"level.size must be above 0, and is {size}.")
        if not isinstance(rows, (list, tuple)) or not all(hasattr(row, "count") for row in rows):
            raise TypeError('rows must be a list, such as ["..", "##"]. Level.parse takes text.')
        sloping: Any = kinds_in(slopes)
        if len(sloping) not in (0, 2):
            raise ValueError('slopes must name two kinds, such as "<>": rising, and then falling.')
        numbers = numbers_in(rows)
        given: Any = numbers or rows
        self.rows, self.size, self.walls = given, size, walls
        usual_ledges = [] if numbers else [kind for kind in "2=" if kind not in kinds_in(solid)]
        ledges: Any = usual_ledges if one_way is None else kinds_in(one_way)
        firm: Any = kinds_in(solid)
        if solid is None and numbers:
            firm = AllBut([-1 if any(-1 in row for row in numbers) else 0] + ledges + sloping)
        elif solid is None:
            firm = [kind for kind in "1#" if kind not in ledges]
            warn_if_all_air(rows, firm + ledges + sloping)
        self.solid, self.one_way, self.slopes = firm, ledges, sloping

    # From a file: Tiled's .tmx, .tmj or .json, a CSV, or lines of letters.
    @staticmethod
    def load(path: Any, size: float | None = None, layer: Any = None, **more: Any) -> PublicLevel:
        with open(path, encoding="utf-8-sig", errors="replace") as file:
            return PublicLevel.parse(file.read(), size, layer, **more)

    # The same, from the text of one.
    @staticmethod
    def parse(text: str, size: float | None = None, layer: Any = None, **more: Any) -> PublicLevel:
        rows, own_size = grid_in(text, layer)
        size = own_size if size is None else size
        if size is None:
            raise ValueError("This level does not say how large a tile is. Give size=.")
        return PublicLevel(rows, size, **more)

    # The tiles of a kind, or of several. With no kind, the solid ones.
    def find(self, kind: Any = None) -> list[Tile]:
        whole = 0, 0, max([0] + [len(row) for row in self.rows]) * self.size, len(self.rows) * self.size
        return tiles_in(self, whole, None if kind is None else kinds_in(kind))


def kinds_in(given: Any) -> list[Any]:
    return [] if given is None else [given] if isinstance(given, int) else list(given)


# The rows as whole numbers without Tiled's flip bits, or None if they are letters.
def numbers_in(rows: Any) -> Any:
    cells = [cell for row in rows if not isinstance(row, str) for cell in row]
    if not cells or not all(str(cell).strip().lstrip("-").isdigit() for cell in cells):
        return None
    if all(isinstance(cell, int) and -1 <= cell <= 0xFFFFFFF for cell in cells):
        return rows
    return [[-1 if int(cell) == -1 else int(cell) & 0xFFFFFFF for cell in row] for row in rows]


def warn_if_all_air(rows: Any, known: list[str]) -> None:
    letters = "".join(["".join(row) for row in rows])
    counts = [(letters.count(one), one) for one in set(letters) if one not in " .0-_"]
    if counts and max(counts)[0] * 10 >= len(letters) and not any(k in letters for k in known):
        import warnings

        letter = max(counts)[1]
        warnings.warn(f'Nothing in this level is solid. If {letter} is, say solid="{letter}".')


def tile_at(level: Level, column: int, row: int) -> Tile:
    size, kind = level.size, level.rows[row][column]
    tile = Tile(column * size, row * size, size, size, column, row, kind)
    if kind in level.slopes:
        tile.slope = 1 if kind == level.slopes[0] else -1
    return tile


# The tiles of some kinds that touch a box. None means those that are solid or slope.
def tiles_in(level: Level, box: Any, kinds: Any = None) -> list[Tile]:
    kinds, more = (level.solid, level.slopes) if kinds is None else (kinds, [])
    size, tiles = level.size, []
    left, top = math.floor((box[0] - 2 * TINY) / size), math.floor((box[1] - 2 * TINY) / size)
    right, bottom = math.floor((box[2] + 2 * TINY) / size), math.floor((box[3] + 2 * TINY) / size)
    for y in range(max(0, top), min(len(level.rows), bottom + 1)):
        row = level.rows[y]
        for x in range(max(0, left), min(len(row), right + 1)):
            if row[x] in kinds or row[x] in more:
                tiles.append(tile_at(level, x, y))
    return tiles
