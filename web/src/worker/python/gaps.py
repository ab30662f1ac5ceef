"""Closes the gaps between MicroPython and CPython that a beginner's code falls into."""

import builtins
import itertools
import operator
import sys
from collections import OrderedDict

import own_dataclasses
import own_itertools
import own_math
import own_typing
from own_typing import Any, Callable

plain_print, plain_sorted, plain_sum = print, sorted, sum


class Spread:
    """The **others in a dict's braces."""

    def __init__(self, others: Any) -> None:
        self.items = others.items()


def ordered(*entries: Any) -> Any:
    made: Any = OrderedDict()
    for entry in entries:
        made.update(entry.items if isinstance(entry, Spread) else [entry])
    return made


def keeping_truth(operate: "Callable[[Any, Any], Any]") -> "Callable[[Any, Any], Any]":
    def operation(a: Any, b: Any) -> Any:
        result = operate(a, b)
        return bool(result) if isinstance(a, bool) and isinstance(b, bool) else result

    return operation


def either(a: Any, b: Any) -> Any:
    """Of two types, it is the tuple that isinstance takes."""
    if not (a is None or isinstance(a, (type, tuple, own_typing.Anything))):
        return a | b
    kinds = (a if isinstance(a, tuple) else (a,)) + (b if isinstance(b, tuple) else (b,))
    return tuple(type(None) if kind is None else kind for kind in kinds)


def steady_sorted(items: Any, key: Any = None, reverse: bool = False) -> Any:
    """Items that tie keep their order."""
    items = list(items)
    way = -1 if reverse else 1
    ranks = [(key(item) if key else item, way * i) for i, item in enumerate(items)]
    return [items[way * i] for _, i in plain_sorted(ranks, reverse=reverse)]


def sorter(items: Any) -> Any:
    def sort(key: Any = None, reverse: bool = False) -> None:
        items[:] = steady_sorted(items, key, reverse)

    return sort if isinstance(items, list) else items.sort


def usual_print(*values: Any, **options: Any) -> None:
    shown = [repr(one)[12:-1] if isinstance(one, OrderedDict) else one for one in values]
    options.pop("flush", None)
    plain_print(*shown, **options)


def supply(module: object, **names: object) -> None:
    for name, value in names.items():
        setattr(module, name, value)


def close() -> None:
    supply(
        builtins,
        dict=OrderedDict,
        print=usual_print,
        sorted=steady_sorted,
        sum=lambda items, start=0: plain_sum(items, start),
        format=lambda value, how="": ("{:" + how + "}").format(value),
        _ordered=ordered,
        _spread=Spread,
        _sorter=sorter,
        _range=range,
        _and=keeping_truth(lambda a, b: a & b),
        _or=keeping_truth(either),
        _xor=keeping_truth(lambda a, b: a ^ b),
    )
    supply(
        itertools,
        product=own_itertools.product,
        combinations=own_itertools.combinations,
        pairwise=own_itertools.pairwise,
    )
    supply(operator, itemgetter=lambda index: lambda items: items[index])
    modules: Any = sys.modules
    modules.update(math=own_math, dataclasses=own_dataclasses)
    for name in "typing", "__future__", "collections.abc":
        modules[name] = own_typing
