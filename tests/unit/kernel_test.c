#include "core/kernel.h"
#include "oracles.h"

typedef struct {
    const char *name;
    kernel_hit *hit;
    kernel_first *first;
    kernel_count *count;
} Kernel;

#define KERNEL(name) \
    { #name, collide_##name##_hit, collide_##name##_first, collide_##name##_count }

static const Kernel KERNELS[] = {
    KERNEL(readable),
    KERNEL(portable),
#if defined(COLLIDE_HAS_AVX2)
    KERNEL(avx2),
#elif defined(__wasm_simd128__)
    KERNEL(simd128),
#endif
};

/* The last is the fastest, unless this processor cannot run it. */
static int usable_kernels(void) {
    return COUNT(KERNELS) - !same(collide_sprites_kernel(), KERNELS[COUNT(KERNELS) - 1].name);
}

static bool check_kernels(const collide_mask *a, const collide_mask *b, int32_t dx, int32_t dy) {
    collide_point expected = {0}, first = {0};
    bool hit = collide_readable_first(a, b, dx, dy, &expected);
    int32_t count = collide_readable_count(a, b, dx, dy);
    for (const Kernel *kernel = KERNELS; kernel < KERNELS + usable_kernels(); kernel++) {
        bool agrees = kernel->hit(a, b, dx, dy) == hit && kernel->count(a, b, dx, dy) == count &&
                      kernel->first(a, b, dx, dy, &first) == hit && first.x == expected.x &&
                      first.y == expected.y;
        EXPECT(agrees, "%s on %s", kernel->name,
               sprites_text((collide_sprite){a}, (collide_sprite){b, dx, dy}));
    }
    return hit;
}

/* A few blots, so that most strips and bands are blank. Some are erased again. */
static collide_mask *blotted_mask(void) {
    static const int32_t SIDES[] = {1, 7, 8, 9, 33, 57, 63, 64, 64, 65, 128, 129, 200, 700};
    int32_t w = SIDES[random_between(0, COUNT(SIDES) - 1)],
            h = SIDES[random_between(0, COUNT(SIDES) - 1)];
    collide_mask *mask = collide_mask_new(w, h);
    for (int blots = random_between(0, 9); blots > 0; blots--) {
        int32_t x = random_between(-9, w), y = random_between(-9, h), side = random_between(1, 30);
        for (int32_t i = 0; i < side * side; i++)
            collide_mask_set(mask, x + i % side, y + i / side, blots % 5 && i % 3);
    }
    return mask;
}

static void every_kernel_equals_the_readable_one(void) {
    int hits = 0;
    for (int round = 0; round < 1500; round++) {
        collide_mask *a = blotted_mask(), *original = blotted_mask(),
                     *b = collide_mask_copy(original);
        collide_mask_free(original);
        for (int place = 0; place < 40; place++) {
            int32_t dx = random_between(-b->w - 2, a->w + 2),
                    dy = random_between(-b->h - 2, a->h + 2);
            if (place == 0) dx = dx / 64 * 64;
            if (place == 1) dx = random_between(-32768, 32768);
            if (place == 2) dy = random_between(-32768, 32768);
            if (place == 3) dx = random_between(-70, 70), dy = random_between(-70, 70);
            hits += check_kernels(a, b, dx, dy);
        }
        collide_mask_free(a);
        collide_mask_free(b);
    }
    EXPECT(hits > 3000, "only %d hit", hits);
}

/* One pixel in each corner: the last row of a block and of the padding, and the last bit of a word.
 */
static void corner_pixels_meet_at_every_offset(void) {
    static const collide_point SIZES[] = {{64, 64}, {3, 57}, {65, 64}, {64, 65}, {130, 75}};
    collide_mask *masks[COUNT(SIZES)];
    for (int i = 0; i < COUNT(SIZES); i++) {
        masks[i] = collide_mask_new(SIZES[i].x, SIZES[i].y);
        for (int corner = 0; corner < 4; corner++)
            collide_mask_set(masks[i], corner % 2 * (SIZES[i].x - 1), corner / 2 * (SIZES[i].y - 1),
                             true);
    }
    for (int i = 0; i < COUNT(SIZES); i++) {
        for (int32_t place = 0; place < 265 * 153; place++)
            check_kernels(masks[i], masks[i == 4 ? 4 : i / 3], place % 265 - 132, place / 265 - 76);
    }
    for (int i = 0; i < COUNT(SIZES); i++)
        collide_mask_free(masks[i]);
}

/* Solid discs, which hulls and runs settle, with holes erased, which they must not miss. */
static collide_mask *holed_mask(void) {
    int32_t w = random_between(20, 300), h = random_between(65, 300);
    collide_mask *mask = collide_mask_new(w, h);
    for (int disc = 0; disc < 4; disc++) {
        int32_t x = random_between(0, w), y = random_between(0, h),
                r = random_between(1, disc < 2 ? 120 : 60);
        for (int32_t i = 0; i < w * h; i++) {
            if ((i % w - x) * (i % w - x) + (i / w - y) * (i / w - y) <= r * r)
                collide_mask_set(mask, i % w, i / w, disc < 2);
        }
    }
    return mask;
}

/* By way of its words, so that its notes are taken all at once. */
static collide_mask *rebuilt(const collide_mask *mask) {
    static uint64_t bits[5 * 300];
    for (int32_t i = 0; i < mask->strips * mask->h; i++)
        bits[i] = collide_mask_bits(mask, i % mask->strips * 64, i / mask->strips);
    return collide_mask_from_bits(bits, mask->w, mask->h);
}

static void hulls_and_runs_never_change_a_verdict(void) {
    int hits = 0;
    for (int round = 0; round < 60; round++) {
        collide_mask *a = holed_mask(), *b = round % 3 ? holed_mask() : random_mask(9, 9, 50),
                     *twin = rebuilt(a);
        EXPECT(twin->solid == a->solid && collide_readable_count(a, twin, 0, 0) == a->solid, "%s",
               sprites_text((collide_sprite){a}, (collide_sprite){twin}));
        for (int place = 0; place < 150; place++) {
            int32_t dx = random_between(-b->w, a->w), dy = random_between(-b->h, a->h);
            hits += check_kernels(a, b, dx, dy);
            check_kernels(b, twin, -dx, -dy);
        }
        collide_mask_free(a);
        collide_mask_free(b);
        collide_mask_free(twin);
    }
    EXPECT(hits > 1000 && hits < 8000, "%d hit", hits);
}

/* The largest hulls and runs still fit their 16 bits: a diagonal, and a full row at either end. */
static void notes_hold_at_the_largest_size(void) {
    enum { LAST = COLLIDE_MASK_LIMIT - 1 };
    static const int32_t OFFSETS[] = {-LAST - 1, -LAST,    1 - LAST, -1,      0,
                                      1,         LAST - 1, LAST,     LAST + 1};
    collide_mask *masks[2];
    for (int i = 0; i < 2; i++) {
        masks[i] = collide_mask_new(LAST + 1, LAST + 1);
        for (int32_t x = 0; x <= LAST; x++) {
            collide_mask_set(masks[i], x, i ? x : LAST - x, true);
            collide_mask_set(masks[i], x, i * LAST, true);
        }
    }
    for (int i = 0; i < 2 * COUNT(OFFSETS) * COUNT(OFFSETS); i++)
        check_kernels(masks[i % 2], masks[1], OFFSETS[i / 2 % COUNT(OFFSETS)],
                      OFFSETS[i / 2 / COUNT(OFFSETS)]);
    collide_mask_free(masks[0]);
    collide_mask_free(masks[1]);
}

const Test KERNEL_TESTS[] = {TEST(notes_hold_at_the_largest_size),
                             TEST(hulls_and_runs_never_change_a_verdict),
                             TEST(every_kernel_equals_the_readable_one),
                             TEST(corner_pixels_meet_at_every_offset),
                             {0}};
