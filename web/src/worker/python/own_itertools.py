"""What MicroPython's itertools lacks."""

from own_typing import Any


def product(*groups: Any, repeat: int = 1) -> Any:
    rows: Any = [()]
    for group in [list(group) for group in groups] * repeat:
        rows = [row + (item,) for row in rows for item in group]
    return iter(rows)


def combinations(items: Any, count: int) -> Any:
    items = list(items)
    if count == 0:
        yield ()
    for i in range(len(items) if count else 0):
        for rest in combinations(items[i + 1 :], count - 1):
            yield (items[i],) + rest


def pairwise(items: Any) -> Any:
    items = list(items)
    return iter([(items[i - 1], items[i]) for i in range(1, len(items))])
