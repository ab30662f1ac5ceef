"""Stands in for typing and __future__. MicroPython passes over annotations, so any name will do."""


class Anything:
    def __getitem__(self, _: object) -> "Anything":
        return self

    def __call__(self, *_: object, **__: object) -> "Anything":
        return self


TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    __all__ = ["Any", "Callable"]

Protocol = Generic = object


def cast(_: object, value: object) -> object:
    return value


def __getattr__(name: str) -> Anything:
    if name.startswith("__"):
        raise AttributeError(name)
    if name in ("NamedTuple", "TypedDict"):
        raise ImportError(f"no module named 'typing.{name}'")
    return Anything()
