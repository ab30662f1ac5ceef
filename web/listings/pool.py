"""Two balls that are both moving."""

import math
from dataclasses import dataclass


# A circle, with its speed and its mass.
@dataclass
class Puck:
    x: float
    y: float
    r: float
    dx: float
    dy: float
    mass: float


# One push along the normal, the impulse, slows A and speeds up B. So
# the total momentum stays. A hundredth is allowed for rounding.
def two_balls(a: Puck, b: Puck, bounciness: float = 1) -> tuple[float, ...]:
    apart = math.hypot(b.x - a.x, b.y - a.y)
    touching = 0 < apart <= a.r + b.r + 0.01
    # @pool.touch
    if not touching:
        return a.dx, a.dy, b.dx, b.dy
    # @pool.nx
    nx = (b.x - a.x) / apart
    ny = (b.y - a.y) / apart
    # @pool.closing
    closing = (a.dx - b.dx) * nx + (a.dy - b.dy) * ny
    # @pool.nearing
    if not (closing > 0):
        return a.dx, a.dy, b.dx, b.dy
    ease = 1 / a.mass + 1 / b.mass
    # @pool.impulse
    impulse = (1 + bounciness) * closing / ease
    # @pool.a_dx
    a_dx = a.dx - impulse / a.mass * nx
    a_dy = a.dy - impulse / a.mass * ny
    # @pool.b_dx
    b_dx = b.dx + impulse / b.mass * nx
    b_dy = b.dy + impulse / b.mass * ny
    return a_dx, a_dy, b_dx, b_dy
