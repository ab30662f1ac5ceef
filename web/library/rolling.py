"""Balls among balls. A frame goes from one meeting to the next, whichever balls have it."""

from __future__ import annotations

import math
from typing import Any

from line import edges_of
from mixed import clamp, rounded
from moving import check_ball, pieces_of
from pool import Puck, two_balls
from shapes import Circle, Rounded, Segment
from sliding import way_clear
from things import are_apart, expect, gather, grown, place, solid_of, tile_solids


# Moves all the Balls for one frame. They bounce off each other, and off
# the things, which stand still. Returns the pairs of balls that struck.
def public_bounce_balls(balls: Any, things: Any = ()) -> list[tuple[Any, Any]]:
    balls = list(balls)
    pucks = [puck_of(ball) for ball in balls]
    # No ball can get faster than all of their energy would make it.
    energy = sum([puck.mass * (puck.dx**2 + puck.dy**2) for puck in pucks])
    reaches = [math.sqrt(energy / puck.mass) + 1 for puck in pucks]
    sources = [solid_of(ball.shape, "ball.shape").source for ball in balls]
    edges = edges_near(pucks, reaches, sources, things)
    near = [
        (i, j)
        for j, b in enumerate(pucks)
        for i, a in enumerate(pucks[:j])
        if max(abs(a.x - b.x), abs(a.y - b.y)) <= a.r + b.r + reaches[i] + reaches[j]
    ]
    struck = roll_on(pucks, [ball.bounciness for ball in balls], near, edges)
    for ball, puck, source in zip(balls, pucks, sources):
        ball.dx, ball.dy, ball.rest_x, ball.rest_y = puck.dx, puck.dy, 0, 0
        place(source, puck)
    return [(balls[i], balls[j]) for i, j in struck]


def puck_of(ball: Any) -> Puck:
    check_ball(ball)
    circle = expect(ball.shape, "ball.shape", Circle)
    return Puck(circle.x + ball.rest_x, circle.y + ball.rest_y, circle.r, ball.dx, ball.dy, ball.mass)


# For each ball, the edges in its reach, each with a radius. A ball that
# has been put in a wall is taken out.
def edges_near(pucks: list[Puck], reaches: list[float], sources: list[Any], things: Any) -> list[Any]:
    solids: list[Any] = []
    levels: list[Any] = []
    gather([things], None, "things", solids, levels)
    solids = [one for one in solids if not any(one.source is source for source in sources)]
    found = []
    for puck, reach in zip(pucks, reaches):
        box = grown((puck.x, puck.y, puck.x, puck.y), puck.r + reach, puck.r + reach)
        near = [one for one in solids if not are_apart(one.box, box)]
        near += [tile for level in levels for tile in tile_solids(level, box)]
        walls = [piece for piece, _ in pieces_of(near)]
        way = way_clear(Circle(puck.x, puck.y, puck.r), walls, set())
        if way:
            puck.x, puck.y = puck.x + way.x, puck.y + way.y
        cores: list[Rounded] = [rounded(wall) for wall in walls]
        found.append([(edge, core.r) for core in cores for edge in edges_of(core)])
    return found


# As B sees it, only A moves. The quadratic formula tells when they are
# both radii apart. It is 2 if they never are.
def time_to_ball(a: Puck, b: Puck) -> float:
    x, y, dx, dy = b.x - a.x, b.y - a.y, a.dx - b.dx, a.dy - b.dy
    ahead = x * dx + y * dy
    if ahead <= 1e-9 * (a.r + b.r):
        return 2
    gap = x * x + y * y - (a.r + b.r) ** 2
    spare = ahead * ahead - (dx * dx + dy * dy) * gap
    return 2 if spare <= 0 else max(0, gap / (ahead + math.sqrt(spare)))


# An edge is met as a ball that stands at one of its points, and is too
# heavy to move.
def time_to_edge(ball: Puck, edge: Segment, r: float) -> tuple[float, Puck]:
    length = math.hypot(edge.x2 - edge.x1, edge.y2 - edge.y1)
    ux, uy = (edge.x2 - edge.x1) / (length or 1), (edge.y2 - edge.y1) / (length or 1)
    aside = (ball.x - edge.x1) * uy - (ball.y - edge.y1) * ux
    closing, gap = (ball.dy * ux - ball.dx * uy) * (-1 if aside < 0 else 1), abs(aside) - ball.r - r
    if gap > 0 and closing <= gap:
        return 2, ball
    t = gap / closing if gap > 0 else 0
    far = (ball.x + t * ball.dx - edge.x1) * ux + (ball.y + t * ball.dy - edge.y1) * uy
    reached = clamp(far, 0, length)
    wall = Puck(edge.x1 + reached * ux, edge.y1 + reached * uy, r, 0, 0, 1e300)
    if far != reached or not length:
        return time_to_ball(ball, wall), wall
    return t if closing > 1e-9 else 2, wall


# Balls that meet very gently are fully bouncy, or a crowd of dull ones
# would meet without end.
def strike(a: Puck, b: Puck, bounciness: float) -> None:
    x, y = b.x - a.x, b.y - a.y
    gentle = x * (a.dx - b.dx) + y * (a.dy - b.dy) < 0.01 * math.hypot(x, y)
    a.dx, a.dy, b.dx, b.dy = two_balls(a, b, 1 if gentle else bounciness)


def roll_on(pucks: list[Puck], bounciness: list[float], near: Any, edges: Any) -> list[Any]:
    left, struck = 1.0, []
    for _ in range(1024):
        soonest, first, second, other = left, -1, -1, None
        for i, j in near:
            t = time_to_ball(pucks[i], pucks[j])
            if t < soonest:
                soonest, first, second, other = t, i, j, pucks[j]
        for i, puck in enumerate(pucks):
            for edge, r in edges[i] if puck.dx or puck.dy else []:
                t, wall = time_to_edge(puck, edge, r)
                if t < soonest:
                    soonest, first, second, other = t, i, i, wall
        for puck in pucks:
            puck.x, puck.y = puck.x + puck.dx * soonest, puck.y + puck.dy * soonest
        if not other:
            break
        left -= soonest
        strike(pucks[first], other, min(bounciness[first], bounciness[second]))
        if first != second and (first, second) not in struck:
            struck.append((first, second))
    return struck
