#include "predict_requests.h"

#include "base/json.h"
#include "question_json.h"
#include "topic_list.h"

#include <string.h>

bool list_topics(Request *request) {
    json_open(request->out, "topics", '[');
    for (const Topic *topic = NULL; (topic = topic_after(topic));) {
        json_open(request->out, NULL, '{');
        json_string(request->out, "name", topic->name);
        json_string(request->out, "title", tr(topic->title));
        json_bool(request->out, "task", topic->task.roll != NULL);
        json_bool(request->out, "asks", topic->roll != NULL);
        json_string(request->out, "decision", topic_decision(topic)->name);
        decision_json(topic_decision(topic), "answer", request->out);
        json_string(request->out, "scene", topic->task.start ? topic->task.start : topic->name);
        json_string(request->out, "game", topic->task.game);
        json_close(request->out, '}');
    }
    json_close(request->out, ']');
    return true;
}

bool list_questions(Request *request) {
    Assignment assignment;
    Question questions[MOST_QUESTIONS];
    if (!assignment_read(&assignment, request->arguments, request->problem)) return false;
    assignment_json(assignment, true, questions, request->out);
    return true;
}

static bool read_answer(char *parts, Answer *answer, Problem *problem) {
    if (!parts || !*parts) return true;
    for (const char *part; (part = next_piece(&parts, ',')); answer->count++) {
        if (answer->count == MOST_PARTS) return refuse(problem, T("That is too many numbers."));
        if (!read_between(part, tr(T("Your answer")), -LARGEST_ANSWER, LARGEST_ANSWER,
                          &answer->parts[answer->count], problem))
            return false;
    }
    return true;
}

void marks_json(const Result *result, const Question *questions, Text *out) {
    int score = 0;
    json_open(out, "marks", '[');
    for (int32_t i = 0; i < result->assignment.count; i++) {
        bool right = answer_is_right(&questions[i], result->answers[i]);
        json_string(out, NULL, right ? "right" : result->answers[i].count ? "wrong" : "blank");
        score += right;
    }
    json_close(out, ']');
    json_integer(out, "score", score);
}

static bool read_name(const char *name, Result *result, Problem *problem) {
    if (name && strlen(name) > LONGEST_NAME)
        return refuse(problem, T("That name passes the limit of {most} bytes."), LONGEST_NAME);
    if (name) memcpy(result->name, name, strlen(name) + 1);
    return true;
}

static void code_json(const Result *result, Text *out) {
    Text code = {0};
    result_write(result, &code);
    json_string(out, "code", code.data);
    text_free(&code);
}

bool mark_answers(Request *request) {
    Result result = {0};
    Question questions[MOST_QUESTIONS];
    char *name = request->arguments, *query = next_piece(&name, ' '),
         *answers = next_piece(&name, ' ');
    if (!assignment_read(&result.assignment, query, request->problem)) return false;
    if (!read_name(name, &result, request->problem)) return false;

    for (int32_t i = 0; i < result.assignment.count; i++) {
        if (!read_answer(next_piece(&answers, ';'), &result.answers[i], request->problem))
            return false;
        questions[i] = question_of(result.assignment, i);
    }
    marks_json(&result, questions, request->out);
    code_json(&result, request->out);
    return true;
}

bool hand_in_work(Request *request) {
    Result result = {0};
    char *name = request->arguments, *digits = next_piece(&name, ' ');
    do {
        int32_t digit;
        if (result.work_count == LONGEST_WORK)
            return refuse(request->problem, T("That is too many numbers."));
        if (!read_between(next_piece(&digits, ','), tr(T("Your answer")), 0, 31, &digit,
                          request->problem))
            return false;
        result.work[result.work_count++] = (uint8_t)digit;
    } while (digits);
    if (!read_name(name, &result, request->problem)) return false;
    code_json(&result, request->out);
    return true;
}

bool hand_in_tasks(Request *request) {
    Result result = {0};
    char *name = request->arguments, *tasks = next_piece(&name, ' ');
    for (const char *task; (task = next_piece(&tasks, ','));) {
        const Topic *topic = topic_named(task);
        if (topic && topic->task.roll) result.solved |= 1 << topic_number(topic);
    }
    if (!result.solved) return refuse(request->problem, T("No task has been solved yet."));
    if (!read_name(name, &result, request->problem)) return false;
    code_json(&result, request->out);
    return true;
}
