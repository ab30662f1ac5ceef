/* Questions in words, with their scenes and pictures, for the page and the worksheet. */
#ifndef QUESTION_JSON_H
#define QUESTION_JSON_H

#include "question.h"

/* Writes the members `assignment` and `questions`, and fills `questions` in. Pictures are large,
 * so questions have them only if `drawn`. */
void assignment_json(Assignment assignment, bool drawn, Question *questions, Text *out);

#endif
