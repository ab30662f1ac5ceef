"""What a recording keeps of each call: its shapes as lists of numbers, and its answer."""

from __future__ import annotations

import math
from typing import Any

from levels import PublicLevel
from shapes import Capsule, Circle, Outline, Rect, Segment, Shape
from things import bounds_of, grown, source_and_shape

# By the id of a level or a mask: itself, what it held, and that as text.
GRID_TEXTS = {0: (object(), object(), "")}


def grid_text(owner: Any, held: Any, write: Any) -> str:
    known = GRID_TEXTS.get(id(owner))
    if not known or known[1] != held:
        if len(GRID_TEXTS) > 200:
            GRID_TEXTS.clear()
        copy = [row[:] for row in held] if isinstance(held, list) else held
        known = GRID_TEXTS[id(owner)] = owner, copy, write(owner)
    return known[2]


def level_text(level: Any) -> str:
    def digit(kind: Any) -> str:
        if kind in level.slopes:
            return "3" if kind == level.slopes[0] else "4"
        return "1" if kind in level.solid else "2" if kind in level.one_way else "0"

    return ".".join(["".join([digit(kind) for kind in row]) for row in level.rows])


def mask_text(mask: Any) -> str:
    w, h = mask.get_size()
    return ".".join(["".join([str(mask.get_at((x, y))) for x in range(w)]) for y in range(h)])


def shape_list(shape: Shape, mask: Any = None) -> list[Any]:
    if mask is not None:
        left, top = bounds_of(shape)[:2]
        text = grid_text(mask, mask.count(), mask_text)
        return ["pixel", math.floor(left), math.floor(top), text]
    if isinstance(shape, Rect):
        return ["rect", shape.x, shape.y, shape.w, shape.h]
    if isinstance(shape, Circle):
        return ["circle", shape.x, shape.y, shape.r]
    if isinstance(shape, Outline):
        return ["outline"] + [n for corner in shape.corners for n in (corner.x, corner.y)]
    if isinstance(shape, Capsule):
        return ["capsule", shape.x1, shape.y1, shape.x2, shape.y2, shape.r]
    if isinstance(shape, Segment):
        return ["line", shape.x1, shape.y1, shape.x2, shape.y2]
    return ["point", shape.x, shape.y]


def gap_between(a: Any, b: Any) -> Any:
    return max(0, a[0] - b[2], b[0] - a[2], a[1] - b[3], b[1] - a[3])


# Each thing's box, the thing, its source and its shape. Levels are kept apart.
def listed(things: Any, found: list[Any], levels: list[Any]) -> list[Any]:
    for thing in things:
        if isinstance(thing, PublicLevel):
            levels.append(["level", thing.size, grid_text(thing, list(thing.rows), level_text)])
            listed([thing.walls] if thing.walls else [], found, levels)
            continue
        source, shape = source_and_shape(thing)
        if shape is not None:
            found.append((bounds_of(shape), thing, source, shape))
        elif not isinstance(thing, str):
            listed(thing, found, levels)
    return found


def just_one(thing: Any) -> Any:
    source, shape = source_and_shape(thing)
    if shape is None:
        raise TypeError
    return bounds_of(shape), thing, source, shape


# A call on some shapes, among things. Of those it keeps the levels, the
# nearest thing, and up to 24 in all that are close to the box.
def call_among(own: list[Any], box: Any, things: Any, masks: bool = False) -> Any:
    def as_list(one: Any) -> list[Any]:
        return shape_list(one[3], getattr(one[1], "mask", None) if masks else None)

    levels: list[Any] = []
    sources = [id(one[2]) for one in own]
    found = [one for one in listed([things], [], levels) if id(one[2]) not in sources]
    gaps = [gap_between(box, one[0]) for one in found]
    kept = [i for i, gap in enumerate(gaps) if gap < 12] or ([gaps.index(min(gaps))] if gaps else [])
    if len(kept) > 24:
        kept = sorted(sorted(kept, key=lambda i: gaps[i])[:24])
    return {
        "shapes": [as_list(one) for one in own],
        "others": [as_list(found[i]) for i in kept] + levels,
        "count": len(found),
        "gap": min(gaps) if gaps else 0,
    }


def describe_touch(a: Any, b: Any = None, things: Any = None) -> Any:
    one = just_one(a)
    return call_among([one], one[0], things if b is None else b, True)


def describe_two(*given: Any, **named: Any) -> Any:
    a, b = list(given) + list(named.values())
    one = just_one(a)
    return call_among([one], one[0], b)


def describe_ray(a: Any, b: Any, things: Any) -> Any:
    ends = [just_one(a), just_one(b)]
    xs, ys = [[(end[0][i] + end[0][i + 2]) / 2 for end in ends] for i in (0, 1)]
    call = call_among(ends, (min(xs), min(ys), max(xs), max(ys)), things)
    call["ray"] = [xs[0], ys[0], xs[1], ys[1]]
    return call


# A raycast's end may be among the things, and is then what it hits.
def describe_cast(start: Any, end: Any, things: Any) -> Any:
    box = just_one(end)[0]
    return describe_ray(start, ((box[0] + box[2]) / 2, (box[1] + box[3]) / 2), things)


def describe_sweep(a: Any, dx: float, dy: float, b: Any) -> Any:
    return describe_move(a, dx, dy, b)


def describe_move(shape: Any, dx: float, dy: float, things: Any) -> Any:
    one = just_one(shape)
    call = call_among([one], grown(one[0], dx, dy), things)
    call["move"] = [dx, dy]
    return call


def describe_ball(ball: Any, obstacles: Any, gravity: float = 0) -> Any:
    call = describe_move(ball, ball.dx, ball.dy, obstacles)
    call["move"] += [ball.rest_x, ball.rest_y, gravity, getattr(ball, "bounciness", 0)]
    call["mover"] = ball
    return call


def describe_body(body: Any, level: Any, gravity: float = 0) -> Any:
    return describe_ball(body, level, gravity)


def describe_lift(lift: Any, dx: float, dy: float, body: Any, level: Any) -> Any:
    return describe_move(lift, dx, dy, [body, level])


def describe_balls(balls: Any, things: Any = ()) -> Any:
    balls = list(balls)
    call = call_among([just_one(ball) for ball in balls], (0, 0, 0, 0), ())
    call["move"] = [[b.dx, b.dy, b.rest_x, b.rest_y, b.mass, b.bounciness] for b in balls]
    call["mover"] = balls, things
    return call


def describe_pairs(things: Any, others: Any = None) -> Any:
    return {"mover": (things, others)}


# Of things in order from left to right, the nearest two that follow closely.
def near_pair(things: Any, others: Any) -> Any:
    found = [(one[0], 0, one[1]) for one in listed([things], [], [])]
    found += [(one[0], 1, one[1]) for one in listed([] if others is None else [others], [], [])]
    order = [found[i] for _, i in sorted([(one[0][0], i) for i, one in enumerate(found)])]
    best: Any = math.inf, None
    for i, a in enumerate(order):
        for b in order[i + 1 : i + 4]:
            gap = gap_between(a[0], b[0])
            if gap < best[0] and a[2] is not b[2] and (others is None or a[1] != b[1]):
                best = gap, (b[2], a[2]) if a[1] > b[1] else (a[2], b[2])
    return best[1]


# Of many things, a call keeps one pair: the first that hit, or else a near miss.
def keep_one_pair(call: Any, result: Any, given: Any) -> None:
    pair = result[0] if result else near_pair(given[0], given[1] if call["name"] == "pairs" else None)
    if call["name"] == "pairs":
        call.update(describe_touch(*pair) if pair else {"shapes": [], "others": [], "gap": 0})
        return
    places = [i for one in pair or () for i, ball in enumerate(given[0]) if ball is one]
    call["shapes"] = [call["shapes"][i] for i in places]
    call["move"] = [number for i in places for number in call["move"][i]]


def answer_into(call: Any, result: Any) -> None:
    name, mover = call["name"], call.pop("mover", None)
    call["hit"] = bool(result) != (name == "can_see")
    if isinstance(result, list):
        call["found"] = len(result)
    if name in ("pairs", "bounce_balls"):
        keep_one_pair(call, result, mover)
    elif name == "move_on_tiles":
        stops = mover.blocked
        sides = stops.left, stops.right, stops.up, stops.down
        call["hit"], call["answer"] = any(sides), [int(one) for one in sides + (mover.grounded,)]
    elif name == "bounce":
        call["answer"] = [mover.dx, mover.dy]
    elif name == "push" and result:
        call["answer"] = [result.x, result.y]
    elif name == "side_hit" and result:
        call["answer"] = [["top", "left", "right", "bottom"].index(result)]
    elif name in ("sweep", "raycast") and result:
        call["answer"] = [result.t]


def describers() -> dict[str, Any]:
    kinds = "rects_hit circles_hit segments_hit circle_hits_rect circle_hits_segment"
    found: dict[str, Any] = {name: describe_two for name in (kinds + " push side_hit").split()}
    found.update(hit=describe_touch, hits=describe_touch, point_in=describe_touch)
    found.update(can_see=describe_ray, raycast=describe_cast, pairs=describe_pairs)
    found.update(sweep=describe_sweep, move_and_slide=describe_move, move_lift=describe_lift)
    found.update(bounce=describe_ball, bounce_balls=describe_balls)
    found.update(move_on_tiles=describe_body, drop_through=describe_body)
    return found
