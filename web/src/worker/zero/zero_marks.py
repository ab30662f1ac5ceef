"""What a frame draws. src/draw/game_marks.h describes the marks."""

from own_typing import Any
from zero_host import Lacking, host

BOX, LINES, CIRCLE, POLYGON, PICTURE = 1, 2, 3, 4, 5
known_colours: "dict[str, int]" = {}


class Drawn:
    def __init__(self) -> None:
        self.begin(False)

    def begin(self, fresh: bool) -> None:
        self.marks: list[Any] = []
        self.texts: list[Any] = []
        self.fresh, self.count = fresh, 0


drawn = Drawn()


def rgb_of(colour: Any) -> int:
    if not isinstance(colour, str):
        if len(colour) < 3 or min(colour) < 0 or max(colour) > 255:
            raise Lacking(f"colour: {colour}")
        return int(colour[0]) * 65536 + int(colour[1]) * 256 + int(colour[2])
    if colour not in known_colours:
        known_colours[colour] = int(host.colour(colour))
    if known_colours[colour] < 0:
        raise Lacking(f"colour: {colour}")
    return known_colours[colour]


def mark(kind: int, colour: Any, width: float, values: Any) -> None:
    drawn.count += 1 + len(values) // 64
    if drawn.count > 5000:
        raise Lacking("limit: marks")
    rgb = known_colours.get(colour, -1) if type(colour) is str else -1
    drawn.marks += (kind, rgb if rgb >= 0 else rgb_of(colour), 1, width, len(values))
    drawn.marks += values
