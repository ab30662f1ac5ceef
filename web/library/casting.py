"""Rays, among whatever a game has."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from levels import tile_at
from ray import cell_by_cell, every_wall
from shapes import Point, Segment
from things import Solid, gather, solid_of


# t is 0 at the ray's start, and 1 at its end. (nx, ny) is the way that
# the thing faces there, or (0, 0) if the ray starts in it.
@dataclass
class RayHit:
    thing: Any
    x: float
    y: float
    t: float
    nx: float
    ny: float


# The first thing on the straight way from start to end, or None. A graze
# counts. If start is itself a thing, the ray leaves from its centre.
def public_raycast(start: Any, end: Any, things: Any) -> RayHit | None:
    eye = solid_of(start, "start")
    return cast_ray(eye, solid_of(end, "end"), things, [eye.source])


# Whether nothing but A and B is between their centres.
def public_can_see(a: Any, b: Any, things: Any) -> bool:
    eye, target = solid_of(a, "a"), solid_of(b, "b")
    return cast_ray(eye, target, things, [eye.source, target.source]) is None


def centre_of(solid: Solid) -> Point:
    return Point((solid.box[0] + solid.box[2]) / 2, (solid.box[1] + solid.box[3]) / 2)


def cast_ray(eye: Solid, target: Solid, things: Any, unseen: list[Any]) -> RayHit | None:
    a, b = centre_of(eye), centre_of(target)
    ray = Segment(a.x, a.y, b.x, b.y)
    near = min(a.x, b.x), min(a.y, b.y), max(a.x, b.x), max(a.y, b.y)
    solids: list[Solid] = []
    levels: list[Any] = []
    gather([things], near, "things", solids, levels)
    solids = [one for one in solids if not any(one.source is source for source in unseen)]
    first = every_wall(ray, [one.shape for one in solids])
    thing = None
    for solid in solids:
        thing = solid.thing if first and solid.shape is first.thing else thing
    for level in levels:
        nearer: Any = cell_by_cell(ray, level, first)
        if nearer is not first:
            first, thing = nearer, tile_at(level, *nearer.thing)
    if not first:
        return None
    x, y = a.x + first.t * (b.x - a.x), a.y + first.t * (b.y - a.y)
    return RayHit(thing, x, y, first.t, first.nx, first.ny)
