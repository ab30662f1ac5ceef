/* An assignment, and its text in a link. */
#ifndef ASSIGNMENT_H
#define ASSIGNMENT_H

#include "base/reading.h"

enum { MOST_QUESTIONS = 40, LARGEST_SEED = 999999 };
/* Version 1's five topics. They are what a link without `topics` means, however many there are. */
enum { FIRST_TOPICS = 31 };

typedef struct {
    int32_t topics; /* a bit for each, by its number */
    int32_t count, seed;
} Assignment;

/* topics=rect,circle&count=10&seed=1. A missing count or seed takes the value shown. */
bool assignment_read(Assignment *assignment, char *query, Problem *problem);
void assignment_write(Assignment assignment, Text *out);

#endif
