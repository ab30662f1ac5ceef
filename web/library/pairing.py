"""Every pair that hits, by way of a grid."""

from __future__ import annotations

import math
from typing import Any

from hitting import solids_hit
from push import TINY
from things import Solid, gather, tile_solids


# Each pair of things that hit, once. With `others`, each pair has one
# of the things, and then one of the others.
def public_pairs(things: Any, others: Any = None) -> list[tuple[Any, Any]]:
    solids: list[Solid] = []
    levels: list[Any] = []
    gather([things], None, "things", solids, levels)
    count, level_count = len(solids), len(levels)
    if others is not None:
        gather([others], None, "others", solids, levels)
    near = [
        (solids[i], solids[j])
        for i, j in neighbours(solids)
        if (others is None or i < count <= j) and solids[i].source is not solids[j].source
    ]
    for number, level in enumerate(levels):
        if others is not None and number < level_count:
            near += [(tile, one) for one in solids[count:] for tile in tile_solids(level, one.box)]
        else:
            near += [(one, tile) for one in solids[:count] for tile in tile_solids(level, one.box)]
    found: list[tuple[Any, Any]] = []
    seen = set()  # A thing may be listed twice, or among both.
    for a, b in near:
        key = min(id(a.source), id(b.source)), max(id(a.source), id(b.source))
        if key not in seen and solids_hit(a, b):
            seen.add(key)
            found.append((a.thing, b.thing))
    return found


# The pairs, by their places in the list, that share a cell of a grid.
# What is far larger than most is paired with all.
def neighbours(solids: list[Solid]) -> list[tuple[int, int]]:
    sizes = sorted([max(one.box[2] - one.box[0], one.box[3] - one.box[1]) for one in solids])
    size = max(1, 2 * sizes[len(sizes) * 3 // 4]) if sizes else 1
    cells: dict[int, list[int]] = {}
    found: set[tuple[int, int]] = set()
    for j, one in enumerate(solids):
        left, top = math.floor(one.box[0] / size), math.floor(one.box[1] / size)
        right, bottom = [math.floor((end + TINY) / size) for end in one.box[2:]]
        if (right - left + 1) * (bottom - top + 1) > len(solids):
            found.update([(min(i, j), max(i, j)) for i in range(len(solids)) if i != j])
            continue
        for y in range(top, bottom + 1):
            for x in range(left, right + 1):
                cell = cells.setdefault(x * 65537 + y, [])
                found.update([(i, j) for i in cell if i != j])
                cell.append(j)
    return sorted(found)
