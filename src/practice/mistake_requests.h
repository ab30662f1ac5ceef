/* Requests about wrong tests: the known ones, and a student's own. */
#ifndef MISTAKE_REQUESTS_H
#define MISTAKE_REQUESTS_H

#include "request.h"

bool list_mistakes(Request *request); /* mistakes */
bool ask_mistake(Request *request);   /* wrong MISTAKE: its verdict on the stage */
bool stage_shapes(Request *request);  /* shapes TOPIC: the stage, for a student's function */
bool list_cases(Request *request);    /* cases TOPIC */
bool judge_cases(Request *request);   /* judge TOPIC VERDICTS: a 1 or a 0 for each case */
bool list_smaller(Request *request);  /* smaller MISTAKE|TOPIC|none SCENE */

#endif
