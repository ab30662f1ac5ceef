/* Requests about one assignment: its questions, and one student's marks. */
#include "base/json.h"
#include "requests.h"

#include <string.h>

void assignment_json(Assignment assignment, Question *questions, Text *out) {
    Text query = {0};
    assignment_write(assignment, &query);
    json_string(out, "assignment", query.data);
    text_free(&query);
    json_open(out, "questions", '[');
    for (int32_t i = 0; i < assignment.count; i++) {
        questions[i] = question_of(assignment, i);
        question_json(&questions[i], out);
    }
    json_close(out, ']');
}

/* questions ASSIGNMENT */
bool list_questions(Request *request) {
    Assignment assignment;
    Question questions[MOST_QUESTIONS];
    if (!assignment_read(&assignment, request->arguments, &request->problem)) return false;
    assignment_json(assignment, questions, request->out);
    return true;
}

static bool read_answer(char *parts, Answer *answer, Problem *problem) {
    if (!parts || !*parts) return true;
    for (const char *part; (part = next_piece(&parts, ',')); answer->count++) {
        if (answer->count == MOST_PARTS) return refuse(problem, "That is too many numbers.");
        if (!read_between(part, "Your answer", -LARGEST_ANSWER, LARGEST_ANSWER,
                          &answer->parts[answer->count], problem))
            return false;
    }
    return true;
}

/* mark ASSIGNMENT ANSWERS NAME. Answers are joined by semicolons, and their parts by commas. */
bool mark_answers(Request *request) {
    Result result = {0};
    Question questions[MOST_QUESTIONS];
    Text code = {0};
    char *name = request->arguments, *query = next_piece(&name, ' '),
         *answers = next_piece(&name, ' ');
    if (!assignment_read(&result.assignment, query, &request->problem)) return false;
    if (name && strlen(name) > LONGEST_NAME)
        return refuse(&request->problem, "That name passes the limit of 120 bytes.");
    if (name) memcpy(result.name, name, strlen(name) + 1);
    for (int32_t i = 0; i < result.assignment.count; i++) {
        if (!read_answer(next_piece(&answers, ';'), &result.answers[i], &request->problem))
            return false;
        questions[i] = question_of(result.assignment, i);
    }
    marks_json(&result, questions, request->out);
    result_write(&result, &code);
    json_string(request->out, "code", code.data);
    text_free(&code);
    return true;
}
