#include <stdbool.h>

typedef struct {
    long long x1, y1, x2, y2; /* the products can outgrow an int */
} Segment;

static bool apart(long long a1, long long a2, long long b1, long long b2) {
    if (a1 < b1 && a1 < b2 && a2 < b1 && a2 < b2) return true;
    return a1 > b1 && a1 > b2 && a2 > b1 && a2 > b2;
}

/* Franklin Antonio's method. Touching counts. */
bool segments_hit(Segment a, Segment b) {
    if (apart(a.x1, a.x2, b.x1, b.x2)) return false;
    if (apart(a.y1, a.y2, b.y1, b.y2)) return false;
    long long a_dx = a.x2 - a.x1, a_dy = a.y2 - a.y1;
    long long b_dx = b.x2 - b.x1, b_dy = b.y2 - b.y1;
    long long dx = b.x1 - a.x1, dy = b.y1 - a.y1;
    long long whole = a_dx * b_dy - a_dy * b_dx;
    long long a_part = dx * b_dy - dy * b_dx;
    long long b_part = dx * a_dy - dy * a_dx;
    /* When they are parallel, whole is 0 and both parts must be. */
    if (apart(a_part, a_part, 0, whole)) return false;
    return !apart(b_part, b_part, 0, whole);
}
