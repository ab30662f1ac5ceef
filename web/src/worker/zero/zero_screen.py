"""Pygame Zero's screen, and as much of pygame.draw as it lacks."""

from own_typing import Any
from zero_host import Lacking, Thin
from zero_marks import BOX, CIRCLE, LINES, POLYGON, drawn, mark, rgb_of
from zero_pictures import images
from zero_rect import Rect


def middles(points: Any) -> "list[float]":
    return [int(number) + 0.5 for point in points for number in (point[0], point[1])]


def draw_rect(_: Any, color: Any, rect: Any, width: int = 0) -> None:
    x, y, w, h = rect if isinstance(rect, Rect) else Rect(rect)
    if w <= 0 or h <= 0:
        return
    if not width or 2 * width >= min(w, h):
        mark(BOX, color, 0, (x, y, w, h))
        return
    for side in (x, y, w, width), (x, y + h - width, w, width), (x, y, width, h), (x + w - width, y, width, h):
        mark(BOX, color, 0, side)


def draw_circle(_: Any, color: Any, center: Any, radius: float, width: int = 0) -> None:
    mark(CIRCLE, color, width, (int(center[0]), int(center[1]), int(radius) - width / 2))


def draw_lines(_: Any, color: Any, closed: bool, points: Any, width: int = 1) -> None:
    mark(LINES, color, width, middles(list(points) + list(points[:1] if closed else [])))


def draw_line(surface: Any, color: Any, start_pos: Any, end_pos: Any, width: int = 1) -> None:
    draw_lines(surface, color, False, [start_pos, end_pos], width)


def draw_polygon(surface: Any, color: Any, points: Any, width: int = 0) -> None:
    if not width:
        mark(POLYGON, color, 0, middles(points))
    draw_lines(surface, color, True, points, width or 1)


def nearest(pos: Any) -> "tuple[int, int]":
    return round(pos[0]), round(pos[1])


def only_rect(rect: Any) -> Any:
    if not isinstance(rect, Rect):
        raise Lacking("not a rect")
    return rect


# The shares of the words' width and height that lie before the place.
PLACES = {
    "topleft": (0, 0),
    "midtop": (0.5, 0),
    "topright": (1, 0),
    "midleft": (0, 0.5),
    "center": (0.5, 0.5),
    "midright": (1, 0.5),
    "bottomleft": (0, 1),
    "midbottom": (0.5, 1),
    "bottomright": (1, 1),
}


class Painter(Thin):
    called = "screen.draw"

    def line(self, start: Any, end: Any, color: Any) -> None:
        draw_line(None, color, nearest(start), nearest(end))

    def circle(self, pos: Any, radius: float, color: Any) -> None:
        draw_circle(None, color, nearest(pos), radius, 1)

    def filled_circle(self, pos: Any, radius: float, color: Any) -> None:
        mark(CIRCLE, color, 0, (round(pos[0]), round(pos[1]), int(radius)))

    def rect(self, rect: Any, color: Any) -> None:
        draw_rect(None, color, only_rect(rect), 1)

    def filled_rect(self, rect: Any, color: Any) -> None:
        if only_rect(rect)._w > 0 and rect._h > 0:
            mark(BOX, color, 0, (rect._x, rect._y, rect._w, rect._h))

    def text(self, text: str, pos: Any = None, color: Any = "white", fontsize: float = 24, **place: Any) -> None:
        shares: Any = 0, 0
        for name, where in place.items():
            if name not in PLACES:
                raise Lacking(f"lacks: screen.draw.text({name}=)")
            pos, shares = where, PLACES[name]
        if not isinstance(text, str) or pos is None:
            raise Lacking("not text")
        if len(drawn.texts) >= 200:
            raise Lacking("limit: texts")
        # pygame's own font is this much smaller than its size.
        drawn.texts.append((text, pos[0] + 0, pos[1] + 0, fontsize * 0.6875, rgb_of(color), 1) + shares)


class Screen(Thin):
    called = "screen"

    def __init__(self) -> None:
        self.draw, self.surface = Painter(), self
        self.width, self.height = 800, 600

    def get_size(self) -> "tuple[int, int]":
        return self.width, self.height

    def fill(self, color: Any) -> None:
        drawn.begin(True)
        mark(BOX, color, 0, (0, 0, self.width, self.height))

    def clear(self) -> None:
        self.fill((0, 0, 0))

    def blit(self, image: Any, pos: Any) -> None:
        (images.load(image) if isinstance(image, str) else image).draw_at(pos[0], pos[1])
