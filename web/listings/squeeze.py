"""Where a ball goes that starts inside something."""

import math

from mixed import box_of, clamp, rounded, rounded_hit
from push import Push, is_convex, is_sunk
from rect import boxes_touch
from shapes import Point, Rect, Rounded, Shape
from sweep import path_box


def moved_by(ball: Shape, move: Point) -> Rounded:
    here = rounded(ball)
    return Rounded([Point(p.x + move.x, p.y + move.y) for p in here.corners], here.r)


# The first obstacle that the ball would be sunk in after a move, or -1.
def holder(ball: Shape, obstacles: list[Shape], move: Point | None = None) -> int:
    there = moved_by(ball, move) if move else rounded(ball)
    for i, obstacle in enumerate(obstacles):
        if is_sunk(there, rounded(obstacle)) and is_convex(obstacle):
            return i
    return -1


# Whether the ball's centre would cross an obstacle that it is not in.
def crosses(ball: Shape, move: Point, obstacle: Rounded) -> bool:
    box = box_of(rounded(ball))
    start = Point((box.left + box.right) / 2, (box.top + box.bottom) / 2)
    if isinstance(ball, Rect):
        start = Point(ball.x + ball.w // 2, ball.y + ball.h // 2)
    path = Rounded([start, Point(start.x + move.x, start.y + move.y)], 0)
    return rounded_hit(path, obstacle) and not rounded_hit(rounded(start), obstacle)


# Whether one obstacle rules out all of these moves, for one reason.
# Then it rules out all that lie between them too.
def ruled_out(ball: Shape, moves: list[Point], obstacles: list[Rounded]) -> bool:
    path = path_box(rounded(ball), moves[0])
    return any(
        all(is_sunk(moved_by(ball, move), one) for move in moves)
        or all(crosses(ball, move, one) for move in moves)
        for one in obstacles
        if boxes_touch(path, box_of(one))
    )


# That is usually where the push leads. If not, it takes squares of
# moves, nearest first, and cuts them in four until one move is left.
def nearest_free_place(ball: Shape, obstacles: list[Shape], push: Push) -> Push | None:
    solids = [rounded(one) for one in obstacles if is_convex(one)]
    if not ruled_out(ball, [Point(push.x, push.y)], solids):
        return push
    squares = [(0.0, 0.0, 0.0, -256, -256, 512)]
    while squares and min(squares)[0] < 256:
        length, y, x, left, top, side = squares.pop(squares.index(min(squares)))
        corners = [Point(left + i, top + j) for j in (0, side - 1) for i in (0, side - 1)]
        if ruled_out(ball, corners, solids):
            continue
        if side == 1:
            return Push(length, x / length, y / length, x, y)
        half = side // 2
        for i, j in [(left + i, top + j) for j in (0, half) for i in (0, half)]:
            x, y = clamp(0, i, i + half - 1), clamp(0, j, j + half - 1)
            squares.append((math.sqrt(x * x + y * y), y, x, i, j, half))
    return None
