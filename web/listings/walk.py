"""A figure among obstacles."""

from pixel import any_bit_shared
from rect import rects_hit
from shapes import Sprite


def shifted(s: Sprite, dx: int, dy: int) -> Sprite:
    return Sprite(s.x + dx, s.y + dy, s.w, s.h, s.rows)


# Boxes first, then pixels. An obstacle that the figure is in
# now does not block it, or it could never walk out.
# To notice only after a move, give None as now.
def blocked(now: Sprite | None, ahead: Sprite, room: list[Sprite]) -> bool:
    near = [i for i in range(len(room)) if rects_hit(ahead, room[i])]
    # @room.near
    if not (len(near) > 0):
        return False
    in_the_way = 0
    # @room.i
    for i in near:
        # @room.pixels
        hits = any_bit_shared(ahead, room[i])
        if hits and not (now and any_bit_shared(now, room[i])):
            in_the_way += 1
    # @room.blocked
    return in_the_way > 0


def sign(number: int) -> int:
    return (number > 0) - (number < 0)


# The figure one pixel on, or None if it cannot go there.
def try_pixel(figure: Sprite, dx: int, dy: int, room: list[Sprite]) -> Sprite | None:
    ahead = shifted(figure, dx, dy)
    if ahead == figure or blocked(figure, ahead, room):
        return None
    return ahead


# One pixel at a time, so nothing is jumped. The axis with the
# larger share left goes first. If it is blocked, the other goes.
def slide(figure: Sprite, dx: int, dy: int, room: list[Sprite]) -> Sprite:
    goal = shifted(figure, dx, dy)
    # @slide.taken
    for taken in range(abs(dx) + abs(dy)):
        x_left, y_left = goal.x - figure.x, goal.y - figure.y
        across = try_pixel(figure, sign(x_left), 0, room)
        down = try_pixel(figure, 0, sign(y_left), room)
        x_first = abs(x_left * dy) >= abs(y_left * dx)
        moved = (across or down) if x_first else (down or across)
        # @slide.moved
        if not moved:
            break
        figure = moved
    return figure
