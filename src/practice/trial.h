/* Trying a student's own test: the scenes for it, and a small one that it gets wrong. */
#ifndef TRIAL_H
#define TRIAL_H

#include "mistakes.h"

enum { SEEDED_CASES = 3000, MOST_SMALLER = 200 };

typedef struct {
    Pair pair;
    const char *edge; /* what is special about it, or NULL for a seeded one */
} Case;

/* The edge cases, and then the seeded ones. The topic must not be bullet. */
Case *trial_cases(Topic topic, Pool *pool, int *count);

typedef struct {
    int failed;
    const Mistake *mistake; /* one that fails on much the same cases, or NULL */
    const Case *smallest;   /* of those that failed */
} Finding;

/* `said` holds the student's verdict for each case, as '1' or '0'. */
Finding trial_judge(const Case *cases, int count, const char *said);
/* Simpler pairs with the same verdict, which `mistake`, if there is one, also gets wrong. */
int pairs_smaller(const Pair *pair, const Mistake *mistake, Pair smaller[MOST_SMALLER]);

#endif
