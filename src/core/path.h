/* What the tests of a path share. Private to the core. */
#ifndef COLLIDE_PATH_H
#define COLLIDE_PATH_H

#include "arithmetic.h"

/* When a path first touches something, from 0 at its start to 1 at its end:
 * (num - the square root of `root`) / den. Only a circle or a capsule has a root. */
typedef struct {
    int64_t num, den, root;
} path_time;

/* Of two times without roots. */
BODY bool earlier(path_time a, path_time b) {
    return a.num * b.den < b.num * a.den;
}

/* These write `time` on a hit. It and `trace` may be NULL. */
bool collide_time_to_target(collide_segment path, collide_target target, path_time *time,
                            collide_trace *trace);
bool collide_time_to_rect(collide_segment path, collide_rect rect, path_time *time,
                          collide_trace *trace);
bool collide_time_to_circle(collide_segment path, collide_circle circle, path_time *time,
                            collide_trace *trace);
bool collide_time_to_segment(collide_segment path, collide_segment segment, path_time *time,
                             collide_trace *trace);
bool collide_time_to_capsule(collide_segment path, collide_capsule capsule, path_time *time,
                             collide_trace *trace);
bool collide_time_to_outline(collide_segment path, collide_outline outline, path_time *time,
                             collide_trace *trace);
bool collide_time_to_sprite(collide_segment path, collide_sprite sprite, path_time *time,
                            collide_trace *trace);

#endif
