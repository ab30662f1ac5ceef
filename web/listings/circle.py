"""Circles."""

from rect import boxes_touch
from shapes import Box, Circle


# Circles meet when their centres are no farther apart than
# the two radii together. Squaring spares the square root.
def circles_hit(a: Circle, b: Circle) -> bool:
    # @circle.dx
    dx = b.x - a.x
    # @circle.dy
    dy = b.y - a.y
    # @circle.squared
    squared = dx * dx + dy * dy
    # @circle.reach
    reach = a.r + b.r
    # @circle.touch
    return squared <= reach * reach


def circle_box(c: Circle) -> Box:
    return Box(c.x - c.r, c.y - c.r, c.x + c.r, c.y + c.r)


# If the boxes around them are apart, the circles are too.
def boxes_then_circles(a: Circle, b: Circle) -> bool:
    a_box, b_box = circle_box(a), circle_box(b)
    # @staged.boxes
    if not boxes_touch(a_box, b_box):
        return False
    return circles_hit(a, b)
