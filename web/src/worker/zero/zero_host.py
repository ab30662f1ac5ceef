"""What the worker and collide.py give to the other modules here."""

import sys

from own_typing import Any

host: Any = __import__("host")
collide: Any = __import__("collide")


class Lacking(NotImplementedError):
    """Its message is a key, by which the page finds its own words."""


class Thin:
    """It stands in for something of pygame's, and says so of a name that it does not have."""

    called = ""

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        raise Lacking(f"lacks: {self.called}.{name}")


class Module(Thin):
    def __init__(self, called: str, **names: Any) -> None:
        self.called = self.__name__ = called
        for name, value in names.items():
            setattr(self, name, value)
        modules: Any = sys.modules
        modules[called] = self
