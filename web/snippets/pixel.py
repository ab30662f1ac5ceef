# A sprite is (x, y, rows), with rows such as [[0, 1], [1, 1]].
# Looks only at the window where the two boxes overlap.
def sprites_hit(a, b):
    a_x, a_y, a_rows = a
    b_x, b_y, b_rows = b
    right = min(a_x + len(a_rows[0]), b_x + len(b_rows[0]))
    bottom = min(a_y + len(a_rows), b_y + len(b_rows))
    for y in range(max(a_y, b_y), bottom):
        for x in range(max(a_x, b_x), right):
            if a_rows[y - a_y][x - a_x] and b_rows[y - b_y][x - b_x]:
                return True
    return False
