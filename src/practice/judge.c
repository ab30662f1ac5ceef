#include "judge.h"

static Sprite sprite_of(const Shape *shape) {
    collide_rect box = collide_sprite_rect(shape_sprite(shape));
    return (Sprite){box.x, box.y, box.w, box.h, shape};
}

bool judge_shapes(const Judge *judge, const Shape *shapes, int32_t frames) {
    const Shape *a = &shapes[A], *b = &shapes[B];
    if (judge->rects) return judge->rects(shape_rect(a), shape_rect(b));
    if (judge->circles) return judge->circles(shape_circle(a), shape_circle(b));
    if (judge->sprites) return judge->sprites(sprite_of(a), sprite_of(b));
    if (judge->segments) return judge->segments(shape_segment(a), shape_segment(b));
    return judge->bullet((Bullet){a->x, a->y, a->dx, a->dy, frames}, shape_target(b));
}

bool judge_pair(const Judge *judge, const Pair *pair) {
    PairShapes made;
    pair_shapes(pair, &made);
    bool hit = judge_shapes(judge, made.shapes, pair->frames);
    pair_shapes_free(&made);
    return hit;
}

static bool sprites_hit(Sprite a, Sprite b) {
    return collide_sprites(shape_sprite(a.shape), shape_sprite(b.shape));
}

bool pair_hits(const Pair *pair) {
    static const Judge CORE[TOPICS] = {
        [TOPIC_RECT] = {.rects = collide_rects},
        [TOPIC_CIRCLE] = {.circles = collide_circles},
        [TOPIC_PIXEL] = {.sprites = sprites_hit},
        [TOPIC_LINE] = {.segments = collide_segments},
        [TOPIC_BULLET] = {.bullet = collide_bullet_swept},
    };
    return judge_pair(&CORE[pair->topic], pair);
}
