"""Finding the shapes in whatever a game has: its own objects, lists, groups and levels."""

from __future__ import annotations

import math
from typing import Any

from checks import check_numbers, check_shape
from kinds import Polygon, Tile
from levels import PublicLevel, tiles_in
from push import TINY
from shapes import Capsule, Circle, Outline, Point, Rect, Segment, Shape
from tiles import Body


# One of the caller's things, and the shape that it has just now. Its
# source is what holds that shape, such as a sprite's rect.
class Solid:
    def __init__(self, thing: Any, source: Any, shape: Shape, box: Any) -> None:
        self.thing, self.source, self.shape, self.box = thing, source, shape, box


def turned(corners: list[Point], x: float, y: float, angle: float) -> Outline:
    cos, sin = (math.cos(math.radians(angle)), math.sin(math.radians(angle))) if angle else (1, 0)
    return Outline([Point(x + p.x * cos - p.y * sin, y + p.x * sin + p.y * cos) for p in corners])


# The shape that an object is, or None. A pygame.Rect, an Actor or
# (x, y, w, h) is a Rect, and a pygame.Vector2 or (x, y) is a Point.
def own_shape(given: Any) -> Shape | None:
    if type(given) is Circle:
        return given
    if isinstance(given, Rect):
        if isinstance(given, Tile) and given.slope:
            top = Point(given.w if given.slope > 0 else 0, 0)
            return turned([top, Point(given.w, given.h), Point(0, given.h)], given.x, given.y, 0)
        angle = getattr(given, "angle", 0)
        if not angle or not (given.w > 0 and given.h > 0):
            return given
        w, h = given.w / 2, given.h / 2
        corners = [Point(-w, -h), Point(w, -h), Point(w, h), Point(-w, h)]
        return turned(corners, given.x + w, given.y + h, angle)
    if hasattr(given, "width") and hasattr(given, "topleft"):
        return Rect(given.left, given.top, given.width, given.height)
    if isinstance(given, Polygon):
        check_numbers("A Polygon", x=given.x, y=given.y, angle=given.angle)
        return turned(given.corners, given.x, given.y, given.angle)
    if isinstance(given, (Point, Circle, Segment, Outline)):
        return given
    indexed = hasattr(given, "__getitem__") and hasattr(given, "__len__")
    listed = isinstance(given, (tuple, list)) or (indexed and not isinstance(given, (str, dict)))
    count = len(given) if listed else 0
    if count in (2, 4) and isinstance(given[0], (int, float)):
        return Point(*given) if count == 2 else Rect(*given)
    return None


# A sprite's rect, a Ball's shape or a Body's box; or else None.
def part_of(thing: Any) -> Any:
    if isinstance(thing, Body):
        return thing.box
    shape = getattr(thing, "shape", None)
    return getattr(thing, "rect", None) if shape is None or isinstance(shape, str) else shape


# Its left, top, right and bottom.
def bounds_of(shape: Shape) -> tuple[float, float, float, float]:
    if isinstance(shape, Rect):
        return shape.x, shape.y, shape.x + shape.w, shape.y + shape.h
    if isinstance(shape, Circle):
        return shape.x - shape.r, shape.y - shape.r, shape.x + shape.r, shape.y + shape.r
    r = shape.r if isinstance(shape, Capsule) else 0
    if isinstance(shape, Outline):
        xs, ys = [p.x for p in shape.corners], [p.y for p in shape.corners]
    elif isinstance(shape, Segment):
        xs, ys = [shape.x1, shape.x2], [shape.y1, shape.y2]
    else:
        return shape.x, shape.y, shape.x, shape.y
    return min(xs) - r, min(ys) - r, max(xs) + r, max(ys) + r


def grown(box: Any, dx: float, dy: float) -> tuple[float, float, float, float]:
    return box[0] - abs(dx), box[1] - abs(dy), box[2] + abs(dx), box[3] + abs(dy)


def are_apart(a: Any, b: Any) -> bool:
    return bool(a[0] > b[2] + TINY or b[0] > a[2] + TINY or a[1] > b[3] + TINY or b[1] > a[3] + TINY)


def source_and_shape(thing: Any) -> tuple[Any, Shape | None]:
    shape = own_shape(thing)
    while shape is None and thing is not None:
        thing = part_of(thing)
        shape = own_shape(thing)
    return thing, shape


def solid_of(thing: Any, name: str) -> Solid:
    source, shape = source_and_shape(thing)
    if shape is None:
        raise TypeError(f"{name} must be a shape, or have a .rect or a .shape, and is {thing!r}.")
    check_shape(shape, name)
    return Solid(thing, source, shape, bounds_of(shape))


def shape_of(thing: Any, name: str) -> Shape:
    return solid_of(thing, name).shape


def expect(thing: Any, name: str, *kinds: type) -> Any:
    solid = solid_of(thing, name)
    if isinstance(solid.shape, kinds) and not (Segment in kinds and isinstance(solid.shape, Capsule)):
        return solid.shape
    if Rect in kinds and isinstance(solid.source, Rect):
        raise ValueError(f"{name} has an angle, but here it must stay upright.")
    wanted = " or a ".join(kind.__name__.lstrip("_") for kind in kinds)
    raise TypeError(f"{name} must be a {wanted}, not {thing!r}.")


# Puts a thing where its shape has gone.
def place(source: Any, shape: Any) -> None:
    if hasattr(source, "topleft"):
        source.left, source.top = shape.x, shape.y
    else:
        source.x, source.y = shape.x, shape.y


def move_source(source: Any, dx: float, dy: float) -> None:
    if hasattr(source, "topleft"):
        source.left, source.top = source.left + dx, source.top + dy
    elif isinstance(source, Segment):
        source.x1, source.x2 = source.x1 + dx, source.x2 + dx
        source.y1, source.y2 = source.y1 + dy, source.y2 + dy
    elif hasattr(source, "x"):
        source.x, source.y = source.x + dx, source.y + dy
    else:
        raise TypeError(f"{source!r} cannot be moved. Make it a collide.Rect or a collide.Point.")


# A pygame.Rect does, and an Actor does not.
def drops_fractions(source: Any) -> bool:
    return hasattr(source, "colliderect") and isinstance(source.x, int) and not hasattr(source, "pos")


def is_near(shape: Shape, near: Any) -> bool:
    try:
        box = bounds_of(shape)
        return near is None or not are_apart(box, near) or box[2] < box[0] or box[3] < box[1]
    except TypeError:
        return True  # It is refused when it is checked, as a negative size is.


# Adds to `found` all that is near a box, or with no box all. Tiles are
# left to the caller: their levels go into `levels`.
def gather(things: Any, near: Any, name: str, found: list[Solid], levels: list[Any]) -> None:
    for thing in things:
        shape = None if isinstance(thing, PublicLevel) else source_and_shape(thing)[1]
        if shape is not None:
            if is_near(shape, near):
                found.append(solid_of(thing, name))
        elif isinstance(thing, PublicLevel):
            levels.append(thing)
            gather([thing.walls] if thing.walls else [], near, name, found, levels)
        elif hasattr(thing, "__iter__") or isinstance(thing, (list, tuple, set)):
            if isinstance(thing, (str, dict)):
                raise TypeError(f"{name} must be a shape, or a list of them, and is {thing!r}.")
            gather(thing, near, f"One of the {name.split()[-1]}", found, levels)
        else:
            solid_of(thing, name)


def tile_solids(level: PublicLevel, near: Any) -> list[Solid]:
    tiles = tiles_in(level, near)
    return [Solid(tile, tile, own_shape(tile) or tile, bounds_of(tile)) for tile in tiles]


# All that is near a box, but for the thing itself.
def solids_near(things: Any, near: Any, itself: Solid | None, name: str = "things") -> list[Solid]:
    found: list[Solid] = []
    levels: list[Any] = []
    gather([things], near, name, found, levels)
    found += [tile for level in levels if near for tile in tile_solids(level, near)]
    return [one for one in found if not itself or one.source is not itself.source]
