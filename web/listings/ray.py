"""What a ray hits first, in three ways."""

import math

from bounce import goes_first
from push import TINY
from shapes import Outline, Point, Rect, Segment, Shape
from sight import sight_of
from sweep import Touch
from tiles import Level


# Any wall may be the nearest, so it cannot stop at the first.
def every_wall(ray: Segment, walls: list[Shape]) -> Touch | None:
    first = None
    for wall in walls:
        touch = sight_of(ray, wall)
        # @wall.meets
        if not touch:
            continue
        # @wall.nearer
        if goes_first(touch, first):
            first, touch.thing = touch, wall
    return first


# What is solid in a cell. A one-way tile stops no ray.
def tile_shape(level: Level, column: int, row: int) -> Shape | None:
    kind, size = level.rows[row][column], level.size
    x, y = column * size, row * size
    if kind in level.slopes:
        top = Point(x + size if kind == level.slopes[0] else x, y)
        return Outline([top, Point(x + size, y + size), Point(x, y + size)])
    return Rect(x, y, size, size) if kind in level.solid else None


def all_walls(shapes: list[Shape], level: Level) -> list[Shape]:
    cells = [(x, y) for y, row in enumerate(level.rows) for x in range(len(row))]
    return shapes + [tile for x, y in cells for tile in [tile_shape(level, x, y)] if tile]


# A point on a grid line touches the cells on both sides of it.
def cells_touching(at: float, size: float) -> tuple[int, int]:
    return math.floor((at - TINY) / size), math.floor((at + TINY) / size)


# What it hits first among some cells. Its thing is a column and a row.
def first_in_cells(
    ray: Segment, level: Level, left: int, top: int, right: int, bottom: int
) -> Touch | None:
    first = None
    for row in range(max(0, top), min(len(level.rows), bottom + 1)):
        for column in range(max(0, left), min(len(level.rows[row]), right + 1)):
            tile = tile_shape(level, column, row)
            touch = sight_of(ray, tile) if tile else None
            if touch and goes_first(touch, first):
                first, touch.thing = touch, (column, row)
    return first


# Which way it goes on one axis, when it comes to the next grid line, and
# how long from one to another. With no move, the line never comes.
def lines_ahead(start: float, move: float, cell: int, size: float) -> tuple[int, float, float]:
    if abs(move) <= TINY:
        return 0, 2, 0
    line = (cell + 1 if move > 0 else cell) * size
    return 1 if move > 0 else -1, (line - start) / move, size / abs(move)


# It goes from one grid line to the next, and looks only at the cells
# there. Through a corner it crosses both lines, and touches four cells.
def cell_by_cell(ray: Segment, level: Level, first: Touch | None) -> Touch | None:
    size, dx, dy = level.size, ray.x2 - ray.x1, ray.y2 - ray.y1
    (left, right), (top, bottom) = cells_touching(ray.x1, size), cells_touching(ray.y1, size)
    # @ray.column
    column = left if dx < 0 else right
    row = top if dy < 0 else bottom
    met = first_in_cells(ray, level, left, top, right, bottom)
    first = met if goes_first(met, first) else first
    way_x, next_x, each_x = lines_ahead(ray.x1, dx, column, size)
    way_y, next_y, each_y = lines_ahead(ray.y1, dy, row, size)
    left, right = (column, column) if way_x else (left, right)
    top, bottom = (row, row) if way_y else (top, bottom)
    slack = TINY * (each_x + each_y) / size
    while min(next_x, next_y) <= (first.t if first else 1) + slack:
        if abs(next_x - next_y) <= slack:
            next_x = next_y
        # @ray.across
        across = next_x <= next_y
        x, y = way_x if across else 0, way_y if next_y <= next_x else 0
        met = first_in_cells(ray, level, left - (x < 0), top - (y < 0), right + (x > 0), bottom + (y > 0))
        # @ray.solid
        if met:
            first = met if goes_first(met, first) else first
        left, right, next_x = left + x, right + x, next_x + abs(x) * each_x
        top, bottom, next_y = top + y, bottom + y, next_y + abs(y) * each_y
    return first


def wall_at(x: float, y: float, shapes: list[Shape], level: Level) -> bool:
    point = Segment(x, y, x, y)
    (left, right), (top, bottom) = cells_touching(x, level.size), cells_touching(y, level.size)
    in_shape = any(sight_of(point, shape) for shape in shapes)
    return in_shape or first_in_cells(point, level, left, top, right, bottom) is not None


# It sees only its own points, so it can step over a corner.
def small_steps(ray: Segment, shapes: list[Shape], level: Level, stride: float) -> Touch | None:
    dx, dy = ray.x2 - ray.x1, ray.y2 - ray.y1
    # @stride.count
    count = int(math.hypot(dx, dy) / stride) + 1
    for i in range(count + 1):
        x, y = ray.x1 + dx * i // count, ray.y1 + dy * i // count
        # @stride.in
        if wall_at(x, y, shapes, level):
            return Touch(i / count, 0, 0)
    return None


def in_sight(first: Touch | None) -> bool:
    # @ray.clear
    return first is None
