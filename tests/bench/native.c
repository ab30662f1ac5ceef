/* usage: bench PYTHON_LIBRARY MASK_MODULE GROUP
 * Times the native build beside its peers, and prints a line of JSON for each result. */
#include "peers.h"
#include "race.h"
#include "scene/sprite/cutout.h"
#include "scene/sprite/drawings.h"

#include <stdio.h>
#include <string.h>

static void race_pygame(const MaskWork *masks, int kind, int32_t size) {
    pygame_prepare(masks);
    for (int question = 0; question < MASK_QUESTIONS; question++)
        race((Runner[]){{"ours", masks_run, question}, {"pygame", pygame_run, question}}, 2, kind,
             size, masks->count);
}

static void race_masks(void) {
    static const int32_t SIZES[] = {32, 64, 80, 100, 128, 256, 1024};
    for (int kind = 0; kind < MASK_KINDS; kind++) {
        for (int i = 0; i < COUNT(SIZES); i++)
            race_pygame(masks_prepare(kind, SIZES[i]), kind, SIZES[i]);
    }
}

/* A pair comes on each line of the input. */
static void race_sprites(void) {
    for (int pair = 0; fgets(masks_line(), LINE_ROOM, stdin); pair++) {
        for (int32_t scale = 1; scale <= 4; scale++)
            race_pygame(masks_read(scale), pair, scale);
    }
}

/* The page's own, each as a JSON string of what sprites.py would print. */
static void print_sprites(void) {
    static Shelf shelf;
    for (int i = 0; i < DRAWING_COUNT; i++) {
        const collide_mask *mask = cutout_read(&shelf, DRAWINGS[i].name, NULL)->mask;
        int32_t w = collide_mask_width(mask), h = collide_mask_height(mask);
        printf("\"%s %d %d ", DRAWINGS[i].name, w, h);
        for (int32_t at = 0; at < w * h; at++)
            putchar('0' + collide_mask_get(mask, at % w, at / w));
        puts("\"");
    }
}

static const collide_box *boxes;
static int32_t box_count;
static collide_pair peer_pairs[4000000];
static const int32_t *pair_numbers;

static uint32_t our_broad(int unused) {
    (void)unused;
    return (uint32_t)broad_run();
}

static uint32_t our_digest(uint32_t unused) {
    (void)unused;
    return broad_digest();
}

static uint32_t box2d(int setting) {
    return (uint32_t)box2d_run(boxes, box_count, setting, peer_pairs);
}

static uint32_t chipmunk(int setting) {
    return (uint32_t)chipmunk_run(boxes, box_count, setting, peer_pairs);
}

static uint32_t peer_digest(uint32_t count) {
    return pairs_digest(peer_pairs, (int32_t)count);
}

static void race_broad(void) {
    Runner ours = {"ours", our_broad, 0, our_digest};
    for (int i = 0; i < 2 * BROAD_KINDS; i++) {
        box_count = i % 2 ? 100000 : 10000;
        boxes = broad_prepare(i / 2, box_count);
        race((Runner[]){ours, at_its_best((Runner){"box2d", box2d, 0, peer_digest}, BOX2D_SETTINGS),
                        at_its_best((Runner){"chipmunk", chipmunk, 0, peer_digest},
                                    CHIPMUNK_SETTINGS)},
             3, i / 2, box_count, box_count);
    }
}

static void measure_growth(void) {
    for (box_count = 10000; box_count <= COLLIDE_BROAD_LIMIT; box_count *= 10) {
        broad_prepare(UNIFORM, box_count);
        race(&(Runner){"ours", our_broad, 0, our_digest}, 1, UNIFORM, box_count, box_count);
        if (box_count == COLLIDE_BROAD_LIMIT) break;
        broad_prepare(POSTS_AND_BEAMS, box_count);
        race(&(Runner){"ours", our_broad, 0, our_digest}, 1, POSTS_AND_BEAMS, box_count, box_count);
    }
}

static uint32_t our_pairs(int unused) {
    (void)unused;
    return pairs_run();
}

static uint32_t sdl(int unused) {
    (void)unused;
    return sdl_run(pair_numbers);
}

int main(int argc, char **argv) {
    if (argc != 4 || !pygame_load(argv[1], argv[2])) {
        fputs("bench: cannot load pygame's mask module. Run this through `make bench`.\n", stderr);
        return 2;
    }
    if (strcmp(argv[3], "kernel") == 0) printf("\"%s\"\n", collide_sprites_kernel());
    if (strcmp(argv[3], "mask") == 0) race_masks();
    if (strcmp(argv[3], "own-sprites") == 0) print_sprites();
    if (strcmp(argv[3], "sprite") == 0) race_sprites();
    if (strcmp(argv[3], "moving") == 0) race_moving_world();
    if (strcmp(argv[3], "push") == 0) race_pushes();
    if (strcmp(argv[3], "ray") == 0) race_rays();
    if (strcmp(argv[3], "broad") == 0) race_broad();
    if (strcmp(argv[3], "growth") == 0) measure_growth();
    if (strcmp(argv[3], "pair") == 0) {
        pair_numbers = pairs_prepare(RECTS);
        race((Runner[]){{"ours", our_pairs}, {"sdl2", sdl}}, 2, RECTS, 0, PAIR_COUNT);
    }
    return 0;
}
