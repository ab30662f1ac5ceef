"""When a ray first meets one shape, and the normal there."""

import math

from line import cross, direction, edges_of
from mixed import box_of, clamp, rounded, rounded_hit
from push import TINY, swollen
from shapes import Point, Rounded, Segment, Shape
from sweep import Touch


# The time is the gap, less the radius, over how much closer the whole
# ray comes. The normal faces the ray.
def sight_of_side(ray: Segment, side: Segment, r: float) -> Touch | None:
    dx, dy, x, y = ray.x2 - ray.x1, ray.y2 - ray.y1, ray.x1 - side.x1, ray.y1 - side.y1
    length = math.hypot(side.x2 - side.x1, side.y2 - side.y1) or 1
    nx, ny = (side.y2 - side.y1) / length, (side.x1 - side.x2) / length
    closing = -(dx * nx + dy * ny)
    way = -1 if closing < 0 else 1
    gap, closing = way * (x * nx + y * ny) - r, abs(closing)
    if closing <= TINY or not (-TINY <= gap <= closing + TINY):
        return None
    t = clamp(gap / closing, 0, 1)
    along = (y + t * dy) * nx - (x + t * dx) * ny
    return Touch(t, way * nx + 0, way * ny + 0) if -TINY <= along <= length + TINY else None


# The ray is nearest to the centre `ahead` along, and then `aside` from
# it. A mere point has no normal, so that points back along the ray.
def sight_of_round(ray: Segment, centre: Point, r: float) -> Touch | None:
    move, x, y = direction(ray), centre.x - ray.x1, centre.y - ray.y1
    length = math.hypot(move.x, move.y)
    ahead, aside = (x * move.x + y * move.y) / length, cross(move, Point(x, y)) / length
    far = ahead - math.sqrt(max(0, r * r - aside * aside))
    if abs(aside) > r + TINY or not (-TINY <= far <= length + TINY):
        return None
    t = clamp(far / length, 0, 1)
    if r == 0:
        return Touch(t, -move.x / length, -move.y / length, True)
    return Touch(t, (t * move.x - x) / r, (t * move.y - y) / r)


def starts_in(ray: Segment, shape: Rounded) -> bool:
    box = box_of(shape)
    near = box.left - TINY <= ray.x1 <= box.right + TINY
    near = near and box.top - TINY <= ray.y1 <= box.bottom + TINY
    return near and rounded_hit(swollen(rounded(Point(ray.x1, ray.y1))), shape)


# At a corner, it takes a side whose outside faces the ray. Of two, it
# takes the one that is met more squarely, and then the more level.
def sight_of(ray: Segment, shape: Shape) -> Touch | None:
    core, move = rounded(shape), direction(ray)
    if core.corners and starts_in(ray, core):
        return Touch(0, 0, 0)
    length, sides = math.hypot(move.x, move.y), edges_of(core)
    if not length:
        return None
    met = [(touch, side) for side in sides for touch in [sight_of_side(ray, side, core.r)] if touch]
    rounds = core.corners if core.r or (len(sides) == 1 and not met) else []
    met += [(t, sides[0]) for p in rounds for t in [sight_of_round(ray, p, core.r)] if t]
    if len(met) < 2:
        return met[0][0] if met else None
    soonest = min([touch.t for touch, _ in met])
    met = [one for one in met if (one[0].t - soonest) * length <= 10 * TINY]
    if len(met) == 1 or core.r or len(sides) == 1:
        return met[0][0]
    start = core.corners[0]
    winding = sum([cross(Point(s.x1 - start.x, s.y1 - start.y), direction(s)) for s in sides])
    fronts = [touch for touch, side in met if cross(direction(side), move) * winding >= 0]
    best = max(
        fronts or [touch for touch, _ in met],
        key=lambda one: -(one.nx * move.x + one.ny * move.y) / length + 1e-9 * one.ny**2,
    )
    best.on_point = len(fronts) != 1
    return best
