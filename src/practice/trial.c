#include "trial.h"

static bool counts(const Case *one, char mark) {
    return mark != '-' && !(one->edge && one->edge->further);
}

/* Of the cases that either gets wrong, the percentage that both do. */
static int likeness(int mistake, const Trial *trial, const char *marks) {
    int both = 0, either = 0;
    for (int i = 0; i < trial->count; i++) {
        if (!counts(&trial->cases[i], marks[i])) continue;
        bool student = marks[i] == 'w', known = trial->cases[i].fools >> mistake & 1;
        both += student && known;
        either += student || known;
    }
    return either ? 100 * both / either : 0;
}

/* A function that always gives one verdict, as the starter does, has made no mistake yet. */
static bool is_constant(const Trial *trial, const char *marks) {
    bool said[2] = {false, false};
    for (int i = 0; i < trial->count; i++) {
        if (marks[i] != '-')
            said[(trial->cases[i].call.rightness.all[0].choice != 0) == (marks[i] == 'r')] = true;
    }
    const Alternative *choices = topic_decision(trial->topic)->choices;
    return choices && !choices[2].value && said[0] != said[1];
}

/* Its place among the topic's mistakes, or -1. */
static int likeliest(const Trial *trial, const char *marks) {
    const Mistake *mistakes = is_constant(trial, marks) ? NULL : trial->topic->mistakes;
    int found = -1, best = 70;
    for (int i = 0; mistakes && mistakes[i].id; i++) {
        int like = likeness(i, trial, marks);
        if (like <= best) continue;
        best = like;
        found = i;
    }
    return found;
}

Finding trial_judge(const Trial *trial, const char *marks) {
    int mistake = likeliest(trial, marks);
    Finding finding = {.mistake = mistake < 0 ? NULL : &trial->topic->mistakes[mistake]};
    const Case *challenge = NULL;
    for (int i = 0; i < trial->count; i++) {
        const Case *one = &trial->cases[i];
        if (marks[i] != 'w') continue;
        if (!counts(one, marks[i])) {
            if (finding.challenges++ == 0) challenge = one;
            continue;
        }
        finding.failed++;
        if (mistake >= 0 && !(one->fools >> mistake & 1)) continue;
        if (!finding.smallest || one->weight < finding.smallest->weight) finding.smallest = one;
    }
    if (!finding.smallest) finding.smallest = challenge;
    return finding;
}
