/* Requests about the topics, and about one assignment: its questions, and one student's marks. */
#ifndef PREDICT_REQUESTS_H
#define PREDICT_REQUESTS_H

#include "request.h"
#include "result_code.h"

bool list_topics(Request *request);    /* topics */
bool list_questions(Request *request); /* questions ASSIGNMENT */
/* mark ASSIGNMENT ANSWERS NAME. Answers are joined by semicolons, and their parts by commas. */
bool mark_answers(Request *request);
/* work DIGIT,DIGIT NAME: the code for all of a student's work, given as numbers from 0 to 31. */
bool hand_in_work(Request *request);
/* solved TASK,TASK NAME: the code for the tasks that a student has solved. */
bool hand_in_tasks(Request *request);

void marks_json(const Result *result, const Question *questions, Text *out);

#endif
