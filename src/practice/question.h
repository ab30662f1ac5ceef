/* Predict's questions. Links and result codes depend on them: an assignment's questions must never
 * change, and a golden hash in the tests holds them to that. */
#ifndef QUESTION_H
#define QUESTION_H

#include "pair.h"

enum { MOST_QUESTIONS = 40, LARGEST_SEED = 999999, MOST_PARTS = 4, LARGEST_ANSWER = 99999 };

typedef struct {
    int32_t topics; /* a bit for each */
    int32_t count, seed;
} Assignment;

/* topics=rect,circle&count=10&seed=1. A missing key takes the value shown; topics, all five. */
bool assignment_read(Assignment *assignment, char *query, Problem *problem);
void assignment_write(Assignment assignment, Text *out);

typedef enum { ASK_HIT, ASK_VALUE, ASK_TOUCH, ASK_OVERLAP } Asking;

typedef struct {
    int32_t count; /* 0 if none was given */
    int32_t parts[MOST_PARTS];
} Answer;

typedef struct {
    Asking asking;
    Answer answer; /* of ASK_HIT: 1 for a hit */
    Pair pair;
    /* Of ASK_TOUCH: how far A must go. Of ASK_VALUE: a sprite's row, a bullet's frame, or for
     * rects 0 to 3, which are a.right, b.right, a.bottom and b.bottom. */
    int32_t detail;
    int32_t stop; /* the step that works the answer out, or 0 for the last */
} Question;

/* It does not depend on the count, so a longer assignment begins with a shorter one. */
Question question_of(Assignment assignment, int32_t index);
bool answer_is_right(const Question *question, Answer answer);
bool pair_is_near(const Pair *pair); /* a move of one pixel changes the verdict */

/* question_working.c. `solved` is the frame of the scene in which the answer shows. */
const char *question_working(const Question *question, Frame *solved);

/* question_json.c */
void question_json(const Question *question, Text *out);

#endif
