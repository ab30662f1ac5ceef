/* A world in which every box moves by up to 2 pixels a frame, and each library keeps its structure.
 */
#include "peers.h"
#include "race.h"

#include <string.h>

enum { MOST_BOXES = 100000, FRAMES = 16, MOST_PAIRS = 1000000 };

static collide_box boxes[MOST_BOXES];
static collide_point speeds[MOST_BOXES];
static collide_pair pairs[MOST_PAIRS];
static int32_t count;
static collide_broad *broad;

/* The boxes go out and come back, so every run starts from the same places. Returns the count of
 * the pairs halfway, and the digest of those at the end. */
static uint32_t play(int32_t (*frame)(collide_pair *pairs)) {
    int32_t found = 0, halfway = 0;
    for (int at = 0; at < FRAMES; at++) {
        for (int32_t i = 0, way = at < FRAMES / 2 ? 1 : -1; i < count; i++) {
            int32_t dx = way * speeds[i].x, dy = way * speeds[i].y;
            boxes[i] = (collide_box){boxes[i].left + dx, boxes[i].top + dy, boxes[i].right + dx,
                                     boxes[i].bottom + dy};
        }
        found = frame(pairs);
        if (at == FRAMES / 2) halfway = found;
    }
    return digest_with(pairs_digest(pairs, found), (uint32_t)halfway);
}

static int32_t our_frame(collide_pair *found) {
    return (int32_t)collide_broad_pairs(broad, boxes, count, found, MOST_PAIRS);
}

static uint32_t ours(int unused) {
    (void)unused;
    return play(our_frame);
}

static int box2d_setting, chipmunk_setting;

/* A structure is built only when the setting changes, so never in a time that counts. */
static uint32_t box2d(int setting) {
    if (setting != box2d_setting) box2d_world_start(boxes, count, box2d_setting = setting);
    return play(box2d_world_frame);
}

static uint32_t chipmunk(int setting) {
    if (setting != chipmunk_setting) chipmunk_world_start(boxes, count, chipmunk_setting = setting);
    return play(chipmunk_world_frame);
}

void race_moving_world(void) {
    for (count = 1000; count <= MOST_BOXES; count *= 10) {
        memcpy(boxes, broad_prepare(UNIFORM, count), (size_t)count * sizeof *boxes);
        for (int32_t i = 0; i < count; i++) {
            speeds[i].x = seeded_between(-2, 2);
            speeds[i].y = seeded_between(-2, 2);
        }
        broad = collide_broad_new(count);
        box2d_setting = chipmunk_setting = -1;
        race((Runner[]){{"ours", ours},
                        at_its_best((Runner){"box2d", box2d}, BOX2D_WORLD_SETTINGS),
                        at_its_best((Runner){"chipmunk", chipmunk}, CHIPMUNK_WORLD_SETTINGS)},
             3, UNIFORM, count, FRAMES);
        collide_broad_free(broad);
    }
}
