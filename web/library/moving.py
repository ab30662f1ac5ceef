"""Sweeps, and a ball's whole frame."""

from __future__ import annotations

import math
from typing import Any

from bounce import Ball, goes_first, reflect, slide_along, sweep_frame
from checks import check_normal, check_numbers
from line import edges_of
from mixed import rounded
from push import is_convex, is_sunk, push_out
from shapes import Circle, Outline, Point, Rect, Shape
from squeeze import holder
from sweep import Touch, arrival
from things import Solid, expect, grown, place, solid_of, solids_near


# When A, moving by (dx, dy), would first go into B, or None. B may be
# a list or a level. If it starts inside, that is at once.
def public_sweep(a: Any, dx: float, dy: float, b: Any) -> Touch | None:
    mover = solid_of(a, "a")
    check_numbers("The move", dx=dx, dy=dy)
    if isinstance(mover.shape, Outline) and not is_convex(mover.shape):
        raise ValueError("a has a dent, so it cannot be swept. Cut it into convex Polygons.")
    here, first = rounded(mover.shape), None
    for piece, owner in pieces_of(solids_near(b, grown(mover.box, dx, dy), mover, "b")):
        way = push_out(mover.shape, piece) if is_sunk(here, rounded(piece)) else None
        touch = Touch(0, way.nx, way.ny) if way else arrival(here, Point(dx, dy), rounded(piece))
        if touch and goes_first(touch, first):
            first, touch.thing = touch, owner.thing
    return first


# The speed after a bounce off a wall with the normal (nx, ny).
def public_reflect(dx: float, dy: float, nx: float, ny: float) -> tuple[float, float]:
    check_normal(dx, dy, nx, ny)
    return reflect(dx, dy, nx, ny)


# The speed of something that slides along that wall.
def public_slide(dx: float, dy: float, nx: float, ny: float) -> tuple[float, float]:
    check_normal(dx, dy, nx, ny)
    return slide_along(dx, dy, nx, ny)


# Moves a Ball for one frame, and bounces it. It never sticks or
# passes through. Returns the things that it has hit.
def public_bounce(ball: Ball, obstacles: Any, gravity: float = 0) -> list[Any]:
    check_ball(ball)
    check_numbers("The move", gravity=gravity)
    given, mover = ball.shape, solid_of(ball.shape, "ball.shape")
    shape = expect(given, "ball.shape", Circle, Rect)
    pieces = pieces_in_reach(mover, math.hypot(ball.dx, ball.dy) + abs(gravity) + 4, obstacles)
    ball.shape = shape
    struck = sweep_frame(ball, [piece for piece, _ in pieces], gravity)
    place(mover.source, shape)
    ball.shape = given
    return owners_of(pieces, struck)


def check_ball(ball: Ball) -> None:
    if not isinstance(ball, Ball):
        raise TypeError(f"ball must be a Ball(shape, dx, dy), not {ball!r}.")
    check_numbers("ball", dx=ball.dx, dy=ball.dy, bounciness=ball.bounciness, mass=ball.mass)
    if not 0 <= ball.bounciness <= 1:
        raise ValueError(f"ball.bounciness must be from 0 to 1, and is {ball.bounciness}.")
    if ball.mass <= 0:
        raise ValueError(f"ball.mass must be above 0, and is {ball.mass}.")


# The caller's things that these pieces belong to, each once.
def owners_of(pieces: list[tuple[Shape, Solid]], some: list[Shape]) -> list[Any]:
    owners = [owner for piece, owner in pieces if any(piece is one for one in some)]
    return [owner.thing for i, owner in enumerate(owners) if owner not in owners[:i]]


# A ball that starts inside something may first be put up to 256 away.
def pieces_in_reach(ball: Solid, reach: float, things: Any) -> list[tuple[Shape, Solid]]:
    if hasattr(things, "__next__"):
        things = list(things)  # They may be needed twice.
    pieces = pieces_of(solids_near(things, grown(ball.box, reach, reach), ball, "obstacles"))
    if holder(ball.shape, [piece for piece, _ in pieces]) < 0:
        return pieces
    return pieces_of(solids_near(things, grown(ball.box, reach + 256, reach + 256), ball))


# Convex shapes, each with its owner. A polygon with a dent is its edges.
def pieces_of(solids: list[Solid]) -> list[tuple[Shape, Solid]]:
    pieces: list[tuple[Shape, Solid]] = []
    for solid in solids:
        if isinstance(solid.shape, Outline) and not is_convex(solid.shape):
            pieces += [(edge, solid) for edge in edges_of(solid.shape)]
        else:
            pieces.append((solid.shape, solid))
    return pieces
