/* The scenes that a student's own function is tried on. */
#ifndef TRIAL_CASES_H
#define TRIAL_CASES_H

#include "topic.h"

enum { SEEDED_CASES = 3000 };

/* A game's scene is large, so a case keeps only what follows from it. */
typedef struct {
    const char *scene;
    Call call;
    const Edge *edge; /* NULL unless it is one */
    int64_t weight;   /* as scene_weight gives it */
    uint32_t fools;   /* a bit for each of the topic's mistakes that is wrong here */
} Case;

typedef struct {
    const Topic *topic;
    Case *cases; /* the edge cases, all those on a small grid, and then the seeded ones */
    int count, edge_count;
} Trial;

Case case_of(const Topic *topic, const Scene *scene, Pool *pool);
Trial trial_of(const Topic *topic, Shelf *shelf, Pool *pool); /* the topic must have a task */

#endif
