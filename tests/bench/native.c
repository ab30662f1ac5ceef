/* usage: bench PYTHON_LIBRARY MASK_MODULE GROUP
 * Times the native build beside its peers, and prints a line of JSON for each result. */
#include "peers.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { ROUNDS = 9 };

typedef struct {
    const char *name;
    uint32_t (*run)(int argument);
    int argument;
    uint32_t (*digest)(uint32_t result); /* not timed; NULL if the result is one already */
} Runner;

static double time_once(Runner runner, uint32_t *result) {
    struct timespec start, end;
    timespec_get(&start, TIME_UTC);
    *result = runner.run(runner.argument);
    timespec_get(&end, TIME_UTC);
    if (runner.digest) *result = runner.digest(*result);
    return (double)(end.tv_sec - start.tv_sec) * 1e3 + (double)(end.tv_nsec - start.tv_nsec) / 1e6;
}

static int by_size(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* The runners take turns, so that a slow moment falls on all alike. */
static void race(const Runner *runners, int count, int kind, int32_t size, int32_t items) {
    double times[3][ROUNDS];
    uint32_t digests[3];
    for (int round = 0; round < ROUNDS; round++) {
        for (int i = 0; i < count; i++)
            times[i][round] = time_once(runners[i], &digests[i]);
    }
    for (int i = 0; i < count; i++) {
        qsort(times[i], ROUNDS, sizeof times[i][0], by_size);
        printf("{\"who\":\"%s\",\"kind\":%d,\"size\":%d,\"question\":%d,\"items\":%d,\"ms\":%f,"
               "\"digest\":%u}\n",
               runners[i].name, kind, size, runners[0].argument, items, times[i][ROUNDS / 2],
               digests[i]);
    }
}

static void race_masks(void) {
    static const int32_t SIZES[] = {32, 64, 256, 1024};
    for (int i = 0; i < 4 * MASK_KINDS; i++) {
        const MaskWork *masks = masks_prepare(i / 4, SIZES[i % 4]);
        pygame_prepare(masks);
        for (int question = 0; question < MASK_QUESTIONS; question++)
            race((Runner[]){{"ours", masks_run, question}, {"pygame", pygame_run, question}}, 2,
                 i / 4, SIZES[i % 4], masks->count);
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

static Runner at_its_best(Runner runner, int settings) {
    Runner best = runner;
    double best_time = 1e99;
    for (int tries = 0; tries < 2 * settings; tries++) {
        runner.argument = tries % settings;
        double time = time_once(runner, &(uint32_t){0});
        if (time < best_time) best = runner, best_time = time;
    }
    return best;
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
    if (strcmp(argv[3], "broad") == 0) race_broad();
    if (strcmp(argv[3], "growth") == 0) measure_growth();
    if (strcmp(argv[3], "pair") == 0) {
        pair_numbers = pairs_prepare(RECTS);
        race((Runner[]){{"ours", our_pairs}, {"sdl2", sdl}}, 2, RECTS, 0, PAIR_COUNT);
    }
    return 0;
}
