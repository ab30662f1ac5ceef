#include "peers.h"

#include <SDL2/SDL_rect.h>
#include <chipmunk/chipmunk.h>
#include <dlfcn.h>

/* ---- pygame: its mask module exports the C functions, so no Python runs ---- */

/* Upright strips of words, with the leftmost pixel in the lowest bit. */
typedef struct {
    int w, h;
    unsigned long words[];
} Bitmask;

static struct {
    Bitmask *(*create)(int w, int h);
    void (*free)(Bitmask *mask);
    int (*overlap)(const Bitmask *a, const Bitmask *b, int dx, int dy);
    int (*overlap_pos)(const Bitmask *a, const Bitmask *b, int dx, int dy, int *x, int *y);
    int (*overlap_area)(const Bitmask *a, const Bitmask *b, int dx, int dy);
    Bitmask *a, *b;
    const MaskWork *work;
} pygame;

bool pygame_load(const char *python_library, const char *mask_module) {
    void *module =
        dlopen(python_library, RTLD_LAZY | RTLD_GLOBAL) ? dlopen(mask_module, RTLD_LAZY) : NULL;
    if (!module) return false;
    *(void **)&pygame.create = dlsym(module, "bitmask_create");
    *(void **)&pygame.free = dlsym(module, "bitmask_free");
    *(void **)&pygame.overlap = dlsym(module, "bitmask_overlap");
    *(void **)&pygame.overlap_pos = dlsym(module, "bitmask_overlap_pos");
    *(void **)&pygame.overlap_area = dlsym(module, "bitmask_overlap_area");
    return pygame.create && pygame.free && pygame.overlap && pygame.overlap_pos &&
           pygame.overlap_area;
}

static Bitmask *converted(const collide_mask *mask, Bitmask *old) {
    int w = collide_mask_width(mask), h = collide_mask_height(mask);
    if (old) pygame.free(old);
    Bitmask *bits = pygame.create(w, h);
    for (int i = 0; i < w * h; i++)
        bits->words[i % w / 64 * h + i / w] |= (unsigned long)collide_mask_get(mask, i % w, i / w)
                                               << i % w % 64;
    return bits;
}

void pygame_prepare(const MaskWork *masks) {
    pygame.a = converted(masks->a, pygame.a);
    pygame.b = converted(masks->b, pygame.b);
    pygame.work = masks;
}

uint32_t pygame_run(int question) {
    uint32_t digest = 0;
    int x, y;
    const Bitmask *a = pygame.a, *b = pygame.b;
    const collide_point *at = pygame.work->offsets, *end = at + pygame.work->count;
    for (; question == ASK_HIT && at < end; at++)
        digest = digest_with(digest, pygame.overlap(a, b, at->x, at->y) != 0);
    for (; question == ASK_FIRST && at < end; at++)
        digest = digest_with(digest, pygame.overlap_pos(a, b, at->x, at->y, &x, &y) != 0);
    for (; question == ASK_COUNT && at < end; at++)
        digest = digest_with(digest, (uint32_t)pygame.overlap_area(a, b, at->x, at->y));
    return digest;
}

/* ---- Chipmunk's spatial hash ---- */

typedef struct {
    const collide_box *boxes;
    collide_pair *next;
} Collector;

static cpBB bounds_of(void *object) {
    const collide_box *box = object;
    return cpBBNew(box->left, box->top, box->right, box->bottom);
}

static cpCollisionID collect(void *one, void *other, cpCollisionID id, void *data) {
    Collector *collector = data;
    const collide_box *a = one, *b = other;
    if (a->right >= b->left && a->left <= b->right && a->bottom >= b->top && a->top <= b->bottom) {
        *collector->next++ =
            (collide_pair){(int32_t)(a - collector->boxes), (int32_t)(b - collector->boxes)};
    }
    return id;
}

/* A hash of some size of cell and of table or, past those settings, the tree. */
static cpSpatialIndex *index_of(const collide_box *boxes, int32_t count, int setting) {
    static const double CELLS[] = {16, 24, 32, 48, 64};
    cpSpatialIndex *index =
        setting == CHIPMUNK_SETTINGS
            ? cpBBTreeNew(bounds_of, NULL)
            : cpSpaceHashNew(CELLS[setting / 2], count * (setting % 2 ? 10 : 2), bounds_of, NULL);
    for (int32_t i = 0; i < count; i++)
        cpSpatialIndexInsert(index, (void *)&boxes[i], (cpHashValue)i);
    return index;
}

int32_t chipmunk_run(const collide_box *boxes, int32_t count, int setting, collide_pair *pairs) {
    cpSpatialIndex *index = index_of(boxes, count, setting);
    Collector collector = {boxes, pairs};
    cpSpatialIndexReindexQuery(index, collect, &collector);
    cpSpatialIndexFree(index);
    return (int32_t)(collector.next - pairs);
}

static cpSpatialIndex *world;
static const collide_box *world_boxes;

void chipmunk_world_start(const collide_box *boxes, int32_t count, int setting) {
    cpSpatialIndexFree(world);
    world = index_of(world_boxes = boxes, count, setting);
}

int32_t chipmunk_world_frame(collide_pair *pairs) {
    Collector collector = {world_boxes, pairs};
    cpSpatialIndexReindexQuery(world, collect, &collector);
    return (int32_t)(collector.next - pairs);
}

/* ---- Chipmunk's shapes, already moved to their places ---- */

static cpShape *shapes[PUSH_COUNT][2];

static cpShape *made(const PushShape *shape, cpShape *old) {
    cpVect corners[MOST_PUSH_CORNERS];
    for (int32_t i = 0; i < shape->count; i++)
        corners[i] = cpv(shape->corners[i].x, shape->corners[i].y);
    cpShapeFree(old);
    cpShape *fresh = shape->count
                         ? cpPolyShapeNew(NULL, shape->count, corners, cpTransformIdentity, 0)
                         : cpCircleShapeNew(NULL, shape->r, cpvzero);
    cpShapeUpdate(fresh, cpTransformTranslate(cpv(shape->x, shape->y)));
    return fresh;
}

void chipmunk_pushes_prepare(const PushPair *pairs) {
    for (int32_t i = 0; i < PUSH_COUNT; i++) {
        shapes[i][0] = made(&pairs[i].a, shapes[i][0]);
        shapes[i][1] = made(&pairs[i].b, shapes[i][1]);
    }
}

void chipmunk_pushes_run(double *depths) {
    for (int32_t i = 0; i < PUSH_COUNT; i++) {
        cpContactPointSet set = cpShapesCollide(shapes[i][0], shapes[i][1]);
        depths[i] = -1;
        for (int at = 0; at < set.count; at++)
            depths[i] = cpfmax(depths[i], cpfabs(set.points[at].distance));
    }
}

/* ---- SDL ---- */

uint32_t sdl_run(const int32_t *numbers) {
    uint32_t digest = 0;
    const SDL_Rect *rects = (const SDL_Rect *)numbers;
    for (int32_t i = 0; i < PAIR_COUNT; i++, rects += 2)
        digest = digest_with(digest, SDL_HasIntersection(rects, rects + 1));
    return digest;
}
