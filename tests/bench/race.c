#include "race.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { ROUNDS = 9 };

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
void race(const Runner *runners, int count, int kind, int32_t size, int32_t items) {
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

Runner at_its_best(Runner runner, int settings) {
    Runner best = runner;
    double best_time = 1e99;
    for (int tries = 0; tries < 2 * settings; tries++) {
        runner.argument = tries / 2; /* twice running, as the first may be cold */
        double time = time_once(runner, &(uint32_t){0});
        if (time < best_time) best = runner, best_time = time;
    }
    return best;
}
