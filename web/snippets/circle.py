# A circle is (x, y, r). Touching counts.
def circles_hit(a, b):
    a_x, a_y, a_r = a
    b_x, b_y, b_r = b
    dx = b_x - a_x
    dy = b_y - a_y
    reach = a_r + b_r
    return dx * dx + dy * dy <= reach * reach
