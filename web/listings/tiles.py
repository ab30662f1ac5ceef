"""A box's whole frame on a tile map, and a lift's."""

import math
from dataclasses import dataclass

from bounce import tidy
from mixed import clamp
from push import TINY, push_out, rects_overlap
from shapes import Point, Rect


# Each row is a string. A one-way tile is solid only from above. The
# walls are solid rects off the grid, such as lifts.
@dataclass
class Level:
    rows: list[str]
    size: float
    walls: tuple[Rect, ...] = ()
    solid: str = "1#"
    one_way: str = "2="
    slopes: str = "34"  # rising to the right, and falling


@dataclass
class Sides:
    left: bool = False
    right: bool = False
    up: bool = False
    down: bool = False


# (dx, dy) is its speed. It moves in whole pixels, and the rest is
# kept for the next frame.
class Body:
    def __init__(self, box: Rect, dx: float = 0, dy: float = 0) -> None:
        self.box, self.dx, self.dy = box, dx, dy
        self.rest_x = self.rest_y = 0.0
        self.blocked = Sides()
        self.grounded = False
        self.carrier: object = None


# Dividing must round down. int() rounds towards zero, and that
# would put -1 in column 0.
def cells_under(box: Rect, size: float) -> tuple[range, range]:
    # @cells.left
    left = math.floor(box.x / size)
    # @cells.top
    top = math.floor(box.y / size)
    right = math.ceil((box.x + box.w) / size) - 1
    bottom = math.ceil((box.y + box.h) / size) - 1
    return range(left, right + 1), range(top, bottom + 1)


# The cells of the map that are under an area, each with its kind.
def cells_in(area: Rect, level: Level) -> list[tuple[Rect, str]]:
    (columns, rows), size = cells_under(area, level.size), level.size
    return [
        (Rect(x * size, y * size, size, size), level.rows[y][x])
        for y in range(max(0, rows.start), min(len(level.rows), rows.stop))
        for x in range(max(0, columns.start), min(len(level.rows[y]), columns.stop))
    ]


# Only a box's lower corner can meet a slope's face. Along one axis it
# keeps its place on the other, where the slope is just so wide, or high.
def slope_as_rect(cell: Rect, rising: bool, box: Rect, way: Point) -> Rect:
    if way.x:
        part = clamp(box.y + box.h - cell.y, 0, cell.w)
        return Rect(cell.x + cell.w - part if rising else cell.x, cell.y, part, cell.h)
    part = clamp(box.x + box.w - cell.x if rising else cell.x + cell.w - box.x, 0, cell.h)
    return Rect(cell.x, cell.y + cell.h - part, cell.w, part)


# The tiles under an area that would stop a box, and the walls.
def walls_near(area: Rect, level: Level, way: Point) -> list[Rect]:
    tiles = []
    for cell, kind in cells_in(area, level):
        if kind in level.slopes:
            tiles.append(slope_as_rect(cell, kind == level.slopes[0], area, way))
        elif kind in level.solid or (way.y > 0 and kind in level.one_way):
            tiles.append(cell)
    return tiles + list(level.walls)


# All that a box passes over, along one axis.
def swept(box: Rect, move: Point) -> Rect:
    x, y = box.x + min(move.x, 0), box.y + min(move.y, 0)
    return Rect(x, y, box.w + abs(move.x), box.h + abs(move.y))


# How much of a move along one axis is left, with this wall there.
def shortened(box: Rect, move: Point, wall: Rect) -> Point:
    if not rects_overlap(swept(box, move), wall) or rects_overlap(box, wall):
        return move
    if move.x > 0:
        return Point(wall.x - (box.x + box.w), 0)
    if move.x < 0:
        return Point(wall.x + wall.w - box.x, 0)
    if move.y > 0:
        return Point(0, wall.y - (box.y + box.h))
    return Point(0, wall.y + wall.h - box.y)


# The part of a move along one axis that nothing stops.
def free_part(box: Rect, move: Point, level: Level) -> Point:
    for wall in walls_near(swept(box, move), level, move):
        move = shortened(box, move, wall)
    return move


# It is tidied, so that 0.1 and 0.2 make 0.3.
def shift(box: Rect, x: float, y: float) -> None:
    box.x, box.y = round(box.x + x, 9), round(box.y + y, 9)


# Only whole pixels are moved, and what is left over is kept.
def whole_pixels(body: Body) -> Point:
    # @carry.x
    x = int(tidy(body.rest_x + body.dx))
    # @carry.y
    y = int(tidy(body.rest_y + body.dy))
    body.rest_x = tidy(body.rest_x + body.dx - x)
    body.rest_y = tidy(body.rest_y + body.dy - y)
    return Point(x, y)


# A pygame.Rect holds whole numbers, so rect.x += dx loses the fraction.
# pygame 2.1 rounds down here, as this does, and 2.6 to the nearest.
def dropping_fractions(body: Body) -> Point:
    # @drop.x
    x = math.floor(body.dx)
    # @drop.y
    y = math.floor(body.dy)
    return Point(x, y)


# Something stops it going this way, so that axis loses its speed.
def stop(body: Body, x: float, y: float) -> None:
    body.blocked.left |= x < 0
    body.blocked.right |= x > 0
    body.blocked.up |= y < 0
    body.blocked.down |= y > 0
    if x != 0:
        body.dx = body.rest_x = 0
    if y != 0:
        body.dy = body.rest_y = 0


def is_free(box: Rect, x: float, y: float, level: Level) -> bool:
    part = free_part(box, Point(x, y), level)
    return abs(part.x - x) + abs(part.y - y) <= TINY


def has_slope(area: Rect, level: Level, kinds: str) -> bool:
    return bool(kinds) and any(kind in kinds for _, kind in cells_in(area, level))


# Only a slope that faces it can be climbed. A slope's back is a wall.
def must_climb(box: Rect, way: int, level: Level) -> bool:
    ahead, above = Rect(box.x + way, box.y, box.w, box.h), Rect(box.x, box.y - 1, box.w, box.h)
    facing = has_slope(ahead, level, level.slopes[:1] if way > 0 else level.slopes[1:])
    blocked = facing and not is_free(box, way, 0, level)
    return blocked and is_free(box, 0, -1, level) and is_free(above, way, 0, level)


# A slope is a pixel up or down for each pixel along. Gravity alone is
# too slow to follow it down, so a box that is `held` is put back.
def over_slopes(box: Rect, dx: float, level: Level, held: bool) -> float:
    way = -1 if dx < 0 else 1
    # @slope.pixel
    for pixel in range(int(abs(dx))):
        walking = held and free_part(box, Point(0, 1), level).y <= TINY
        climbs = must_climb(box, way, level)
        # @slope.climbs
        if climbs:
            shift(box, 0, -1)
        room = free_part(box, Point(way, 0), level).x
        shift(box, room, 0)
        gap = free_part(box, Point(0, 2), level).y
        dropped = (walking or climbs) and TINY < gap <= 1 + TINY
        # @slope.holds
        if dropped:
            shift(box, 0, gap)
        if abs(room - way) > TINY:
            return pixel * way + room
    return dx


# With one axis at a time, what stops the box can only be ahead of
# it. So there is no guessing which side it hit.
def x_then_y(body: Body, move: Point, level: Level, held: bool = False) -> None:
    if has_slope(swept(body.box, Point(move.x, 1)), level, level.slopes):
        across = over_slopes(body.box, move.x, level, held)
    else:
        across = free_part(body.box, Point(move.x, 0), level).x
        shift(body.box, across, 0)
    # @axis.x
    free = across == move.x
    if not free:
        stop(body, move.x, 0)

    down = free_part(body.box, Point(0, move.y), level).y
    shift(body.box, 0, down)
    # @axis.y
    free = down == move.y
    if not free:
        stop(body, 0, move.y)


# Each tile is taken alone. So the shortest way out may be through
# a side that is really a seam, hidden by the next tile.
def both_ways(body: Body, move: Point, level: Level) -> None:
    box, feet = body.box, body.box.y + body.box.h
    shift(box, move.x, move.y)
    solid = walls_near(box, level, Point(0, 0))
    for tile in walls_near(box, level, Point(0, move.y)):
        way = push_out(box, tile)
        if not way or (tile not in solid and feet > tile.y):
            continue
        if tile not in solid:
            way.x, way.y = 0, tile.y - (box.y + box.h)
        shift(box, way.x, way.y)
        # @both.sideways
        if way.x != 0:
            stop(body, -way.x, 0)
        else:
            stop(body, 0, -way.y)


# The shortest move along one axis that frees a box. It always goes
# on along the way that is shortest so far.
def way_out_of_walls(box: Rect, level: Level) -> Point:
    ways, lengths = [(0, -1), (-1, 0), (1, 0), (0, 1)], [0.0] * 4
    while True:
        i = lengths.index(min(lengths))
        move = Point(ways[i][0] * lengths[i], ways[i][1] * lengths[i])
        a = Rect(box.x + move.x, box.y + move.y, box.w, box.h)
        depths = [
            (a.y + a.h - b.y, a.x + a.w - b.x, b.x + b.w - a.x, b.y + b.h - a.y)[i]
            for b in walls_near(a, level, Point(ways[i][0], 0))
            if rects_overlap(a, b)
        ]
        if not depths:
            return move
        lengths[i] += max(depths)


# A box placed in a wall must come out first, or nothing stops it.
def set_clear(box: Rect, level: Level) -> None:
    way_out = way_out_of_walls(box, level)
    depth = abs(way_out.x) + abs(way_out.y)
    # @start.clear
    if depth == 0:
        return
    shift(box, way_out.x, way_out.y)


# Standing still, it moves no pixel in most frames. So ask afresh.
def on_ground(box: Rect, level: Level) -> bool:
    room = free_part(box, Point(0, 1), level).y
    # @ground.probe
    return room <= TINY


def begin_frame(body: Body, gravity: float, level: Level) -> None:
    set_clear(body.box, level)
    body.blocked = Sides()
    body.dy = tidy(body.dy + gravity)


# @leads
def tile_frame(body: Body, gravity: float, level: Level) -> None:
    begin_frame(body, gravity, level)
    x_then_y(body, whole_pixels(body), level, gravity > 0 and body.dy >= 0)
    body.grounded = on_ground(body.box, level)


# The lift moves along one axis, and takes the box with it. Returns
# whether the box is squeezed. Then neither has moved.
def lift_frame(lift: Rect, move: Point, box: Rect, level: Level) -> bool:
    others = tuple(wall for wall in level.walls if wall is not lift)
    level = Level(level.rows, level.size, others, level.solid, level.one_way, level.slopes)
    feet = Rect(box.x, box.y + 2 * TINY, box.w, box.h)
    # @lift.pushes
    if rects_overlap(swept(lift, move), box):
        gap = shortened(lift, move, box)
        shove = Point(move.x - gap.x, move.y - gap.y)
        fits = free_part(box, shove, level) == shove
        # @lift.room
        if not fits:
            return True
        shift(box, shove.x, shove.y)
    else:
        # @lift.carries
        riding = rects_overlap(feet, lift)
        ride = free_part(box, move, level) if riding else Point(0, 0)
        shift(box, ride.x, ride.y)
    shift(lift, move.x, move.y)
    return False
