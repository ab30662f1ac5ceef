#include "requests.h"

#include "base/json.h"
#include "class_results.h"
#include "mistake_requests.h"
#include "predict_requests.h"
#include "scene/scene_text.h"
#include "scene_requests.h"

#include <stdlib.h>
#include <string.h>

static const struct {
    const char *name;
    bool (*answer)(Request *request);
} REQUESTS[] = {
    {"topics", list_topics},   {"questions", list_questions}, {"mark", mark_answers},
    {"class", mark_class},     {"mistakes", list_mistakes},   {"wrong", ask_mistake},
    {"shapes", stage_shapes},  {"cases", list_cases},         {"judge", judge_cases},
    {"smaller", list_smaller}, {"solved", hand_in_tasks},     {"work", hand_in_work},
    {"frame", evaluate_scene}, {"edge", find_edge},           {"paper", print_scene},
};

static bool answer(Request *request, char *text) {
    size_t name_length = strcspn(text, " ");
    request->arguments = text + name_length + (text[name_length] != '\0');
    text[name_length] = '\0';
    if (strlen(request->arguments) > LONGEST_SCENE_TEXT)
        return refuse(request->problem, T("That text is longer than the limit of 1 MiB."));
    for (int i = 0; i < COUNT(REQUESTS); i++) {
        if (same(REQUESTS[i].name, text)) return REQUESTS[i].answer(request);
    }
    return refuse(request->problem, T("There is no request called {name}."), quoted(text));
}

void practice_request(const char *text, const Scene *stage, Text *out) {
    char *copy = duplicate(text);
    Problem problem = {0};
    Shelf shelf = {stage->shelf->schemas};
    Pool pool = {0};
    Request request = {
        .stage = stage, .out = out, .problem = &problem, .shelf = &shelf, .pool = &pool};
    text_clear(out);
    json_open(out, NULL, '{');
    if (!answer(&request, copy)) {
        text_clear(out);
        json_open(out, NULL, '{');
        if (problem.key.length == 0) blame_quietly(&problem, "practice");
        problem_json(&problem, out);
    }
    json_close(out, '}');
    problem_free(&problem);
    shelf_clear(&shelf);
    pool_free(&pool);
    free(copy);
}
