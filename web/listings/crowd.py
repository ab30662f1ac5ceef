"""Three ways to find the pairs among many boxes."""

from rect import boxes_touch
from shapes import Box


# Each of the boxes could meet each of the others.
def pairs_among(count: int) -> int:
    # @every.tests
    tests = count * (count - 1) // 2
    return tests


# Every method ends here.
def try_pair(boxes: list[Box], i: int, j: int, found: set[tuple[int, int]]) -> None:
    # @test.boxes
    if boxes_touch(boxes[i], boxes[j]):
        found.add((min(i, j), max(i, j)))


# Each box against every later one.
# @leads
def every_pair(boxes: list[Box]) -> set[tuple[int, int]]:
    found: set[tuple[int, int]] = set()
    for i in range(len(boxes)):
        for j in range(i + 1, len(boxes)):
            try_pair(boxes, i, j, found)
    return found


# The cells, 32 pixels a side, that a box touches.
def cells_of(box: Box) -> list[tuple[int, int]]:
    columns = range(int(box.left // 32), int(box.right // 32) + 1)
    rows = range(int(box.top // 32), int(box.bottom // 32) + 1)
    return [(column, row) for row in rows for column in columns]


# Each box is tested only against the others in its cells.
def by_grid(boxes: list[Box]) -> set[tuple[int, int]]:
    found: set[tuple[int, int]] = set()
    grid: dict[tuple[int, int], list[int]] = {}
    for i, box in enumerate(boxes):
        for cell in cells_of(box):
            grid.setdefault(cell, []).append(i)
    # @grid.listed
    listed = sum(len(members) for members in grid.values())
    if listed == len(grid):  # no cell has two
        return found
    for members in grid.values():
        for place, i in enumerate(members):
            for j in members[place + 1 :]:
                try_pair(boxes, i, j, found)
    return found


# Sorted by left edge, each box is tested only against those
# after it that start before it ends.
def by_sweep(boxes: list[Box]) -> set[tuple[int, int]]:
    found: set[tuple[int, int]] = set()
    order = sorted(range(len(boxes)), key=lambda i: boxes[i].left)
    # @sweep.sorted
    count = len(order)
    for place in range(count):
        for later in range(place + 1, count):
            i, j = order[place], order[later]
            if boxes[j].left > boxes[i].right:
                break
            try_pair(boxes, i, j, found)
    return found
