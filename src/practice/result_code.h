/* The code that a student hands in. This is a stored format; docs/formats.md describes it. */
#ifndef RESULT_CODE_H
#define RESULT_CODE_H

#include "question.h"

enum { LONGEST_NAME = 120 }; /* in bytes */
enum { LONGEST_WORK = 820 }; /* in digits */

/* It holds answers and no marks, so that whoever reads it marks it afresh. */
typedef struct {
    Assignment assignment;
    char name[LONGEST_NAME + 1];
    Answer answers[MOST_QUESTIONS];
    int32_t solved; /* a bit for each topic whose task was solved. Such a code has no assignment */
    /* Lessons, tasks and broken tests, as digits that the page reads. Such a code has only these
     * and a name. */
    uint8_t work[LONGEST_WORK];
    int32_t work_count;
} Result;

/* In version 1 where that can hold it, so that an older page can still mark it. */
void result_write(const Result *result, Text *out);

typedef enum { CODE_NONE, CODE_READ, CODE_DAMAGED, CODE_STRAY, CODE_NEWER } CodeFound;

/* Finds the next code in any text, from *rest on. Sets *start to it, and moves *rest past it. */
CodeFound result_find(const char **rest, const char **start, Result *result);

#endif
