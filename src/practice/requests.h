/* What the page may ask about practice: a line of text in, a JSON object out. Nothing is kept from
 * one request to the next. docs/architecture.md lists them. */
#ifndef REQUESTS_H
#define REQUESTS_H

#include "result_code.h"

/* `stage` is the scene on show. A refusal is {error, key}. */
void practice_request(const char *text, const Scene *stage, Text *out);

/* ---- For the files that answer ---- */

typedef struct {
    char *arguments;
    const Scene *stage;
    Text *out; /* an open object */
    Problem problem;
} Request;

/* predict_requests.c */
bool list_questions(Request *request);
bool mark_answers(Request *request);
/* Also fills `questions` in. */
void assignment_json(Assignment assignment, Question *questions, Text *out);

/* class_results.c */
bool mark_class(Request *request);
void marks_json(const Result *result, const Question *questions, Text *out);

/* mistake_requests.c */
bool list_mistakes(Request *request);
bool ask_mistake(Request *request);
bool stage_shapes(Request *request);
bool list_cases(Request *request);
bool judge_cases(Request *request);
bool list_smaller(Request *request);

#endif
