"""A player's move among walls. Unlike a ball's, it is in fractions of a pixel."""

from __future__ import annotations

import math
from typing import Any

from bounce import Ball, first_impact, stop_at
from checks import check_numbers
from mixed import rounded
from moving import owners_of, pieces_in_reach
from push import is_convex, push_out
from shapes import Capsule, Circle, Outline, Point, Rect, Segment, Shape
from squeeze import holder, moved_by, nearest_free_place, ruled_out
from sweep import Touch
from things import drops_fractions, move_source, solid_of


# Moves a shape by (dx, dy), and lists the things that it has touched. It
# slides along walls and round corners, and stops in a wedge.
def public_move_and_slide(shape: Any, dx: float, dy: float, things: Any) -> list[Any]:
    mover = solid_of(shape, "shape")
    check_numbers("The move", dx=dx, dy=dy)
    if isinstance(mover.shape, Outline) and not is_convex(mover.shape):
        raise ValueError("shape has a dent, so it cannot slide. Give it a convex hitbox.")
    body = mover.shape = with_some_width(mover.shape)
    pieces = pieces_in_reach(mover, math.hypot(dx, dy) + 2, things)
    walls = [piece for piece, _ in pieces]
    struck: set[int] = set()
    gone = way_clear(body, walls, struck)
    if gone:
        slide_on(body, gone, Point(dx, dy), walls, struck)
        if isinstance(body, Rect) and drops_fractions(mover.source):
            gone = stop_at(Ball(body, 0, 0), gone, 1, walls)
        move_source(mover.source, gone.x, gone.y)
    return owners_of(pieces, [walls[i] for i in struck])


# With none, it could come to rest on a thin wall, and then go through.
def with_some_width(shape: Shape) -> Shape:
    if isinstance(shape, (Point, Circle)) and not getattr(shape, "r", 0):
        return Circle(shape.x, shape.y, 1e-5)
    if isinstance(shape, Segment) and not getattr(shape, "r", 0):
        return Capsule(shape.x1, shape.y1, shape.x2, shape.y2, 1e-5)
    return shape


# The move that takes a shape out of any wall. None if it is squeezed.
def way_clear(shape: Shape, walls: list[Shape], struck: set[int]) -> Point | None:
    which = holder(shape, walls)
    push = push_out(shape, walls[which]) if which >= 0 else None
    if not push:
        return Point(0, 0)
    struck.add(which)
    just_out = Point(push.depth * push.nx, push.depth * push.ny)
    if not ruled_out(shape, [just_out], [rounded(wall) for wall in walls]):
        return just_out
    way = nearest_free_place(shape, walls, push)
    return Point(way.x, way.y) if way else None


# A corner has landed just on a seam, which has no normal of its own. A
# hair to one side, it would have met the wall's face.
def face_beside(shape: Shape, at: Point, way: Point, walls: list[Shape]) -> Touch | None:
    hair = 1e-5 / math.hypot(way.x, way.y)
    x, y = way.x * hair, way.y * hair
    for side in 1, -1:
        start = moved_by(shape, Point(at.x - 99 * x - side * y, at.y - 99 * y + side * x))
        touch = first_impact(start, Point(199 * x, 199 * y), walls, set())[1]
        if touch and not touch.on_point:
            return touch
    return None


# Adds to `gone` as much of the wish as the walls allow.
def slide_on(shape: Shape, gone: Point, wish: Point, walls: list[Shape], struck: set[int]) -> None:
    left, last = wish, Touch(0, 0, 0)
    for _ in range(16):
        touch = first_impact(moved_by(shape, gone), left, walls, struck)[1]
        wall = touch or Touch(1, 0, 0)
        gone.x, gone.y, share = gone.x + wall.t * left.x, gone.y + wall.t * left.y, 1 - wall.t
        if wall.on_point:
            wall = face_beside(shape, gone, left, walls) or wall
        into = left.x * wall.nx + left.y * wall.ny
        left = Point(share * (left.x - into * wall.nx), share * (left.y - into * wall.ny))
        turned = (last.nx * wall.ny - last.ny * wall.nx) ** 2 > 1e-9
        if not touch or (turned and left.x * wish.x + left.y * wish.y < 0):
            return
        last = wall
