"""A fast point, tested where it lands or all along its way."""

from path import path_meets
from shapes import Bullet, Point, Segment, Target


# Where the bullet is as the target sees it. Taking the target's
# speed from the bullet's lets the target stand still.
def position(bullet: Bullet, target: Target, frame: int) -> Point:
    x = bullet.x + (bullet.dx - target.dx) * frame
    y = bullet.y + (bullet.dy - target.dy) * frame
    return Point(x, y)


# Sees only where the bullet is, not where it has been.
# Returns the first frame in which it hits, or -1.
def test_positions(bullet: Bullet, target: Target) -> int:
    # @sampled.frame
    for frame in range(bullet.frames + 1):
        at = position(bullet, target, frame)
        here = Segment(at.x, at.y, at.x, at.y)
        # @sampled.in
        if path_meets(here, target.shape):
            return frame
    return -1


# Tests the whole path from each frame to the next.
# Returns the first frame whose path hits, or -1.
def test_paths(bullet: Bullet, target: Target) -> int:
    # @swept.frame
    for frame in range(max(1, bullet.frames)):
        start = position(bullet, target, frame)
        end = position(bullet, target, min(frame + 1, bullet.frames))
        path = Segment(start.x, start.y, end.x, end.y)
        # @swept.meets
        if path_meets(path, target.shape):
            return frame
    return -1
