#include "trial.h"

#include "shrink.h"

#include <string.h>

/* Of the cases that either gets wrong, the percentage that both do. */
static int likeness(const Mistake *mistake, const Trial *trial, const char *said) {
    int both = 0, either = 0;
    for (int i = 0; i < trial->count; i++) {
        const Case *one = &trial->cases[i];
        bool student = (said[i] == '1') != one->hit,
             known = mistake->judge(&one->scene) != one->hit;
        both += student && known;
        either += student || known;
    }
    return either ? 100 * both / either : 0;
}

static const Mistake *likeliest(const Trial *trial, const char *said) {
    /* A function that always says the same, as the starter does, has made no mistake yet. */
    if (!memchr(said, said[0] ^ 1, (size_t)trial->count)) return NULL;
    const Mistake *found = NULL;
    int best = 70;
    for (const Mistake *mistake = trial->topic->mistakes; mistake && mistake->id; mistake++) {
        int like = likeness(mistake, trial, said);
        if (like <= best) continue;
        best = like;
        found = mistake;
    }
    return found;
}

Finding trial_judge(const Trial *trial, const char *said) {
    Finding finding = {.mistake = likeliest(trial, said)};
    int64_t least = INT64_MAX;
    for (int i = 0; i < trial->count; i++) {
        const Case *one = &trial->cases[i];
        if ((said[i] == '1') == one->hit) continue;
        finding.failed++;
        if (finding.mistake && finding.mistake->judge(&one->scene) == one->hit) continue;
        int64_t weight = scene_weight(trial->topic, &one->scene);
        if (weight >= least) continue;
        least = weight;
        finding.smallest = one;
    }
    return finding;
}
