/* Saying why something was refused, and what was skipped or adjusted. */
#ifndef PROBLEM_H
#define PROBLEM_H

#include "words.h"

/* A zeroed one is empty. Wherever a Problem is asked for, NULL means that nobody wants to know. */
typedef struct {
    Text key;     /* the key at fault, or "mode" */
    Text cause;   /* whole sentences */
    Text message; /* the cause, and where it lies; empty if nothing was refused */
} Problem;

/* These return false, so that a reader can `return refuse(...)`. */
bool refuse_words(Problem *problem, const Word *words);
#define refuse(problem, ...) refuse_words(problem, WORDS(__VA_ARGS__))
/* Adds a sentence to the cause. */
bool advise_words(Problem *problem, const Word *words);
#define advise(problem, ...) advise_words(problem, WORDS(__VA_ARGS__))
/* Names the key at fault, in `key` and in the message. */
bool blame(Problem *problem, const char *key);
/* The same, in `key` alone. */
bool blame_quietly(Problem *problem, const char *key);
/* Rewords the message for someone who used a control, and knows of no keys. */
bool refuse_edit(Problem *problem);

bool is_refused(const Problem *problem);
void problem_free(Problem *problem);                  /* which leaves it empty */
void problem_json(const Problem *problem, Text *out); /* as members of an open object */

/* Likewise, a zeroed one is empty and NULL is allowed. The last says so if there were more. */
typedef struct {
    int count;
    Text sentences[6];
} Notices;

void notice_words(Notices *notices, const Word *words);
#define notice(notices, ...) notice_words(notices, WORDS(__VA_ARGS__))
void notices_free(Notices *notices);

#endif
