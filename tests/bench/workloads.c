#include "workloads.h"

#include <math.h>
#include <stdlib.h>

#define EXPORTED __attribute__((used)) /* to JavaScript, in the WebAssembly builds */

static uint64_t seed;

static int32_t between(int32_t low, int32_t high) {
    seed = seed * UINT64_C(6364136223846793005) + UINT64_C(1442695040888963407);
    return low + (int32_t)((seed >> 33) % (uint64_t)(high - low + 1));
}

/* ---- Masks ---- */

static MaskWork masks;

static bool in_oval(int32_t x, int32_t y, int32_t size, double w, double h) {
    double across = (2 * x + 1 - size) / w, down = (2 * y + 1 - size) / h;
    return across * across + down * down <= 1;
}

static collide_mask *make_mask(int kind, int32_t size, bool second) {
    if (kind == RING_AND_DISC && second) size /= 4;
    double hole = size - 2 * fmax(1, size / 32.0);
    collide_mask *mask = collide_mask_new(size, size);
    for (int32_t i = 0; i < size * size; i++) {
        int32_t x = i % size, y = i / size;
        bool solid = (x + y) % 2;
        if (kind == OVALS)
            solid = second ? in_oval(x, y, size, size / 3.0, size)
                           : in_oval(x, y, size, size, size / 3.0);
        if (kind == RING_AND_DISC)
            solid = in_oval(x, y, size, size, size) && (second || !in_oval(x, y, size, hole, hole));
        collide_mask_set(mask, x, y, solid);
    }
    return mask;
}

EXPORTED const MaskWork *masks_prepare(int kind, int32_t size) {
    seed = 1;
    collide_mask_free(masks.a);
    collide_mask_free(masks.b);
    masks.a = make_mask(kind, size, false);
    masks.b = make_mask(kind, size, true);
    masks.count = size > 256 ? MOST_OFFSETS / 8 : MOST_OFFSETS;
    for (int32_t i = 0, reach = collide_mask_width(masks.b) - 1; i < masks.count;) {
        int32_t x = between(-reach, size - 1), y = between(-reach, size - 1);
        if (kind != CHECKERBOARDS || (x + y) % 2) masks.offsets[i++] = (collide_point){x, y};
    }
    return &masks;
}

EXPORTED uint32_t masks_run(int question) {
    uint32_t digest = 0;
    collide_point first;
    collide_sprite a = {masks.a};
    const collide_mask *b = masks.b;
    const collide_point *at = masks.offsets, *end = at + masks.count;
    for (; question == ASK_HIT && at < end; at++)
        digest = digest_with(digest, collide_sprites(a, (collide_sprite){b, at->x, at->y}));
    for (; question == ASK_FIRST && at < end; at++)
        digest = digest_with(digest,
                             collide_sprites_first(a, (collide_sprite){b, at->x, at->y}, &first));
    for (; question == ASK_COUNT && at < end; at++)
        digest = digest_with(digest,
                             (uint32_t)collide_sprites_count(a, (collide_sprite){b, at->x, at->y}));
    return digest;
}

/* ---- Many boxes ---- */

enum { CLUSTERS = 20, MOST_PAIRS = 4000000 };

static collide_box boxes[COLLIDE_BROAD_LIMIT];
static collide_pair found[MOST_PAIRS];
static int32_t box_count, found_count;

EXPORTED const collide_box *broad_prepare(int kind, int32_t count) {
    seed = 2;
    int32_t side = (int32_t)sqrt(count * 1024.0),
            cluster_side = (int32_t)(side / sqrt(8.0 * CLUSTERS));
    collide_point clusters[CLUSTERS];
    for (int i = 0; i < CLUSTERS; i++) {
        clusters[i].x = between(0, side - cluster_side) - side / 2;
        clusters[i].y = between(0, side - cluster_side) - side / 2;
    }
    for (int32_t i = 0; i < count; i++) {
        int32_t times = kind == MIXED && i % 100 == 0 ? 20 : 1;
        int32_t w = between(5, 17) * times, h = between(5, 17) * times;
        collide_rect room = {-side / 2, -side / 2, side, side};
        if (kind == COLUMN) room = (collide_rect){0, -COLLIDE_LIMIT, 256, 2 * COLLIDE_LIMIT};
        if (kind == CLUSTERED) {
            collide_point corner = clusters[between(0, CLUSTERS - 1)];
            room = (collide_rect){corner.x, corner.y, cluster_side, cluster_side};
        }
        int32_t x = room.x + between(0, room.w - w), y = room.y + between(0, room.h - h);
        boxes[i] = collide_rect_box((collide_rect){x, y, w, h});
    }
    box_count = count;
    return boxes;
}

/* Making and freeing the structure is part of the time, as it is for the peers. */
EXPORTED int32_t broad_run(void) {
    collide_broad *broad = collide_broad_new(box_count);
    int64_t count = broad ? collide_broad_pairs(broad, boxes, box_count, found, MOST_PAIRS) : -1;
    collide_broad_free(broad);
    if (count < 0 || count > MOST_PAIRS) abort();
    return found_count = (int32_t)count;
}

uint32_t pairs_digest(const collide_pair *list, int32_t count) {
    uint32_t digest = 0;
    for (int32_t i = 0; i < count; i++)
        digest += ((uint32_t)list[i].a * 40503 + 1) * ((uint32_t)list[i].b * 40503 + 1);
    return digest;
}

EXPORTED uint32_t broad_digest(void) {
    return pairs_digest(found, found_count);
}

EXPORTED double broad_bytes_per_box(void) {
    collide_broad *broad = collide_broad_new(box_count);
    double bytes = (double)collide_broad_bytes(broad);
    collide_broad_free(broad);
    return bytes / box_count;
}

/* ---- Pairs ---- */

static int32_t numbers[PAIR_COUNT][8];
static int pair_kind;

EXPORTED const int32_t *pairs_prepare(int kind) {
    seed = 3;
    pair_kind = kind;
    for (int32_t i = 0; i < PAIR_COUNT;) {
        int32_t *n = numbers[i];
        for (int at = 0; at < 8; at++) {
            bool size = kind != SEGMENTS && at % 4 >= 2;
            n[at] = size ? between(1, kind == RECTS ? 320 : 160) : between(0, at % 2 ? 480 : 640);
        }
        /* The peer calls all parallel segments a miss, so those are left out. */
        i += kind != SEGMENTS || (n[2] - n[0]) * (n[7] - n[5]) != (n[3] - n[1]) * (n[6] - n[4]);
    }
    return numbers[0];
}

EXPORTED uint32_t pairs_run(void) {
    uint32_t digest = 0;
    const int32_t *end = numbers[0] + (ptrdiff_t)8 * PAIR_COUNT;
    for (const int32_t *n = numbers[0]; pair_kind == RECTS && n < end; n += 8) {
        digest = digest_with(digest, collide_rects((collide_rect){n[0], n[1], n[2], n[3]},
                                                   (collide_rect){n[4], n[5], n[6], n[7]}));
    }
    for (const int32_t *n = numbers[0]; pair_kind == CIRCLES && n < end; n += 8) {
        digest = digest_with(digest, collide_circles((collide_circle){n[0], n[1], n[2]},
                                                     (collide_circle){n[4], n[5], n[6]}));
    }
    for (const int32_t *n = numbers[0]; pair_kind == SEGMENTS && n < end; n += 8) {
        digest = digest_with(digest, collide_segments((collide_segment){n[0], n[1], n[2], n[3]},
                                                      (collide_segment){n[4], n[5], n[6], n[7]}));
    }
    return digest;
}
