/* Predict's questions. Links and result codes depend on them: an assignment's questions must never
 * change, and tests/stored/ and a golden hash hold them to that. */
#ifndef QUESTION_H
#define QUESTION_H

#include "assignment.h"
#include "topic.h"

enum { LARGEST_ANSWER = 99999 };

/* It does not depend on the count, so a longer assignment begins with a shorter one. */
Question question_of(Assignment assignment, int32_t index);
bool answer_is_right(const Question *question, Answer answer);

#endif
