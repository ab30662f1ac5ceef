"""A body's whole frame on a level, and a lift's."""

from __future__ import annotations

from typing import Any

from checks import check_numbers
from levels import PublicLevel
from push import rects_overlap
from shapes import Point, Rect
from things import drops_fractions, expect, place, solid_of, solids_near
from tiles import Body, Level, free_part, lift_frame, on_ground, shift, tile_frame


# Moves a Body for one frame: gravity, then x, then y. Afterwards
# body.grounded and body.blocked tell what it has met.
def public_move_on_tiles(body: Body, level: PublicLevel, gravity: float = 0) -> None:
    box, source = box_of_body(body)
    check_numbers("The move", dx=body.dx, dy=body.dy, gravity=gravity)
    around, given = level_without(level, [source]), body.box
    body.box, body.carrier = box, None
    tile_frame(body, gravity, around)
    body.box = given
    place(source, box)


# If the body stands only on one-way tiles, it drops through them.
# Returns whether it has.
def public_drop_through(body: Body, level: PublicLevel) -> bool:
    box, source = box_of_body(body)
    around = level_without(level, [source])
    firm = Level(around.rows, around.size, around.walls, around.solid, around.one_way[:0], around.slopes)
    if not on_ground(box, around) or on_ground(box, firm):
        return False
    shift(box, 0, free_part(box, Point(0, 1), firm).y)
    place(source, box)
    body.grounded = False
    return True


# Moves one of the level's walls, which pushes or carries a body, or a
# list of them. Returns True if one is squeezed. Then the lift has stopped.
def public_move_lift(lift: Any, dx: float, dy: float, body: Any, level: PublicLevel) -> bool:
    check_numbers("The move", dx=dx, dy=dy)
    riders = list(body) if hasattr(body, "__iter__") or isinstance(body, list) else [body]
    wall, holder = copy_of(expect(lift, "lift", Rect)), solid_of(lift, "lift").source
    boxes = [box_of_body(rider) for rider in riders]
    for name, given in [("lift", holder)] + [("body.box", source) for _, source in boxes]:
        if (dx % 1 or dy % 1) and drops_fractions(given):
            raise ValueError(f"{name} cannot hold a fraction of a pixel. Make it a collide.Rect.")
    around = level_without(level, [holder] + [source for _, source in boxes])
    for move in [move for move in (Point(dx, 0), Point(0, dy)) if move.x or move.y]:
        moved = [copy_of(box) for box, _ in boxes]
        if any(lift_frame(copy_of(wall), move, box, around) for box in moved):
            return True
        shift(wall, move.x, move.y)
        place(holder, wall)
        for rider, (box, source), end in zip(riders, boxes, moved):
            # On two lifts it goes with the first, unless the second runs into it.
            taken = rider.carrier is not None and rider.carrier is not holder
            if end != box and not (taken and not rects_overlap(box, wall)):
                box.x, box.y, rider.carrier = end.x, end.y, holder
                place(source, box)
    return False


def copy_of(rect: Rect) -> Rect:
    return Rect(rect.x, rect.y, rect.w, rect.h)


def box_of_body(body: Body) -> tuple[Rect, Any]:
    if not isinstance(body, Body):
        raise TypeError(f"body must be a Body(box), not {body!r}.")
    return copy_of(expect(body.box, "body.box", Rect)), solid_of(body.box, "body.box").source


# The level with its walls as rects, leaving out what is being moved.
def level_without(level: PublicLevel, sources: list[Any]) -> Level:
    if not isinstance(level, PublicLevel):
        raise TypeError(f"level must be a Level(rows, size), not {level!r}.")
    walls = tuple(
        expect(wall.thing, "A wall", Rect)
        for wall in solids_near(level.walls, None, None, "walls")
        if not any(wall.source is source for source in sources)
    )
    return Level(level.rows, level.size, walls, level.solid, level.one_way, level.slopes)
