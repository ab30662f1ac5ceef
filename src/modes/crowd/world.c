/* The Crowd mode's shapes: where they are at any tick, and whether two of them really hit. */
#include "crowd.h"

#include <math.h>

enum { ROOM_EACH = 1024, SMALLEST_SIDE = 64, SPRITE_KINDS = 5 };

CrowdKey crowd_key(const Scene *scene) {
    const int32_t *options = scene->options;
    return (CrowdKey){options[SHAPE_COUNT], options[SHAPES], options[SEED], options[TICK]};
}

int32_t crowd_side(int32_t count) {
    return (int32_t)fmax(SMALLEST_SIDE, sqrt((double)count * ROOM_EACH));
}

static void release_masks(void *masks) {
    for (int i = 0; i < SPRITE_KINDS; i++)
        collide_mask_free(((collide_mask **)masks)[i]);
}

static collide_mask *const *sprite_masks(Shelf *shelf) {
    static const char *const NAMES[SPRITE_KINDS] = {"ship", "moon", "ring", "asteroid", "plant"};
    static const Stock MASKS = {sizeof(collide_mask *[SPRITE_KINDS]), release_masks};
    collide_mask **masks = shelf_cache(shelf, &MASKS);
    for (int i = 0; i < SPRITE_KINDS && !masks[i]; i++) {
        const Cutout *full_size = cutout_builtin(shelf, NAMES[i], (collide_pose){0});
        masks[i] = must(collide_mask_posed(full_size->mask, (collide_pose){.scale = 50}));
    }
    return masks;
}

/* SplitMix64's mixing step. */
static uint64_t scrambled(uint64_t value) {
    value = (value ^ value >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    value = (value ^ value >> 27) * UINT64_C(0x94D049BB133111EB);
    return value ^ value >> 31;
}

/* Bounces between 0 and `room`, at 1 to 8 eighths of a pixel a tick. */
static int32_t bounce(uint32_t luck, int32_t room, int32_t tick) {
    uint32_t there_and_back = 16 * (uint32_t)room;
    uint32_t eighths = ((luck >> 3) + (1 + luck % 8) * (uint32_t)tick) % there_and_back;
    return (int32_t)(eighths < there_and_back / 2 ? eighths : there_and_back - eighths) / 8;
}

Crowd crowd_place(Shelf *shelf, CrowdKey key, Pool *pool) {
    Crowd crowd = {key, pool_take(pool, (size_t)key.count * sizeof(collide_box)),
                   sprite_masks(shelf)};
    int32_t side = crowd_side(key.count);
    for (int32_t i = 0; i < key.count; i++) {
        uint64_t place =
            scrambled(((uint64_t)key.seed << 32 | (uint32_t)i) + UINT64_C(0x9E3779B97F4A7C15));
        uint64_t size = scrambled(place);
        int32_t w = 5 + (int32_t)((uint32_t)size % 13),
                h = 5 + (int32_t)((uint32_t)(size >> 32) % 13);
        if (key.kind == CIRCLES) w = h = w | 1;
        const collide_mask *mask = crowd.masks[i % SPRITE_KINDS];
        if (key.kind == SPRITES) w = collide_mask_width(mask), h = collide_mask_height(mask);
        int32_t x = bounce((uint32_t)place, side - w, key.tick),
                y = bounce((uint32_t)(place >> 32), side - h, key.tick);
        crowd.boxes[i] = (collide_box){x, y, x + w - 1, y + h - 1};
    }
    return crowd;
}

collide_circle crowd_circle(const Crowd *crowd, int32_t index) {
    collide_box box = crowd->boxes[index];
    int32_t r = (box.right - box.left) / 2;
    return (collide_circle){box.left + r, box.top + r, r};
}

collide_sprite crowd_sprite(const Crowd *crowd, int32_t index) {
    return (collide_sprite){crowd->masks[index % SPRITE_KINDS], crowd->boxes[index].left,
                            crowd->boxes[index].top};
}

bool crowd_exact_test(const Crowd *crowd, collide_pair pair) {
    if (crowd->key.kind == CIRCLES)
        return collide_circles(crowd_circle(crowd, pair.a), crowd_circle(crowd, pair.b));
    if (crowd->key.kind == SPRITES)
        return collide_sprites(crowd_sprite(crowd, pair.a), crowd_sprite(crowd, pair.b));
    return collide_boxes(crowd->boxes[pair.a], crowd->boxes[pair.b]);
}

int64_t crowd_tests(const Crowd *crowd, collide_method method) {
    collide_survey survey = {method, .watched = -1, .most_tests = -1};
    collide_survey_run(&survey, crowd->boxes, crowd->key.count, NULL);
    return survey.tests;
}
