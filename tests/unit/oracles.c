#include "oracles.h"

static int side(int64_t x, int64_t y, int64_t den, collide_segment of) {
    int64_t area = (of.x2 - of.x1) * (y - of.y1 * den) - (of.y2 - of.y1) * (x - of.x1 * den);
    return (area > 0) - (area < 0);
}

static bool between(int64_t value, int64_t one, int64_t other) {
    return (one <= value && value <= other) || (other <= value && value <= one);
}

bool oracle_on_segment(int64_t x, int64_t y, int64_t den, collide_segment segment) {
    return side(x, y, den, segment) == 0 && between(x, segment.x1 * den, segment.x2 * den) &&
           between(y, segment.y1 * den, segment.y2 * den);
}

/* They cross properly, or an end of one is on the other. */
bool oracle_segments(collide_segment a, collide_segment b) {
    return (side(a.x1, a.y1, 1, b) * side(a.x2, a.y2, 1, b) < 0 &&
            side(b.x1, b.y1, 1, a) * side(b.x2, b.y2, 1, a) < 0) ||
           oracle_on_segment(a.x1, a.y1, 1, b) || oracle_on_segment(a.x2, a.y2, 1, b) ||
           oracle_on_segment(b.x1, b.y1, 1, a) || oracle_on_segment(b.x2, b.y2, 1, a);
}

/* An outline is the even-odd sum of the triangles that its edges make with a far point, chosen so
 * that no line from it through a corner of a small outline meets a point that is asked about. */
bool oracle_in_outline(int64_t x, int64_t y, int64_t den, collide_outline outline) {
    const collide_point far = {1000003, 1700021};
    bool inside = false;
    for (int32_t i = 0; i < outline.count; i++) {
        collide_point p = outline.corners[i], q = outline.corners[(i + 1) % outline.count];
        collide_segment edge = {p.x, p.y, q.x, q.y};
        if (oracle_on_segment(x, y, den, edge)) return true;
        int turn = side(x, y, den, edge);
        inside ^= turn != 0 && turn == side(x, y, den, (collide_segment){q.x, q.y, far.x, far.y}) &&
                  turn == side(x, y, den, (collide_segment){far.x, far.y, p.x, p.y});
    }
    return inside;
}

collide_pixel_contact oracle_sprites(collide_sprite a, collide_sprite b) {
    collide_pixel_contact contact = {0};
    for (int32_t y = 0, h = collide_mask_height(a.mask); y < h; y++) {
        for (int32_t x = 0, w = collide_mask_width(a.mask); x < w; x++) {
            if (!collide_mask_get(a.mask, x, y)) continue;
            if (!collide_mask_get(b.mask, a.x + x - b.x, a.y + y - b.y)) continue;
            if (contact.count++ == 0) contact.first = (collide_point){a.x + x, a.y + y};
        }
    }
    return contact;
}
