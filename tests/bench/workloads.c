#include "workloads.h"

#include <math.h>
#include <stdlib.h>

#define EXPORTED __attribute__((used)) /* to JavaScript, in the WebAssembly builds */

static uint64_t seed;

int32_t seeded_between(int32_t low, int32_t high) {
    seed = seed * UINT64_C(6364136223846793005) + UINT64_C(1442695040888963407);
    return low + (int32_t)((seed >> 33) % (uint64_t)(high - low + 1));
}

/* ---- Masks ---- */

static MaskWork masks;

static bool in_oval(double across, double down) {
    return across * across + down * down <= 1;
}

/* Each is cropped to its figure, as a real sprite is. */
static collide_mask *make_mask(int kind, int32_t size, bool second) {
    if (kind == RING_AND_DISC && second) size /= 4;
    int32_t w = kind == OVALS && second ? size / 3 : size,
            h = kind == OVALS && !second ? size / 3 : size;
    double hole = size - 2 * fmax(1, size / 32.0);
    collide_mask *mask = collide_mask_new(w, h);
    for (int32_t i = 0; i < w * h; i++) {
        double across = 2 * (i % w) + 1 - w, down = 2 * (int32_t)(i / w) + 1 - h;
        bool in_hole = kind == RING_AND_DISC && !second && in_oval(across / hole, down / hole);
        collide_mask_set(mask, i % w, i / w,
                         kind == CHECKERBOARDS ? (i % w + i / w) % 2
                                               : in_oval(across / w, down / h) && !in_hole);
    }
    return mask;
}

/* At random offsets, with the boxes overlapping. */
static const MaskWork *scattered(collide_mask *a, collide_mask *b, int32_t count, bool odd) {
    seed = 1;
    collide_mask_free(masks.a);
    collide_mask_free(masks.b);
    masks.a = a;
    masks.b = b;
    for (masks.count = 0; masks.count < count;) {
        int32_t x = seeded_between(1 - collide_mask_width(b), collide_mask_width(a) - 1);
        int32_t y = seeded_between(1 - collide_mask_height(b), collide_mask_height(a) - 1);
        if (!odd || (x + y) % 2) masks.offsets[masks.count++] = (collide_point){x, y};
    }
    return &masks;
}

EXPORTED const MaskWork *masks_prepare(int kind, int32_t size) {
    return scattered(make_mask(kind, size, false), make_mask(kind, size, true),
                     size > 256 ? 4096 : 32768, kind == CHECKERBOARDS);
}

EXPORTED char *masks_line(void) {
    static char line[LINE_ROOM];
    return line;
}

static collide_mask *read_mask(char **text, int32_t scale) {
    int32_t w = (int32_t)strtol(*text, text, 10), h = (int32_t)strtol(*text, text, 10);
    collide_mask *mask = collide_mask_new(w * scale, h * scale);
    for (int32_t y = 0; y < h * scale; y++) {
        for (int32_t x = 0; x < w * scale; x++)
            collide_mask_set(mask, x, y, (*text)[1 + y / scale * w + x / scale] == '1');
    }
    *text += 1 + w * h;
    return mask;
}

EXPORTED const MaskWork *masks_read(int32_t scale) {
    char *text = masks_line();
    collide_mask *a = read_mask(&text, scale);
    return scattered(a, read_mask(&text, scale), MOST_OFFSETS, false);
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

/* No two of them overlap, up to 120,000. */
static collide_rect post_or_beam(int32_t i) {
    if (i % 10 == 0) return (collide_rect){-COLLIDE_LIMIT, i / 10, 16000, 1};
    return (collide_rect){i % 30000 - COLLIDE_LIMIT, 4100 * (i / 30000) - COLLIDE_LIMIT, 1, 4000};
}

EXPORTED const collide_box *broad_prepare(int kind, int32_t count) {
    seed = 2;
    int32_t side = (int32_t)sqrt(count * 1024.0),
            cluster_side = (int32_t)(side / sqrt(8.0 * CLUSTERS));
    collide_point clusters[CLUSTERS];
    for (int i = 0; i < CLUSTERS; i++) {
        clusters[i].x = seeded_between(0, side - cluster_side) - side / 2;
        clusters[i].y = seeded_between(0, side - cluster_side) - side / 2;
    }
    for (int32_t i = 0; i < count; i++) {
        int32_t times = kind == MIXED && i % 100 == 0 ? 20 : 1;
        int32_t w = seeded_between(5, 17) * times, h = seeded_between(5, 17) * times;
        collide_rect room = {-side / 2, -side / 2, side, side};
        if (kind == COLUMN) room = (collide_rect){0, -COLLIDE_LIMIT, 256, 2 * COLLIDE_LIMIT};
        if (kind == CLUSTERED) {
            collide_point corner = clusters[seeded_between(0, CLUSTERS - 1)];
            room = (collide_rect){corner.x, corner.y, cluster_side, cluster_side};
        }
        int32_t x = room.x + seeded_between(0, room.w - w),
                y = room.y + seeded_between(0, room.h - h);
        boxes[i] = collide_rect_box(kind == POSTS_AND_BEAMS ? post_or_beam(i)
                                                            : (collide_rect){x, y, w, h});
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
            n[at] = size ? seeded_between(1, kind == RECTS ? 320 : 160)
                         : seeded_between(0, at % 2 ? 480 : 640);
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

/* ---- Pushes ---- */

static PushShape near_shape(void) {
    return (PushShape){seeded_between(0, 120), seeded_between(0, 120)};
}

static PushShape random_rect(void) {
    int32_t w = seeded_between(16, 128), h = seeded_between(16, 96);
    PushShape rect = near_shape();
    return (PushShape){rect.x - w / 2, rect.y - h / 2, 0, 4, {{0, 0}, {w, 0}, {w, h}, {0, h}}};
}

static PushShape random_polygon(void) {
    PushShape polygon = near_shape();
    polygon.count = seeded_between(3, MOST_PUSH_CORNERS);
    int32_t radius = seeded_between(20, 50), turn = seeded_between(0, 359),
            step = 360 / polygon.count;
    for (int32_t i = 0; i < polygon.count; i++)
        polygon.corners[i] = collide_point_turned((collide_point){radius, 0},
                                                  turn + i * step + seeded_between(0, step / 4));
    return polygon;
}

static collide_shape shape_of(const PushShape *shape, collide_point *room) {
    for (int32_t i = 0; i < shape->count; i++)
        room[i] = (collide_point){shape->x + shape->corners[i].x, shape->y + shape->corners[i].y};
    if (shape->count > 0) return (collide_shape){COLLIDE_OUTLINE, .outline = {room, shape->count}};
    return (collide_shape){COLLIDE_CIRCLE, .circle = {shape->x, shape->y, shape->r}};
}

/* The peers work in floats, and Box2D's polygons have a skin, so they may differ over shapes that
 * nearly touch. Chipmunk finds false hits for a centre that is in line with a rect's edge. */
static bool troubles_peers(const PushPair *pair) {
    int32_t x = pair->a.x - pair->b.x, y = pair->a.y - pair->b.y;
    collide_point size = pair->b.corners[2];
    if (pair->a.count == 0 && (x == 0 || y == 0 || x == size.x || y == size.y)) return true;
    collide_point a_room[MOST_PUSH_CORNERS], b_room[MOST_PUSH_CORNERS];
    collide_shape a = shape_of(&pair->a, a_room), b = shape_of(&pair->b, b_room);
    collide_push push;
    collide_gap gap;
    if (collide_shapes_push(a, b, &push)) return push.depth < 0.1;
    return collide_shapes_gap(a, b, &gap) && gap.distance < 0.1;
}

EXPORTED const PushPair *pushes_prepare(int kind) {
    static PushPair pairs[PUSH_COUNT];
    seed = 4;
    for (int32_t i = 0; i < PUSH_COUNT; i += !troubles_peers(&pairs[i])) {
        pairs[i].a = kind == POLYGONS ? random_polygon() : near_shape();
        if (kind != POLYGONS) pairs[i].a.r = seeded_between(4, 32);
        pairs[i].b = kind == POLYGONS ? random_polygon() : random_rect();
    }
    return pairs;
}
