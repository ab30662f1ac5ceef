"""Four ways to test two sprites, pixel by pixel."""

from rect import rects_hit
from shapes import Sprite, Window


# x and y count from the sprite's own top left corner.
def solid_at(sprite: Sprite, x: int, y: int) -> bool:
    within = 0 <= x < sprite.w and 0 <= y < sprite.h
    return within and sprite.rows[y][x] == 1


def count_ones(rows: list[list[int]]) -> int:
    return sum(sum(row) for row in rows)


# Sprites can hit only where their boxes overlap.
def find_window(a: Sprite, b: Sprite) -> Window | None:
    # @window.blank
    if not (min(count_ones(a.rows), count_ones(b.rows)) > 0):
        return None
    # @window.boxes
    if not rects_hit(a, b):
        return None
    left, right = max(a.x, b.x), min(a.x + a.w, b.x + b.w)
    top, bottom = max(a.y, b.y), min(a.y + a.h, b.y + b.h)
    return Window(left, top, right - left, bottom - top)


# Looks at each pixel of the overlap, until one is solid in both.
def sprites_hit(a: Sprite, b: Sprite) -> bool:
    window = find_window(a, b)
    if not window:
        return False
    # @scan.y
    for y in range(window.y, window.y + window.h):
        # @scan.x
        for x in range(window.x, window.x + window.w):
            # @scan.in_a
            in_a = a.rows[y - a.y][x - a.x]
            # @scan.in_b
            in_b = b.rows[y - b.y][x - b.x]
            # @scan.both
            if in_a and in_b:
                return True
    return False


def solid_points(sprite: Sprite) -> list[tuple[int, int]]:
    return [
        (x, y)
        for y in range(sprite.h)
        for x in range(sprite.w)
        if solid_at(sprite, x, y)
    ]


# Gary Rosenzweig's method. Each of A's solid points is taken
# to the stage, and on into B, to see if B is solid there.
def any_point_lands(a: Sprite, b: Sprite) -> bool:
    if not find_window(a, b):
        return False
    points = solid_points(a)  # a game lists them just once
    # @points.i
    for i in range(len(points)):
        a_x, a_y = points[i]
        # @points.stage_x
        stage_x = a_x + a.x
        # @points.stage_y
        stage_y = a_y + a.y
        # @points.b_x
        b_x = stage_x - b.x
        # @points.b_y
        b_y = stage_y - b.y
        # @points.lands
        if solid_at(b, b_x, b_y):
            return True
    return False


# The part of a sprite that is in the window.
def cut_out(sprite: Sprite, window: Window) -> list[list[int]]:
    x, y = window.x - sprite.x, window.y - sprite.y
    rows = sprite.rows[y : y + window.h]
    return [row[x : x + window.w] for row in rows]


# Blanks the paper wherever the cover is opaque.
def lay_over(paper: list[list[int]], cover: list[list[int]]) -> None:
    for y, row in enumerate(cover):
        for x, opaque in enumerate(row):
            if opaque:
                paper[y][x] = 0


# B's negative is a cover with a B-shaped hole. Laid over A,
# it hides everything but the pixels that are solid in both.
def shows_through(a: Sprite, b: Sprite) -> bool:
    window = find_window(a, b)
    if not window:
        return False
    paper = cut_out(a, window)
    # @overlay.solid
    solid = count_ones(paper)
    cover = [[1 - on for on in row] for row in cut_out(b, window)]
    # @overlay.opaque
    opaque = count_ones(cover)
    if opaque > 0:
        lay_over(paper, cover)
    # @overlay.hidden
    hidden = solid - count_ones(paper)
    # @overlay.y
    for y in range(window.y, window.y + window.h):
        row = paper[y - window.y]
        blanks = row.index(1) if 1 in row else window.w
        # @overlay.shows
        if blanks < window.w:
            return True
    return hidden < solid


# Some pixels of a row as one number. A game packs them once.
def row_bits(sprite: Sprite, x: int, y: int, width: int) -> int:
    bits = 0
    for i in range(width):
        bits = bits * 2 + sprite.rows[y - sprite.y][x - sprite.x + i]
    return bits


# A row of up to 64 pixels fits in one number. AND keeps the
# bits that are 1 in both, so it tests them all at once.
def any_bit_shared(a: Sprite, b: Sprite) -> bool:
    window = find_window(a, b)
    if not window:
        return False
    # @bits.y
    for y in range(window.y, window.y + window.h):
        # @bits.x
        for x in range(window.x, window.x + window.w, 64):
            # @bits.width
            width = min(64, window.x + window.w - x)
            # @bits.a_row
            a_row = row_bits(a, x, y, width)
            # @bits.b_row
            b_row = row_bits(b, x, y, width)
            # @bits.and
            if (a_row & b_row) != 0:
                return True
    return False
