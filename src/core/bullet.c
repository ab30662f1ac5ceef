/* A fast point against a target, frame by frame. */
#include "path.h"

bool collide_time_to_target(collide_segment path, collide_target target, path_time *time,
                            collide_trace *trace) {
    switch (target.kind) {
    case COLLIDE_RECT: return collide_time_to_rect(path, target.rect, time, trace);
    case COLLIDE_CIRCLE: return collide_time_to_circle(path, target.circle, time, trace);
    case COLLIDE_SEGMENT: return collide_time_to_segment(path, target.segment, time, trace);
    case COLLIDE_OUTLINE: return collide_time_to_outline(path, target.outline, time, trace);
    case COLLIDE_SPRITE: return collide_time_to_sprite(path, target.sprite, time, trace);
    case COLLIDE_CAPSULE: return collide_time_to_capsule(path, target.capsule, time, trace);
    case COLLIDE_POINT:
        return collide_time_to_circle(path, (collide_circle){target.point.x, target.point.y, 0},
                                      time, trace);
    }
    return false;
}

bool collide_path(collide_segment path, collide_target target) {
    return collide_time_to_target(path, target, NULL, NULL);
}

bool collide_path_traced(collide_segment path, collide_target target, collide_trace *trace) {
    return collide_time_to_target(path, target, NULL, trace_resume(trace));
}

bool collide_point_in(collide_point point, collide_target target) {
    return collide_path((collide_segment){point.x, point.y, point.x, point.y}, target);
}

/* Where the bullet is as the target sees it. Taking the target's speed
 * from the bullet's lets the target stand still. */
SHOWN collide_point position(collide_bullet bullet, collide_target target, int32_t frame) {
    return (collide_point){bullet.x + (bullet.dx - target.dx) * frame,
                           bullet.y + (bullet.dy - target.dy) * frame};
}

/* Sees only where the bullet is in each frame, not where it has been.
 * Returns the first frame in which it hits, or -1. */
BODY int32_t test_positions(collide_bullet bullet, collide_target target, collide_trace *trace) {
    for (int32_t frame = 0; frame <= bullet.frames; frame++) {
        PASS_OF("sampled.frame", frame, bullet.frames + 1);
        collide_point here = position(bullet, target, frame);
        if (ASK("sampled.in", collide_point_in(here, target))) return frame;
    }
    return -1;
}

/* Tests the whole path from each frame to the next, so no gap is left.
 * Returns the first frame whose path hits, or -1. */
BODY int32_t test_paths(collide_bullet bullet, collide_target target, collide_trace *trace) {
    for (int32_t frame = 0; frame < max(1, bullet.frames); frame++) {
        PASS_OF("swept.frame", frame, max(1, bullet.frames));
        int32_t next = NOTE("swept.next", min(frame + 1, bullet.frames));
        collide_point from = position(bullet, target, frame);
        collide_point to = position(bullet, target, next);
        collide_segment path = {from.x, from.y, to.x, to.y};
        if (ASK("swept.meets", collide_path(path, target))) return frame;
    }
    return -1;
}

static bool stays_in_range(int64_t start, int64_t speed, int64_t frames) {
    int64_t limit = COLLIDE_LIMIT, end = start + speed * frames;
    return start >= -limit && start <= limit && end >= -limit && end <= limit &&
           speed >= -2 * limit && speed <= 2 * limit;
}

bool collide_bullet_valid(collide_bullet bullet, collide_target target) {
    return bullet.frames >= 0 && bullet.frames <= 2 * COLLIDE_LIMIT &&
           stays_in_range(bullet.x, bullet.dx, bullet.frames) &&
           stays_in_range(bullet.y, bullet.dy, bullet.frames) &&
           stays_in_range(bullet.x, (int64_t)bullet.dx - target.dx, bullet.frames) &&
           stays_in_range(bullet.y, (int64_t)bullet.dy - target.dy, bullet.frames);
}

collide_segment collide_bullet_path(collide_bullet bullet, collide_target target, int32_t frame) {
    collide_point from = position(bullet, target, frame);
    collide_point to = position(bullet, target, min(frame + 1, bullet.frames));
    return (collide_segment){from.x, from.y, to.x, to.y};
}

bool collide_bullet_sampled(collide_bullet bullet, collide_target target, int32_t *frame) {
    int32_t first = test_positions(bullet, target, NULL);
    *frame = first < 0 ? bullet.frames : first;
    return first >= 0;
}

bool collide_bullet_sampled_traced(collide_bullet bullet, collide_target target,
                                   collide_trace *trace) {
    return test_positions(bullet, target, trace_resume(trace)) >= 0;
}

bool collide_bullet_swept(collide_bullet bullet, collide_target target) {
    return test_paths(bullet, target, NULL) >= 0;
}

bool collide_bullet_swept_traced(collide_bullet bullet, collide_target target,
                                 collide_trace *trace) {
    return test_paths(bullet, target, trace_resume(trace)) >= 0;
}

/* The largest whole number whose square is at most `value`. */
static int64_t whole_root(int64_t value) {
    int64_t root = 0;
    for (int64_t bit = INT64_C(1) << 30; bit > 0; bit >>= 1) {
        if ((root + bit) * (root + bit) <= value) root += bit;
    }
    return root;
}

bool collide_bullet_swept_contact(collide_bullet bullet, collide_target target,
                                  collide_impact *impact) {
    int32_t frame = test_paths(bullet, target, NULL);
    path_time time = {0, 1};
    if (frame < 0) return false;
    collide_time_to_target(collide_bullet_path(bullet, target, frame), target, &time, NULL);

    /* What the root has beyond its whole part, by a continued fraction, which spares libm. */
    int64_t root = whole_root(time.root), left_over = time.root - root * root;
    double rest = 0;
    for (int i = 0; i < 40 && left_over > 0; i++)
        rest = (double)left_over / (2.0 * (double)root + rest);

    int64_t num = frame * time.den + time.num - root;
    *impact = (collide_impact){.frame = frame, .exact = left_over == 0};
    impact->t = ((double)num - rest) / (double)time.den;
    impact->x = bullet.x + bullet.dx * impact->t;
    impact->y = bullet.y + bullet.dy * impact->t;
    if (impact->exact) {
        collide_segment one_frame = {bullet.x, bullet.y, bullet.x + bullet.dx,
                                     bullet.y + bullet.dy};
        impact->time = collide_fraction_of(num, time.den);
        impact->point = point_along(one_frame, num, time.den);
    }
    return true;
}
