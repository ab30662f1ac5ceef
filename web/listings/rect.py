"""Rects and boxes."""

from shapes import Box, Rect


# There are four ways to miss: A is left of B, right of it,
# above it or below it.
def rects_hit(a: Rect, b: Rect) -> bool:
    # @rect.empty
    if not (min(a.w, a.h, b.w, b.h) > 0):
        return False
    # @rect.right
    if not (a.x + a.w > b.x):
        return False
    # @rect.left
    if not (a.x < b.x + b.w):
        return False
    # @rect.bottom
    if not (a.y + a.h > b.y):
        return False
    # @rect.top
    return a.y < b.y + b.h


def boxes_touch(a: Box, b: Box) -> bool:
    on_x = a.left <= b.right and b.left <= a.right
    on_y = a.top <= b.bottom and b.top <= a.bottom
    return on_x and on_y
