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


def given(value: Any) -> Any:
    return value.make() if isinstance(value, Factory) else value


def initializer(kind: Any) -> Any:
    """It is written out and compiled, since a game makes shapes by the thousand."""
    names = kind.__dataclass_fields__
    usual = {name: getattr(kind, name) for name in names if hasattr(kind, name)}
    usual = {name: value for name, value in usual.items() if not isinstance(value, property)}
    takes = [f"{name}=_usual['{name}']" if name in usual else name for name in names]
    lines = [f"def __init__({', '.join(['self'] + takes)}):"]
    for name in names:
        made = isinstance(usual.get(name), Factory)
        lines.append(f"self.{name} = _given({name})" if made else f"self.{name} = {name}")
    lines.append("self.__post_init__()" if hasattr(kind, "__post_init__") else "pass")
    scope: Any = {"_usual": usual, "_given": given}
    exec("\n ".join(lines), scope)  # noqa: S102 (the names are a class's own fields)
    return scope["__init__"]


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
        "__init__": initializer(kind),
        "__repr__": shown,
        "__eq__": lambda a, b: type(a) is type(b) and astuple(a) == astuple(b),
    }
    if frozen:
        methods["__hash__"] = lambda one: hash(astuple(one))
    for name, method in methods.items():
        if name not in kind.__dict__:
            setattr(kind, name, method)
    return kind
