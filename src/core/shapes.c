/* Ranges, bounding boxes and fractions. */
#include "arithmetic.h"

static bool in_range(int64_t coordinate) {
    return coordinate >= -COLLIDE_LIMIT && coordinate <= COLLIDE_LIMIT;
}

static bool span_valid(int64_t start, int64_t size) {
    return size >= 0 && in_range(start) && start + size - 1 <= COLLIDE_LIMIT;
}

bool collide_point_valid(collide_point point) {
    return in_range(point.x) && in_range(point.y);
}

bool collide_rect_valid(collide_rect rect) {
    return span_valid(rect.x, rect.w) && span_valid(rect.y, rect.h);
}

bool collide_circle_valid(collide_circle circle) {
    return in_range(circle.x) && in_range(circle.y) && circle.r >= 0 && in_range(circle.r);
}

bool collide_segment_valid(collide_segment segment) {
    return in_range(segment.x1) && in_range(segment.y1) && in_range(segment.x2) &&
           in_range(segment.y2);
}

collide_box collide_circle_box(collide_circle circle) {
    return (collide_box){circle.x - circle.r, circle.y - circle.r, circle.x + circle.r,
                         circle.y + circle.r};
}

collide_box collide_segment_box(collide_segment segment) {
    return box_around(segment);
}

collide_fraction collide_fraction_of(int64_t num, int64_t den) {
    int64_t divisor = den;
    for (int64_t rest = num % divisor; rest != 0;) {
        int64_t next = divisor % rest;
        divisor = rest;
        rest = next;
    }
    if ((divisor < 0) != (den < 0)) divisor = -divisor;
    return (collide_fraction){num / divisor, den / divisor};
}
