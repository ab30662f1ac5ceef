"""pygame's Rect, and Pygame Zero's Actor, which is a rect with fractions."""

import math

from own_typing import Any
from zero_host import Lacking, collide
from zero_pictures import Picture, images, turned


def numbers_of(given: Any) -> Any:
    if len(given) == 1:
        given = given[0]
        return numbers_of([given.rect]) if hasattr(given, "rect") else numbers_of(list(given))
    return given if len(given) == 4 else [given[0][0], given[0][1], given[1][0], given[1][1]]


def two_of(given: Any) -> Any:
    return given[0] if len(given) == 1 else given


def place(start: str, size: str, halves: int) -> Any:
    def way(rect: Any) -> Any:
        return rect.half(getattr(rect, size)) if halves == 1 else getattr(rect, size) * halves / 2

    return property(
        lambda rect: rect.held(getattr(rect, start) + way(rect)),
        lambda rect, to: setattr(rect, start, rect.held(rect.held(to) - way(rect))),
    )


def field(name: str) -> Any:
    return property(lambda rect: getattr(rect, name), lambda rect, to: setattr(rect, name, rect.held(to)))


def overlaps(a: Any, b: Any) -> bool:
    x, y, w, h = b
    return bool(a._x < x + w and a._y < y + h and a._x + a._w > x and a._y + a._h > y and a._w and a._h and w and h)


def holds(a: Any, point: Any) -> bool:
    return bool(a._x <= point[0] < a._x + a._w and a._y <= point[1] < a._y + a._h)


def overlapped(a: Any, others: Any) -> Any:
    return [i for i, other in enumerate(others) if overlaps(a, other)]


def describe(a: Any, b: Any) -> Any:
    return collide.describe_two(tuple(a), b)


rect_test = collide.recorded("colliderect", overlaps, describe)
point_test = collide.recorded("collidepoint", holds, describe)
list_test = collide.recorded("collidelist", overlapped, describe)


class Area:
    """Its names are pygame's. `held` makes a number into what it can hold."""

    _x: Any = 0
    _y: Any = 0
    _w: Any = 0
    _h: Any = 0
    left, centerx, right = field("_x"), place("_x", "_w", 1), place("_x", "_w", 2)
    top, centery, bottom = field("_y"), place("_y", "_h", 1), place("_y", "_h", 2)
    width, height = field("_w"), field("_h")
    x, y, w, h = left, top, width, height
    size, center = collide.rect_pair("w", "h"), collide.rect_pair("centerx", "centery")
    topleft = property(lambda rect: (rect._x, rect._y), lambda rect, to: rect.put_at(*to))
    topright = collide.rect_pair("right", "top")
    bottomleft, midleft = collide.rect_pair("left", "bottom"), collide.rect_pair("left", "centery")
    bottomright, midright = collide.rect_pair("right", "bottom"), collide.rect_pair("right", "centery")
    midtop, midbottom = collide.rect_pair("centerx", "top"), collide.rect_pair("centerx", "bottom")

    def held(self, value: Any) -> Any:
        return value

    def half(self, length: Any) -> Any:
        return length / 2

    def __iter__(self) -> Any:
        return iter((self._x, self._y, self._w, self._h))

    def put_at(self, left: float, top: float) -> None:
        self._x, self._y = self.held(left), self.held(top)

    def taken(self, given: Any) -> Any:
        return tuple([self.held(number) for number in numbers_of(given)])

    def colliderect(self, *other: Any) -> Any:
        return rect_test(self, self.taken(other))

    def collidepoint(self, *point: Any) -> Any:
        return point_test(self, tuple([self.held(number) for number in two_of(point)]))

    def collidelistall(self, others: Any) -> Any:
        return list_test(self, [self.taken([other]) for other in others])

    def collidelist(self, others: Any) -> Any:
        return (self.collidelistall(others) + [-1])[0]

    def contains(self, *other: Any) -> bool:
        x, y, w, h = self.taken(other)
        across = self._x <= x < self._x + self._w and x + w <= self._x + self._w
        return bool(across and self._y <= y < self._y + self._h and y + h <= self._y + self._h)

    def move_ip(self, *by: Any) -> None:
        dx, dy = two_of(by)
        self._x, self._y = self._x + self.held(dx), self._y + self.held(dy)

    def inflate_ip(self, *by: Any) -> None:
        dw, dh = [self.held(number) for number in two_of(by)]
        self.move_ip(-dw / 2, -dh / 2)
        self._w, self._h = self._w + dw, self._h + dh

    def clamp_ip(self, *other: Any) -> None:
        x, y, w, h = self.taken(other)
        self._x = x + self.half(w) - self.half(self._w) if self._w >= w else max(x, min(self._x, x + w - self._w))
        self._y = y + self.half(h) - self.half(self._h) if self._h >= h else max(y, min(self._y, y + h - self._h))


class Rect(Area):
    def __init__(self, *given: Any) -> None:
        x, y, w, h = given if len(given) == 4 else numbers_of(given)
        self._x, self._y, self._w, self._h = int(x), int(y), int(w), int(h)

    def held(self, value: Any) -> Any:
        return int(value)

    def half(self, length: Any) -> Any:
        return int(length / 2)

    def __len__(self) -> int:
        return 4

    def __getitem__(self, index: int) -> Any:
        return (self._x, self._y, self._w, self._h)[index]

    def __eq__(self, other: Any) -> bool:
        return isinstance(other, (Rect, tuple, list)) and tuple(self) == tuple(other)

    def __repr__(self) -> str:
        return f"<rect({self._x}, {self._y}, {self._w}, {self._h})>"

    def copy(self) -> "Rect":
        return Rect(self._x, self._y, self._w, self._h)

    def move(self, *by: Any) -> "Rect":
        moved = self.copy()
        moved.move_ip(*by)
        return moved

    def inflate(self, *by: Any) -> "Rect":
        grown = self.copy()
        grown.inflate_ip(*by)
        return grown


ANCHORS = {"left": 0, "top": 0, "center": 0.5, "middle": 0.5, "right": 1, "bottom": 1}


def anchored(start: str, axis: int) -> Any:
    return property(
        lambda actor: getattr(actor, start) + actor._anchor[axis],
        lambda actor, to: setattr(actor, start, to - actor._anchor[axis]),
    )


def keeping_place(name: str) -> Any:
    def change(actor: Any, to: Any) -> None:
        was = actor.pos
        setattr(actor, name, to)
        actor._pose(name)
        if name != "_anchor_value":
            actor.pos = was

    return property(lambda actor: getattr(actor, name), change)


class Actor(Area):
    x, y, pos = anchored("_x", 0), anchored("_y", 1), collide.rect_pair("x", "y")
    image, angle, anchor = keeping_place("_name"), keeping_place("_angle"), keeping_place("_anchor_value")

    def __init__(self, image: str, pos: Any = None, anchor: Any = None, **places: Any) -> None:
        self._name, self._angle, self._anchor_value = image, 0.0, anchor or ("center", "center")
        self._pose("_name")
        if pos:
            self.pos = pos
        for name, where in places.items():
            if not hasattr(Area, name):
                raise Lacking(f"lacks: Actor({name}=)")
            setattr(self, name, where)

    def _pose(self, changed: str) -> None:
        """As in Pygame Zero, a new image is upright until the angle is set again."""
        plain = images.load(self._name)
        if changed != "_anchor_value":
            self._surf: Picture = turned(plain, self._angle) if changed == "_angle" else plain
            self._w, self._h = self._surf.get_size()
        w, h = plain.get_size()
        x, y = [ANCHORS[at] * side if isinstance(at, str) else at for at, side in zip(self._anchor_value, (w, h))]
        cos, sin = math.cos(math.radians(self._angle)), -math.sin(math.radians(self._angle))
        x, y = x - w / 2, y - h / 2
        self._anchor = (
            (abs(w * cos) + abs(h * sin)) / 2 + x * cos - y * sin,
            (abs(w * sin) + abs(h * cos)) / 2 + x * sin + y * cos,
        )

    def draw(self) -> None:
        self._surf.draw_at(self._x, self._y)

    def angle_to(self, target: Any) -> float:
        x, y = getattr(target, "pos", target)
        return math.degrees(math.atan2(self.y - y, x - self.x))

    def distance_to(self, target: Any) -> float:
        x, y = getattr(target, "pos", target)
        return math.hypot(x - self.x, y - self.y)
