"""Stands in for dataclasses. python-rewriting.ts lists a class's annotated names as its _fields."""

from own_typing import Any


class Factory:
    def __init__(self, make: Any) -> None:
        self.make = make


def field(default: Any = None, default_factory: Any = None, **_: object) -> Any:
    return Factory(default_factory) if default_factory else default


def astuple(one: Any) -> Any:
    return tuple(getattr(one, name) for name in one.__dataclass_fields__)


def replace(one: Any, **changes: object) -> Any:
    return type(one)(*[changes.get(name, getattr(one, name)) for name in one.__dataclass_fields__])


def fill(self: Any, *values: object, **named: object) -> None:
    names = self.__dataclass_fields__
    if len(values) > len(names):
        raise TypeError(f"{type(self).__name__}() takes {len(names)} positional arguments")
    for name, value in zip(names, values):
        setattr(self, name, value)
    for name in names[len(values) :]:
        if name not in named and not hasattr(self, name):
            raise TypeError(f"{type(self).__name__}() missing required argument '{name}'")
        value = named[name] if name in named else getattr(self, name)
        setattr(self, name, value.make() if isinstance(value, Factory) else value)
    if hasattr(self, "__post_init__"):
        self.__post_init__()


def shown(self: Any) -> str:
    fields = ", ".join(f"{name}={getattr(self, name)!r}" for name in self.__dataclass_fields__)
    return f"{type(self).__name__}({fields})"


def dataclass(kind: Any = None, frozen: bool = False, **_: object) -> Any:
    if kind is None:
        return lambda later: dataclass(later, frozen)
    inherited = getattr(kind, "__dataclass_fields__", ())
    own = tuple(name for name in getattr(kind, "_fields", ()) if name not in inherited)
    kind.__dataclass_fields__ = inherited + own
    methods: Any = {
        "__init__": fill,
        "__repr__": shown,
        "__eq__": lambda a, b: type(a) is type(b) and astuple(a) == astuple(b),
    }
    if frozen:
        methods["__hash__"] = lambda one: hash(astuple(one))
    for name, method in methods.items():
        if name not in kind.__dict__:
            setattr(kind, name, method)
    return kind
