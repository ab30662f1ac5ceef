/* The known mistakes: each a wrong test, with what to tell the student who breaks or makes it. */
#ifndef MISTAKES_H
#define MISTAKES_H

#include "judge.h"

typedef struct {
    const char *id; /* in links and stored progress. Its test is wrong_ID */
    Topic topic;
    Judge judge;
    const char *name;  /* finishes "This test ..." */
    const char *start; /* a scene that it gets right */
    const char *counterexample;
    const char *hint, *why, *fix;
} Mistake;

extern const Mistake MISTAKES[]; /* ends with an empty one */

const Mistake *mistake_named(const char *id); /* NULL if there is none */

#endif
