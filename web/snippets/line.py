def apart(a1, a2, b1, b2):
    return max(a1, a2) < min(b1, b2) or min(a1, a2) > max(b1, b2)


# Franklin Antonio's method. A segment is (x1, y1, x2, y2).
# Touching counts.
def segments_hit(a, b):
    a_x1, a_y1, a_x2, a_y2 = a
    b_x1, b_y1, b_x2, b_y2 = b
    if apart(a_x1, a_x2, b_x1, b_x2) or apart(a_y1, a_y2, b_y1, b_y2):
        return False
    a_dx, a_dy = a_x2 - a_x1, a_y2 - a_y1
    b_dx, b_dy = b_x2 - b_x1, b_y2 - b_y1
    dx, dy = b_x1 - a_x1, b_y1 - a_y1
    whole = a_dx * b_dy - a_dy * b_dx
    a_part = dx * b_dy - dy * b_dx
    b_part = dx * a_dy - dy * a_dx
    # When they are parallel, whole is 0 and both parts must be.
    low, high = min(0, whole), max(0, whole)
    return low <= a_part <= high and low <= b_part <= high
