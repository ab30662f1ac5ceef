/* Naming a student's mistake, and choosing a small case that shows it. */
#ifndef TRIAL_H
#define TRIAL_H

#include "trial_cases.h"

typedef struct {
    int failed;
    const Mistake *mistake; /* one that fails on much the same cases, or NULL */
    const Case *smallest;   /* of those that failed */
} Finding;

/* `said` holds the student's verdict for each case, as '1' or '0'. */
Finding trial_judge(const Trial *trial, const char *said);

#endif
