# A rect is (x, y, w, h). True if they share a pixel.
# x + w is one past the last pixel.
def rects_hit(a, b):
    a_x, a_y, a_w, a_h = a
    b_x, b_y, b_w, b_h = b
    if min(a_w, a_h, b_w, b_h) <= 0:
        return False
    on_x = a_x + a_w > b_x and a_x < b_x + b_w
    on_y = a_y + a_h > b_y and a_y < b_y + b_h
    return on_x and on_y
