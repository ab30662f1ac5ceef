/* Collision tests that are WRONG on purpose, for students to break. Never use one in a game. */
#ifndef WRONG_TESTS_H
#define WRONG_TESTS_H

#include "scene/shape/kinds.h"

/* Short names, because students read these tests on the page. */
typedef collide_rect Rect;
typedef collide_circle Circle;
typedef collide_segment Segment;
typedef collide_bullet Bullet;
typedef collide_target Target;

typedef struct {
    int32_t x, y, w, h;
    const Shape *shape;
} Sprite;

bool wrong_corners(Rect a, Rect b);
bool wrong_edge(Rect a, Rect b);
bool wrong_axis(Rect a, Rect b);
bool wrong_upward(Rect a, Rect b);
bool wrong_centre(Rect a, Rect b);
bool wrong_square(Circle a, Circle b);
bool wrong_root(Circle a, Circle b);
bool wrong_touch(Circle a, Circle b);
bool wrong_boxes(Sprite a, Sprite b);
bool wrong_offset(Sprite a, Sprite b);
bool wrong_black(Sprite a, Sprite b);
bool wrong_endless(Segment a, Segment b);
bool wrong_parallel(Segment a, Segment b);
bool wrong_narrow(Segment a, Segment b);
bool wrong_lands(Bullet a, Target b);

#endif
