"""Every task, as a student who knows pygame might write it."""

import math


def rects_hit(a, b):
    return a.left < b.right and b.left < a.right and a.top < b.bottom and b.top < a.bottom


def circles_hit(a, b):
    return math.hypot(a.x - b.x, a.y - b.y) <= a.r + b.r


def circle_hits_rect(circle, rect):
    x = max(rect.left, min(circle.x, rect.x + rect.width))
    y = max(rect.top, min(circle.y, rect.y + rect.height))
    return math.dist((x, y), (circle.x, circle.y)) <= circle.r


def ways_out(a, b):
    return {
        "top": (0, b.top - a.bottom),
        "left": (b.left - a.right, 0),
        "right": (b.right - a.left, 0),
        "bottom": (0, b.bottom - a.top),
    }


def side_hit(a, b):
    ways = ways_out(a, b)
    return min(ways, key=lambda side: abs(sum(ways[side])))


def push_out(a, b):
    return ways_out(a, b)[side_hit(a, b)]


def reflect(dx, dy, nx, ny):
    part = min(0, dx * nx + dy * ny)
    return dx - 2 * part * nx, dy - 2 * part * ny


def move_box(box, dx, dy, tiles):
    def blocked():
        for row in range(box.top // tiles.size, (box.bottom - 1) // tiles.size + 1):
            for column in range(box.left // tiles.size, (box.right - 1) // tiles.size + 1):
                if tiles.solid(column, row):
                    return True
        return False

    for axis, move in ("x", dx), ("y", dy):
        for _ in range(abs(move)):
            before = getattr(box, axis)
            setattr(box, axis, before + (1 if move > 0 else -1))
            if blocked():
                setattr(box, axis, before)
                break
    return box.x, box.y


def sprites_hit(a, b):
    def pixels(s):
        return {(s.x + x, s.y + y) for y in range(s.h) for x in range(s.w) if s.rows[y][x]}

    return len(pixels(a) & pixels(b)) > 0


def segments_hit(a, b):
    def straddles(s, t):
        one = (s.x2 - s.x1) * (t.y1 - s.y1) - (s.y2 - s.y1) * (t.x1 - s.x1)
        other = (s.x2 - s.x1) * (t.y2 - s.y1) - (s.y2 - s.y1) * (t.x2 - s.x1)
        return one * other <= 0

    def reaches(s, t):
        return max(s.x1, s.x2) >= min(t.x1, t.x2) and max(s.y1, s.y2) >= min(t.y1, t.y2)

    return straddles(a, b) and straddles(b, a) and reaches(a, b) and reaches(b, a)


def slide(dx, dy, nx, ny):
    into = min(0, dx * nx + dy * ny)
    return dx - into * nx, dy - into * ny


def two_balls(a, b):
    x, y = b.x - a.x, b.y - a.y
    closing = max(0, (a.dx - b.dx) * x + (a.dy - b.dy) * y) / (x * x + y * y)
    loss, gain = [2 * closing * one.mass / (a.mass + b.mass) for one in (b, a)]
    return (a.dx - loss * x, a.dy - loss * y), (b.dx + gain * x, b.dy + gain * y)


def can_see(ray, wall):
    xs, ys = (wall.left, wall.right), (wall.top, wall.bottom)
    for (low, high), ends in (xs, (ray.x1, ray.x2)), (ys, (ray.y1, ray.y2)):
        if max(ends) < low or min(ends) > high:
            return True
    dx, dy = ray.x2 - ray.x1, ray.y2 - ray.y1
    sides = [dx * (y - ray.y1) - dy * (x - ray.x1) for x in xs for y in ys]
    return min(sides) > 0 or max(sides) < 0
