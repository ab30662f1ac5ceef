#include "requests.h"

#include "base/json.h"

#include <stdlib.h>
#include <string.h>

static const struct {
    const char *name;
    bool (*answer)(Request *request);
} REQUESTS[] = {
    {"questions", list_questions}, {"mark", mark_answers}, {"class", mark_class},
    {"mistakes", list_mistakes},   {"wrong", ask_mistake}, {"shapes", stage_shapes},
    {"cases", list_cases},         {"judge", judge_cases}, {"smaller", list_smaller},
};

static bool answer(Request *request, char *text) {
    size_t name_length = strcspn(text, " ");
    request->arguments = text + name_length + (text[name_length] != '\0');
    text[name_length] = '\0';
    if (strlen(request->arguments) > LONGEST_SCENE_TEXT)
        return refuse(&request->problem, "That text is longer than the limit of 1 MiB.");
    for (int i = 0; i < COUNT(REQUESTS); i++) {
        if (same(REQUESTS[i].name, text)) return REQUESTS[i].answer(request);
    }
    return refuse(&request->problem, "There is no request called {name}.", quoted(text));
}

void practice_request(const char *text, const Scene *stage, Text *out) {
    char *copy = duplicate(text);
    Request request = {
        .stage = stage,
        .out = out,
    };
    text_clear(out);
    json_open(out, NULL, '{');
    if (!answer(&request, copy)) {
        text_clear(out);
        json_open(out, NULL, '{');
        blame_quietly(&request.problem, "practice");
        problem_json(&request.problem, out);
    }
    json_close(out, '}');
    problem_free(&request.problem);
    free(copy);
}
