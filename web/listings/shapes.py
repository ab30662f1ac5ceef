"""The shapes that the tests take. y grows downward."""

from dataclasses import dataclass


# x + w is one past the last pixel. A pygame.Rect serves too.
@dataclass
class Rect:
    x: float
    y: float
    w: float
    h: float


@dataclass
class Window(Rect):
    x: int
    y: int
    w: int
    h: int


# Each row is a list, with 1 for a solid pixel and 0 for an empty one.
@dataclass
class Sprite(Rect):
    x: int
    y: int
    w: int
    h: int
    rows: list[list[int]]


@dataclass
class Point:
    x: float
    y: float


@dataclass
class Circle:
    x: float
    y: float
    r: float


@dataclass
class Segment:
    x1: float
    y1: float
    x2: float
    y2: float


# All that is within r of a segment.
@dataclass
class Capsule(Segment):
    r: float


@dataclass
class Outline:
    corners: list[Point]


# All that is within r of an outline.
@dataclass
class Rounded(Outline):
    r: float


Shape = Point | Rect | Circle | Segment | Outline


# How far something reaches on each side. Its edges belong to it.
@dataclass
class Box:
    left: float
    top: float
    right: float
    bottom: float


# dx and dy are how far it moves in each frame.
@dataclass
class Bullet:
    x: float
    y: float
    dx: float
    dy: float
    frames: int


@dataclass
class Target:
    shape: Rect | Circle | Segment | Outline
    dx: float
    dy: float
