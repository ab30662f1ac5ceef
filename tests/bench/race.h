/* Timing in the native benchmark. Each race prints a line of JSON for each runner. */
#ifndef RACE_H
#define RACE_H

#include <stdint.h>

typedef struct {
    const char *name;
    uint32_t (*run)(int argument);
    int argument;
    uint32_t (*digest)(uint32_t result); /* not timed; NULL if the result is one already */
} Runner;

void race(const Runner *runners, int count, int kind, int32_t size, int32_t items);
/* With the argument, below `settings`, for which it is fastest. */
Runner at_its_best(Runner runner, int settings);

void race_moving_world(void);
void race_pushes(void);
void race_rays(void);

#endif
