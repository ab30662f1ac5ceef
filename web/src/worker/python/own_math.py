"""MicroPython's math, and the functions that it lacks."""

import math
from math import sqrt

from own_typing import Any


def hypot(*sides: float) -> float:
    return sqrt(sum([side * side for side in sides]))


def dist(p: Any, q: Any) -> float:
    return hypot(*[a - b for a, b in zip(p, q)])


def isqrt(n: int) -> int:
    root = int(sqrt(n)) + 1
    while root * root > n:
        root = min(root - 1, (root + n // root) // 2)
    return root


def gcd(*numbers: int) -> int:
    common = 0
    for number in numbers:
        while number:
            common, number = number, common % number
    return abs(common)


def prod(numbers: Any, start: float = 1) -> float:
    for number in numbers:
        start *= number
    return start


def fsum(numbers: Any) -> float:
    return float(sum(numbers))


for name in dir(math):
    globals().setdefault(name, getattr(math, name))
