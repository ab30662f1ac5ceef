/* The scenes that a student's own test is tried on. */
#ifndef TRIAL_CASES_H
#define TRIAL_CASES_H

#include "topic.h"

enum { SEEDED_CASES = 3000 };

typedef struct {
    Scene scene;
    bool hit;
    const char *edge; /* a message that says what is special about it, or NULL for a seeded one */
} Case;

typedef struct {
    const Topic *topic;
    Case *cases; /* the edge cases, and then the seeded ones */
    int count;
} Trial;

Trial trial_of(const Topic *topic, Shelf *shelf, Pool *pool); /* the topic must have a task */

#endif
