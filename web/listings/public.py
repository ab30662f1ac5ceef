"""What collide.py offers. There each name loses its `public_`."""

import math
from collections.abc import Iterable
from typing import Any

from bounce import Ball, reflect, slide_along, sweep_frame
from circle import circles_hit
from line import segments_hit
from mixed import circle_hits_rect, circle_hits_segment, rounded, rounded_hit
from push import Push, is_convex, is_sunk, push_out
from rect import rects_hit
from shapes import Circle, Outline, Point, Rect, Segment, Shape
from sweep import Touch, arrival
from tiles import Body, Level, lift_frame, tile_frame


# Its corners in order, as in Polygon([(0, 0), (9, 0), (0, 9)]).
class Polygon(Outline):
    def __init__(self, corners: Iterable[Any]) -> None:
        self.corners = [expect(corner, "A corner", Point) for corner in corners]
        if not self.corners:
            raise ValueError("A Polygon needs at least one corner.")


# Whether any two shapes hit. Two rects must share some area. For
# all other pairs, touching counts.
def public_hit(a: Any, b: Any) -> bool:
    a, b = shape_of(a, "a"), shape_of(b, "b")
    if isinstance(a, Rect) and isinstance(b, Rect):
        return rects_hit(a, b)
    if isinstance(a, Circle) and isinstance(b, Rect):
        return circle_hits_rect(a, b)
    return rounded_hit(rounded(a), rounded(b))


# The shortest way for A to get out of B. None if they miss, or if
# either has a dent.
def public_push(a: Any, b: Any) -> Push | None:
    return push_out(shape_of(a, "a"), shape_of(b, "b"))


# The side of the rect that a shape has hit: "top", "left", "right"
# or "bottom". None if they miss.
def public_side_hit(shape: Any, rect: Any) -> str | None:
    way = push_out(shape_of(shape, "shape"), expect(rect, "rect", Rect))
    if not way:
        return None
    if abs(way.nx) > abs(way.ny) + 1e-9:
        return "left" if way.nx < 0 else "right"
    return "top" if way.ny < 0 else "bottom"


# When A, moving by (dx, dy), would first go into B, or None. If it
# starts inside, that is at once.
def public_sweep(a: Any, dx: float, dy: float, b: Any) -> Touch | None:
    a, b = shape_of(a, "a"), shape_of(b, "b")
    check_numbers("The move", dx=dx, dy=dy)
    check_no_dents({"a": a, "b": b})
    if not (is_convex(a) and is_convex(b)):
        return None  # an empty rect
    way = push_out(a, b) if is_sunk(rounded(a), rounded(b)) else None
    if way:
        return Touch(0, way.nx, way.ny)
    return arrival(rounded(a), Point(dx, dy), rounded(b))


def public_rects_hit(a: Any, b: Any) -> bool:
    return rects_hit(expect(a, "a", Rect), expect(b, "b", Rect))


def public_circles_hit(a: Any, b: Any) -> bool:
    return circles_hit(expect(a, "a", Circle), expect(b, "b", Circle))


def public_segments_hit(a: Any, b: Any) -> bool:
    return segments_hit(expect(a, "a", Segment), expect(b, "b", Segment))


def public_circle_hits_rect(circle: Any, rect: Any) -> bool:
    return circle_hits_rect(expect(circle, "circle", Circle), expect(rect, "rect", Rect))


def public_circle_hits_segment(circle: Any, segment: Any) -> bool:
    circle = expect(circle, "circle", Circle)
    return circle_hits_segment(circle, expect(segment, "segment", Segment))


# The edge counts.
def public_point_in(point: Any, shape: Any) -> bool:
    return public_hit(expect(point, "point", Point), shape)


# The speed after a bounce off a wall with the normal (nx, ny).
def public_reflect(dx: float, dy: float, nx: float, ny: float) -> tuple[float, float]:
    check_normal(dx, dy, nx, ny)
    return reflect(dx, dy, nx, ny)


# The speed of something that slides along that wall.
def public_slide(dx: float, dy: float, nx: float, ny: float) -> tuple[float, float]:
    check_normal(dx, dy, nx, ny)
    return slide_along(dx, dy, nx, ny)


# Moves a Ball for one frame, and bounces it. It never sticks or
# passes through. Returns the obstacles that it has hit.
def public_bounce(ball: Ball, obstacles: Iterable[Any]) -> list[Any]:
    if not isinstance(ball, Ball):
        raise TypeError(f"ball must be a Ball(shape, dx, dy), not {ball!r}.")
    check_numbers("ball", dx=ball.dx, dy=ball.dy)
    given, theirs = ball.shape, list(obstacles)
    shapes = [shape_of(one, f"obstacles[{i}]") for i, one in enumerate(theirs)]
    check_no_dents({f"obstacles[{i}]": one for i, one in enumerate(shapes)})
    ball.shape = expect(given, "ball.shape", Circle, Rect)
    struck = sweep_frame(ball, shapes)
    given.x, given.y, ball.shape = ball.shape.x, ball.shape.y, given
    return [one for one, ours in zip(theirs, shapes) if any(ours is s for s in struck)]


# Moves a Body for one frame: gravity, then x, then y. Afterwards
# body.grounded and body.blocked tell what it has met.
def public_move_on_tiles(body: Body, level: Level, gravity: float = 0) -> None:
    level, given = checked_level(body, level), body.box
    check_numbers("The move", dx=body.dx, dy=body.dy, gravity=gravity)
    body.box = expect(given, "body.box", Rect)
    tile_frame(body, gravity, level)
    given.x, given.y, body.box = body.box.x, body.box.y, given


# Moves one of the level's walls, which pushes or carries the body.
# Returns True if the body is squeezed. Then the lift has stopped.
def public_move_lift(lift: Any, dx: float, dy: float, body: Body, level: Level) -> bool:
    check_numbers("The move", dx=dx, dy=dy)
    checked = checked_level(body, level)
    pairs = zip(level.walls, checked.walls)
    checked.walls = tuple(ours for theirs, ours in pairs if theirs is not lift)
    wall, box = expect(lift, "lift", Rect), expect(body.box, "body.box", Rect)
    for name, given in (("lift", lift), ("body.box", body.box)):
        if (dx % 1 or dy % 1) and not isinstance(given, Rect) and isinstance(given.x, int):
            raise ValueError(f"{name} cannot hold a fraction of a pixel. Make it a collide.Rect.")
    moves = [move for move in (Point(dx, 0), Point(0, dy)) if move.x or move.y]
    squeezed = any(lift_frame(wall, move, box, checked) for move in moves)
    lift.x, lift.y, body.box.x, body.box.y = wall.x, wall.y, box.x, box.y
    return squeezed


def check_numbers(owner: str, **numbers: Any) -> None:
    for name, value in numbers.items():
        if not isinstance(value, (int, float)) or not math.isfinite(value):
            raise TypeError(f"{owner}: {name} must be a number, not {value!r}.")
        if name in ("w", "h", "r") and value < 0:
            raise ValueError(f"{owner}: {name} cannot be negative, and is {value}.")


def check_no_dents(shapes: dict[str, Shape]) -> None:
    for name, shape in shapes.items():
        if isinstance(shape, Outline) and not is_convex(shape):
            raise ValueError(f"{name} has a dent. Cut it into convex Polygons, or use Segments.")


def check_normal(dx: float, dy: float, nx: float, ny: float) -> None:
    check_numbers("The speed or the normal", dx=dx, dy=dy, nx=nx, ny=ny)
    if abs(math.hypot(nx, ny) - 1) > 0.01:
        raise ValueError(f"The normal ({nx}, {ny}) must be 1 long.")


# One of our shapes. A pygame.Rect or (x, y, w, h) serves as a Rect,
# and a pygame.Vector2 or (x, y) as a Point.
def shape_of(given: Any, name: str) -> Shape:
    if isinstance(given, Outline):
        return given
    if not isinstance(given, (Point, Rect, Circle, Segment)):
        sized = hasattr(given, "__len__") and not isinstance(given, (str, dict))
        if not sized or len(given) not in (2, 4):
            advice = " Give its .rect." if hasattr(given, "rect") else ""
            raise TypeError(f"{name} must be a shape, such as a Rect, not {given!r}.{advice}")
        given = Point(*given) if len(given) == 2 else Rect(*given)
    shape: Shape = given
    fields = {key: getattr(given, key) for key in given.__dataclass_fields__}
    check_numbers(name, **fields)
    return shape


def expect(given: Any, name: str, *kinds: type) -> Any:
    shape = shape_of(given, name)
    if not isinstance(shape, kinds) or (Segment in kinds and type(shape) is not Segment):
        wanted = " or a ".join(kind.__name__ for kind in kinds)
        raise TypeError(f"{name} must be a {wanted}, not {given!r}.")
    return shape


def checked_level(body: Body, level: Level) -> Level:
    if not isinstance(body, Body):
        raise TypeError(f"body must be a Body(box), not {body!r}.")
    if not isinstance(level, Level):
        raise TypeError(f"level must be a Level(rows, size), not {level!r}.")
    if isinstance(level.rows, str) or not all(isinstance(row, str) for row in level.rows):
        raise TypeError('level.rows must be a list of strings, such as ["..", "##"].')
    check_numbers("level", size=level.size)
    if level.size <= 0:
        raise ValueError(f"level.size must be above 0, and is {level.size}.")
    walls = tuple(expect(wall, "A wall", Rect) for wall in level.walls)
    return Level(level.rows, level.size, walls)
