"""The shapes that a student's function is given."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator


class Shape:
    FIELDS: "tuple[str, ...]" = ()

    def __init__(self, *values: object) -> None:
        for name, value in zip(self.FIELDS, values):
            setattr(self, name, value)

    def __repr__(self) -> str:
        fields = ", ".join(f"{name}={getattr(self, name)}" for name in self.FIELDS)
        return f"{type(self).__name__}({fields})"


class Circle(Shape):
    FIELDS = ("x", "y", "r")


class Puck(Shape):
    FIELDS = ("x", "y", "r", "dx", "dy", "mass")


class Segment(Shape):
    FIELDS = ("x1", "y1", "x2", "y2")


def place(start: str, size: str, halves: int) -> property:
    """An edge or a middle, so many halves of the way across. Setting it moves the rect."""

    def way(rect: "Rect") -> float:
        length: float = getattr(rect, size)
        return length // 2 if halves == 1 else length * halves // 2

    return property(
        lambda rect: getattr(rect, start) + way(rect),
        lambda rect, value: setattr(rect, start, value - way(rect)),
    )


def alias(name: str) -> property:
    return property(lambda rect: getattr(rect, name), lambda rect, to: setattr(rect, name, to))


def pair(first: str, second: str) -> property:
    def set_both(rect: "Rect", values: "tuple[float, float]") -> None:
        setattr(rect, first, values[0])
        setattr(rect, second, values[1])

    return property(lambda rect: (getattr(rect, first), getattr(rect, second)), set_both)


class Rect(Shape):
    """It has pygame's names, but not its tests, since those are what is being written."""

    FIELDS: "tuple[str, ...]" = ("x", "y", "w", "h")
    x = y = w = h = 0
    left, centerx, right = alias("x"), place("x", "w", 1), place("x", "w", 2)
    top, centery, bottom = alias("y"), place("y", "h", 1), place("y", "h", 2)
    width, height, size = alias("w"), alias("h"), pair("w", "h")
    topleft, topright = pair("left", "top"), pair("right", "top")
    bottomleft, bottomright = pair("left", "bottom"), pair("right", "bottom")
    midleft, midright = pair("left", "centery"), pair("right", "centery")
    midtop, midbottom = pair("centerx", "top"), pair("centerx", "bottom")
    center = pair("centerx", "centery")

    def __iter__(self) -> "Iterator[int]":
        return iter((self.x, self.y, self.w, self.h))

    def __len__(self) -> int:
        return 4

    def __getitem__(self, index: int) -> int:
        if isinstance(index, str):
            raise TypeError("'Rect' object isn't subscriptable")
        return (self.x, self.y, self.w, self.h)[index]

    def copy(self) -> "Rect":
        return type(self)(*[getattr(self, name) for name in self.FIELDS])

    def move_ip(self, *by: "int | tuple[int, int]") -> None:
        dx, dy = two_numbers(by)
        self.x += dx
        self.y += dy

    def move(self, *by: "int | tuple[int, int]") -> "Rect":
        moved = self.copy()
        moved.move_ip(*by)
        return moved

    def inflate(self, *by: "int | tuple[int, int]") -> "Rect":
        dx, dy = two_numbers(by)
        return Rect(self.x - int(dx / 2), self.y - int(dy / 2), self.w + dx, self.h + dy)


def two_numbers(given: "tuple[int | tuple[int, int], ...]") -> "list[int]":
    return [n for one in given for n in (one if isinstance(one, (tuple, list)) else [one])]


class Sprite(Rect):
    FIELDS = ("x", "y", "w", "h", "rows")


class Tiles(Shape):
    FIELDS = ("size", "rows")
    rows: "list[list[int]]"

    def solid(self, column: float, row: float) -> bool:
        inside = 0 <= row < len(self.rows) and 0 <= column < len(self.rows[0])
        return inside and self.rows[int(row)][int(column)] == 1


def argument(value: object, scope: "dict[str, object]") -> object:
    """A dataclass of the student's own, with the same name and fields, is used in place of ours."""
    if not hasattr(value, "items"):
        return value
    fields = dict(value.items())
    for kind in Sprite, Rect, Puck, Circle, Segment, Tiles:
        if all(name in fields for name in kind.FIELDS):
            own = scope.get(kind.__name__)
            same = tuple(getattr(own, "__dataclass_fields__", ())) == kind.FIELDS
            values = [fields[name] for name in kind.FIELDS]
            return own(*values) if same and callable(own) else kind(*values)
    raise NotImplementedError(fields)
