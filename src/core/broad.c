/* The broad phase: every overlapping pair among many boxes.
 *
 * The boxes are sorted by left edge, dealt into level bands, and each band is swept from left to
 * right. A band is at least as tall as its boxes, so a box is in two at most, and not much taller,
 * so few of a box's neighbours on x turn out to miss on y, however they bunch up. No one height
 * suits all sizes, so boxes too tall for the first bands wait for a later round with taller ones.
 */
#include "arithmetic.h"

#include <stdlib.h>
#include <string.h>

enum {
    SHORTEST_BAND_SHIFT = 2,
    SHIFT_PER_ROUND = 4,
    SHIFTS = 17, /* a height is at most 1 << 16 */
    PAST_ALL = 0xFFFF,
};

/* COLLIDE_LIMIT is added to each coordinate, so that it fits 16 bits. */
typedef struct {
    uint16_t left, right, top, bottom;
    int32_t index;
} entry;

struct collide_broad {
    int32_t capacity;
    size_t bytes;
    entry *sorted;
    entry *dealt;   /* band after band, each list ended by an entry that is past all */
    int32_t *marks; /* two for each band: where its residents and its visitors go */
};

/* Bands are never more than boxes. */
static size_t most_bands(int32_t capacity) {
    return (size_t)min(capacity, 2 * COLLIDE_LIMIT >> SHORTEST_BAND_SHIFT) + 3;
}

collide_broad *collide_broad_new(int32_t capacity) {
    if (capacity < 0 || capacity > COLLIDE_BROAD_LIMIT) return NULL;
    collide_broad *broad = malloc(sizeof *broad);
    if (!broad) return NULL;
    /* Apart, because glibc gets any block over 32 MiB afresh from the system, page by page. */
    size_t sorted = ((size_t)capacity + 1) * sizeof(entry);
    size_t dealt = 2 * ((size_t)capacity + most_bands(capacity)) * sizeof(entry);
    size_t marks = 2 * most_bands(capacity) * sizeof(int32_t);
    *broad = (collide_broad){capacity, sizeof *broad + sorted + dealt + marks, malloc(sorted),
                             malloc(dealt), malloc(marks)};
    if (broad->sorted && broad->dealt && broad->marks) return broad;
    collide_broad_free(broad);
    return NULL;
}

void collide_broad_free(collide_broad *broad) {
    if (!broad) return;
    free(broad->sorted);
    free(broad->dealt);
    free(broad->marks);
    free(broad);
}

size_t collide_broad_bytes(const collide_broad *broad) {
    return broad->bytes;
}

typedef struct {
    int32_t count;               /* of boxes that are not empty */
    int32_t top, bottom;         /* of them all */
    int32_t heights[SHIFTS];     /* how many need a band of 1 << N */
    int32_t low[256], high[256]; /* how many have each byte in their left edge */
} census;

BODY int32_t shift_for(int32_t top, int32_t bottom) {
    return 63 - leading_zeros((uint64_t)(bottom - top) * 2 + 1);
}

/* Copies the boxes into `entries`. False if one is out of range. */
static bool take_census(const collide_box *boxes, int32_t count, entry *entries, census *all) {
    int32_t kept = 0, top = PAST_ALL, bottom = 0;
    for (int32_t i = 0; i < count; i++) {
        collide_box box = boxes[i];
        if (box.right < box.left || box.bottom < box.top) continue;
        if (min(box.left, box.top) < -COLLIDE_LIMIT || max(box.right, box.bottom) > COLLIDE_LIMIT)
            return false;
        entry one = {(uint16_t)(box.left + COLLIDE_LIMIT), (uint16_t)(box.right + COLLIDE_LIMIT),
                     (uint16_t)(box.top + COLLIDE_LIMIT), (uint16_t)(box.bottom + COLLIDE_LIMIT),
                     i};
        entries[kept++] = one;
        top = min(top, one.top);
        bottom = max(bottom, one.bottom);
        all->heights[shift_for(box.top, box.bottom)]++;
        all->low[one.left & 255]++;
        all->high[one.left >> 8]++;
    }
    all->count = kept;
    all->top = top;
    all->bottom = bottom;
    return true;
}

/* One stable pass of a radix sort. */
BODY void sort_by_byte(const entry *from, entry *to, int32_t count, int32_t *places, int shift) {
    for (int32_t byte = 0, place = 0; byte < 256; byte++) {
        int32_t size = places[byte];
        places[byte] = place;
        place += size;
    }
    for (int32_t i = 0; i < count; i++)
        to[places[from[i].left >> shift & 255]++] = from[i];
}

/* One round. Residents are the boxes taller than `done` and no taller than a band. Visitors are the
 * shorter ones, whose pairs among themselves an earlier round has found. */
typedef struct {
    int32_t shift, done;
    int32_t first_band, bands;
} banding;

static void deal(collide_broad *broad, int32_t count, banding now) {
    const entry *sorted = broad->sorted;
    entry *dealt = broad->dealt;
    int32_t *marks = broad->marks, lists = 2 * now.bands;
    memset(marks, 0, (size_t)lists * sizeof *marks);
    for (int32_t i = 0; i < count; i++) {
        int32_t extent = sorted[i].bottom - sorted[i].top,
                list = (extent < now.done) - 2 * now.first_band;
        if (extent >> now.shift) continue;
        int32_t upper = 2 * (sorted[i].top >> now.shift) + list,
                lower = 2 * (sorted[i].bottom >> now.shift) + list;
        marks[upper]++;
        marks[lower] += lower != upper;
    }
    for (int32_t list = 0, place = 0; list < lists; list++) {
        int32_t size = marks[list];
        marks[list] = place;
        place += size + 1;
    }
    for (int32_t i = 0; i < count; i++) {
        entry one = sorted[i];
        int32_t extent = one.bottom - one.top, list = (extent < now.done) - 2 * now.first_band;
        if (extent >> now.shift) continue;
        /* In one band, both writes go to the same place. That is quicker than asking. */
        int32_t upper = 2 * (one.top >> now.shift) + list,
                lower = 2 * (one.bottom >> now.shift) + list;
        int32_t above = marks[upper], below = marks[lower];
        dealt[above] = dealt[below] = one;
        marks[upper] = above + 1;
        marks[lower] = below + 1;
    }
    for (int32_t list = 0; list < lists; list++)
        dealt[marks[list]] = (entry){PAST_ALL, 0, PAST_ALL, 0, -1};
}

typedef struct {
    collide_pair *pairs;
    int64_t capacity, count;
    collide_pair spare; /* takes what does not fit */
} answer;

/* Pairs `one` with those from `next` on that start before it ends. A pair that is in two bands is
 * kept in the band where the overlap starts. Whether two boxes hit cannot be predicted, so every
 * candidate is written, and only a hit is counted. */
BODY int64_t scan(entry one, const entry *next, int32_t band_top, answer *out, int64_t count) {
    for (; next->left <= one.right; next++) {
        int32_t top = max(one.top, next->top);
        collide_pair *place = count < out->capacity ? &out->pairs[count] : &out->spare;
        *place = (collide_pair){min(one.index, next->index), max(one.index, next->index)};
        count += (top <= min(one.bottom, next->bottom)) & (top >= band_top);
    }
    return count;
}

static void sweep(const entry *residents, const entry *visitors, int32_t band_top, answer *out) {
    int64_t count = out->count;
    for (; residents->left != PAST_ALL; residents++) {
        for (; visitors->left < residents->left; visitors++)
            count = scan(*visitors, residents, band_top, out, count);
        count = scan(*residents, residents + 1, band_top, out, count);
        count = scan(*residents, visitors, band_top, out, count);
    }
    out->count = count;
}

/* Four times what the shortest boxes need, so that few are in two bands. Those are the shortest
 * eighth, or as many as could cost more than a round if they all shared a band and a stretch of x.
 */
static int32_t first_shift(const census *all) {
    int32_t shift = 0;
    for (int64_t shorter = all->heights[0];
         shorter * 8 < all->count && shorter * shorter < INT64_C(16) * all->count;)
        shorter += all->heights[++shift];
    shift += SHORTEST_BAND_SHIFT;
    while ((all->bottom - all->top) >> shift > all->count)
        shift++;
    return shift;
}

int64_t collide_broad_pairs(collide_broad *broad, const collide_box *boxes, int32_t count,
                            collide_pair *pairs, int64_t capacity) {
    census all = {0};
    if (count < 0 || count > broad->capacity || !take_census(boxes, count, broad->sorted, &all))
        return -1;
    if (all.count == 0) return 0;
    sort_by_byte(broad->sorted, broad->dealt, all.count, all.low, 0);
    sort_by_byte(broad->dealt, broad->sorted, all.count, all.high, 8);

    answer out = {pairs, capacity};
    for (int32_t shift = first_shift(&all), counted = 0; counted < SHIFTS;
         shift += SHIFT_PER_ROUND) {
        banding now = {shift, counted ? 1 << (counted - 1) : 0, all.top >> shift,
                       (all.bottom >> shift) - (all.top >> shift) + 1};
        int32_t residents = 0;
        while (counted < SHIFTS && counted <= shift)
            residents += all.heights[counted++];
        if (residents == 0) continue;
        deal(broad, all.count, now);
        const int32_t *ends = broad->marks;
        for (int32_t band = 0, start = 0; band < now.bands; band++, start = ends[1] + 1, ends += 2)
            sweep(broad->dealt + start, broad->dealt + ends[0] + 1,
                  (now.first_band + band) << shift, &out);
    }
    return out.count;
}
