#include "problem.h"

#include "json.h"

bool refuse_words(Problem *problem, const Word *words) {
    if (!problem) return false;
    text_clear(&problem->cause);
    return advise_words(problem, words);
}

bool advise_words(Problem *problem, const Word *words) {
    if (!problem) return false;
    if (problem->cause.length > 0) text_put(&problem->cause, " ");
    text_words(&problem->cause, words);
    text_clear(&problem->message);
    text_put(&problem->message, text_string(&problem->cause));
    return false;
}

bool blame_quietly(Problem *problem, const char *key) {
    if (!problem) return false;
    text_clear(&problem->key);
    text_put(&problem->key, key);
    return false;
}

bool blame(Problem *problem, const char *key) {
    if (!problem) return false;
    text_clear(&problem->message);
    text_say(&problem->message, T("In {key}: {cause}"), key, text_string(&problem->cause));
    return blame_quietly(problem, key);
}

bool refuse_edit(Problem *problem) {
    if (!problem) return false;
    text_clear(&problem->message);
    text_say(&problem->message, T("That cannot be used. {cause}"), text_string(&problem->cause));
    return false;
}

bool is_refused(const Problem *problem) {
    return problem->message.length > 0;
}

void problem_free(Problem *problem) {
    if (!problem) return;
    text_free(&problem->key);
    text_free(&problem->cause);
    text_free(&problem->message);
}

void problem_json(const Problem *problem, Text *out) {
    json_string(out, "error", text_string(&problem->message));
    json_string(out, "key", text_string(&problem->key));
}

void notice_words(Notices *notices, const Word *words) {
    if (!notices) return;
    if (notices->count < COUNT(notices->sentences)) {
        text_words(&notices->sentences[notices->count++], words);
        return;
    }
    Text *last = &notices->sentences[notices->count - 1];
    text_clear(last);
    text_say(last, T("More was skipped or adjusted."));
}

void notices_free(Notices *notices) {
    while (notices->count > 0)
        text_free(&notices->sentences[--notices->count]);
}
