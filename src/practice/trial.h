/* Naming a student's mistake, and choosing a small case that shows it. */
#ifndef TRIAL_H
#define TRIAL_H

#include "trial_cases.h"

typedef struct {
    int failed, challenges; /* the second counts failed edges that are only a further challenge */
    const Mistake *mistake; /* one that fails on much the same cases, or NULL */
    const Case *smallest;   /* of those that failed */
} Finding;

/* `marks` has a letter for each case: r for right, w for wrong, or - if it was not tried. */
Finding trial_judge(const Trial *trial, const char *marks);

#endif
