/* The page shows each wrong_ function as it stands here, under a name that gives nothing away.
 * So their comments are those of someone who believes in them, and their lines are short. */
#include "wrong_tests.h"

#include <math.h>
#include <stdlib.h>

typedef struct {
    int64_t x, y;
} Vector;

static collide_point corner(Rect rect, int index) {
    return (collide_point){rect.x + index % 2 * (rect.w - 1), rect.y + index / 2 * (rect.h - 1)};
}

static bool inside(collide_point point, Rect rect) {
    return collide_rects((Rect){point.x, point.y, 1, 1}, rect);
}

static bool solid(Sprite sprite, int32_t x, int32_t y) {
    return collide_mask_get(sprite.shape->cutout->mask, x, y);
}

static bool boxes_meet(Sprite a, Sprite b) {
    return collide_rects((Rect){a.x, a.y, a.w, a.h}, (Rect){b.x, b.y, b.w, b.h});
}

/* A pixel's red, green and blue. A mask with no picture is white. */
static Colour rgb(Sprite sprite, int32_t x, int32_t y) {
    const Picture *picture = sprite_picture(sprite.shape);
    if (!solid(sprite, x, y)) return 0;
    if (!picture) return 0xFFFFFF;
    collide_point from = collide_posing_source(&sprite.shape->cutout->posing, x, y);
    return picture_colour(picture, from.x, from.y) & 0xFFFFFF;
}

static Vector along(Segment segment) {
    return (Vector){segment.x2 - segment.x1, segment.y2 - segment.y1};
}

static Vector between(Segment a, Segment b) {
    return (Vector){b.x1 - a.x1, b.y1 - a.y1};
}

static int64_t cross(Vector a, Vector b) {
    return a.x * b.y - a.y * b.x;
}

static bool from_0_to_1(int64_t part, int64_t whole) {
    return whole > 0 ? part >= 0 && part <= whole : part <= 0 && part >= whole;
}

static bool parallels_hit(Segment a, Segment b) {
    return cross(along(a), along(b)) == 0 && collide_segments(a, b);
}

static bool point_in(int32_t x, int32_t y, Target target) {
    return collide_point_in((collide_point){x, y}, target);
}

bool wrong_corners(Rect a, Rect b) {
    for (int i = 0; i < 4; i++) {
        if (inside(corner(a, i), b)) return true;
        if (inside(corner(b, i), a)) return true;
    }
    return false;
}

bool wrong_edge(Rect a, Rect b) {
    if (a.x + a.w < b.x) return false;
    if (b.x + b.w < a.x) return false;
    if (a.y + a.h < b.y) return false;
    if (b.y + b.h < a.y) return false;
    return true;
}

bool wrong_axis(Rect a, Rect b) {
    /* Is there a gap between them? */
    if (a.x + a.w <= b.x) return false;
    if (b.x + b.w <= a.x) return false;
    return true;
}

bool wrong_upward(Rect a, Rect b) {
    if (a.x + a.w <= b.x) return false;
    if (b.x + b.w <= a.x) return false;
    int a_bottom = a.y - a.h;
    int b_bottom = b.y - b.h;
    return a_bottom < b.y && b_bottom < a.y;
}

bool wrong_centre(Rect a, Rect b) {
    int dx = abs(a.x - b.x);
    int dy = abs(a.y - b.y);
    /* Closer than half their sizes together? */
    return 2 * dx < a.w + b.w && 2 * dy < a.h + b.h;
}

bool wrong_square(Circle a, Circle b) {
    int64_t dx = b.x - a.x;
    int64_t dy = b.y - a.y;
    int64_t reach = a.r + b.r;
    return dx * dx + dy * dy <= reach;
}

bool wrong_root(Circle a, Circle b) {
    double dx = b.x - a.x;
    double dy = b.y - a.y;
    int distance = (int)sqrt(dx * dx + dy * dy);
    return distance <= a.r + b.r;
}

bool wrong_touch(Circle a, Circle b) {
    int64_t dx = b.x - a.x;
    int64_t dy = b.y - a.y;
    int64_t reach = a.r + b.r;
    return dx * dx + dy * dy < reach * reach;
}

bool wrong_boxes(Sprite a, Sprite b) {
    bool on_x = a.x < b.x + b.w && b.x < a.x + a.w;
    bool on_y = a.y < b.y + b.h && b.y < a.y + a.h;
    return on_x && on_y;
}

bool wrong_offset(Sprite a, Sprite b) {
    if (!boxes_meet(a, b)) return false;
    for (int y = 0; y < a.h; y++)
        for (int x = 0; x < a.w; x++)
            if (solid(a, x, y) && solid(b, x, y)) return true;
    return false;
}

bool wrong_black(Sprite a, Sprite b) {
    int dx = a.x - b.x, dy = a.y - b.y;
    for (int y = 0; y < a.h; y++)
        for (int x = 0; x < a.w; x++) {
            /* An empty pixel gives 0. */
            if (!rgb(a, x, y)) continue;
            if (rgb(b, x + dx, y + dy)) return true;
        }
    return false;
}

bool wrong_endless(Segment a, Segment b) {
    int64_t turn = cross(along(a), along(b));
    if (turn == 0) return parallels_hit(a, b);
    /* They are not parallel, so they cross. */
    return true;
}

bool wrong_parallel(Segment a, Segment b) {
    int64_t whole = cross(along(a), along(b));
    if (whole == 0) return false;
    int64_t s = cross(between(a, b), along(b));
    int64_t t = cross(between(a, b), along(a));
    return from_0_to_1(s, whole) && from_0_to_1(t, whole);
}

bool wrong_narrow(Segment a, Segment b) {
    int16_t whole = cross(along(a), along(b));
    if (whole == 0) return parallels_hit(a, b);
    int16_t s = cross(between(a, b), along(b));
    int16_t t = cross(between(a, b), along(a));
    return from_0_to_1(s, whole) && from_0_to_1(t, whole);
}

bool wrong_lands(Bullet a, Target b) {
    for (int frame = 0; frame <= a.frames; frame++) {
        int x = a.x + frame * (a.dx - b.dx);
        int y = a.y + frame * (a.dy - b.dy);
        if (point_in(x, y, b)) return true;
    }
    return false;
}
